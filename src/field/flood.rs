//! Spreads costs a tile at a time: Dijkstra's algorithm with a tile for a node, as in Block A*
//! (Yap, Burch, Holte and Schaeffer, "Block A*: Database-Driven Search with Applications in
//! Any-Angle Path-Planning", 2011).
//!
//! A tile is queued whenever one of its costs falls. Its visit spreads that through the tile, and
//! hands it on to the tiles beside it and to the far ends of its links. Every step lies inside some
//! tile, so once the queue is empty no step or link can lower a cost. Each cost is that of a real
//! path, so it is then the cheapest. The order matters only for speed: the least cost that fell
//! comes first, so each visit makes that one final, and few tiles are visited more than twice.

use super::snapshot::{Snapshot, downstream, upstream};
use super::spread::Spreader;
use super::tile_map::TileMap;
use super::{NEVER, Request, Sheet, Sheets, Stop};
use crate::lanes::{Cost, Kernel, Lanes, select};
use crate::model::direction::Direction;
use crate::model::geometry::Point;
use crate::support::memory::{Fallible, Grow};
use crate::support::tally::{self, Work};
use crate::tile::{Flow, Page, Place, Places, SIDE, Tile, TileQueue, across};
use crate::view::overlay::Overlaid;

/// No step costs this much, so none from a cost this far below infinity has saturated.
pub const HEADROOM: u64 = 1 << 26;

pub struct Flood<'a, C> {
    pub field: &'a mut Sheets<C>,
    pub ground: Overlaid<'a>,
    pub start: Option<Point>,
    /// Of the sheets' numbers.
    pub queue: &'a mut TileQueue,
    /// The costs of each sheet that was there before this flood, as they were, with its number.
    pub journal: TileMap<(usize, Page<C>)>,
    pub old_sheet_count: usize,
    /// The greatest cost that is kept.
    ceiling: C,
    /// The places that a link has offered more than that. Most get a cheaper way later.
    outpriced: Vec<(usize, Place)>,
}

impl<'a, C: Cost> Flood<'a, C> {
    pub fn new(
        field: &'a mut Sheets<C>,
        ground: Overlaid<'a>,
        request: &Request,
        queue: &'a mut TileQueue,
    ) -> Fallible<Self> {
        let old_sheet_count = field.sheets.len();
        let ceiling = C::saturating(field.limit.min(C::INFINITY.widened() - HEADROOM));
        queue.clear();
        queue.hold(old_sheet_count)?;
        let (start, journal) = (request.start(), TileMap::default());
        Ok(Self {
            field,
            ground,
            start,
            queue,
            journal,
            old_sheet_count,
            ceiling,
            outpriced: Vec::new(),
        })
    }

    /// For a field that has no costs yet.
    pub fn from_seeds(
        field: &'a mut Sheets<C>,
        ground: Overlaid<'a>,
        request: &Request,
        queue: &'a mut TileQueue,
    ) -> Fallible<Self> {
        let mut flood = Self::new(field, ground, request, queue)?;
        for number in 0..flood.field.seeds.len() {
            let sheet = flood.sheet(flood.field.seeds.tile(number))?;
            flood.reseed(sheet)?;
        }
        Ok(flood)
    }

    /// The number of a tile's sheet, which is made if need be.
    #[inline(never)]
    pub fn sheet(&mut self, tile: Tile) -> Fallible<usize> {
        self.field.sheets.find(tile).map_or_else(|| self.add_sheet(tile), Ok)
    }

    #[inline(never)]
    fn add_sheet(&mut self, tile: Tile) -> Fallible<usize> {
        self.queue.hold(self.field.sheets.len() + 1)?;
        let has_seeds = self.field.seeds.find(tile).is_some();
        let number = self.field.sheets.add(tile, || Sheet {
            costs: Page::INFINITE,
            fallen: Places::NONE,
            news: Places::NONE,
            snapshot: Snapshot::BLANK,
            has_seeds,
            is_saved: false,
        })?;
        self.field.sheets[number].snapshot.take(self.ground, tile, self.start)?;
        Ok(number)
    }

    /// The only way to change a sheet's costs, so that the journal misses nothing.
    #[inline]
    pub fn sheet_mut(&mut self, number: usize) -> Fallible<&mut Sheet<C>> {
        if number < self.old_sheet_count && !self.field.sheets[number].is_saved {
            self.save(number)?;
        }
        Ok(&mut self.field.sheets[number])
    }

    #[inline(never)]
    fn save(&mut self, number: usize) -> Fallible {
        let tile = self.field.sheets.tile(number);
        let sheet = &mut self.field.sheets[number];
        self.journal.add(tile, || (number, sheet.costs))?;
        sheet.is_saved = true;
        Ok(())
    }

    /// Lowers a sheet to its seeds and to what links bring it, and queues it if it has any cost.
    pub fn reseed(&mut self, number: usize) -> Fallible {
        self.sheet_mut(number)?;
        let (tile, flow) = (self.field.sheets.tile(number), self.field.flow);
        for link in 0..self.field.sheets[number].snapshot.inflows().len() {
            let link = self.field.sheets[number].snapshot.inflows()[link];
            self.lower(number, downstream(&link, flow), self.field.carried_on(&link))?;
        }
        let Sheet { costs, snapshot, fallen, news, .. } = &mut self.field.sheets[number];
        let seeds = self.field.seeds.get(tile).map(|seeds| &seeds.costs);
        // A start need not be walkable, but an end must be.
        let allowed = if flow == Flow::Forward { !Places::NONE } else { snapshot.possible_ends() };
        let least = C::run(Seed { costs, seeds, allowed });
        if least < C::INFINITY {
            *fallen = costs.finite();
            *news = *fallen;
            self.queue.push(least.widened(), number);
        }
        Ok(())
    }

    /// Offers a cost to one position of a sheet.
    #[inline(never)]
    fn lower(&mut self, number: usize, position: Point, cost: u64) -> Fallible {
        let place = self.field.sheets.tile(number).place(position);
        if cost <= self.field.limit && cost < self.field.sheets[number].cost(place) {
            if cost > self.ceiling.widened() {
                return self.outpriced.try_push((number, place));
            }
            self.sheet_mut(number)?.lower(place, C::saturating(cost));
            self.queue.push(cost, number);
        }
        Ok(())
    }

    pub fn run(&mut self) -> Result<(), Stop> {
        self.run_below(u64::MAX).map(drop)
    }

    /// Goes on until all costs below `horizon` are final. Gives a cost below which they are, unless
    /// the flood is over.
    pub fn run_below(&mut self, horizon: u64) -> Result<Option<u64>, Stop> {
        let mut spreader = Spreader::new(self.field.rules, self.field.flow, self.ceiling)?;
        while let Some((least, number)) = self.queue.pop() {
            if least >= horizon {
                self.queue.push(least, number);
                return Ok(Some(least));
            }
            tally::count(Work::Spread);
            let news = spreader.spread(self.sheet_mut(number)?);
            if spreader.has_passed_ceiling && self.ceiling.widened() < self.field.limit {
                return Err(Stop::Overflow);
            }
            for side in 0..4 {
                self.share(number, side, news & Places::SHARED[side])?;
            }
            self.follow_links(number, news)?;
        }
        let is_unreached =
            |&(number, place): &(usize, _)| self.field.sheets[number].cost(place) == NEVER;
        if self.outpriced.iter().any(is_unreached) { Err(Stop::Overflow) } else { Ok(None) }
    }

    /// Hands the news on one side to the tile beyond it.
    #[inline(always)]
    fn share(&mut self, number: usize, side: Direction, news: Places) -> Fallible {
        let beside = self.field.tiling.beside(self.field.sheets.tile(number), side);
        let Some(beside) = beside.filter(|_| !news.is_empty()) else { return Ok(()) };
        let other = self.sheet(beside)?;
        let (own, theirs) = (&self.field.sheets[number].costs, &self.field.sheets[other].costs);
        let (mut lower, mut count) = ([(0, C::ZERO); SIDE], 0);
        news.as_held_towards(side).for_each(|place| {
            let cost = own.get(across(place, side));
            lower[count % SIDE] = (place as u8, cost);
            count += usize::from(cost < theirs.get(place));
        });
        if count > 0 {
            let sheet = self.sheet_mut(other)?;
            let mut least = C::INFINITY;
            for &(place, cost) in &lower[..count] {
                sheet.costs.lower(place.into(), cost);
                sheet.fallen.insert(place.into());
                least = least.min(cost);
            }
            // A corner has two more holders, and gets to the far one by way of the others.
            sheet.news = sheet.news | sheet.fallen & Places::CORNERS;
            self.queue.push(least.widened(), other);
        }
        Ok(())
    }

    fn follow_links(&mut self, number: usize, news: Places) -> Fallible {
        let (tile, flow) = (self.field.sheets.tile(number), self.field.flow);
        for link in 0..self.field.sheets[number].snapshot.outflows().len() {
            let link = self.field.sheets[number].snapshot.outflows()[link];
            let (near, far) = (tile.place(upstream(&link, flow)), downstream(&link, flow));
            if !news.has(near) {
                continue;
            }
            // The far end gets a sheet even if it gets no cost, since a unit may start there.
            let holder = self.field.tiling.holder(far);
            let other =
                self.field.sheets.find(holder).map_or_else(|| self.add_sheet(holder), Ok)?;
            // Of many links most lower nothing, which shows before their price is worked out.
            let least = self.field.sheets[number].cost(near) + u64::from(link.cost);
            if least <= self.field.limit && least < self.field.sheets[other].cost(holder.place(far))
            {
                tally::count(Work::Link);
                self.lower(other, far, self.field.carried_on(&link))?;
            }
        }
        Ok(())
    }
}

/// Lowers costs to the `allowed` seeds, and gives the least of all.
struct Seed<'a, C> {
    costs: &'a mut Page<C>,
    seeds: Option<&'a Page<C>>,
    allowed: Places,
}

impl<C: Cost> Kernel<C> for Seed<'_, C> {
    type Output = C;

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> C {
        let (infinite, mut least) = (L::splat(C::INFINITY), L::splat(C::INFINITY));
        for (y, row) in self.costs.0.iter_mut().enumerate() {
            let mut lowered = L::load(row);
            if let Some(seeds) = self.seeds {
                lowered = lowered.min(select(self.allowed.row(y), L::load(&seeds.0[y]), infinite));
            }
            *row = lowered.row();
            least = least.min(lowered);
        }
        least.least()
    }
}
