//! The graph of all cheapest paths, as a dive that has got through knows it.
//!
//! Give each position an excess: the forward diver's where that is below its level, else the path's
//! less the backward diver's where that is below its level, and else the forward level itself. On a
//! cheapest path that is the exact excess from the start, so all its steps fit. Any other way whose
//! steps all fit adds up to the same cost, so it is a cheapest path too.

use super::steps::Steps;
use super::{BACKWARD, Dive, FORWARD, NONE, Sheet};
use crate::index::work::lockstep::WORK_PER_PLAIN_TILE;
use crate::model::direction::opposite;
use crate::search::frontier::Course;
use crate::search::turns::Cheapest;
use crate::support::memory::Fallible;
use crate::tile::{Places, Supports, Tile};
use crate::view::links::Link;

impl Dive {
    /// A sheet's places by that excess.
    fn terraces(&self, sheet: &Sheet) -> impl Iterator<Item = (u32, Places)> + Clone {
        let below = |diver: usize| {
            let most = self.divers[diver].level.min(self.best + 1);
            self.layers(diver, sheet).filter(move |layer| layer.excess < most)
        };
        let [near_start, near_end] = [FORWARD, BACKWARD]
            .map(|diver| below(diver).fold(Places::NONE, |all, it| all | it.places));
        let from_start = below(FORWARD).map(|layer| (layer.excess, layer.places));
        let from_end =
            below(BACKWARD).map(move |it| (self.best - it.excess, it.places & !near_start));
        from_start.chain(from_end).chain([(self.divers[FORWARD].level, !(near_start | near_end))])
    }
}

impl Cheapest for Dive {
    fn supports(
        &mut self,
        tile: Tile,
        course: &Course,
        work: &mut u64,
    ) -> Fallible<Option<Supports>> {
        if self.overshoots(tile).iter().sum::<u32>() > self.best {
            return Ok(None);
        }
        *work += WORK_PER_PLAIN_TILE;
        let mut supports = Supports::NONE;
        let mut add = |direction: usize, ends: Places| {
            let own = &mut supports.0[opposite(direction) % 8];
            *own = *own | ends;
        };
        let visited = self.sheets.find(tile).map(|number| &self.sheets[number]);
        let Some(sheet) = visited.filter(|sheet| sheet.steps != NONE) else {
            let mut steps = Steps::blank(tile, self.basis.lattice);
            steps.read(course);
            for step in self.moves.without_excess() {
                add(step.direction, steps.after(FORWARD, !Places::NONE, step));
            }
            return Ok(Some(supports));
        };
        let (terraces, steps) = (self.terraces(sheet), &self.steps[sheet.steps as usize]);
        for (excess, places) in terraces.clone() {
            for (later, ends) in terraces.clone() {
                for step in self.moves.all().iter().filter(|step| excess + step.excess == later) {
                    add(step.direction, steps.after(FORWARD, places, step) & ends);
                }
            }
        }
        Ok(Some(supports))
    }

    /// A dive is asked for the fewest turns only where there are no links.
    fn fits(&mut self, _: &Link, _: &Course) -> Fallible<bool> {
        Ok(false)
    }
}
