//! Turns the weights of cells into the weights of a mover's positions.

use super::bars::is_barred;
use crate::model::cells::Cells;
use crate::model::direction::{EAST, NORTH, SOUTH, WEST};
use crate::model::geometry::{Point, Rect};
use crate::model::mover::Mover;
use crate::support::memory::{Fallible, Grow};
use std::iter::repeat_n;

/// Working memory.
#[derive(Default)]
pub struct Footprint {
    buffer: Vec<u8>,
    /// For each column of positions: the last row whose footprint a barred crossing runs through.
    cut_until: Vec<i32>,
}

impl Footprint {
    /// Hands `take` the weights of the positions that cover a cell of `area`, a row at a time,
    /// with its first position.
    #[inline]
    pub fn weigh(
        &mut self,
        cells: &Cells,
        mover: &Mover,
        area: Rect,
        mut take: impl FnMut(Point, &[u8]),
    ) -> Fallible {
        let (grid, reach) = (cells.bounds, mover.size as i32 - 1);
        let fitting = Rect::new(0, 0, grid.width - reach, grid.height - reach);
        let positions = area.touched_by(reach + 1).intersect(fitting);
        if positions.is_empty() {
            return Ok(());
        }
        let (size, width) = (mover.size as usize, positions.width as usize);
        self.buffer.try_assign(repeat_n(0, (size + 2) * width + size - 1))?;
        let is_cut_up = size > 1 && !cells.sides().is_empty();
        self.cut_until.try_assign(repeat_n(-1, if is_cut_up { width } else { 0 }))?;
        // The heaviest of each `size` cells side by side, for the last `size` rows.
        let (recent, rest) = self.buffer.split_at_mut(size * width);
        let (weights, row) = rest.split_at_mut(width);
        for y in positions.y..positions.bottom() + reach {
            let first = Point::new(positions.x, y);
            cells.weigh_row(&mover.weights, first, row);
            if size == 1 {
                take(first, row);
                continue;
            }
            heaviest_of(row, 1, &mut recent[y as usize % size * width..][..width]);
            if is_cut_up {
                note_cuts(cells, first, size, &mut self.cut_until);
            }
            let top = y - reach;
            if top >= positions.y {
                heaviest_of(recent, width, weights);
                for (weight, &until) in weights.iter_mut().zip(&self.cut_until) {
                    *weight = if until >= top { 0 } else { *weight };
                }
                take(Point::new(positions.x, top), weights);
            }
        }
        Ok(())
    }
}

/// The heaviest weight in each column of `rows`, where 0, a wall, outweighs all.
/// They start `stride` apart.
fn heaviest_of(rows: &[u8], stride: usize, out: &mut [u8]) {
    out.fill(1);
    for row in rows.windows(out.len()).step_by(stride) {
        for (most, weight) in out.iter_mut().zip(row) {
            *most = most.wrapping_sub(1).max(weight.wrapping_sub(1)).wrapping_add(1);
        }
    }
}

/// Takes in the crossings between a row of cells and those before and above each.
fn note_cuts(cells: &Cells, first: Point, size: usize, cut_until: &mut [i32]) {
    let width = cut_until.len();
    for column in 0..width + size - 1 {
        let cell = Point::new(first.x + column as i32, first.y);
        let is_cut = |heading, out, back| {
            let other = cell.advanced(heading, 1);
            cells.bounds.contains(other)
                && (is_barred(cells, cell, out) || is_barred(cells, other, back))
        };
        let lowest = (column + 1).saturating_sub(size);
        if is_cut((0, -1), NORTH, SOUTH) {
            let holding = &mut cut_until[lowest..width.min(column + 1)];
            holding.iter_mut().for_each(|until| *until = (*until).max(cell.y - 1));
        }
        if is_cut((-1, 0), WEST, EAST) {
            cut_until[lowest..width.min(column)].fill(cell.y);
        }
    }
}
