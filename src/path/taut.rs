//! The taut shape's gauge: lines along which the footprint slides, priced by weighed length.

use super::gauge::{ANY_WEIGHT, Burden, Cuts, Gauge, Kind, Leg, Obstacle, burden, is_even};
use crate::model::geometry::Point;
use crate::model::lattice::UNIT_LENGTH;
use crate::view::legs::{Snag, wall_snag};
use crate::view::overlay::Overlaid;

pub struct Weighed<'a> {
    ground: Overlaid<'a>,
    /// The route's start, which counts as weightless.
    start: Point,
    is_even: bool,
}

impl<'a> Weighed<'a> {
    pub fn new(ground: Overlaid<'a>, start: Point) -> Self {
        Self { ground, start, is_even: is_even(ground) }
    }

    /// Walks the positions that the line passes through (Amanatides and Woo, 1987). In a time of
    /// `2 dx dy` it crosses columns at the odd multiples of `dy`, and rows at those of `dx`.
    fn weigh(&self, from: Point, to: Point, limit: Burden) -> Result<Leg, Obstacle> {
        let (dx, dy) = from.gap(to);
        let (sign_x, sign_y) = from.heading(to);
        let length = self.ground.view.lattice.length(from, to);
        if self.is_even {
            let within_start =
                if from == self.start { length / (2 * dx.max(dy)) as u64 } else { 0 };
            return Ok(Leg { to, price: length - within_start, dearest: ANY_WEIGHT });
        }
        let (per_column, per_row) = (dy.max(1) as u64, dx.max(1) as u64);
        let whole = 2 * per_column * per_row;
        let mut next_column = if dx == 0 { whole } else { per_column };
        let mut next_row = if dy == 0 { whole } else { per_row };
        let mut weight = if from == self.start { 0 } else { self.ground.weight(from).into() };
        let mut at = from;
        let mut time = 0;
        let mut sum = 0;
        let mut dearest = 0;
        while at != to {
            let now = next_column.min(next_row);
            sum += (now - time) * weight;
            time = now;
            if next_column == now {
                at.x += sign_x;
                next_column = now + 2 * per_column;
            }
            if next_row == now {
                at.y += sign_y;
                next_row = now + 2 * per_row;
            }
            let entered = burden(self.ground, at);
            if entered > limit && at != to {
                return Err(Obstacle { at, kind: Kind::Dear(limit) });
            }
            weight = entered & ANY_WEIGHT;
            dearest = dearest.max(weight);
        }
        sum += (whole - time) * weight;
        Ok(Leg { to, price: sum / whole * length + sum % whole * length / whole, dearest })
    }
}

impl Gauge for Weighed<'_> {
    #[inline]
    fn ground(&self) -> Overlaid<'_> {
        self.ground
    }

    fn measure(&self, from: Point, to: Point) -> Leg {
        self.weigh(from, to, Burden::MAX).unwrap_or_else(|_| unreachable!("there is no limit"))
    }

    fn test(&self, from: Point, to: Point, limit: Burden) -> Result<Leg, Obstacle> {
        match wall_snag(self.ground, from, to) {
            Some(Snag::Position(at)) => Err(Obstacle { at, kind: Kind::Wall }),
            Some(Snag::Crossing(at, way)) => Err(Obstacle { at, kind: Kind::Fence(way) }),
            // No new line passes through an extra cost or a halt.
            None => self.weigh(from, to, limit.min(ANY_WEIGHT)),
        }
    }

    fn turn_price(&self, at: Point) -> u64 {
        // A cell and a half of the ground there.
        if self.is_even { 0 } else { u64::from(self.ground.weight(at)) * UNIT_LENGTH * 3 / 2 }
    }

    fn cuts(&self) -> Cuts {
        Cuts { walls: false, dear_ground: true }
    }
}
