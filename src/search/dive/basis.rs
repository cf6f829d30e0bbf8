//! The two headings whose steps, in any order, cross open ground at the least cost, and what any
//! other step costs beyond the progress that it makes.

use crate::model::direction::{Direction, EAST, FIRST_DIAGONAL, direction_of};
use crate::model::geometry::Point;
use crate::model::lattice::{Heading, Lattice};
use crate::model::mover::Moves;
use crate::view::View;

const EIGHT_HEADINGS: [Heading; 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// They are neighbours on the compass, so any gap is a whole number of each, in just one way.
#[derive(Clone, Copy, Default)]
pub struct Basis {
    pub lattice: Lattice,
    headings: [Heading; 2],
    /// Of a step along each, on the lightest ground.
    costs: [i64; 2],
    /// How many of each the trip takes.
    pub steps: [i32; 2],
}

#[inline(always)]
fn cross((ax, ay): Heading, (bx, by): Heading) -> i32 {
    ax * by - ay * bx
}

#[inline(always)]
fn gap(lattice: Lattice, from: Point, to: Point) -> Heading {
    let (from, to) = (lattice.axial(from), lattice.axial(to));
    (to.x - from.x, to.y - from.y)
}

impl Basis {
    pub fn of(view: &View, start: Point, end: Point) -> Self {
        let lattice = view.lattice;
        let compass = compass(view);
        let whole = gap(lattice, start, end);
        let headings = (0..compass.len())
            .map(|n| [compass[n], *compass.get(n + 1).unwrap_or(&compass[0])])
            .find(|&[first, second]| cross(first, whole) >= 0 && cross(whole, second) >= 0)
            .expect("the headings go all the way round");
        let costs = headings.map(|heading| step_cost(view, heading));
        let steps = [cross(whole, headings[1]), cross(headings[0], whole)];
        Self { lattice, headings, costs, steps }
    }

    /// How many steps along each heading lead from one position to another. They may be negative.
    #[inline(always)]
    pub fn between(&self, from: Point, to: Point) -> [i32; 2] {
        let gap = gap(self.lattice, from, to);
        [cross(gap, self.headings[1]), cross(self.headings[0], gap)]
    }

    /// For each heading: by how many of its steps a square of this side may lie behind its corner, and
    /// by how many ahead.
    pub fn extents(&self, side: i32) -> [[i32; 2]; 2] {
        let corners = [(side, 0), (0, side), (side, side)]
            .map(|far| self.between(Point::default(), far.into()));
        // A side of hexes zigzags.
        let spare = i32::from(self.lattice.is_hex());
        [0, 1].map(|run| {
            [-1, 1]
                .map(|sign| spare + corners.iter().fold(0, |most, it| (sign * it[run]).max(most)))
        })
    }

    /// The steps of the lattice, each with its excess.
    pub fn moves(&self, view: &View) -> Moveset {
        let mut all = Moveset {
            moves: [Move::default(); _],
            len: 0,
            plain: 0,
            price_of_overshoot: [u32::MAX; 2],
        };
        let is_hex = self.lattice.is_hex();
        for &heading in compass(view) {
            let counts = [cross(heading, self.headings[1]), cross(self.headings[0], heading)];
            let progress =
                i64::from(counts[0]) * self.costs[0] + i64::from(counts[1]) * self.costs[1];
            let excess = (step_cost(view, heading) - progress) as u32;
            for (price, count) in
                all.price_of_overshoot.iter_mut().zip(counts).filter(|&(_, count)| count < 0)
            {
                *price = (excess >> (count.unsigned_abs() - 1)).min(*price);
            }
            for line in 0..=i32::from(is_hex) {
                let direction = if is_hex {
                    self.lattice.direction(Point::new(line, line), heading)
                } else {
                    direction_of(heading)
                };
                let lines = if !is_hex {
                    Lines::All
                } else if line == 0 {
                    Lines::Even
                } else {
                    Lines::Odd
                };
                all.moves[all.len] = Move { heading, direction, lines, excess };
                if excess == 0 {
                    all.moves.swap(all.plain, all.len);
                    all.plain += 1;
                }
                all.len += 1;
            }
        }
        all
    }
}

fn compass(view: &View) -> &'static [Heading] {
    let has_diagonals = !view.lattice.is_hex() && view.rules.moves != Moves::Four;
    if has_diagonals { &EIGHT_HEADINGS } else { view.lattice.sides() }
}

/// On the lightest ground. On hexes a diagonal costs what any step does.
#[inline(always)]
fn step_cost(view: &View, (dx, dy): Heading) -> i64 {
    view.rules.cost(if dx * dy != 0 { FIRST_DIAGONAL } else { EAST }, view.lightest()) as i64
}

/// Which way a heading leads on hexes depends on whether the row, or the column, is shifted.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lines {
    #[default]
    All,
    Even,
    Odd,
}

/// A step, from the positions of some lines.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub heading: Heading,
    pub direction: Direction,
    pub lines: Lines,
    pub excess: u32,
}

pub const MOST_MOVES: usize = 12;

#[derive(Clone, Copy, Default)]
pub struct Moveset {
    /// Those without excess come first.
    moves: [Move; MOST_MOVES],
    len: usize,
    plain: usize,
    /// For each heading: the least excess with which one step too many is taken back.
    pub price_of_overshoot: [u32; 2],
}

impl Moveset {
    #[inline(always)]
    pub fn all(&self) -> &[Move] {
        &self.moves[..self.len]
    }

    #[inline(always)]
    pub fn without_excess(&self) -> &[Move] {
        &self.moves[..self.plain]
    }

    #[inline(always)]
    pub fn with_excess(&self) -> &[Move] {
        &self.moves[self.plain..self.len]
    }
}
