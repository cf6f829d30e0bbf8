//! Lowers a potential's labels until they are feasible, a tile at a time.

use super::life::Potentials;
use super::upkeep::SMALL_REPAIR;
use super::{Landmarks, SITES};
use crate::index::tables::MoverTables;
use crate::index::work::upkeep::{WORK_BY_LINK, WORK_BY_SWEEP, WORK_BY_TABLE};
use crate::lanes::{Cost, Kernel, Lanes, Row, load};
use crate::model::direction::EAST;
use crate::model::geometry::Point;
use crate::support::tally::{self, Work};
use crate::tile::{Border, Crossing, Fall, Flow, Page, StepCosts, Tile, TileSteps};
use crate::view::View;
use crate::view::links::Link;

pub const UNREACHED: i32 = i32::INFINITY;
/// What a link lowers waits until the front has moved on by so many steps. Otherwise a tile would be
/// swept again for nearly each one of many links that lead into it.
const STEPS_PER_ROUND: u64 = 8;
/// What a tile with so many lowers on its sides waits too.
const MANY_LINKS: u64 = 8;
/// Shrinking takes off one part in two to this power.
const SHRINK_SHIFT: u32 = 6;

impl Landmarks {
    #[inline(never)]
    pub(super) fn queue(&mut self, potential: usize, tile: Tile, ports: u64, key: i32) {
        let number = self.tiling.number(tile);
        self.life.set_aside(potential);
        self.repairs[potential].dirty[number] |= ports;
        self.repairs[potential].queue.push(key.widened(), number);
    }

    /// Comes before labels are lowered on the tile's ground as it is now. They may then not be
    /// feasible on the cheaper ground that it had.
    #[inline(never)]
    pub(super) fn note_relaxed(&mut self, view: &View, tile: Tile, potentials: Potentials) {
        let number = self.tiling.number(tile);
        if std::mem::take(&mut self.tiles[number].is_dearer) {
            self.checked[number] = TileSteps::of(view, tile);
        }
        self.note_stale(tile, potentials);
    }

    /// After `note_relaxed`. This copy takes a quarter of the cache lines that the view's rows do.
    pub(super) fn noted_steps(&self, view: &View, tile: Tile) -> &TileSteps {
        let steps = &self.checked[self.tiling.number(tile)];
        debug_assert!(*steps == TileSteps::of(view, tile));
        steps
    }

    /// Returns the work done, as all such methods do.
    pub(super) fn relax_some(
        &mut self,
        potential: usize,
        view: &View,
        tables: Option<&MoverTables>,
        costs: &mut StepCosts<i32>,
    ) -> u64 {
        let mut work = 0;
        for _ in 0..SMALL_REPAIR / 4 {
            let Some((key, number)) = self.repairs[potential].queue.pop() else { break };
            let tile = self.tiling.tile(number);
            self.note_relaxed(view, tile, 1 << potential);
            let own = &mut self.repairs[potential];
            own.tiles += 1;
            // A tile that is queued with no news has no label for a key.
            if key < UNREACHED.widened() {
                own.highest_key = own.highest_key.max(key);
            }
            tally::count(Work::Upkeep);
            work += i32::run(Relax { landmarks: self, potential, tile, key, view, tables, costs });
        }
        let own = &mut self.repairs[potential];
        if own.queue.is_empty() {
            self.life.settle(potential);
            own.is_tight |= std::mem::take(&mut own.tiles) as usize >= self.tiling.len() / 2;
        } else if own.tiles >= SMALL_REPAIR
            && !self.labels.has_inner()
            && std::mem::take(&mut own.is_tight)
        {
            work += self.shrink(potential);
        }
        work
    }

    /// What a new road saves would lower labels as far as the map goes. Once they are all a little
    /// too low, each further step takes up some of that saving, and the repair stays near the edit.
    fn shrink(&mut self, potential: usize) -> u64 {
        let shrunk = |label: i32| label - (label >> SHRINK_SHIFT);
        for line in 0..self.labels.line_count() {
            self.labels.set(line, potential, Row(self.labels.get(line, potential).map(shrunk)));
        }
        let repair = &mut self.repairs[potential];
        repair.after_links.iter_mut().for_each(|label| *label = shrunk(*label));
        // A port that was thinned out of a tile's news is now a little lower than a step from its
        // neighbour makes it, so it has to be carried across after all.
        repair.dirty.iter_mut().filter(|ports| **ports != 0).for_each(|ports| *ports = u64::MAX);
        self.labels.line_count() as u64 / 2
    }

    pub(super) fn border(&self, tile: Tile, potential: usize) -> Border<i32> {
        std::array::from_fn(|side| self.labels.get(self.labels.line(tile, side), potential))
    }

    /// Spreads the labels of a tile's border and of its links through it, and on through its links.
    /// `key` is the one under which it was queued. Returns its border, and how many links it followed.
    fn sweep(
        &mut self,
        potential: usize,
        tile: Tile,
        key: u64,
        view: &View,
        costs: &mut StepCosts<i32>,
    ) -> (Border<i32>, u64) {
        let flow = flow_of(potential);
        let mut page = Page::INFINITE;
        for (side, row) in self.border(tile, potential).iter().enumerate() {
            page.lower_side(side, row);
        }
        let (leaving, arriving) =
            (view.links.leaving(tile.area()), view.links.arriving(tile.area()));
        let labels = &self.repairs[potential].after_links;
        let mut seed = |at, link: &Link| _ = page.lower(tile.place(at), labels[link.id as usize]);
        match flow {
            Flow::Forward => arriving.for_each(|link| seed(link.to, link)),
            Flow::Backward => leaving.for_each(|link| seed(link.from, link)),
        }
        costs.load(&view.rules, self.noted_steps(view, tile), None, flow);
        let border = costs.sweep_to_border(&mut page, false);

        let next_round = next_round(view, key);
        let mut followed = 0;
        let mut follow = |near, far: Point, link: &Link| {
            let label =
                i32::saturating(page.get(tile.place(near)).widened() + u64::from(link.cost));
            let old = &mut self.repairs[potential].after_links[link.id as usize];
            followed += 1;
            if label < *old {
                *old = label;
                for next in self.tiling.over(far.into()) {
                    self.queue(potential, next, 0, label.max(next_round));
                }
            }
        };
        let area = tile.area();
        match flow {
            Flow::Forward => view.links.leaving(area).for_each(|it| follow(it.from, it.to, it)),
            Flow::Backward => view.links.arriving(area).for_each(|it| follow(it.to, it.from, it)),
        }
        (border, followed)
    }
}

fn flow_of(potential: usize) -> Flow {
    if potential < SITES { Flow::Forward } else { Flow::Backward }
}

fn next_round(view: &View, key: u64) -> i32 {
    i32::saturating(key + STEPS_PER_ROUND * view.rules.cost(EAST, view.lightest()))
}

struct Relax<'a> {
    landmarks: &'a mut Landmarks,
    potential: usize,
    tile: Tile,
    key: u64,
    view: &'a View,
    tables: Option<&'a MoverTables<'a>>,
    costs: &'a mut StepCosts<i32>,
}

impl Kernel<i32> for Relax<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes<i32>>(self) -> u64 {
        let Self { landmarks, potential, tile, key, view, tables, costs } = self;
        let seeds =
            std::mem::take(&mut landmarks.repairs[potential].dirty[landmarks.tiling.number(tile)]);
        let old = landmarks.border(tile, potential);
        // Read backwards, a table is no quicker than a sweep.
        let tables = tables.filter(|_| potential < SITES);
        let has_links = view.links.touch(tile.area());
        let table = tables.and_then(|tables| tables.get(tile)).filter(|_| !has_links);
        let (offers, links) = match table {
            Some(table) => (table.forward::<i32, L>(old.each_ref(), seeds), 0),
            None if !has_links => {
                let (rules, steps) = (&view.rules, landmarks.noted_steps(view, tile));
                let (flow, border) = (flow_of(potential), old.each_ref());
                (load(&Crossing { rules, steps, flow, border, seeds: u64::MAX }.sweep(costs)), 0)
            }
            None => {
                let (border, links) = landmarks.sweep(potential, tile, key, view, costs);
                (load(&border), links)
            }
        };
        let soonest = if links >= MANY_LINKS { next_round(view, key) } else { 0 };
        for (side, offers) in offers.into_iter().enumerate() {
            let Some(mut fall) = Fall::of(side, &old[side], offers) else { continue };
            landmarks.labels.set(landmarks.labels.line(tile, side), potential, fall.costs.row());
            let Some(next) = landmarks.tiling.beside(tile, side) else { continue };
            fall.thin_out(table, &view.rules);
            landmarks.queue(
                potential,
                next,
                fall.ports_beyond(),
                fall.least(fall.costs).max(soonest),
            );
            for side in 0..4 {
                landmarks.labels.prefetch(landmarks.labels.line(next, side), potential);
            }
            match tables.and_then(|tables| tables.get(next)) {
                Some(table) => table.prefetch(fall.ports_beyond()),
                None => landmarks.checked[landmarks.tiling.number(next)].prefetch(),
            }
        }
        if table.is_some() { WORK_BY_TABLE } else { WORK_BY_SWEEP + WORK_BY_LINK * links }
    }
}
