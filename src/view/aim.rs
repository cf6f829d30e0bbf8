//! Whether a position that is in range of a goal also has it in sight, or in reach.

use super::overlay::Overlaid;
use super::sight::{Screen, Shadows, is_open};
use crate::model::geometry::{Point, Rect};
use crate::model::goals::{Goal, Goals};

impl<'a> Overlaid<'a> {
    /// The number and the cost of the goal that an end pays for: the lowest of the cheapest that
    /// it meets.
    pub fn paid_at(&self, goals: Goals, position: Point) -> Option<(usize, u64)> {
        let mut best = None;
        for (number, goal) in goals.iter().enumerate() {
            if best.is_none_or(|(_, least)| goal.cost < least)
                && goal.is_met_at(position)
                && self.has_line(&goal, position, &mut 0)
            {
                best = Some((number, goal.cost));
                if goal.cost == 0 {
                    break;
                }
            }
        }
        best
    }

    /// Whether a position in range has the line that the goal needs, if it needs any: to some cell
    /// of the goal that is in range, from the footprint's cell nearest to that. It counts the
    /// `lines` that it tries, whose number follows from the cells and the arguments alone.
    #[inline]
    pub fn has_line(&self, goal: &Goal, position: Point, lines: &mut u64) -> bool {
        !goal.needs_line() || self.try_lines(goal, position, lines)
    }

    #[inline(never)]
    fn try_lines(&self, goal: &Goal, position: Point, lines: &mut u64) -> bool {
        let [sight, reach] = self.screens(goal);
        let mut is_clear = |cell: Point| {
            *lines += 1;
            let eye = goal.eye(position, cell);
            let is_short = self.view.lattice.steps(cell, eye) <= Shadows::SHORT_LINE;
            let passes = |screen: &Screen| match is_short {
                true => is_open(screen, cell, eye),
                false => self.overlay.lines.write().shadows.is_open(screen, cell, eye),
            };
            sight.as_ref().is_none_or(passes) && reach.as_ref().is_none_or(passes)
        };
        let nearest = goal.nearest_cell(position);
        is_clear(nearest)
            || goal.cells().area() > 1
                && goal.cells_in_range(position).any(|cell| cell != nearest && is_clear(cell))
    }

    /// Bounds on the positions that can have a line to the goal, if it is shut in within `margin`.
    pub fn enclosure(&self, goal: &Goal, margin: i32) -> Option<Rect> {
        let enclosure = &mut self.overlay.lines.write().enclosure;
        // It only saves work, so it can do without memory.
        let around = |screen| enclosure.around(&screen, goal.cells(), margin).ok()?;
        self.screens(goal)
            .into_iter()
            .flatten()
            .find_map(around)
            .map(|room| self.view.positions_on(room))
    }

    #[inline(always)]
    fn screens(&self, goal: &Goal) -> [Option<Screen<'a>>; 2] {
        let avoided = self.overlay.avoided_cells(self.view);
        let sight = goal.needs_sight().then(|| Screen::of_sight(self.cells, self.mover));
        let reach = Screen::of_reach(self.cells, self.mover, goal.cells(), avoided);
        [sight, goal.needs_reach().then_some(reach)]
    }
}
