//! What stops a line.

use crate::model::bins::Bins;
use crate::model::cells::{Cells, Layer};
use crate::model::geometry::{Point, Rect};
use crate::model::mover::Mover;
use crate::model::options::Options;
use crate::model::sides::{NO_ENTRY, NO_EXIT, WALL};
use crate::support::tally::{self, Work};

/// Lines are followed away from their source. For reach that is a cell of the goal, so that all
/// positions can share the work; the mover's arm goes the other way.
#[derive(Clone, Copy)]
pub struct Screen<'a> {
    pub cells: &'a Cells,
    mover: &'a Mover,
    /// For reach: the goal's cells, which stop nothing, and the cells to avoid.
    reach: Option<(Rect, &'a Bins)>,
}

impl<'a> Screen<'a> {
    pub fn of_sight(cells: &'a Cells, mover: &'a Mover) -> Self {
        Self { cells, mover, reach: None }
    }

    pub fn of_reach(cells: &'a Cells, mover: &'a Mover, goal: Rect, avoided: &'a Bins) -> Self {
        Self { cells, mover, reach: Some((goal, avoided)) }
    }

    /// Differs wherever a cell stops other lines of these options, as long as the mover is the same.
    pub fn code(cells: &Cells, mover: &Mover, options: &Options, cell: Point) -> u16 {
        let index = cells.index(cell);
        let is_blocked = cells.layer(Layer::Blocked)[index] != 0;
        let terrain = usize::from(cells.layer(Layer::Terrain)[index]);
        let stops_sight = options.in_sight && (is_blocked || mover.opaque[terrain]);
        let stops_reach = options.in_reach && (is_blocked || mover.weights[terrain] == 0);
        // No side has these two bits.
        let sides = cells.sides().get(index).copied().unwrap_or(0);
        sides | u16::from(stops_sight) << 6 | u16::from(stops_reach) << 7
    }

    /// Tells apart the screens of one query.
    pub fn identity(&self) -> Rect {
        self.reach.map_or(Rect::default(), |(goal, _)| goal)
    }

    /// Whether a line that has come to this cell of the grid ends there.
    #[inline(always)]
    pub fn stops_in(&self, cell: Point) -> bool {
        tally::count(Work::Sight);
        let index = self.cells.index(cell);
        let is_blocked = self.cells.layer(Layer::Blocked)[index] != 0;
        let terrain = usize::from(self.cells.layer(Layer::Terrain)[index]);
        match self.reach {
            None => is_blocked | self.mover.opaque[terrain],
            Some((goal, _)) if goal.contains(cell) => false,
            Some((_, avoided)) => {
                is_blocked || self.mover.weights[terrain] == 0 || avoided.any(cell.into(), |_| true)
            }
        }
    }

    /// Whether any side may stop a line.
    #[inline(always)]
    pub fn has_sides(&self) -> bool {
        !self.cells.sides().is_empty()
    }

    /// Whether a line is stopped as it leaves `near` by this side for `far`. Both are on the grid.
    #[inline(always)]
    pub fn stops_between(&self, near: Point, side: usize, far: Point) -> bool {
        if !self.has_sides() {
            return false;
        }
        let bits = |cell, side: usize| self.cells.sides()[self.cells.index(cell)] >> side;
        let (near, far) = (bits(near, side), bits(far, self.cells.lattice.facing(side)));
        match self.reach {
            None => near & WALL == WALL || far & WALL == WALL,
            Some(_) => far & NO_EXIT | near & NO_ENTRY != 0,
        }
    }
}
