//! The geometry of squares and hexes: neighbours, runs, distances and the sides that a line crosses.
//!
//! It works in axial coordinates, where a neighbour lies at the same offset from every cell. They
//! are a shear of the real plane, so a straight line stays straight. For squares they are x and y.

use super::{cells_of, holds};
use astar::{HexLayout, Point, Rect};

type Axial = (i64, i64);

/// The sides by their numbers, and after them the diagonals.
const SQUARE: [Axial; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
const HEX: [Axial; 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// Squares, or hexes in a layout.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lattice(pub Option<HexLayout>);

/// Positive where `c` lies to one side of the line from `a` to `b`, and negative on the other.
fn turn(a: Axial, b: Axial, c: Axial) -> i64 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

/// The least rectangle that holds both points.
pub fn span(a: Point, b: Point) -> Rect {
    Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
}

impl Lattice {
    pub fn is_hex(self) -> bool {
        self.0.is_some()
    }

    pub fn sides(self) -> usize {
        if self.is_hex() { 6 } else { 4 }
    }

    pub fn facing(self, side: usize) -> usize {
        (side + self.sides() / 2) % self.sides()
    }

    fn offsets(self) -> &'static [Axial] {
        if self.is_hex() { &HEX } else { &SQUARE }
    }

    pub fn directions(self) -> std::ops::Range<usize> {
        0..self.offsets().len()
    }

    fn is_in_columns(self) -> bool {
        matches!(self.0, Some(HexLayout::OddColumns | HexLayout::EvenColumns))
    }

    /// How far a row, or a column, has slid against the axis.
    fn drift(self, line: i64) -> i64 {
        match self.0 {
            None => 0,
            Some(HexLayout::OddRows | HexLayout::OddColumns) => line >> 1,
            Some(_) => (line + 1) >> 1,
        }
    }

    fn axial(self, Point { x, y }: Point) -> Axial {
        let (along, line) = if self.is_in_columns() { (y, x) } else { (x, y) };
        (i64::from(along) - self.drift(line.into()), line.into())
    }

    pub fn neighbour(self, cell: Point, direction: usize) -> Point {
        let ((q, r), (dq, dr)) = (self.axial(cell), self.offsets()[direction]);
        let (along, line) = ((q + dq + self.drift(r + dr)) as i32, (r + dr) as i32);
        if self.is_in_columns() { Point::new(line, along) } else { Point::new(along, line) }
    }

    /// The direction and the number of steps of the run from `a` to `b`, if there is one.
    pub fn heading(self, a: Point, b: Point) -> Option<(usize, usize)> {
        let (a, b) = (self.axial(a), self.axial(b));
        let (dq, dr) = (b.0 - a.0, b.1 - a.1);
        let steps = dq.abs().max(dr.abs());
        let leads_there = |&(q, r): &Axial| steps > 0 && (q * steps, r * steps) == (dq, dr);
        Some((self.offsets().iter().position(leads_there)?, steps as usize))
    }

    /// The points from `a` to `b`, if they lie in one direction or are the same.
    pub fn run(self, a: Point, b: Point) -> Option<Vec<Point>> {
        let (direction, steps) = if a == b { (0, 0) } else { self.heading(a, b)? };
        let onwards = |&at: &Point| Some(self.neighbour(at, direction));
        Some(std::iter::successors(Some(a), onwards).take(steps + 1).collect())
    }

    /// `dx^2 + dy^2`, or the square of the steps on hexes.
    pub fn distance_squared(self, a: Point, b: Point) -> u64 {
        let (a, b) = (self.axial(a), self.axial(b));
        let (dq, dr) = (b.0 - a.0, b.1 - a.1);
        match self.is_hex() {
            true => dq.abs().max(dr.abs()).max((dq + dr).abs()).pow(2) as u64,
            false => (dq * dq + dr * dr) as u64,
        }
    }

    /// The nearest cell of a footprint and that of a goal; of several, the first row by row.
    pub fn nearest_cells(self, footprint: Rect, goal: Rect) -> (Point, Point) {
        let own = Point::new(footprint.x, footprint.y);
        let (right, bottom) = (goal.x + goal.width - 1, goal.y + goal.height - 1);
        if !self.is_hex() {
            let theirs = Point::new(own.x.clamp(goal.x, right), own.y.clamp(goal.y, bottom));
            let x = theirs.x.clamp(own.x, own.x + footprint.width - 1);
            return (Point::new(x, theirs.y.clamp(own.y, own.y + footprint.height - 1)), theirs);
        }
        if holds(goal, own) {
            return (own, own);
        }
        // A cell inside the rim has a neighbour that is nearer.
        let rows = (goal.x..=right).flat_map(|x| [(x, goal.y), (x, bottom)]);
        let columns = (goal.y..=bottom).flat_map(|y| [(goal.x, y), (right, y)]);
        let rim = rows.chain(columns).map(Point::from);
        (own, rim.min_by_key(|&at| (self.distance_squared(own, at), at.y, at.x)).unwrap())
    }

    /// Each cell and side that the line between two centres crosses, once moved aside by a hair.
    /// A side comes twice, for the cell on either hand, which may be off the grid.
    pub fn sides_crossed(
        self,
        a: Point,
        b: Point,
        leans_left: bool,
    ) -> impl Iterator<Item = (Point, usize)> {
        let (count, near) = (self.sides(), span(a, b));
        // At this scale a corner is the centre plus the offsets of the two sides that meet in it.
        let centre = move |cell| {
            let (q, r) = self.axial(cell);
            (q * count as i64 / 2, r * count as i64 / 2)
        };
        let corner = move |cell, side: usize| {
            let [one, other] = [side, side + 1].map(|side| self.offsets()[side % count]);
            (centre(cell).0 + one.0 + other.0, centre(cell).1 + one.1 + other.1)
        };
        let (from, to) = (centre(a), centre(b));
        let is_left = move |corner| turn(from, to, corner) >= i64::from(leans_left);
        cells_of(Rect::new(near.x - 1, near.y - 1, near.width + 2, near.height + 2))
            .flat_map(move |cell| (0..count).map(move |side| (cell, side)))
            .filter(move |&(cell, side)| {
                let (first, last) = (corner(cell, side + count - 1), corner(cell, side));
                is_left(first) != is_left(last)
                    && turn(first, last, from) * turn(first, last, to) < 0
            })
    }

    /// Whether a line from `a` to `b` that crosses this side of a cell is leaving it.
    pub fn leads_on(self, a: Point, b: Point, side: usize) -> bool {
        let (a, b, (q, r)) = (self.axial(a), self.axial(b), self.offsets()[side]);
        let (dq, dr) = (b.0 - a.0, b.1 - a.1);
        2 * (dq * q + dr * r) + i64::from(self.is_hex()) * (dq * r + dr * q) > 0
    }

    /// How far `cell` is from the line through `a` and `b`, where neighbours are 1 apart.
    pub fn distance_from_line(self, cell: Point, a: Point, b: Point) -> f64 {
        let (from, to) = (self.axial(a), self.axial(b));
        let (dq, dr) = ((to.0 - from.0) as f64, (to.1 - from.1) as f64);
        let (shear, pitch) = if self.is_hex() { (0.5, 0.75f64.sqrt()) } else { (0.0, 1.0) };
        let area = turn(from, to, self.axial(cell)).abs() as f64 * pitch;
        area / (dq + shear * dr).hypot(pitch * dr).max(1.0)
    }
}
