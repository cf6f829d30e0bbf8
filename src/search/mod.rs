//! One search from a start to some goals, whole or in slices.

mod accounts;
mod beeline;
mod dive;
mod engine;
mod frontier;
mod heuristic;
mod job;
mod jumps;
mod open;
#[cfg(test)]
mod tests;
mod tiles;
mod turns;

use crate::index::MoverMap;
use crate::index::regions::{Closest, Flood, Patch};
use crate::model::geometry::{Point, Rect};
use crate::model::options::Options;
use crate::path::{Outcome, Path, Route};
use crate::support::fault::{self, Site};
use crate::support::memory::Fallible;
use crate::view::overlay::Overlay;
use accounts::Accounts;
use dive::Dive;
use engine::Engine;
use heuristic::Heuristic;
use job::{Job, Plan, Stage};
use turns::Turns;

/// Arguments that have been checked.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub start: Point,
    pub goals: &'a [Rect],
    pub options: &'a Options<'a>,
}

/// The working memory of a search, for any mover. It grows with the searches, not with the map.
#[derive(Default)]
pub struct Searcher {
    pub overlay: Overlay,
    /// It stays empty.
    no_overlay: Overlay,
    scratch: Scratch,
    /// `None` before the first slice, and after one that failed: the next then starts over.
    stage: Option<Stage>,
}

#[derive(Default)]
struct Scratch {
    plan: Plan,
    heuristic: Heuristic,
    accounts: Accounts,
    engine: Engine,
    dive: Dive,
    turns: Turns,
    patch: Patch,
    flood: Flood,
    closest: Closest,
    route: Route,
}

impl Searcher {
    pub fn restart(&mut self) {
        self.stage = None;
    }

    pub fn find(&mut self, map: MoverMap, query: Query, path: &mut Path) -> Fallible<Outcome> {
        self.restart();
        Ok(self.slice(map, query, None, path)?.unwrap_or(Outcome::NoPath))
    }

    /// The work of the last search, which follows its time.
    pub fn work(&self) -> u64 {
        self.scratch.engine.frontier.work
    }

    /// Goes on for `budget` units of work, or to the end. Every slice of a search takes the same
    /// map and query.
    ///
    /// The step on which a sliced search ends must follow from the cells and the arguments. So it
    /// does without landmarks, and asks the regions at the same point whether or not they are current.
    pub fn slice(
        &mut self,
        map: MoverMap,
        query: Query,
        budget: Option<u64>,
        path: &mut Path,
    ) -> Fallible<Option<Outcome>> {
        fault::point(Site::Search, map.view.bounds().width);
        let resumed = self.stage.take();
        if resumed.is_none() {
            map.warm_up()?;
            self.overlay.lay(map.view, query.options.avoid, query.options.zones)?;
        }
        let mut job = Job::new(
            map,
            query,
            [&self.overlay, &self.no_overlay],
            &mut self.scratch,
            budget,
            resumed.is_none(),
        );
        let mut stage = resumed.map_or_else(|| job.start(), Ok)?;
        loop {
            match stage {
                Stage::Answer(outcome, cost) => {
                    job.write(outcome, cost, path)?;
                    path.is_partial = outcome == Outcome::Partial;
                    return Ok(Some(outcome));
                }
                _ if job.is_spent() => {
                    self.stage = Some(stage);
                    return Ok(None);
                }
                Stage::Search(aim) => stage = job.search(aim)?,
                Stage::Flood(end) => stage = job.flood(end)?,
                Stage::Scan => stage = job.scan()?,
                Stage::Choose => stage = job.choose()?,
                Stage::Turns(graph, outcome, cost) => {
                    stage = job.find_turns(graph, outcome, cost)?
                }
            }
        }
    }
}
