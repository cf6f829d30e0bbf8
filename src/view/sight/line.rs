//! One line at a time.

use super::screen::Screen;
use crate::model::cells::Cells;
use crate::model::geometry::Point;
use crate::model::lattice::Lattice;
use crate::model::mover::Mover;

/// Whether two cells see each other.
pub fn sees(cells: &Cells, mover: &Mover, from: Point, to: Point) -> bool {
    is_open(&Screen::of_sight(cells, mover), from, to)
}

/// Whether the line between the centres of two cells, moved aside by a hair to its left or to its
/// right, stays on the grid and is stopped by no side, and in no cell but those two.
///
/// The hair decides what happens at a corner, and trying both sides makes sight mutual.
pub fn is_open(screen: &Screen, from: Point, to: Point) -> bool {
    // With the lattice a constant, squares get a loop without conversions.
    match screen.cells.lattice {
        Lattice(None) => is_open_on(Lattice(None), screen, from, to),
        hexes => is_open_on(hexes, screen, from, to),
    }
}

#[inline(always)]
fn is_open_on(lattice: Lattice, screen: &Screen, from: Point, to: Point) -> bool {
    // Axial coordinates are an affine image of the plane, so a line passes the same cells there.
    // Side `n` runs from corner `n` to the next, and a corner is the mean of a cell's centre and
    // its two neighbours' on hexes, and half way between the neighbours on squares.
    let (sides, scale) = (lattice.sides(), if lattice.is_hex() { 3 } else { 2 });
    let (start, end) = (lattice.axial(from), lattice.axial(to));
    let leftness = |(x, y): (i32, i32)| (end.x - start.x) * y - (end.y - start.y) * x;
    let mut corners = [0; 7];
    for (n, corner) in corners.iter_mut().enumerate().take(sides.len() + 1) {
        let before = sides[(n + sides.len() - 1) % sides.len()];
        let after = sides[n % sides.len()];
        *corner = leftness(before) + leftness(after);
    }

    // A cell is convex, so the line leaves it by the one side that runs from its right to its
    // left. `centre` is how far to the left of the line the cell lies, and starts as the hair.
    let gets_through = |mut centre: i32| {
        let mut at = from;
        while at != to {
            let is_left = |corner: usize| centre + corners[corner] > 0;
            let Some(side) = (0..sides.len()).find(|&n| !is_left(n) && is_left(n + 1)) else {
                unreachable!("a line leaves each cell that it enters");
            };
            let next = lattice.advanced(at, sides[side], 1);
            if !screen.cells.bounds.contains(next)
                || screen.stops_between(at, side, next)
                || next != to && screen.stops_in(next)
            {
                return false;
            }
            at = next;
            centre += scale * leftness(sides[side]);
        }
        true
    };
    gets_through(0) || gets_through(1)
}
