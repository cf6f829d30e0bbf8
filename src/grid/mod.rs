//! The handles of the public API. They check arguments, take locks and lend working memory.

mod batch;
mod costs;
mod crowd;
mod edits;
mod field;
mod find;
mod hash;
mod lines;
mod published;
mod questions;
mod sight;
mod sliced;
mod state;
mod sync;

pub use crowd::Crowd;
pub use field::Field;
pub use sliced::{Progress, Search};

use crate::field::Workspace;
use crate::model::cells::Cells;
use crate::model::error::{Name, Result, check_point};
use crate::model::geometry::{Point, Rect};
use crate::model::lattice::{HexLayout, Lattice};
use crate::model::mover::Mover;
use crate::model::options::Options;
use crate::search::Searcher;
use crate::support::lock::Lock;
use crate::support::pool::Pool;
use crate::support::shared::Shared;
use crate::view::sight::FieldOfView;
use costs::Ranking;
use published::Published;
use questions::Inquiry;
use state::State;
use std::fmt;

/// A map of cells, each with a blocked flag, a terrain byte and sides, with its links and the
/// movers that cross it.
///
/// Every method takes `&self` and is safe from any thread: queries run side by side, and an edit
/// waits for them.
///
/// ```
/// use astar::{Grid, Options, Outcome, Rect};
///
/// let grid = Grid::new(20, 10)?;
/// grid.fill_terrain(Rect::new(5, 0, 3, 10), 4)?; // A river, four times as dear to cross.
/// grid.set_blocked([6, 0], true)?;
/// assert!(grid.is_blocked((6, 0))? && grid.terrain((6, 0))? == 4);
///
/// let (outcome, path) = grid.find((0, 5), (19, 5), &Options::new())?;
/// assert_eq!((outcome, path.cost()), (Outcome::Found, 28_000));
/// # Ok::<(), astar::Error>(())
/// ```
pub struct Grid(Shared<Inner>);

struct Inner {
    bounds: Rect,
    lattice: Lattice,
    state: Lock<State>,
    published: Published,
    searchers: Pool<Searcher>,
    workspaces: Pool<Workspace>,
    inquiries: Pool<Inquiry>,
    rankings: Pool<Ranking>,
    fields_of_view: Pool<FieldOfView>,
}

impl Grid {
    /// An open grid of terrain 1, with the default mover in slot 0.
    /// A side is 1 to 16,384 cells, and a grid at most 2^26 cells.
    pub fn new(width: i32, height: i32) -> Result<Self> {
        Self::holding(State::new(Cells::new(width, height, Lattice(None))?)?)
    }

    /// The same, of hexes. A step goes to one of six neighbours and costs the mover's straight
    /// cost times its weight, and every distance is a number of steps.
    pub fn new_hex(width: i32, height: i32, layout: HexLayout) -> Result<Self> {
        Self::holding(State::new(Cells::new(width, height, Lattice(Some(layout)))?)?)
    }

    fn holding(state: State) -> Result<Self> {
        let published = Published::default();
        published.follow(&state);
        Ok(Self(Shared::new(Inner {
            bounds: state.cells.bounds,
            lattice: state.cells.lattice,
            state: Lock::new(state),
            published,
            searchers: Pool::default(),
            workspaces: Pool::default(),
            inquiries: Pool::default(),
            rankings: Pool::default(),
            fields_of_view: Pool::default(),
        })?))
    }

    /// An independent copy of the cells, links, movers, their preparation and the cache limit.
    pub fn try_clone(&self) -> Result<Self> {
        Self::holding(self.0.state.read().try_clone()?)
    }

    /// Another owner of this same grid.
    fn share(&self) -> Self {
        Self(self.0.clone())
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.bounds().width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.bounds().height
    }

    /// The whole grid as a rectangle.
    pub fn bounds(&self) -> Rect {
        self.0.bounds
    }

    /// The layout of the hexes, or `None` for squares.
    pub fn hex_layout(&self) -> Option<HexLayout> {
        self.0.lattice.0
    }

    /// A hash of the size, layout, cells, links and movers alone, the same on every platform: it
    /// spots a desync.
    pub fn hash(&self) -> u64 {
        hash::hash(&self.0.state.read())
    }

    /// Defines the mover in a slot from 0 to 31. Changing a mover drops its preparation.
    pub fn set_mover(&self, slot: u32, mover: &Mover) -> Result {
        self.editor().set_mover(slot, mover)
    }

    /// The mover in a slot from 0 to 31, unless that is empty.
    pub fn mover(&self, slot: u32) -> Result<Option<Mover>> {
        state::check_slot(slot)?;
        Ok(self.0.state.read().mover(slot).ok().cloned())
    }

    /// Spends time and memory now to make one mover's searches faster.
    ///
    /// The grid stays editable, and every result is the same, prepared or not.
    pub fn prepare(&self, slot: u32) -> Result {
        self.editor().prepare(slot)
    }

    /// Bounds the memory that the grid keeps, for all its movers together, only to make later
    /// searches faster: 256 MB at first, and 0 is allowed. It never changes a result.
    pub fn set_cache_limit(&self, bytes: usize) {
        let mut state = self.editor();
        if state.set_cache_limit(bytes) {
            // The jumps that searchers keep count too. None is lent out, since each holds the lock.
            self.0.searchers.clear();
        }
    }

    #[inline]
    fn check_options(&self, options: &Options) -> Result {
        options.check(self.bounds(), self.0.lattice)
    }

    #[inline]
    fn checked(&self, name: &'static str, point: impl Into<Point>) -> Result<Point> {
        let point = point.into();
        check_point(Name(name, None), point, self.bounds()).map(|()| point)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Grid({} x {})", self.width(), self.height())
    }
}
