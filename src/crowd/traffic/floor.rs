//! What each cell knows of the solid units: who holds it, who is leaving it, and who will come.
//!
//! All of it follows from the units' strides, by sums and exclusive ors. So no order of changes
//! shows in it, a save need not hold it, and units that were put on top of one another need no
//! list. Only claims are not derived, and none outlasts its step.

use super::course::{Course, beside};
use crate::model::direction::{Direction, Directions, FIRST_DIAGONAL, HEADINGS, bit, direction_of};
use crate::model::geometry::{Point, Rect};
use crate::support::memory::{Fallible, zeroed};

/// The parts of a cell's first word. Its second has a byte for each direction: how many courses
/// enter the cell by that step.
const IDS: u64 = (1 << 20) - 1;
const LEAVING_SHIFT: u32 = 20;
const CLAIMED: u64 = 1 << 28;
const ONE_HOLDER: u64 = 1 << 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Nobody,
    One(u32),
    Several,
}

#[derive(Clone, Copy)]
pub struct Cell(u64);

impl Cell {
    /// Nobody holds it, leaves it or has claimed it.
    #[inline(always)]
    pub fn is_vacant(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn holder(self) -> Holder {
        match self.0 / ONE_HOLDER {
            0 => Holder::Nobody,
            1 => Holder::One((self.0 & IDS) as u32),
            _ => Holder::Several,
        }
    }

    /// The steps by which units are gliding out of it. Each holds the cell that its step leads to.
    #[inline(always)]
    pub fn leaving(self) -> Directions {
        (self.0 >> LEAVING_SHIFT) as Directions
    }

    #[inline(always)]
    pub fn is_claimed(self) -> bool {
        self.0 & CLAIMED != 0
    }
}

#[inline(always)]
pub fn footprint(position: Point, size: i32) -> Rect {
    Rect::new(position.x, position.y, size, size)
}

/// Shows `visit` the cells that a unit covers at `to` but not at `from`.
#[inline(always)]
pub fn for_new_cells(from: Point, to: Point, size: i32, mut visit: impl FnMut(Point)) {
    if size == 1 {
        if from != to {
            visit(to);
        }
        return;
    }
    let old = footprint(from, size);
    footprint(to, size).points().filter(|&cell| !old.contains(cell)).for_each(visit);
}

#[derive(Default)]
pub struct Floor {
    words: Vec<u64>,
    width: i32,
}

impl Floor {
    pub fn is_laid(&self) -> bool {
        !self.words.is_empty()
    }

    /// A crowd of ghosts never needs one.
    pub fn lay(&mut self, grid: Rect) -> Fallible {
        if self.words.is_empty() {
            self.words = zeroed(2 * grid.area())?;
            self.width = grid.width;
        }
        Ok(())
    }

    #[inline(always)]
    fn index(&self, cell: Point) -> usize {
        2 * (cell.y * self.width + cell.x) as usize
    }

    #[inline(always)]
    fn word(&mut self, cell: Point) -> &mut u64 {
        let index = self.index(cell);
        &mut self.words[index]
    }

    #[inline(always)]
    pub fn cell(&self, cell: Point) -> Cell {
        Cell(self.words[self.index(cell)])
    }

    /// By direction, how many courses enter a position.
    #[inline(always)]
    pub fn inflow(&self, position: Point) -> [u8; 8] {
        self.words[self.index(position) + 1].to_le_bytes()
    }

    #[inline(always)]
    pub fn total_inflow(&self, position: Point) -> u32 {
        self.inflow(position).into_iter().map(u32::from).sum()
    }

    #[inline(always)]
    pub fn hold(&mut self, cell: Point, id: u32, is_held: bool) {
        let word = self.word(cell);
        *word = if is_held { *word + ONE_HOLDER } else { *word - ONE_HOLDER } ^ u64::from(id);
    }

    #[inline(always)]
    pub fn claim(&mut self, from: Point, to: Point, size: i32, is_claimed: bool) {
        for_new_cells(from, to, size, |cell| {
            let word = self.word(cell);
            *word = if is_claimed { *word | CLAIMED } else { *word & !CLAIMED };
        });
    }

    /// Notes that a glide has begun, or that it has ended.
    #[inline(always)]
    pub fn toggle_glide(&mut self, to: Point, step: Direction, size: i32) {
        for_new_cells(to, to.advanced(HEADINGS[step], -1), size, |cell| {
            *self.word(cell) ^= u64::from(bit(step)) << LEAVING_SHIFT;
        });
    }

    /// A count past 255 spills into the next, which costs a detour at worst.
    #[inline(always)]
    pub fn count_step(&mut self, step: Direction, to: Point, change: i64) {
        let index = self.index(to) + 1;
        self.words[index] = self.words[index].wrapping_add_signed(change << (8 * step));
    }

    pub fn count_course(&mut self, from: Point, course: &Course, change: i64) {
        course.walk(from).for_each(|(step, to)| self.count_step(step, to, change));
    }

    /// Whether a unit is gliding across this step between squares.
    #[inline(always)]
    pub fn is_crossed(&self, from: Point, step: Direction) -> bool {
        if step < FIRST_DIAGONAL {
            return false;
        }
        let to = beside(from, step);
        let (across, down) = (Point::new(to.x, from.y), Point::new(from.x, to.y));
        let leaves =
            |from: Point, to| self.cell(from).leaving() & bit(direction_of(from.heading(to))) != 0;
        leaves(across, down) || leaves(down, across)
    }
}
