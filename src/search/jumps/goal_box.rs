//! The box round a search's goals. Jumps stop at it, and inside it the search takes single steps.

use crate::index::cross::Cross;
use crate::index::jumps::Jumps;
use crate::model::direction::*;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::view::View;

/// More or larger goals are left to the tile search.
const MOST_GOALS: usize = 16;
const LONGEST_SIDE: i32 = 24;

#[derive(Clone, Copy, Default)]
pub struct GoalBox {
    pub area: Rect,
    /// No ray from further along the box's rows or columns gets to it.
    reach: Rect,
    /// Jumps that start outside this are what they would be with no goal.
    pub cross: Cross,
}

impl GoalBox {
    /// The bounds of the goals, if they are small enough.
    pub fn around(goals: Goals, grid: Rect) -> Option<Rect> {
        let few = (1..=MOST_GOALS).contains(&goals.len()).then(|| goals.iter())?;
        let area = few.fold(Rect::default(), |all, goal| all.union(goal.bounds())).intersect(grid);
        (area.width.max(area.height) <= LONGEST_SIDE).then_some(area)
    }

    pub fn new(area: Rect, view: &View, jumps: &Jumps) -> Self {
        let reach = jumps.upstream(view, area);
        Self { area, reach, cross: Cross::through(area, reach) }
    }

    /// The ray from outside the box that points at it, if any does.
    #[inline(always)]
    pub fn in_line(&self, from: Point) -> Directions {
        match (self.area.columns().contains(&from.x), self.area.rows().contains(&from.y)) {
            (false, false) => 0,
            (true, _) => bit(if from.y < self.area.y { SOUTH } else { NORTH }),
            (_, true) => bit(if from.x < self.area.x { EAST } else { WEST }),
        }
    }

    /// After how many steps, up to `length`, that ray gets there.
    #[inline(always)]
    pub fn intercept(&self, from: Point, length: i32) -> Option<i32> {
        let (dx, dy) = self.area.gap(from.into());
        (dx + dy <= length).then_some(dx + dy)
    }

    /// After how many steps a trunk must pause: it is in the box, or one of its rays may get there.
    #[inline(always)]
    pub fn pause(&self, from: Point, trunk: Direction) -> i32 {
        let (dx, dy) = HEADINGS[trunk % 8];
        // The first and the last step that end in line with the box on one axis.
        let in_line = |own: i32, low: i32, end: i32, sign: i32| {
            let (a, b) = ((low - own) * sign, (end - 1 - own) * sign);
            if sign == 0 { (i32::MAX, i32::MAX) } else { (a.min(b), a.max(b)) }
        };
        let (first_x, last_x) = in_line(from.x, self.area.x, self.area.right(), dx);
        let (first_y, last_y) = in_line(from.y, self.area.y, self.area.bottom(), dy);
        let mut steps = first_x.min(first_y).max(1)..last_x.min(last_y) + 1;
        steps.find(|&steps| self.reach.contains(from.advanced((dx, dy), steps))).unwrap_or(i32::MAX)
    }
}
