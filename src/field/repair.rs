//! Dynamic shortest paths (Ramalingam and Reps, "An Incremental Algorithm for a Generalization of
//! the Shortest-Path Problem", 1996), a tile at a time.
//!
//! A cost is *supported* if a seed, a step or a link still offers its position that much or less.
//! First, each cost without support is forgotten, which may take the support of others. Steps and
//! links cost at least 1, so support runs in no circle: every cost that is left leads back to a
//! seed, and is an upper bound. Then the flood starts from each tile that was edited or forgot a
//! cost, since only there can a cost be too high. Other tiles are touched only if a cost changes.
//!
//! Forgetting a tile takes longer than flooding it. So where most of the costs are going, as after
//! an edit on the goal, all that are dearer than the front are dropped unseen.

use super::flood::Flood;
use super::snapshot::{Snapshot, downstream, upstream};
use super::tile_map::TileMap;
use super::{Edits, NEVER, Request, Sheets, Stop, screens, seeds};
use crate::lanes::{Cost, Kernel, Lanes};
use crate::model::geometry::{Point, Rect};
use crate::support::fault::{self, Site};
use crate::support::memory::{Boxed, Fallible};
use crate::support::tally::{self, Work};
use crate::tile::{Flow, Page, Place, Places, SIDE, StepCosts, TileQueue};
use crate::view::overlay::Overlaid;

/// Whether most costs are going is judged by so many sheets.
const SAMPLE: usize = 64;

impl<C: Cost> Sheets<C> {
    /// If this fails, the field is as it was.
    pub(super) fn repair(
        &mut self,
        ground: Overlaid,
        request: &Request,
        edits: Edits,
        queue: &mut TileQueue,
    ) -> Result<(), Stop> {
        let changes = self.screens.changes(ground, request, edits.cells)?;
        let mut other_seeds = TileMap::default();
        if !changes.is_empty() {
            let shaded = screens::shaded(ground, request, &changes)?;
            other_seeds = seeds::sow(ground, request, |tile| shaded.find(tile).is_some())?;
        }
        let mut flood = Flood::new(self, ground, request, queue)?;
        flood.field.exchange_seeds(&mut other_seeds);
        let mut old_snapshots = Vec::new();

        let repaired = (|| {
            for area in edits.positions {
                flood.take_in(area, &mut old_snapshots)?;
            }
            flood.take_in_seeds(&other_seeds)?;
            fault::point(Site::Repair, ground.view.bounds().width);
            flood.forget()?;
            (0..flood.journal.len()).try_for_each(|entry| flood.reseed(flood.journal[entry].0))?;
            flood.run()?;
            flood.field.check_dear_goals(ground, request)
        })();

        let Flood { field, journal, old_sheet_count, .. } = flood;
        journal.values().for_each(|&(number, _)| field.sheets[number].is_saved = false);
        if repaired.is_err() {
            field.sheets.truncate(old_sheet_count);
            for (number, old) in journal.values() {
                let sheet = &mut field.sheets[*number];
                sheet.costs = *old;
                sheet.fallen = Places::NONE;
                sheet.news = Places::NONE;
            }
            for (number, old) in old_snapshots {
                field.sheets[number].snapshot = old;
            }
            field.exchange_seeds(&mut other_seeds);
        } else {
            changes.iter().for_each(|&area| field.screens.renew(ground, request, area));
        }
        repaired
    }

    /// Lines decide which positions are seeds, but not which tiles have a page of them.
    fn exchange_seeds(&mut self, others: &mut TileMap<seeds::Seeds<C>>) {
        for other in 0..others.len() {
            let own = self.seeds.find(others.tile(other)).expect("the same tiles are sown");
            std::mem::swap(&mut self.seeds[own], &mut others[other]);
        }
    }
}

/// Until the flood runs, the journal lists just the sheets that were edited or forgot a cost.
impl<C: Cost> Flood<'_, C> {
    /// Renews the snapshots that changed positions bear on. A tile without a sheet has no seed and
    /// no cost, even on its border, so no cost can spread along its steps.
    fn take_in(&mut self, changed: Rect, old: &mut Vec<(usize, Snapshot)>) -> Fallible {
        let area = changed.inflated(1).intersect(self.field.bounds);
        // Whichever are fewer: the tiles of the area, or the sheets.
        if self.field.tiling.over(area).nth(self.old_sheet_count).is_none() {
            for tile in self.field.tiling.over(area) {
                self.field.sheets.find(tile).map_or(Ok(()), |number| self.renew(number, old))?;
            }
            return Ok(());
        }
        (0..self.old_sheet_count).try_for_each(|number| {
            let is_near = !self.field.sheets.tile(number).area().intersect(area).is_empty();
            if is_near { self.renew(number, old) } else { Ok(()) }
        })
    }

    #[inline(never)]
    fn renew(&mut self, number: usize, old: &mut Vec<(usize, Snapshot)>) -> Fallible {
        let mut new = Snapshot::BLANK;
        new.take(self.ground, self.field.sheets.tile(number), self.start)?;
        if !new.is_like(&self.field.sheets[number].snapshot) {
            self.doubt(number)?;
            old.try_reserve(1)?;
            old.push((number, std::mem::replace(&mut self.field.sheets[number].snapshot, new)));
        }
        Ok(())
    }

    fn take_in_seeds(&mut self, old: &TileMap<seeds::Seeds<C>>) -> Fallible {
        for number in 0..old.len() {
            if self
                .field
                .seeds
                .get(old.tile(number))
                .is_some_and(|new| new.costs != old[number].costs)
            {
                let sheet = self.sheet(old.tile(number))?;
                self.doubt(sheet)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn doubt(&mut self, number: usize) -> Fallible {
        self.sheet_mut(number)?;
        self.queue.push(0, number);
        Ok(())
    }

    /// A sheet is queued whenever a cost that may have supported one of its own is forgotten.
    #[inline(never)]
    fn forget(&mut self) -> Fallible {
        let mut step_costs = Boxed::with(StepCosts::default)?;
        let mut next_look = self.journal.len() + SAMPLE.max(self.old_sheet_count / 32);
        while let Some((front, number)) = self.queue.pop() {
            if self.journal.len() >= next_look {
                let front = C::saturating(front);
                if self.is_mostly_lost(front) {
                    return self.drop_from(front);
                }
                next_look *= 2;
            }
            tally::count(Work::Forget);
            let Snapshot { steps, zones, .. } = &self.field.sheets[number].snapshot;
            step_costs.load(&self.field.rules, steps, zones.as_deref(), self.field.flow);
            let lost = self.field.unsupported(number, &step_costs);
            if !lost.is_empty() {
                self.erase(number, lost)?;
            }
        }
        Ok(())
    }

    /// Whether about half of the sheets that the front has passed have forgotten something.
    fn is_mostly_lost(&self, front: C) -> bool {
        let sample = (0..self.old_sheet_count).step_by(self.old_sheet_count / (4 * SAMPLE) + 1);
        let spared = sample.clone().filter(|&number| {
            let sheet = &self.field.sheets[number];
            !sheet.is_saved && !C::run(Below { costs: &sheet.costs, front }).is_empty()
        });
        spared.count() * self.old_sheet_count <= self.journal.len() * sample.count()
    }

    /// Forgets every cost from `front` on. The queue holds no lower key, and a cost is dearer than
    /// what supports it, so all that stay are supported.
    fn drop_from(&mut self, front: C) -> Fallible {
        self.queue.clear();
        for number in 0..self.old_sheet_count {
            let costs = &self.field.sheets[number].costs;
            let dropped = costs.finite() & !C::run(Below { costs, front });
            if !dropped.is_empty() {
                self.sheet_mut(number)?.costs.clear(dropped);
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn erase(&mut self, number: usize, lost: Places) -> Fallible {
        let (tile, tiling) = (self.field.sheets.tile(number), self.field.tiling);
        let key = |field: &Sheets<C>, place| field.sheets[number].cost(place);
        for link in self.field.sheets[number].snapshot.outflows() {
            let near = upstream(link, self.field.flow);
            let far = downstream(link, self.field.flow);
            if lost.has(tile.place(near))
                && let Some(holder) = self.field.sheets.find(tiling.holder(far))
            {
                self.queue.push(key(self.field, tile.place(near)), holder);
            }
        }
        for direction in 0..8 {
            let (shared, mut least) = (lost & Places::SHARED[direction], NEVER);
            shared.for_each(|place| least = least.min(key(self.field, place)));
            let Some(beside) = tiling.beside(tile, direction).filter(|_| least < NEVER) else {
                continue;
            };
            let other = self.sheet(beside)?;
            debug_assert!(other < self.old_sheet_count, "each holder of a cost has a sheet");
            self.sheet_mut(other)?.costs.clear(shared.as_held_towards(direction));
            self.queue.push(least, other);
        }
        self.sheet_mut(number)?.costs.clear(lost);
        Ok(())
    }
}

impl<C: Cost> Sheets<C> {
    /// The places of a sheet whose costs must be forgotten, as the other sheets stand now.
    fn unsupported(&self, number: usize, step_costs: &StepCosts<C>) -> Places {
        let (tile, sheet) = (self.sheets.tile(number), &self.sheets[number]);
        let has_others = sheet.has_seeds || !sheet.snapshot.inflows().is_empty();
        let exposed = if has_others { !Places::NONE } else { Places::BORDER };
        let supports = step_costs.supports(&sheet.costs);
        let reached = sheet.costs.finite();
        let (mut kept, mut anchored) = (reached, Places::NONE);
        loop {
            let weak = kept & !anchored & !supports.of(kept);
            if weak.is_empty() {
                return reached & !kept;
            }
            (weak & exposed).for_each(|place| {
                if self.is_anchored(number, place, tile.position(place)) {
                    anchored.insert(place);
                }
            });
            kept = kept & (anchored | !weak);
        }
    }

    /// Whether a cost is supported by anything but a step inside this sheet.
    #[inline(never)]
    fn is_anchored(&self, number: usize, place: Place, position: Point) -> bool {
        let sheet = &self.sheets[number];
        let (cost, outwards) = (sheet.cost(place), Places::outwards(place));
        let by_step = |at: (_, _)| at.0 != number && self.best_step(at, outwards, cost).0 <= cost;
        let can_step = self.flow == Flow::Forward || sheet.snapshot.lets_pass(place);
        outwards != 0 && can_step && self.holders(position).any(by_step)
            || self.seed(number, place) <= cost
            || self.inflows(number, position).any(|link| self.carried_on(link) <= cost)
    }
}

/// The places that cost less than `front`.
struct Below<'a, C> {
    costs: &'a Page<C>,
    front: C,
}

impl<C: Cost> Kernel<C> for Below<'_, C> {
    type Output = Places;

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> Places {
        let mut rows = [0; SIDE];
        for (below, row) in rows.iter_mut().zip(&self.costs.0) {
            *below = L::load(row).below(L::splat(self.front));
        }
        Places::of_rows(rows)
    }
}
