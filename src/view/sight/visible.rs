//! A field of view: the cells that are seen, and the walls that face them.

use super::cast::{Beam, Caster, Watcher, Wedge};
use super::screen::Screen;
use crate::model::direction::{FIRST_DIAGONAL, HEADINGS};
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goal;
use crate::support::bits::ones;
use crate::support::memory::{Fallible, Grow};
use std::iter::repeat_n;

/// Working memory.
#[derive(Default)]
pub struct FieldOfView {
    caster: Caster,
    seen: Vec<Point>,
    marks: Marks,
}

/// A bit for each cell of a frame, in rows of whole words.
#[derive(Default)]
struct Marks {
    frame: Rect,
    stride: usize,
    words: Vec<u64>,
}

impl FieldOfView {
    /// Hands `list` the cells in view, row by row. `range` is a goal at the viewer.
    pub fn look(&mut self, screen: &Screen, range: &Goal, mut list: impl FnMut(Point)) -> Fallible {
        let viewer = range.core.corner();
        self.seen.try_assign([viewer].into_iter())?;
        let mut watcher = InRange { range, seen: &mut self.seen };
        for wedge in Wedge::all(screen.cells.lattice, viewer) {
            self.caster.cast(screen, wedge, wedge.part(0, 1), i32::MAX, &mut watcher)?;
        }
        self.marks.set_only(&self.seen)?;
        let Marks { frame, stride, ref words } = self.marks;
        for row in 1..frame.height as usize - 1 {
            for column in 0..stride {
                let first = Point::new(frame.x + 64 * column as i32, frame.y + row as i32);
                let seen = words[row * stride + column];
                for bit in ones(self.marks.beside(row, column)) {
                    let cell = Point::new(first.x + bit as i32, first.y);
                    if seen >> bit & 1 != 0 || self.is_facing_wall(screen, range, cell) {
                        list(cell);
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether the cell is opaque and in range, and a seen, clear neighbour that is no farther from
    /// the viewer has no thin wall between them. The line to such a cell's centre often hits the
    /// wall beside it first, though a player sees its face.
    #[inline]
    fn is_facing_wall(&self, screen: &Screen, range: &Goal, cell: Point) -> bool {
        let lattice = screen.cells.lattice;
        if !(range.is_met_at(cell) && screen.cells.bounds.contains(cell) && screen.stops_in(cell)) {
            return false;
        }
        let is_walled_off = |direction: usize, other: Point| {
            if direction < lattice.sides().len() {
                return screen.stops_between(cell, direction, other);
            }
            let (one, two) = (direction - FIRST_DIAGONAL, (direction + 1) % FIRST_DIAGONAL);
            [(one, two), (two, one)].into_iter().all(|(first, second)| {
                let via = cell.advanced(HEADINGS[first], 1);
                screen.stops_between(cell, first, via) || screen.stops_between(via, second, other)
            })
        };
        let headings = if lattice.is_hex() { lattice.sides() } else { &HEADINGS };
        headings.iter().enumerate().any(|(direction, &heading)| {
            let other = lattice.advanced(cell, heading, 1);
            self.marks.has(other)
                && !screen.stops_in(other)
                && range.range_squared(other) <= range.range_squared(cell)
                && !is_walled_off(direction, other)
        })
    }
}

impl Marks {
    /// The frame holds `cells`, their neighbours, and the neighbours of those.
    fn set_only(&mut self, cells: &[Point]) -> Fallible {
        let (mut low, mut high) = (cells[0], cells[0]);
        for cell in cells {
            low = Point::new(low.x.min(cell.x), low.y.min(cell.y));
            high = Point::new(high.x.max(cell.x), high.y.max(cell.y));
        }
        self.frame = Rect::spanning(low.x..high.x + 1, low.y..high.y + 1).inflated(2);
        self.stride = (self.frame.width as usize).div_ceil(64);
        self.words.try_assign(repeat_n(0, self.stride * self.frame.height as usize))?;
        for &cell in cells {
            let (word, bit) = self.place(cell);
            self.words[word] |= bit;
        }
        Ok(())
    }

    #[inline(always)]
    fn place(&self, cell: Point) -> (usize, u64) {
        let (x, y) = ((cell.x - self.frame.x) as usize, (cell.y - self.frame.y) as usize);
        (y * self.stride + x / 64, 1 << (x % 64))
    }

    #[inline(always)]
    fn has(&self, cell: Point) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    /// The cells of one word that are marked, or touch one that is.
    #[inline(always)]
    fn beside(&self, row: usize, column: usize) -> u64 {
        let stacked = |column: usize| {
            let word = |row: usize| self.words[row * self.stride + column];
            if column < self.stride { word(row - 1) | word(row) | word(row + 1) } else { 0 }
        };
        let before = stacked(column.wrapping_sub(1));
        let own = stacked(column);
        let after = stacked(column + 1);
        own | own << 1 | own >> 1 | before >> 63 | after << 63
    }
}

/// No line comes nearer to its source again, so what is out of range hides nothing in range.
struct InRange<'a> {
    range: &'a Goal,
    seen: &'a mut Vec<Point>,
}

impl Watcher for InRange<'_> {
    #[inline(always)]
    fn wants(&self, cell: Point) -> bool {
        self.range.is_met_at(cell)
    }

    #[inline(always)]
    fn sees(&mut self, cell: Point) -> Fallible {
        self.seen.try_push(cell)
    }

    #[inline(always)]
    fn ends(&mut self, _: Beam, _: i32) -> Fallible {
        Ok(())
    }
}
