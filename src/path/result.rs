//! What a search gives.

use super::clearance::Memo;
use crate::model::error::{Error, Name, Result, check_count};
use crate::model::geometry::Point;
use crate::model::links::MAX_ID;
use crate::support::memory::Grow;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome {
    /// The path is a cheapest one to a goal.
    Found,
    /// No goal can be met, and the path leads as close to one as it can.
    Partial,
    /// The path is empty.
    NoPath,
}

/// The leg that arrives at point `index` is this link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub index: usize,
    pub id: u32,
}

/// The result of a search. Reuse one to search without allocating.
///
/// ```
/// use astar::{Grid, Options, Outcome, Path, Rect};
///
/// let (grid, options, goal) = (Grid::new(9, 3)?, Options::new(), [Rect::new(8, 1, 1, 1)]);
/// let mut path = Path::new();
/// assert_eq!(grid.find_into((0, 1), &goal, &options, &mut path)?, Outcome::Found);
///
/// // The unit is at its third point when a wall goes up ahead.
/// grid.set_blocked((5, 1), true)?;
/// if grid.check_path(&path, 2, &options)?.is_some() {
///     let here = path.points()[2];
///     assert_eq!(grid.find_into(here, &goal, &options, &mut path)?, Outcome::Found);
/// }
/// assert!(!path.points().contains(&(5, 1).into()));
/// # Ok::<(), astar::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Path {
    pub(super) points: Vec<Point>,
    /// In the order of their points.
    pub(super) hops: Vec<Hop>,
    pub(super) cost: u64,
    pub(super) goal: usize,
    pub(crate) is_partial: bool,
    pub(crate) memo: Memo,
}

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    /// The start first, and both ends included. Empty where there is no path.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The cost of walking every cell of the route, whatever the path's shape.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The index of the first goal that the end meets, or is closest to.
    pub fn goal(&self) -> usize {
        self.goal
    }

    /// How the search ended that wrote this path: [`Outcome::NoPath`] for any that is empty.
    pub fn outcome(&self) -> Outcome {
        match self.points[..] {
            [] => Outcome::NoPath,
            _ if self.is_partial => Outcome::Partial,
            _ => Outcome::Found,
        }
    }

    /// The id of the link by which the path arrives at point `index`, unless it walks there.
    pub fn link(&self, index: usize) -> Option<u32> {
        let found = self.hops.binary_search_by_key(&index, |hop| hop.index);
        found.ok().map(|place| self.hops[place].id)
    }

    /// Makes this a path of the game's own: [`restore`](Self::restore) with goal 0, and found.
    pub fn assign(&mut self, points: &[Point], links: Option<&[u32]>, cost: u64) -> Result {
        self.restore(points, links, cost, 0, Outcome::Found)
    }

    /// Makes this a saved path again, from what the methods above gave. `links` has
    /// [`link`](Self::link) for each point, as `u32::MAX` where the path walks there; the first is
    /// ignored.
    pub fn restore(
        &mut self,
        points: &[Point],
        links: Option<&[u32]>,
        cost: u64,
        goal: usize,
        outcome: Outcome,
    ) -> Result {
        self.clear();
        self.empty_unless(|path| {
            if outcome == Outcome::NoPath && !points.is_empty() {
                return Err(Error::misuse("a path that has points must be found or partial"));
            }
            check_count("links.len()", links.map_or(points.len(), <[u32]>::len), points.len())?;
            for (index, &id) in links.unwrap_or_default().iter().enumerate().skip(1) {
                match id {
                    u32::MAX => {}
                    0..=MAX_ID => path.hops.try_push(Hop { index, id })?,
                    _ => {
                        let allowed = "from 0 to 65535, or NO_LINK";
                        return Err(Error::bad_item(
                            Name("links", Some(index)),
                            id.into(),
                            allowed,
                        ));
                    }
                }
            }
            path.cost = cost;
            path.goal = goal;
            path.is_partial = outcome == Outcome::Partial && !points.is_empty();
            Ok(path.points.try_assign(points.iter().copied())?)
        })
    }

    /// The points that links arrive at, from point `from` on.
    pub(crate) fn landings(&self, from: usize) -> impl Iterator<Item = Point> {
        let first = self.hops.partition_point(|hop| hop.index < from);
        self.hops[first..].iter().map(|hop| self.points[hop.index])
    }

    pub(crate) fn clear(&mut self) {
        self.points.clear();
        self.hops.clear();
        self.memo.forget();
        self.cost = 0;
        self.goal = 0;
        self.is_partial = false;
    }

    /// Runs `write`, and leaves the path empty if that fails.
    #[inline]
    pub(crate) fn empty_unless<R>(
        &mut self,
        write: impl FnOnce(&mut Self) -> Result<R>,
    ) -> Result<R> {
        write(self).inspect_err(|_| self.clear())
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        (&self.points, &self.hops, self.cost, self.goal, self.is_partial)
            == (&other.points, &other.hops, other.cost, other.goal, other.is_partial)
    }
}

impl Eq for Path {}
