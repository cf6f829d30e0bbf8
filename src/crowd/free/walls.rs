//! Moves one disc among walls, exactly, in its mover's positions.
//!
//! A centre stays `radius - (size - 1) / 2` clear of each step that its position lacks, and its
//! position changes only by legal steps. So no push, however hard, takes a disc through anything.

use crate::crowd::agent::Agent;
use crate::crowd::unit::CELL;
use crate::crowd::vector::{HALF, Vector};
use crate::model::direction::{Direction, HEADINGS, bit, direction_of, opposite};
use crate::model::geometry::Point;
use crate::view::View;

/// A longer move is made in pieces, each of which meets only what lies round one position.
const PIECE: i32 = CELL / 4;
/// Rounding may leave a disc so deep in a wall.
const SHALLOW: i32 = CELL / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footing {
    pub place: Vector,
    pub position: Point,
}

#[derive(Clone, Copy)]
pub struct Walls<'a> {
    view: &'a View,
    /// 0 for a ghost on its way, which only its steps hold.
    clearance: i32,
    /// It takes a step that cannot be undone only if this points that way.
    intent: Vector,
}

impl<'a> Walls<'a> {
    #[inline(always)]
    pub fn of(view: &'a View, agent: &Agent, intent: Vector) -> Self {
        let clearance = (agent.radius - (agent.size - 1) * HALF).clamp(SHALLOW, HALF - SHALLOW / 2);
        Self { view, clearance, intent }
    }

    #[inline(always)]
    pub fn for_ghost(view: &'a View, intent: Vector) -> Self {
        Self { view, clearance: 0, intent }
    }

    #[inline(always)]
    pub fn centre(&self, Point { x, y }: Point) -> Vector {
        let size = self.view.size();
        Vector::new((2 * x + size) * HALF, (2 * y + size) * HALF)
    }

    /// Where a move ends, which is never further than the move is long.
    #[inline(always)]
    pub fn slide(&self, from: Footing, by: Vector) -> Footing {
        let longest = by.x.abs().max(by.y.abs());
        if longest <= PIECE && self.view.exits(from.position) == !0 && !self.view.has_bars() {
            let place = from.place + by;
            return Footing {
                place,
                position: from.position.advanced(self.overstep(place, from.position), 1),
            };
        }
        self.slide_in_pieces(from, by, (longest + PIECE - 1) / PIECE)
    }

    #[inline(never)]
    fn slide_in_pieces(&self, mut at: Footing, by: Vector, pieces: i32) -> Footing {
        let mut done = Vector::ZERO;
        for piece in 1..=pieces {
            let part = if piece == pieces { by } else { by.scaled(piece, pieces) };
            at = self.piece(at, part - std::mem::replace(&mut done, part));
        }
        at
    }

    /// Towards which neighbour a place lies outside a position.
    #[inline(always)]
    fn overstep(&self, place: Vector, position: Point) -> (i32, i32) {
        let offset = place - self.centre(position);
        let axis = |value: i32| i32::from(value > HALF) - i32::from(value < -HALF);
        (axis(offset.x), axis(offset.y))
    }

    fn piece(&self, from: Footing, by: Vector) -> Footing {
        if self.clearance == 0 {
            return self.settle(from.place + by, from.position);
        }
        let (depth, way_out) = self.depth(from);
        // A large disc that a wall was built into could get deeper by sliding along it.
        let is_wedged = depth > SHALLOW && self.view.size() > 1;
        let by = if is_wedged { way_out.with_length(by.length()) } else { by };
        let to = self.settle(from.place + self.deflect(from, by), from.position);
        if self.depth(to).0 > depth.max(SHALLOW) { from } else { to }
    }

    fn is_open(&self, position: Point, direction: Direction) -> bool {
        let (dx, dy) = HEADINGS[direction];
        let can_return =
            || self.view.exits(position.advanced((dx, dy), 1)) & bit(opposite(direction)) != 0;
        self.view.exits(position) & bit(direction) != 0
            && (!self.view.has_bars() || self.intent.dot(Vector::new(dx, dy)) > 0 || can_return())
    }

    /// Whether the steps along one heading and then the other are both open.
    fn is_open_by(&self, position: Point, first: (i32, i32), second: (i32, i32)) -> bool {
        self.is_open(position, direction_of(first))
            && self.is_open(position.advanced(first, 1), direction_of(second))
    }

    /// Takes from a move what would bring the disc nearer than its clearance to a side or a corner.
    fn deflect(&self, from: Footing, by: Vector) -> Vector {
        let (offset, position) = (from.place - self.centre(from.position), from.position);
        let sides = |by: Vector| {
            let axis = |offset: i32, by: i32, heading: (i32, i32)| {
                let room = (HALF - self.clearance - offset * by.signum()).max(0);
                let is_stopped = by.abs() > room && !self.is_open(position, direction_of(heading));
                if is_stopped { room * by.signum() } else { by }
            };
            Vector::new(
                axis(offset.x, by.x, (by.x.signum(), 0)),
                axis(offset.y, by.y, (0, by.y.signum())),
            )
        };
        let mut by = sides(by);
        let (x, y) = ((offset.x + by.x).signum(), (offset.y + by.y).signum());
        let to_corner = Vector::new(x * HALF, y * HALF) - offset;
        let is_near = x * y != 0 && to_corner.is_within(self.clearance + by.x.abs() + by.y.abs());
        // Where a side is shut, that has dealt with the corner too.
        if is_near
            && self.is_open(position, direction_of((x, 0)))
            && self.is_open(position, direction_of((0, y)))
            && !(self.is_open_by(position, (x, 0), (0, y))
                && self.is_open_by(position, (0, y), (x, 0)))
            && is_hit(to_corner, by, self.clearance)
        {
            let normal = to_corner.heading();
            let room = (to_corner.length() - self.clearance).max(0);
            by -= normal.times((by.along(normal) - room).max(0));
            by = sides(by);
        }
        by
    }

    /// Gives a place its position by legal steps, or else draws it back into the old one.
    fn settle(&self, place: Vector, position: Point) -> Footing {
        let (x, y) = self.overstep(place, position);
        let goes = |heading| heading != (0, 0) && self.is_open(position, direction_of(heading));
        let goes_round = || {
            self.is_open_by(position, (x, 0), (0, y)) || self.is_open_by(position, (0, y), (x, 0))
        };
        let step = match (x, y) {
            (0, 0) => return Footing { place, position },
            _ if goes((x, y)) || x * y != 0 && goes_round() => (x, y),
            _ if goes((x, 0)) => (x, 0),
            _ if goes((0, y)) => (0, y),
            _ => (0, 0),
        };
        let position = position.advanced(step, 1);
        let offset = place - self.centre(position);
        let offset = Vector::new(offset.x.clamp(-HALF, HALF), offset.y.clamp(-HALF, HALF));
        Footing { place: self.centre(position) + offset, position }
    }

    /// How far the disc is inside its clearance of positions that are not walkable, and the way out.
    fn depth(&self, at: Footing) -> (i32, Vector) {
        let offset = at.place - self.centre(at.position);
        let (x, y) = (offset.x.signum(), offset.y.signum());
        let gap = Vector::new(HALF - offset.x.abs(), HALF - offset.y.abs());
        let (mut deepest, mut way_out) = (0, Vector::ZERO);
        for (dx, dy) in [(x, 0), (0, y), (x, y)] {
            let gap = Vector::new(gap.x * dx, gap.y * dy);
            if gap.is_within(self.clearance)
                && self.view.weight(at.position.advanced((dx, dy), 1)) == 0
            {
                let depth = self.clearance - gap.length();
                deepest = deepest.max(depth);
                if depth > SHALLOW && way_out.dot(Vector::new(dx, dy)) == 0 {
                    way_out -= Vector::new(dx, dy).scaled(CELL, 1);
                }
            }
        }
        (deepest, way_out)
    }
}

/// Whether a move from the origin comes within `radius` of a point.
#[inline]
pub fn is_hit(point: Vector, by: Vector, radius: i32) -> bool {
    let ahead = point.dot(by);
    if ahead <= 0 || ahead >= by.squared() {
        return ahead > 0 && (point - by).is_within(radius - 1);
    }
    by.cross(point).abs() < i64::from(radius - 1) * i64::from(by.length())
}
