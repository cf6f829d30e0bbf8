//! A dive: a cheapest path that costs hardly more than open ground would.
//!
//! Open ground is a plateau of equally cheap paths, and an engine has to settle all of it. A dive
//! takes the first one that it finds. It reads nothing but the view and the overlay, so that is still
//! the same one everywhere.
//!
//! It is Dijkstra's algorithm on *excess*: what a step costs beyond the progress that it makes. Steps
//! along the trip's [`Basis`] have none. So all that can be reached with one excess, a *level*, is a
//! flood of bits, which goes from tile to tile depth first. Only once a level is used up are other
//! steps taken. A goal behind a building would use up the plateau that way, so one *diver* comes from
//! each end. Both keep near the straight line, where they meet.
//!
//! A diver has reached all that lies below its level. So on a path with less excess than the two
//! levels together, some step leads from what one has reached to what the other has. Once the best
//! such meeting has no more than that, it is a cheapest path: the usual rule of bidirectional search.
//! Dear ground is left out like a wall, and the slack is cut to what it would add.

mod basis;
mod plateau;
mod prospect;
mod steps;
mod trace;

pub use basis::Basis;
pub use prospect::{Prospect, When};

use super::engine::SHORT_TRIP;
use super::frontier::Course;
use crate::model::direction::{Direction, EAST, HEADINGS, NORTH, SOUTH, WEST};
use crate::model::geometry::Point;
use crate::support::cpu::at_its_best;
use crate::support::memory::{Fallible, Grow};
use crate::support::tally::{self, Work};
use crate::tile::{LAST, OnTile, Places, Tile, TileList, TileSteps, Tiling};
use crate::view::View;
use basis::{MOST_MOVES, Moveset};
use steps::Steps;

/// The divers.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;
const NONE: u32 = u32::MAX;
/// More excess than any slack.
const OUT_OF_BOUNDS: u64 = 1 << 30;
/// Visiting a tile takes about as long as making so many moves from a layer.
const MOVES_PER_VISIT: u32 = 8;
/// A dive strays no further than so many tiles beyond both its ends together.
const TILES_TO_SPARE: usize = 6;

/// How far a dive goes before it gives up.
#[derive(Clone, Copy)]
pub struct Terms {
    /// The most excess that the path may have.
    pub slack: u32,
    /// How many times the divers may visit a tile.
    pub visits: u32,
}

/// What is known of one tile.
struct Sheet {
    tile: Tile,
    /// The number of its steps, which its first visit reads.
    steps: u32,
    sides: [Side; 2],
}

/// One diver's part of a sheet.
struct Side {
    reached: Places,
    /// Reached at the present level, but not yet spread from.
    pending: Places,
    /// The first of a list of its layers, the latest first.
    layers: u32,
    overshoot: u32,
}

impl OnTile for Sheet {
    #[inline(always)]
    fn tile(&self) -> Tile {
        self.tile
    }
}

/// The places of one sheet that a diver has reached with one excess.
#[derive(Clone, Copy)]
struct Layer {
    places: Places,
    excess: u32,
    sheet: u32,
    earlier: u32,
}

#[derive(Default)]
struct Diver {
    origin: Point,
    level: u32,
    /// In the order of their excess.
    layers: Vec<Layer>,
    /// For each move with excess, the first layer from which it has not been made. These are all
    /// the queue that is needed, since each gives its layers in order.
    cursors: [u32; MOST_MOVES],
    /// The sheets that have places pending, the next one last.
    stack: Vec<u32>,
    /// In moves. The diver that has spent less goes on.
    effort: u32,
}

/// A position that a diver has reached, and with what excess.
#[derive(Clone, Copy, Default)]
struct Mark {
    at: Point,
    excess: u32,
}

#[derive(Default)]
pub struct Dive {
    tiling: Tiling,
    sheets: TileList<Sheet>,
    steps: Vec<Steps>,
    divers: [Diver; 2],
    basis: Basis,
    moves: Moveset,
    /// For each heading of the basis: how many steps a tile reaches back from its corner, and on.
    extents: [[i32; 2]; 2],
    slack: u32,
    /// The least excess of a path so far, and where on it each diver's part ends.
    best: u32,
    meeting: [Mark; 2],
    /// In steps: the longest that room has been made for.
    longest_trip: u64,
}

impl Dive {
    /// Makes room for a dive of so many steps. Whether a trip dives is hard for a game to foresee,
    /// so each long one does this, and the shorter ones after it allocate nothing.
    #[inline]
    pub fn make_room(&mut self, view: &View, steps: u64) -> Fallible {
        if steps < SHORT_TRIP || steps <= self.longest_trip {
            return Ok(());
        }
        let tiling = Tiling::of(view.bounds());
        let visits = prospect::most_visits(view, steps as u32) as usize;
        self.sheets.hold(
            tiling,
            visits.min(tiling.len()),
            steps as usize / LAST + TILES_TO_SPARE,
        )?;
        self.steps.try_hold(visits.min(tiling.len()))?;
        for diver in &mut self.divers {
            diver.layers.try_hold(visits / 2 + 1)?;
            diver.stack.try_hold(visits)?;
        }
        self.longest_trip = steps;
        Ok(())
    }

    /// Looks for a cheapest way without links to a walkable `end`. Gives its excess, or gives up.
    #[inline(never)]
    pub fn search(
        &mut self,
        course: &Course,
        end: Point,
        basis: Basis,
        terms: Terms,
    ) -> Fallible<Option<u32>> {
        let view = course.ground.view;
        self.tiling = Tiling::of(view.bounds());
        self.sheets.reset(self.tiling)?;
        self.steps.clear();
        self.basis = basis;
        self.moves = basis.moves(view);
        self.extents = basis.extents(LAST as i32);
        self.slack = terms.slack;
        self.best = NONE;
        for (diver, origin) in self.divers.iter_mut().zip([course.start, end]) {
            diver.origin = origin;
            diver.level = 0;
            diver.layers.clear();
            diver.cursors = [0; _];
            diver.stack.clear();
            diver.effort = 0;
        }
        at_its_best(
            #[inline(always)]
            || self.meet(course, terms.visits * MOVES_PER_VISIT),
        )
    }

    #[inline(always)]
    fn meet(&mut self, course: &Course, most_effort: u32) -> Fallible<Option<u32>> {
        for diver in [FORWARD, BACKWARD] {
            let origin = self.divers[diver].origin;
            let tile = self.tiling.holder(origin);
            let sheet = self.sheet(tile)?;
            self.offer(diver, sheet, Places::only(tile.place(origin)))?;
        }
        loop {
            let [forward, backward] = &self.divers;
            let least = forward.level + backward.level;
            if self.best <= least.min(self.slack) {
                return Ok(Some(self.best));
            }
            if least > self.slack || forward.effort + backward.effort > most_effort {
                return Ok(None);
            }
            // Neither has a second turn before the other has reached its own origin.
            let diver = usize::from(backward.effort < forward.effort);
            match (self.divers[diver].stack.pop(), diver) {
                (Some(sheet), FORWARD) => self.visit(FORWARD, sheet as usize, course)?,
                (Some(sheet), _) => self.visit(BACKWARD, sheet as usize, course)?,
                (None, _) => self.rise(diver)?,
            }
        }
    }

    /// The number of a tile's sheet, which is made if need be.
    #[inline(always)]
    fn sheet(&mut self, tile: Tile) -> Fallible<usize> {
        match self.sheets.find(tile) {
            Some(number) => Ok(number),
            None => self.add_sheet(tile),
        }
    }

    #[inline(never)]
    fn add_sheet(&mut self, tile: Tile) -> Fallible<usize> {
        let [forward, backward] = self.overshoots(tile);
        let side = |overshoot| Side {
            reached: Places::NONE,
            pending: Places::NONE,
            layers: NONE,
            overshoot,
        };
        self.sheets.add(Sheet { tile, steps: NONE, sides: [side(forward), side(backward)] })
    }

    /// Has a diver spread from those of these places that are new, before it goes on elsewhere.
    /// Says whether there are any.
    #[inline(always)]
    fn offer(&mut self, diver: usize, sheet: usize, places: Places) -> Fallible<bool> {
        let side = &mut self.sheets[sheet].sides[diver];
        let places = places & !side.reached;
        if places.is_empty() {
            return Ok(false);
        }
        side.pending = side.pending | places;
        self.divers[diver].stack.try_push(sheet as u32).map(|()| true)
    }

    /// Goes on to the next level, and makes the moves that lead into it.
    #[inline(always)]
    fn rise(&mut self, diver: usize) -> Fallible {
        let own = &self.divers[diver];
        let next = self.moves.with_excess().iter().zip(own.cursors).filter_map(|(step, cursor)| {
            Some(own.layers.get(cursor as usize)?.excess + step.excess)
        });
        let level = next.fold(self.slack + 1, u32::min);
        self.divers[diver].level = level;
        if level > self.slack {
            return Ok(());
        }
        for number in 0..self.moves.with_excess().len() {
            let step = self.moves.with_excess()[number];
            while let own = &mut self.divers[diver]
                && let Some(&layer) = own.layers.get(own.cursors[number] as usize)
                && layer.excess + step.excess == level
            {
                own.cursors[number] += 1;
                own.effort += 1;
                let sheet = layer.sheet as usize;
                let Sheet { steps, ref sides, .. } = self.sheets[sheet];
                if level + sides[diver].overshoot <= self.slack {
                    self.offer(
                        diver,
                        sheet,
                        self.steps[steps as usize].after(diver, layer.places, &step),
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Spreads a sheet's pending places through it without excess, and on to its neighbours.
    #[inline(always)]
    fn visit(&mut self, diver: usize, number: usize, course: &Course) -> Fallible {
        let (own, sheet) = (&mut self.divers[diver], &mut self.sheets[number]);
        let seeds = std::mem::replace(&mut sheet.sides[diver].pending, Places::NONE);
        if seeds.is_empty() {
            return Ok(());
        }
        tally::count(Work::Dive);
        own.effort += MOVES_PER_VISIT;
        if sheet.steps == NONE {
            sheet.steps = self.steps.len() as u32;
            self.steps.try_push(Steps::blank(sheet.tile, self.basis.lattice))?;
            self.steps[sheet.steps as usize].read(course);
        }
        let steps = &self.steps[sheet.steps as usize];
        self.slack = self.slack.min(own.level.saturating_add(steps.least_surcharge - 1));
        let places =
            steps.spread(diver, seeds, self.moves.without_excess()) & !sheet.sides[diver].reached;
        let side = &mut sheet.sides[diver];
        side.reached = side.reached | places;
        match own.layers.get_mut(side.layers as usize).filter(|layer| layer.excess == own.level) {
            Some(layer) => layer.places = layer.places | places,
            None => {
                let earlier = std::mem::replace(&mut side.layers, own.layers.len() as u32);
                own.layers.try_push(Layer {
                    places,
                    excess: own.level,
                    sheet: number as u32,
                    earlier,
                })?;
            }
        }
        let tile = sheet.tile;
        if sheet.sides[1 - diver].layers != NONE {
            self.look_for_meeting(diver, number, places);
        }
        self.hand_on(diver, tile, places)?;
        // The other diver's turn mostly comes between, which is time enough.
        if let Some(&next) = self.divers[diver].stack.last()
            && let Sheet { tile, steps: NONE, .. } = self.sheets[next as usize]
        {
            TileSteps::prefetch_exits(course.ground.view, tile);
        }
        Ok(())
    }

    /// Offers the places on a tile's sides to the tiles beyond, the most promising one last. A
    /// corner gets to its fourth tile by way of the others.
    #[inline(always)]
    fn hand_on(&mut self, diver: usize, tile: Tile, places: Places) -> Fallible {
        let mut lowest = i64::MAX;
        self.hand_to::<EAST>(diver, tile, places, &mut lowest)?;
        self.hand_to::<SOUTH>(diver, tile, places, &mut lowest)?;
        self.hand_to::<WEST>(diver, tile, places, &mut lowest)?;
        self.hand_to::<NORTH>(diver, tile, places, &mut lowest)
    }

    /// `lowest` is the best rank of those that have been offered any.
    #[inline(always)]
    fn hand_to<const SIDE: Direction>(
        &mut self,
        diver: usize,
        tile: Tile,
        places: Places,
        lowest: &mut i64,
    ) -> Fallible {
        let shared = places & Places::SHARED[SIDE];
        if shared.is_empty() {
            return Ok(());
        }
        let Some(beside) = self.tiling.beside(tile, SIDE) else { return Ok(()) };
        let sheet = self.sheet(beside)?;
        if self.divers[diver].level + self.sheets[sheet].sides[diver].overshoot <= self.slack
            && self.offer(diver, sheet, shared.as_held_towards(SIDE))?
        {
            let (rank, stack) = (self.rank(diver, beside, SIDE), &mut self.divers[diver].stack);
            if rank > *lowest {
                let top = stack.len() - 1;
                stack.swap(top - 1, top);
            }
            *lowest = rank.min(*lowest);
        }
        Ok(())
    }

    /// Lower for a tile that lies towards the other diver, and then for one near the straight line.
    #[inline(always)]
    fn rank(&self, diver: usize, tile: Tile, side: usize) -> i64 {
        let (from, to) = (self.divers[diver].origin, self.divers[1 - diver].origin);
        let (middle, (dx, dy)) = (tile.corner().advanced((1, 1), LAST as i32 / 2), HEADINGS[side]);
        let is_behind = dx * (to.x - from.x) + dy * (to.y - from.y) < 0;
        let aside = (middle.x - from.x) * (to.y - from.y) - (middle.y - from.y) * (to.x - from.x);
        i64::from(is_behind) << 32 | i64::from(aside.abs())
    }

    /// For each diver: no way on from a tile to the other's origin has less excess.
    #[inline(always)]
    fn overshoots(&self, tile: Tile) -> [u32; 2] {
        let made = self.basis.between(self.divers[FORWARD].origin, tile.corner());
        let mut prices = [0; 2];
        for (run, made) in made.into_iter().enumerate() {
            let ([behind, ahead], each) = (self.extents[run], self.moves.price_of_overshoot[run]);
            let too_many = [made - behind - self.basis.steps[run], -made - ahead];
            for (price, count) in prices.iter_mut().zip(too_many) {
                *price = (count.max(0) as u64 * u64::from(each)).max(*price);
            }
        }
        prices.map(|price| price.min(OUT_OF_BOUNDS) as u32)
    }

    /// A diver's layers on a sheet, the latest first.
    #[inline(always)]
    fn layers<'a>(
        &'a self,
        diver: usize,
        sheet: &Sheet,
    ) -> impl Iterator<Item = &'a Layer> + Clone + use<'a> {
        let all = &self.divers[diver].layers;
        std::iter::successors(all.get(sheet.sides[diver].layers as usize), |it| {
            all.get(it.earlier as usize)
        })
    }

    /// Holds what a diver has just reached against what the other has, and a move further on.
    #[inline(never)]
    fn look_for_meeting(&mut self, diver: usize, number: usize, places: Places) {
        let (sheet, level) = (&self.sheets[number], self.divers[diver].level);
        let (mut best, mut meeting) = (self.best, self.meeting);
        for step in [None].into_iter().chain(self.moves.with_excess().iter().map(Some)) {
            let so_far = level + step.map_or(0, |step| step.excess);
            if so_far >= best || so_far > self.slack {
                continue;
            }
            let onward = step
                .map_or(places, |step| self.steps[sheet.steps as usize].after(diver, places, step));
            if (onward & sheet.sides[1 - diver].reached).is_empty() {
                continue;
            }
            for layer in self.layers(1 - diver, sheet) {
                if let Some(place) =
                    (layer.places & onward).first().filter(|_| so_far + layer.excess < best)
                {
                    let (theirs, back) =
                        (sheet.tile.position(place), if diver == FORWARD { -1 } else { 1 });
                    let own =
                        step.map_or(theirs, |step| theirs.advanced(HEADINGS[step.direction], back));
                    best = so_far + layer.excess;
                    meeting[diver] = Mark { at: own, excess: level };
                    meeting[1 - diver] = Mark { at: theirs, excess: layer.excess };
                }
            }
        }
        self.best = best;
        self.meeting = meeting;
    }
}
