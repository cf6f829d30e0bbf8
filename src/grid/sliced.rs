//! One search spread over frames.

use super::Grid;
use super::state::Stamp;
use crate::model::error::{Error, Result, check_range};
use crate::model::geometry::{Point, Rect};
use crate::model::options::Options;
use crate::model::stored::Stored;
use crate::path::{Outcome, Path};
use crate::search::{Query, Searcher};
use std::fmt;

/// The answer to [`Search::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Progress {
    /// The budget is spent, and the path untouched.
    InProgress,
    /// Exactly what [`Grid::find_into`] answers.
    Done(Outcome),
    /// The cells, the links or the mover changed. The path is empty.
    Stale,
}

/// One search spread over frames. It keeps its grid alive, and can be begun again and again.
///
/// ```
/// use astar::{Grid, Options, Outcome, Path, Point, Progress, Search};
///
/// let grid = Grid::new(200, 200)?;
/// let (mut search, mut path) = (Search::new(&grid), Path::new());
/// search.begin((0, 0), &[Point::new(199, 50).into()], &Options::new())?;
/// let answer = loop {
///     match search.step(500, &mut path)? {
///         Progress::InProgress => {} // Draw a frame.
///         answer => break answer,
///     }
/// };
/// assert_eq!(answer, Progress::Done(Outcome::Found));
/// # Ok::<(), astar::Error>(())
/// ```
pub struct Search {
    grid: Grid,
    searcher: Searcher,
    arguments: Stored,
    /// Set while a search is under way.
    begun: Option<Stamp>,
}

impl Search {
    /// A handle with no search under way.
    pub fn new(grid: &Grid) -> Self {
        Self {
            grid: grid.share(),
            searcher: Searcher::default(),
            arguments: Stored::default(),
            begun: None,
        }
    }

    /// Starts a search with the arguments of [`Grid::find_into`], and drops any under way.
    pub fn begin(&mut self, start: impl Into<Point>, goals: &[Rect], options: &Options) -> Result {
        let query = self.grid.query(start.into(), goals, options)?;
        let stamp = self.grid.0.state.read().stamp(options.mover)?;
        self.arguments.keep(query.start, goals, options)?;
        self.searcher.restart();
        self.begun = Some(stamp);
        Ok(())
    }

    /// Works on up to `budget` nodes. Any answer but [`Progress::InProgress`] ends the search.
    /// After an error it is still under way.
    pub fn step(&mut self, budget: u32, path: &mut Path) -> Result<Progress> {
        let progress = path.empty_unless(|path| self.advance(budget, path))?;
        if progress != Progress::InProgress {
            self.begun = None;
        }
        Ok(progress)
    }

    fn advance(&mut self, budget: u32, path: &mut Path) -> Result<Progress> {
        check_range("budget", budget.into(), 1, u32::MAX.into())?;
        let begun =
            self.begun.ok_or(Error::misuse("search has none under way, so begin one first"))?;
        let (state, options) = (self.grid.0.state.read(), &self.arguments.options());
        if state.stamp(options.mover).ok() != Some(begun) {
            path.clear();
            return Ok(Progress::Stale);
        }
        let query = Query { start: self.arguments.start, goals: self.arguments.goals(), options };
        let outcome = state.with_map(options.mover, |map| {
            self.searcher.slice(map, query, Some(budget.into()), path)
        })?;
        Ok(outcome.map_or(Progress::InProgress, Progress::Done))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("grid", &self.grid).finish_non_exhaustive()
    }
}
