//! Finds out that the goals are cut off without flooding the cells, and what to head for instead.

use super::{Aim, Job, Stage};
use crate::index::regions::Reach;
use crate::index::work::lockstep::{WORK_BEFORE_REGIONS, WORK_PER_PART, WORK_PER_WALL};
use crate::model::direction::EAST;
use crate::model::geometry::Point;
use crate::path::Outcome;
use crate::search::Scratch;
use crate::support::memory::Fallible;

/// A start that is shut into no more parts looks for the closest positions in their sectors alone.
const PARTS_OF_A_ROOM: u64 = 12;
/// Within so many steps, looking at every position is quicker than asking the regions for the closest.
const SHORT_LEASH: u64 = 48;

const NO_PATH: Stage = Stage::Answer(Outcome::NoPath, 0);

const NEVER: u64 = u64::MAX;

/// What is known of whether the goals are in reach.
#[derive(Default)]
pub struct Doubt {
    /// The total of work at which the regions are to be asked.
    pub ask_at: u64,
    /// The flood is whole, and so tells the reach.
    is_flooded: bool,
    /// The engine has ended without a path.
    has_failed: bool,
}

impl Doubt {
    /// The regions have nothing more to tell.
    pub fn dismiss(&mut self) {
        self.ask_at = NEVER;
    }
}

impl Job<'_> {
    /// What can be told at the start for nothing. A sliced search may not look at the regions here,
    /// since whether they are current depends on earlier queries.
    #[inline]
    pub(super) fn is_plainly_cut_off(&mut self) -> bool {
        let walls = self.ground.overlay.walls.rects().len() as u64;
        let ask_at = WORK_BEFORE_REGIONS + walls * WORK_PER_WALL;
        self.scratch.plan.doubt = Doubt { ask_at, ..Doubt::default() };
        // Trying lines takes working memory, which a warm search must have had before.
        let may_ask = self.budget.is_none() && !self.goals.needs_line();
        let Some(regions) = self.map.index.current_regions().filter(|_| may_ask) else {
            return self.goals.only_point().is_some_and(|goal| !self.ground.may_end(goal));
        };
        let reach = Reach::from(self.query.start, regions.map(), self.ground);
        if !reach.meets(self.goals) {
            return true;
        }
        if walls == 0 && reach.is_exact() {
            self.scratch.plan.doubt.dismiss();
        }
        false
    }

    /// Whether the regions are to choose the closest positions, should the goals be cut off.
    fn may_scan(&self) -> bool {
        let (options, view) = (self.query.options, self.map.view);
        options.closest && options.limit() > SHORT_LEASH * view.rules.cost(EAST, view.lightest())
    }

    /// No goal is in reach.
    pub(super) fn cut_off(&mut self) -> Fallible<Stage> {
        if !self.may_scan() {
            return self.fall_back(Aim::Closest);
        }
        let Scratch { plan, patch, flood, closest, .. } = &mut *self.scratch;
        let regions = patch.under(self.map.index.regions()?, self.ground)?;
        closest.begin(self.goals)?;
        if !plan.doubt.is_flooded {
            flood.begin_from(self.query.start, regions, self.ground)?;
            let mut budget = PARTS_OF_A_ROOM;
            plan.doubt.is_flooded = flood.advance(regions, None, &mut budget)?.is_some();
        }
        let is_exact =
            plan.doubt.is_flooded || Reach::from(self.query.start, regions, self.ground).is_exact();
        Ok(if is_exact { Stage::Scan } else { Stage::Flood(None) })
    }

    /// The regions do not rule the goals out.
    fn go_on(&mut self) -> Fallible<Stage> {
        if self.scratch.plan.doubt.has_failed {
            self.fall_back(Aim::Goals)
        } else {
            Ok(Stage::Search(Aim::Goals))
        }
    }

    pub(super) fn ask_regions(&mut self) -> Fallible<Stage> {
        let Scratch { plan, engine, patch, flood, .. } = &mut *self.scratch;
        let regions = patch.under(self.map.index.regions()?, self.ground)?;
        let reach = Reach::from(self.query.start, regions, self.ground);
        let Some(end) = reach.end(self.goals) else { return self.cut_off() };
        // A flood waits until the search has cost more than it can.
        let due = WORK_PER_PART * regions.part_count();
        let waits = !reach.is_exact() && !plan.doubt.has_failed && engine.frontier.work < due;
        plan.doubt.ask_at = if waits { due } else { NEVER };
        if reach.is_exact() || waits {
            return self.go_on();
        }
        flood.begin_from(self.query.start, regions, self.ground).map(|()| Stage::Flood(Some(end)))
    }

    pub fn flood(&mut self, end: Option<Point>) -> Fallible<Stage> {
        let Scratch { plan, engine, patch, flood, .. } = &mut *self.scratch;
        let regions = patch.map(self.map.index.regions()?);
        let mut budget = plan.end_of_slice - engine.frontier.work;
        let has_come = flood.advance(regions, end, &mut budget)?;
        engine.frontier.work = plan.end_of_slice - budget;
        let Some(has_come) = has_come else { return Ok(Stage::Flood(end)) };
        plan.doubt.is_flooded = !has_come;
        if end.is_none() {
            Ok(Stage::Scan)
        } else if has_come || Reach::flooded(flood, regions, self.ground).meets(self.goals) {
            self.go_on()
        } else {
            self.cut_off()
        }
    }

    /// A search for this has found nothing. Which engine then finds a partial path must not depend on
    /// when the regions were asked, so they are asked now if they have not been.
    pub(super) fn fail(&mut self, aim: Aim) -> Fallible<Stage> {
        self.scratch.plan.doubt.has_failed = true;
        let may_differ = self.may_scan() && self.scratch.plan.doubt.ask_at != NEVER;
        if may_differ { self.ask_regions() } else { self.fall_back(aim) }
    }

    pub(super) fn fall_back(&mut self, aim: Aim) -> Fallible<Stage> {
        if self.query.options.closest && aim != Aim::Survey {
            self.head_for(Aim::Survey)
        } else {
            Ok(NO_PATH)
        }
    }

    pub fn scan(&mut self) -> Fallible<Stage> {
        let Scratch { plan, engine, patch, flood, closest, .. } = &mut *self.scratch;
        let regions = patch.map(self.map.index.regions()?);
        let reach = match plan.doubt.is_flooded {
            true => Reach::flooded(flood, regions, self.ground),
            false => Reach::from(self.query.start, regions, self.ground),
        };
        let mut budget = plan.end_of_slice - engine.frontier.work;
        let is_through = closest.advance(&reach, self.goals, &mut budget)?;
        engine.frontier.work = plan.end_of_slice - budget;
        match is_through {
            false => Ok(Stage::Scan),
            true if closest.found.is_empty() => Ok(NO_PATH),
            true => self.head_for(Aim::Closest),
        }
    }
}
