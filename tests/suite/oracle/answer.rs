//! A path as plain data, and what the model says of its legs.

use super::Board;
use astar::{Outcome, Path, Point};

/// All that a search gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub outcome: Outcome,
    pub points: Vec<Point>,
    /// For each point, the link that arrives there.
    pub links: Vec<Option<u32>>,
    pub cost: u64,
    pub goal: usize,
}

/// From a point to the next, on foot or by a link.
pub type Leg = (Point, Point, Option<u32>);

impl Answer {
    pub fn of(outcome: Outcome, path: &Path) -> Self {
        let (points, cost, goal) = (path.points().to_vec(), path.cost(), path.goal());
        assert_eq!(path.outcome(), outcome);
        assert_eq!((path.link(0), path.link(points.len())), (None, None));
        let links = (0..points.len()).map(|index| path.link(index)).collect();
        Self { outcome, points, links, cost, goal }
    }

    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        (1..self.points.len()).map(|n| (self.points[n - 1], self.points[n], self.links[n]))
    }

    /// This answer with only the points at these indices.
    pub fn keeping(&self, kept: impl IntoIterator<Item = usize>) -> Self {
        let (points, links) = kept.into_iter().map(|n| (self.points[n], self.links[n])).unzip();
        Self { points, links, ..*self }
    }

    /// Without the points in the middle of a run.
    pub fn corners(&self, board: &Board) -> Self {
        let direction_into = |n: usize| {
            let walked = self.links.get(n)?.is_none().then_some(n.checked_sub(1)?)?;
            Some(board.lattice.heading(self.points[walked], self.points[n])?.0)
        };
        let is_corner =
            |&n: &usize| direction_into(n).is_none() || direction_into(n) != direction_into(n + 1);
        self.keeping((0..self.points.len()).filter(is_corner))
    }

    /// With every position of each run, unless some leg is neither a run nor a link.
    pub fn cells(&self, board: &Board) -> Option<Self> {
        let mut cells = self.keeping(0..self.points.len().min(1));
        for (from, to, link) in self.legs() {
            let run = if link.is_some() { vec![from, to] } else { board.lattice.run(from, to)? };
            cells.points.extend(&run[1..]);
            cells.links.resize(cells.points.len(), link);
        }
        Some(cells)
    }

    /// What it costs to take each leg as a single step or link, if all are legal.
    pub fn walk(&self, board: &Board) -> Option<u64> {
        let cost = |(from, to, link): Leg| match link {
            Some(id) => board.link(id, from, to),
            None => board.step(from, to),
        };
        self.legs().map(cost).sum()
    }

    /// What `measure_path` gives, or `None` where it must refuse a leg.
    pub fn measure(&self, board: &Board, from: usize) -> Option<Option<u64>> {
        let rest = self.keeping(from..self.points.len()).cells(board)?;
        Some(rest.walk(board).filter(|_| board.is_walkable(*rest.points.last().unwrap())))
    }

    pub fn first_broken_leg(&self, board: &Board, from: usize) -> Option<usize> {
        if from == self.points.len() - 1 {
            return (!board.is_walkable(self.points[from])).then_some(from);
        }
        let is_broken = |(a, b, link): Leg| match link {
            Some(id) => board.link(id, a, b).is_none(),
            None => !board.is_clear(a, b),
        };
        self.legs().skip(from).position(is_broken).map(|leg| from + leg)
    }
}
