//! The tile tables of all of a grid's movers, shared by all threads, within the cache limit.
//!
//! An edit drops the tables of its tiles. One is built again once its tile has been swept a few
//! times unchanged, so a map that is rewritten on every tick never pays for any. Their memory is
//! set aside by a mover's first search, so that later ones allocate nothing.

use crate::model::geometry::Rect;
use crate::support::lock::Lock;
use crate::support::memo::Memo;
use crate::support::memory::{Boxed, Fallible, Grow, Zeroable};
use crate::tile::{HighHalves, Packing, Table, TableBody, Tile, TileSteps, Tiling, Workbench};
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
/// The steps of a long way through a tile, among few walls and among many. Where the heaviest ground
/// can be packed for so many, room for high halves is set aside for only a few tables.
const USUAL_WAY: u32 = 16;
const WINDING_WAY: u32 = 64;
const TABLES_PER_UNPACKED: usize = 32;
/// In place of a tile's sweeps: there was no room for its high halves, so it is not tried again.
const REFUSED: u8 = u8::MAX;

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
    /// Whether a table has found no room for its high halves.
    lacks_halves: AtomicBool,
    /// Whether the next search may allocate, being the first since an edit.
    is_edited: AtomicBool,
}

#[derive(Default)]
struct Tables {
    bodies: Memo<TableBody>,
    high_halves: Memo<HighHalves>,
    /// There is one once there is room for tables. A thread that finds it in use builds none.
    bench: Lock<Option<Boxed<Workbench>>>,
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
    packing: Option<Packing>,
    /// How many tables it was allowed, how many it could then use, and how many of those may not be
    /// packed.
    room: usize,
    tables: usize,
    unpacked: usize,
    /// For each tile: its sweeps so far or, once it has a table, whether that was used of late.
    uses: Vec<AtomicU8>,
}

impl Cache {
    pub fn new(limit: usize) -> Self {
        let (used, tables, landmarked, refusals, lacks_halves, is_edited) = Default::default();
        Self { limit, used, tables, landmarked, refusals, lacks_halves, is_edited }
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
        let (Tables { bodies, high_halves, movers, .. }, tiling) =
            (self.tables.get_mut(), Tiling::of(grid));
        for (slot, demand) in movers.iter_mut().enumerate() {
            let Some(demand) = demand else { continue };
            for tile in tiling.over(cells.touched_by(demand.size).intersect(grid)) {
                bodies.remove(slot, tiling.number(tile));
                high_halves.remove(slot, tiling.number(tile));
                *demand.uses[tiling.number(tile)].get_mut() = 0;
            }
        }
    }

    pub fn forget_mover(&mut self, slot: u32) {
        let (Tables { bodies, high_halves, movers, .. }, slot) =
            (self.tables.get_mut(), slot as usize);
        if let Some(demand) = movers.get_mut(slot).and_then(Option::take) {
            for tile in 0..demand.uses.len() {
                bodies.remove(slot, tile);
                high_halves.remove(slot, tile);
            }
        }
    }

    /// One mover's tables, with room for at most `room` of them until an edit has shown that more
    /// are wanted. The thread must hold no others meanwhile.
    #[inline(never)]
    pub fn open<'a>(&'a self, view: &'a View, slot: u32, room: usize) -> Fallible<MoverTables<'a>> {
        let (slot, is_edited) = (slot as usize, self.is_edited.load(Relaxed));
        let mut tables = self.tables.read();
        if is_edited {
            self.is_edited.store(false, Relaxed);
        }
        let is_new = tables
            .movers
            .get(slot)
            .and_then(Option::as_ref)
            .is_none_or(|demand| demand.room < room);
        let may_grow =
            || self.used.load(Relaxed) + size_of::<TableBody>() <= self.limit - self.limit / 8;
        let refusals = self.refusals.load(Relaxed);
        if is_new || is_edited && (refusals > 0 || self.lacks_halves.load(Relaxed)) && may_grow() {
            drop(tables);
            self.make_room(view, slot, room)?;
            tables = self.tables.read();
        } else if refusals >= REFUSALS_PER_EVICTION {
            drop(tables);
            if let Some(mut tables) = self.tables.try_write() {
                tables.evict(self.refusals.swap(0, Relaxed) / REFUSALS_PER_EVICTION);
            }
            tables = self.tables.read();
        }
        let packing = tables.movers[slot].as_ref().and_then(|demand| demand.packing);
        let prices = packing.map_or([0; 2], |packing| packing.prices);
        Ok(MoverTables {
            cache: self,
            tables,
            view,
            tiling: Tiling::of(view.bounds()),
            slot,
            prices,
        })
    }

    #[cold]
    fn make_room(&self, view: &View, slot: usize, room: usize) -> Fallible {
        let (tiling, tables) = (Tiling::of(view.bounds()), &mut *self.tables.write());
        tables.movers.try_hold(slot + 1)?;
        tables.movers.resize_with(tables.movers.len().max(slot + 1), || None);
        if tables.movers[slot].is_none() {
            tables.bodies.open(slot, tiling.len())?;
            tables.high_halves.open(slot, tiling.len())?;
            tables.movers[slot] = Some(Demand::new(view)?);
        }
        tables.movers[slot].iter_mut().for_each(|demand| demand.raise(view, room));

        let demands = || tables.movers.iter().flatten();
        let demanded = demands().map(|demand| demand.tables).sum::<usize>();
        let unpacked = demands().map(|demand| demand.unpacked).sum::<usize>();
        let most = demands().count() * tiling.len();
        let (fewest, most_sweeps) = SWEEPS_BEFORE_TABLE.into_inner();
        tables.sweeps_before_table = (demanded / TABLES_PER_SWEEP).clamp(fewest, most_sweeps) as u8;

        let wanted = |demanded: usize, held: usize, was_short: bool| {
            demanded
                .max(if was_short { held + held / 8 + 1 } else { 0 })
                .min(most)
                .saturating_sub(held)
        };
        let lacked_halves = self.lacks_halves.swap(false, Relaxed);
        let bodies = wanted(demanded, tables.bodies.capacity(), self.refusals.swap(0, Relaxed) > 0);
        let halves = wanted(unpacked, tables.high_halves.capacity(), lacked_halves);
        // Some of the limit is left for the jumps and landmarks of movers that are yet to come.
        let free = (self.limit - self.limit / 8).saturating_sub(self.used.load(Relaxed)) as u64;
        let bytes = bodies as u64 * size_of::<TableBody>() as u64
            + halves as u64 * size_of::<HighHalves>() as u64;
        let share = |count: usize| (count as u64 * free.min(bytes) / bytes.max(1)) as usize;
        self.grow(&mut tables.bodies, share(bodies));
        if tables.bodies.capacity() > 0 && tables.bench.get_mut().is_none() {
            *tables.bench.get_mut() = Workbench::new().ok();
        }
        if self.grow(&mut tables.high_halves, share(halves)) && lacked_halves {
            let uses = tables.movers.iter_mut().flatten().flat_map(|demand| &mut demand.uses);
            uses.map(AtomicU8::get_mut).filter(|uses| **uses == REFUSED).for_each(|uses| *uses = 0);
        }
        Ok(())
    }

    /// Says whether it did. Searches do without tables, so a want of memory for them fails none.
    fn grow<T: Zeroable + Copy + Send + Sync>(&self, memo: &mut Memo<T>, count: usize) -> bool {
        let granted = self.claim(count, size_of::<T>());
        let has_grown = granted > 0 && memo.grow(granted).is_ok();
        if !has_grown {
            self.used.fetch_sub(granted * size_of::<T>(), Relaxed);
        }
        has_grown
    }
}

impl Demand {
    fn new(view: &View) -> Fallible<Self> {
        let mut uses = Vec::new();
        uses.try_assign((0..Tiling::of(view.bounds()).len()).map(|_| AtomicU8::new(0)))?;
        let packing = Packing::of(&view.rules);
        Ok(Self { size: view.size(), packing, room: 0, tables: 0, unpacked: 0, uses })
    }

    fn raise(&mut self, view: &View, room: usize) {
        if room <= self.room {
            return;
        }
        let tiles = Tiling::of(view.bounds()).over(view.bounds());
        self.room = room;
        self.tables = tiles.filter(|&tile| !TileSteps::is_solid(view, tile)).take(room).count();
        let is_winding = view.ground.corner_count > view.walkable_count() / 2;
        let steps = if is_winding { WINDING_WAY } else { USUAL_WAY };
        let is_light = self.packing.is_some() && u32::from(view.heaviest()) * steps <= 255;
        self.unpacked =
            if is_light { self.tables.div_ceil(TABLES_PER_UNPACKED) } else { self.tables };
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
            if std::mem::take(uses.get_mut()) == 0 && self.bodies.remove(slot, tile) {
                self.high_halves.remove(slot, tile);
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
    prices: [i16; 2],
}

impl MoverTables<'_> {
    #[inline(always)]
    fn uses(&self, tile: Tile) -> Option<&AtomicU8> {
        self.tables.movers[self.slot].as_ref().map(|demand| &demand.uses[self.tiling.number(tile)])
    }

    #[inline(always)]
    pub fn get(&self, tile: Tile) -> Option<Table<'_>> {
        let body = self.tables.bodies.get(self.slot, self.tiling.number(tile))?;
        let high_halves = self.tables.high_halves.get(self.slot, self.tiling.number(tile));
        // Stored only if it differs, so that threads do not fight over the cache line.
        if let Some(uses) = self.uses(tile).filter(|uses| uses.load(Relaxed) == 0) {
            uses.store(1, Relaxed);
        }
        Some(Table { body, high_halves, prices: self.prices })
    }

    /// Counts a sweep of a tile that has no table, and says whether it has earned one.
    #[inline]
    pub fn is_due(&self, tile: Tile) -> bool {
        self.uses(tile).is_some_and(|uses| {
            let (sweeps, enough) = (uses.load(Relaxed), self.tables.sweeps_before_table);
            if sweeps < enough {
                uses.store(sweeps + 1, Relaxed);
            }
            sweeps >= enough && sweeps != REFUSED
        })
    }

    /// Builds all that searches could come to want, as far as the cache goes.
    pub fn build_all(&self) {
        let is_wanted =
            |&tile: &Tile| self.get(tile).is_none() && !TileSteps::is_solid(self.view, tile);
        let mut wanted = self.tiling.over(self.view.bounds()).filter(is_wanted);
        self.tables.bodies.expect(wanted.clone().count());
        wanted.all(|tile| self.build(tile).is_some() || !self.is_full());
    }

    fn is_full(&self) -> bool {
        self.cache.refusals.load(Relaxed) > 0
    }

    /// `None` where the cache is full, or another thread is building.
    #[inline(never)]
    pub fn build(&self, tile: Tile) -> Option<Table<'_>> {
        let (Tables { bodies, high_halves, bench, movers, .. }, number) =
            (&*self.tables, self.tiling.number(tile));
        let (demand, mut has_body) = (movers[self.slot].as_ref()?, false);
        let mut bench = bench.try_write()?;
        let with_halves = |fill: &mut dyn FnMut(&mut HighHalves) -> bool| {
            high_halves.insert(self.slot, number, fill).is_some()
        };
        let fill = |body: &mut TableBody| {
            let Some(bench) = bench.as_mut() else { return false };
            has_body = true;
            body.fill(
                &self.view.rules,
                &TileSteps::of(self.view, tile),
                bench,
                demand.packing,
                with_halves,
            )
        };
        if bodies.insert(self.slot, number, fill).is_none() {
            if has_body {
                demand.uses[number].store(REFUSED, Relaxed);
                self.cache.lacks_halves.store(true, Relaxed);
            } else {
                self.cache.refusals.fetch_add(1, Relaxed);
            }
        }
        self.get(tile)
    }
}
