//! Finds that a goal is shut in, so that no line from outside need be tried.

use super::screen::Screen;
use crate::model::geometry::{Point, Rect};
use crate::support::memory::{Fallible, Grow};
use std::iter::repeat_n;

/// Working memory.
#[derive(Default)]
pub struct Enclosure {
    /// A bit for each cell of the frame.
    entered: Vec<u64>,
    stack: Vec<Point>,
}

impl Enclosure {
    /// Bounds on the cells that any line from `sources` gets to, if they lie within `margin` of it.
    /// A line only crosses sides, so it stays in what a flood of such crossings fills.
    pub fn around(
        &mut self,
        screen: &Screen,
        sources: Rect,
        margin: i32,
    ) -> Fallible<Option<Rect>> {
        let (lattice, grid) = (screen.cells.lattice, screen.cells.bounds);
        let frame = sources.inflated(margin).intersect(grid);
        let mut room = sources;
        self.entered.try_assign(repeat_n(0, frame.area().div_ceil(64)))?;
        self.stack.clear();
        for source in sources.points() {
            // Depth first, which on open ground is soon out of the frame.
            self.stack.try_push(source)?;
            while let Some(near) = self.stack.pop() {
                for (side, &heading) in lattice.sides().iter().enumerate() {
                    let far = lattice.advanced(near, heading, 1);
                    if !grid.contains(far)
                        || sources.contains(far)
                        || screen.stops_between(near, side, far)
                    {
                        continue;
                    }
                    if !frame.contains(far) {
                        return Ok(None);
                    }
                    let index = ((far.y - frame.y) * frame.width + far.x - frame.x) as usize;
                    let (word, bit) = (&mut self.entered[index / 64], 1 << (index % 64));
                    if *word & bit == 0 {
                        *word |= bit;
                        room = room.union(far.into());
                        if !screen.stops_in(far) {
                            self.stack.try_push(far)?;
                        }
                    }
                }
            }
        }
        Ok(Some(room))
    }
}
