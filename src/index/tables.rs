//! The tile tables of all of a grid's movers, shared by all threads, within the cache limit.
//!
//! An edit drops the tables of its tiles. One is built again once its tile has been swept a few
//! times unchanged, so a map that is rewritten on every tick never pays for any. Their memory is
//! set aside by a mover's first search, so that later ones allocate nothing.

use crate::model::geometry::Rect;
use crate::support::lock::Lock;
use crate::support::memo::Memo;
use crate::support::memory::{Fallible, Grow};
use crate::tile::{Table, Tile, TileSteps, Tiling};
use crate::view::View;
use std::ops::RangeInclusive;
use std::sync::RwLockReadGuard;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicUsize, Ordering::Relaxed};

/// Building a table takes as long as some forty sweeps. A lookup saves most of a sweep while the
/// tables fit the CPU's cache, but a third of one once they are far larger: so the more there may
/// be, the longer each waits.
const SWEEPS_BEFORE_TABLE: RangeInclusive<usize> = 10..=64;
const TABLES_PER_SWEEP: usize = 192;
/// In a full cache, one table makes room for another after so many sweeps that wanted one. That
/// keeps the cost of building a small share of theirs, however often the wrong one is dropped.
const REFUSALS_PER_EVICTION: usize = 256;

/// The memory that a grid keeps only to make later searches faster.
pub struct Cache {
    limit: usize,
    /// In bytes: the tables' room, the searchers' jumps, and the landmarks of movers that are not prepared.
    used: AtomicUsize,
    tables: Lock<Tables>,
    /// A bit for each slot that has room for landmarks.
    landmarked: AtomicU32,
    /// Sweeps that found no room for their table.
    refusals: AtomicUsize,
    /// Whether the next search may allocate, being the first since an edit.
    is_edited: AtomicBool,
}

#[derive(Default)]
struct Tables {
    memo: Memo<Table>,
    /// By slot; `None` for a mover that has not searched by tiles.
    movers: Vec<Option<Demand>>,

    hand: Hand,
    sweeps_before_table: u8,
}

/// Where eviction goes on.
#[derive(Clone, Copy, Default)]
struct Hand {
    slot: usize,
    tile: usize,
}

struct Demand {
    size: i32,
    /// How many tables the mover could use when it came.
    tables: usize,
    /// For each tile: its sweeps so far or, once it has a table, whether that was used of late.
    uses: Vec<AtomicU8>,
}

impl Cache {
    pub fn new(limit: usize) -> Self {
        let (used, tables, landmarked, refusals, is_edited) = Default::default();
        Self { limit, used, tables, landmarked, refusals, is_edited }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Says whether it has dropped everything, which the searchers must then do too.
    pub fn set_limit(&mut self, limit: usize) -> bool {
        let starts_over = *self.used.get_mut() > limit;
        if starts_over {
            *self = Self::new(limit);
        }
        self.limit = limit;
        *self.is_edited.get_mut() = true;
        starts_over
    }

    /// Takes as many whole units of so many bytes as the limit leaves, up to `count`.
    pub fn claim(&self, count: usize, bytes: usize) -> usize {
        let granted = |used: usize| count.min(self.limit.saturating_sub(used) / bytes);
        let before =
            self.used.fetch_update(Relaxed, Relaxed, |used| Some(used + granted(used) * bytes));
        before.map_or(0, granted)
    }

    /// Takes the room for a mover's few landmarks, once, and says whether it has it.
    pub fn claim_for(&self, slot: u32, bytes: usize) -> bool {
        let has_room = self.landmarked.load(Relaxed) >> slot & 1 != 0 || self.claim(1, bytes) == 1;
        self.landmarked.fetch_or(u32::from(has_room) << slot, Relaxed);
        has_room
    }

    #[inline]
    pub fn has_tables(&mut self) -> bool {
        !self.tables.get_mut().movers.is_empty()
    }

    /// Drops the tables that a change to these cells bears on.
    pub fn forget(&mut self, grid: Rect, cells: Rect) {
        *self.is_edited.get_mut() = true;
        let (Tables { memo, movers, .. }, tiling) = (self.tables.get_mut(), Tiling::of(grid));
        for (slot, demand) in movers.iter_mut().enumerate() {
            let Some(demand) = demand else { continue };
            for tile in tiling.over(cells.touched_by(demand.size).intersect(grid)) {
                memo.remove(slot, tiling.number(tile));
                *demand.uses[tiling.number(tile)].get_mut() = 0;
            }
        }
    }

    pub fn forget_mover(&mut self, slot: u32) {
        let (Tables { memo, movers, .. }, slot) = (self.tables.get_mut(), slot as usize);
        if let Some(demand) = movers.get_mut(slot).and_then(Option::take) {
            (0..demand.uses.len()).for_each(|tile| _ = memo.remove(slot, tile));
        }
    }

    /// One mover's tables. The thread must hold no others meanwhile.
    #[inline(never)]
    pub fn open<'a>(&'a self, view: &'a View, slot: u32) -> Fallible<MoverTables<'a>> {
        let (slot, is_edited) = (slot as usize, self.is_edited.load(Relaxed));
        let mut tables = self.tables.read();
        if is_edited {
            self.is_edited.store(false, Relaxed);
        }
        let is_new = tables.movers.get(slot).is_none_or(Option::is_none);
        let may_grow =
            || self.used.load(Relaxed) + size_of::<Table>() <= self.limit - self.limit / 8;
        let refusals = self.refusals.load(Relaxed);
        if is_new || is_edited && refusals > 0 && may_grow() {
            drop(tables);
            self.make_room(view, slot)?;
            tables = self.tables.read();
        } else if refusals >= REFUSALS_PER_EVICTION {
            drop(tables);
            if let Some(mut tables) = self.tables.try_write() {
                tables.evict(self.refusals.swap(0, Relaxed) / REFUSALS_PER_EVICTION);
            }
            tables = self.tables.read();
        }
        Ok(MoverTables { cache: self, tables, view, tiling: Tiling::of(view.bounds()), slot })
    }

    #[cold]
    fn make_room(&self, view: &View, slot: usize) -> Fallible {
        let (tiling, tables) = (Tiling::of(view.bounds()), &mut *self.tables.write());
        tables.movers.try_hold(slot + 1)?;
        tables.movers.resize_with(tables.movers.len().max(slot + 1), || None);
        if tables.movers[slot].is_none() {
            let mut uses = Vec::new();
            uses.try_assign((0..tiling.len()).map(|_| AtomicU8::new(0)))?;
            tables.memo.open(slot, tiling.len())?;
            let open = tiling.over(view.bounds()).filter(|&tile| !TileSteps::is_solid(view, tile));
            tables.movers[slot] = Some(Demand { size: view.size(), tables: open.count(), uses });
        }
        let (demands, held) = (tables.movers.iter().flatten(), tables.memo.capacity());
        let most = demands.clone().count() * tiling.len();
        let spare = if self.refusals.swap(0, Relaxed) > 0 { held + held / 8 + 1 } else { 0 };
        let demanded = demands.map(|demand| demand.tables).sum::<usize>();
        let wanted = demanded.max(spare).min(most);
        let (fewest, most) = SWEEPS_BEFORE_TABLE.into_inner();
        tables.sweeps_before_table = (demanded / TABLES_PER_SWEEP).clamp(fewest, most) as u8;
        // Some of the limit is left for the jumps and landmarks of movers that are yet to come.
        let most = (self.limit - self.limit / 8).saturating_sub(self.used.load(Relaxed))
            / size_of::<Table>();
        let granted = self.claim(wanted.saturating_sub(held).min(most), size_of::<Table>());
        // Searches do without tables, so a want of memory for them fails none.
        if granted > 0 && tables.memo.grow(granted).is_err() {
            self.used.fetch_sub(granted * size_of::<Table>(), Relaxed);
        }
        Ok(())
    }
}

impl Tables {
    /// The clock algorithm: a table that was used since the hand last passed is spared once.
    #[cold]
    fn evict(&mut self, mut count: usize) {
        const STEPS_PER_EVICTION: usize = 64;
        for _ in 0..count * STEPS_PER_EVICTION {
            let Hand { slot, tile } = self.hand;
            let Some(uses) = self.movers[slot].as_mut().and_then(|it| it.uses.get_mut(tile)) else {
                self.hand = Hand { slot: (slot + 1) % self.movers.len(), tile: 0 };
                continue;
            };
            self.hand.tile += 1;
            if std::mem::take(uses.get_mut()) == 0 && self.memo.remove(slot, tile) {
                count -= 1;
                if count == 0 {
                    return;
                }
            }
        }
    }
}

pub struct MoverTables<'a> {
    cache: &'a Cache,
    tables: RwLockReadGuard<'a, Tables>,
    view: &'a View,
    tiling: Tiling,
    slot: usize,
}

impl MoverTables<'_> {
    #[inline(always)]
    fn uses(&self, tile: Tile) -> Option<&AtomicU8> {
        self.tables.movers[self.slot].as_ref().map(|demand| &demand.uses[self.tiling.number(tile)])
    }

    #[inline(always)]
    pub fn get(&self, tile: Tile) -> Option<&Table> {
        let table = self.tables.memo.get(self.slot, self.tiling.number(tile))?;
        // Stored only if it differs, so that threads do not fight over the cache line.
        if let Some(uses) = self.uses(tile).filter(|uses| uses.load(Relaxed) == 0) {
            uses.store(1, Relaxed);
        }
        Some(table)
    }

    /// Counts a sweep of a tile that has no table, and says whether it has earned one.
    #[inline]
    pub fn is_due(&self, tile: Tile) -> bool {
        self.uses(tile).is_some_and(|uses| {
            let (sweeps, enough) = (uses.load(Relaxed), self.tables.sweeps_before_table);
            uses.store(enough.min(sweeps + 1), Relaxed);
            sweeps >= enough
        })
    }

    /// Builds all that searches could come to want, as far as the cache goes.
    pub fn build_all(&self) {
        let is_wanted =
            |&tile: &Tile| self.get(tile).is_none() && !TileSteps::is_solid(self.view, tile);
        let mut wanted = self.tiling.over(self.view.bounds()).filter(is_wanted);
        self.tables.memo.expect(wanted.clone().count());
        wanted.all(|tile| self.build(tile).is_some());
    }

    /// `None` where the cache is full.
    #[inline(never)]
    pub fn build(&self, tile: Tile) -> Option<&Table> {
        let fill =
            |table: &mut Table| table.fill(&self.view.rules, &TileSteps::of(self.view, tile));
        let table = self.tables.memo.insert(self.slot, self.tiling.number(tile), fill);
        if table.is_none() {
            self.cache.refusals.fetch_add(1, Relaxed);
        }
        table
    }
}
