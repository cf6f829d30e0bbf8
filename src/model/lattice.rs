//! The geometry of squares and hexes.
//!
//! Hexes are kept in offset coordinates, where a cell's six neighbours are among the eight that a
//! square would have. So a hex grid is a square one with two directions left out at each position,
//! and whatever only takes steps need not know the difference. Straight lines and distances do,
//! and use axial coordinates.

use super::direction::{Direction, Directions, bit, direction_of};
use super::geometry::Point;

/// Which rows or columns of a hex grid are shifted by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HexLayout {
    /// Odd rows, towards higher x.
    OddRows = 1,
    /// Even rows, towards higher x.
    EvenRows = 2,
    /// Odd columns, towards higher y.
    OddColumns = 3,
    /// Even columns, towards higher y.
    EvenColumns = 4,
}

/// A step along a straight line of the lattice, in axial coordinates.
pub type Heading = (i32, i32);

pub const UNIT_LENGTH: u64 = 1 << 16;

const SQUARE_SIDES: [Heading; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const HEX_SIDES: [Heading; 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// Squares, unless it has a layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lattice(pub Option<HexLayout>);

impl Lattice {
    #[inline(always)]
    pub fn is_hex(self) -> bool {
        self.0.is_some()
    }

    /// Whether x and y trade places in axial coordinates, in which hexes always lie in rows.
    #[inline(always)]
    pub fn is_in_columns(self) -> bool {
        matches!(self.0, Some(HexLayout::OddColumns | HexLayout::EvenColumns))
    }

    /// 1 where the even rows or columns are shifted. It is no `match`: LLVM has been seen to load
    /// the jump table of one ahead of the test for squares, which crashed builds at opt-level 1.
    #[inline(always)]
    pub fn evenness(self) -> i32 {
        self.0.map_or(0, |layout| !(layout as i32) & 1)
    }

    /// How far a row's first cell lies back along the first axis.
    #[inline(always)]
    fn skew(self, row: i32) -> i32 {
        if self.is_hex() { (row + self.evenness()) >> 1 } else { 0 }
    }

    /// Coordinates in which straight lines have a fixed heading. Squares keep theirs.
    #[inline(always)]
    pub fn axial(self, Point { x, y }: Point) -> Point {
        let (along, row) = if self.is_in_columns() { (y, x) } else { (x, y) };
        Point::new(along - self.skew(row), row)
    }

    /// The inverse of `axial`.
    #[inline(always)]
    pub fn cell(self, axial: Point) -> Point {
        let (along, row) = (axial.x + self.skew(axial.y), axial.y);
        if self.is_in_columns() { Point::new(row, along) } else { Point::new(along, row) }
    }

    #[inline(always)]
    pub fn advanced(self, from: Point, heading: Heading, steps: i32) -> Point {
        self.cell(self.axial(from).advanced(heading, steps))
    }

    /// The heading through each side, by its number. Half of them on, a side faces the other way.
    pub fn sides(self) -> &'static [Heading] {
        if self.is_hex() { &HEX_SIDES } else { &SQUARE_SIDES }
    }

    pub fn facing(self, side: usize) -> usize {
        if self.is_hex() { (side + 3) % 6 } else { (side + 2) % 4 }
    }

    /// The direction in which one step along `heading` leads from here.
    pub fn direction(self, from: Point, heading: Heading) -> Direction {
        direction_of(from.heading(self.advanced(from, heading, 1)))
    }

    /// The directions in which a position has a neighbour.
    pub fn neighbours(self, position: Point) -> Directions {
        match self.0 {
            None => !0,
            Some(_) => HEX_SIDES.iter().fold(0, |set, &to| set | bit(self.direction(position, to))),
        }
    }

    /// The fewest steps between two positions of an empty grid, diagonals allowed.
    #[inline]
    pub fn steps(self, from: Point, to: Point) -> i32 {
        let (from, to) = (self.axial(from), self.axial(to));
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        dx.abs().max(dy.abs()).max(if self.is_hex() { (dx + dy).abs() } else { 0 })
    }

    /// Orders by distance: `dx^2 + dy^2`, or on hexes the square of the steps.
    #[inline]
    pub fn squared(self, from: Point, to: Point) -> i64 {
        let (dx, dy) = if self.is_hex() { (self.steps(from, to), 0) } else { from.gap(to) };
        i64::from(dx) * i64::from(dx) + i64::from(dy) * i64::from(dy)
    }

    /// The heading and the steps from one position to another, if they are in line.
    #[inline]
    pub fn run(self, from: Point, to: Point) -> Option<(Heading, i32)> {
        let heading = self.axial(from).heading(self.axial(to));
        let steps = self.steps(from, to);
        (self.advanced(from, heading, steps) == to).then_some((heading, steps))
    }

    /// The distance between two centres, where neighbours are `UNIT_LENGTH` apart.
    pub fn length(self, from: Point, to: Point) -> u64 {
        let (from, to) = (self.axial(from), self.axial(to));
        let (dx, dy) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
        let squared = dx * dx + dy * dy + if self.is_hex() { dx * dy } else { 0 };
        (squared as u64 * UNIT_LENGTH * UNIT_LENGTH).isqrt()
    }

    /// The cross product of the lines from `eye` to two positions, in axial coordinates. Its sign
    /// tells on which side of the first line the second lies.
    #[inline]
    pub fn cross(self, eye: Point, first: Point, second: Point) -> i64 {
        let [eye, first, second] = [eye, first, second].map(|point| self.axial(point));
        i64::from(first.x - eye.x) * i64::from(second.y - eye.y)
            - i64::from(first.y - eye.y) * i64::from(second.x - eye.x)
    }

    /// Whether `via` lies on the straight line between the other two.
    #[inline]
    pub fn goes_straight(self, from: Point, via: Point, to: Point) -> bool {
        let heading = |from, to| self.axial(from).heading(self.axial(to));
        self.cross(from, via, to) == 0 && heading(from, via) == heading(via, to)
    }
}
