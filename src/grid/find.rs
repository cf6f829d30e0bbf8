//! One whole search.

use super::Grid;
use crate::index::MoverMap;
use crate::model::error::Result;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::check_goals;
use crate::model::options::Options;
use crate::path::{Outcome, Path};
use crate::search::{Query, Searcher};
use crate::support::memory::Fallible;

impl Grid {
    /// A cheapest path between two positions, which is empty where there is none.
    /// The start need not be walkable.
    pub fn find(
        &self,
        start: impl Into<Point>,
        goal: impl Into<Point>,
        options: &Options,
    ) -> Result<(Outcome, Path)> {
        let start = self.checked("start", start)?;
        let goal = self.checked("goal", goal)?;
        let mut path = Path::new();
        Ok((self.find_into(start, &[goal.into()], options, &mut path)?, path))
    }

    /// Writes into `path` a cheapest path to a position that meets any of the goals.
    /// Once the grid and `path` have served as large a query, this allocates nothing.
    pub fn find_into(
        &self,
        start: impl Into<Point>,
        goals: &[Rect],
        options: &Options,
        path: &mut Path,
    ) -> Result<Outcome> {
        path.empty_unless(|path| {
            let query = self.query(start.into(), goals, options)?;
            self.with_searcher(options, |map, searcher| searcher.find(map, query, path))
        })
    }

    #[inline]
    pub(super) fn query<'a>(
        &self,
        start: Point,
        goals: &'a [Rect],
        options: &'a Options,
    ) -> Result<Query<'a>> {
        let start = self.checked("start", start)?;
        check_goals(goals, self.bounds())?;
        self.check_options(options)?;
        options.check_goal_costs(goals.len())?;
        Ok(Query { start, goals, options })
    }

    #[cfg(test)]
    pub(crate) fn validate_indexes(&self, checked: &mut crate::index::validate::Checked) {
        self.0.state.read().map(0).unwrap().validate(checked);
    }

    #[inline]
    pub(super) fn with_searcher<R>(
        &self,
        options: &Options,
        work: impl FnOnce(MoverMap, &mut Searcher) -> Fallible<R>,
    ) -> Result<R> {
        let state = self.0.state.read();
        state.with_map(options.mover, |map| self.0.searchers.lend(|searcher| work(map, searcher)))
    }
}
