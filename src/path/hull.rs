//! The convex hull of the obstacles in the triangle of a turn, found by gift wrapping.
//!
//! Scanning the triangle would cost by its area. Instead a line is tried across it; the obstacle
//! that stops the line is followed to its tip, on the side of the turn; and the line is aimed at
//! that. The aim only ever swings towards the turn. An obstacle that no line meets is passed on its
//! other side, which is shorter still.

use super::gauge::{Burden, Cuts, Gauge, Kind, Leg, Obstacle, burden};
use crate::model::direction::{FIRST_DIAGONAL, HEADINGS};
use crate::model::geometry::Point;
use crate::support::memory::{Fallible, Grow};
use crate::view::overlay::Overlaid;
use std::mem::replace;

#[derive(Default)]
pub struct Hull {
    legs: Vec<Leg>,
}

/// The triangle of a turn.
struct Turn<'a> {
    ground: Overlaid<'a>,
    cuts: Cuts,
    corners: [Point; 3],
    /// The sign that makes a cross product positive towards the turn.
    side: i64,
}

impl Hull {
    /// Legs that lead from `start` to the end of the second leg by a shorter way than those two.
    /// Each position looked at is taken from `effort`.
    pub fn wrap(
        &mut self,
        gauge: &impl Gauge,
        start: Point,
        first: Leg,
        second: Leg,
        effort: &mut i64,
    ) -> Fallible<Option<&[Leg]>> {
        let (ground, end) = (gauge.ground(), second.to);
        let lattice = ground.view.lattice;
        let side = lattice.cross(start, end, first.to).signum();
        let turn = Turn { ground, cuts: gauge.cuts(), corners: [start, first.to, end], side };
        if turn.is_tight() {
            return Ok(None);
        }
        let limit = first.dearest.max(second.dearest);
        let legs = &mut self.legs;
        // Where the hull stands with only so many legs.
        let stand = |legs: &[Leg]| legs.last().map_or(start, |leg| leg.to);
        legs.clear();
        let mut aim = end;
        while *effort > 0 {
            let from = stand(legs);
            *effort -= i64::from(lattice.steps(from, aim)) + 1;
            let tested = match turn.obstacle_at(aim, limit).filter(|_| aim != end) {
                Some(obstacle) => Err(obstacle),
                None if from == aim => break,
                None => gauge.test(from, aim, limit),
            };
            match tested {
                Ok(leg) => {
                    legs.try_push(leg)?;
                    if aim == end {
                        return Ok(turn.is_longer_than(legs).then_some(legs));
                    }
                    aim = end;
                }
                Err(obstacle) => {
                    let Some(tip) = turn.tip(from, aim, obstacle, effort) else { break };
                    aim = tip;
                    // As in Graham's scan, what the new tip hides leaves the hull.
                    while let [rest @ .., last] = &legs[..]
                        && turn.swing(stand(rest), last.to, tip) >= 0
                    {
                        legs.pop();
                    }
                }
            }
        }
        Ok(None)
    }
}

impl Turn<'_> {
    /// Positive where, seen from `eye`, `to` lies nearer to the turn's side than `from`.
    fn swing(&self, eye: Point, from: Point, to: Point) -> i64 {
        self.side * self.ground.view.lattice.cross(eye, from, to)
    }

    /// Whether the point is in the triangle, and not the turn itself. A leg passes nearer to an
    /// obstacle than its outline may reach, so up to a cell beyond either leg counts too.
    fn holds(&self, point: Point) -> bool {
        let [start, turn, end] = self.corners;
        let is_within = |from, to| {
            self.swing(from, to, point) <= self.ground.view.lattice.steps(from, to).into()
        };
        point != turn
            && self.swing(start, end, point) > 0
            && is_within(start, turn)
            && is_within(turn, end)
    }

    /// Whether these legs are a shorter way. It keeps two equally cheap ways from taking turns.
    fn is_longer_than(&self, legs: &[Leg]) -> bool {
        let ([start, turn, end], lattice) = (self.corners, self.ground.view.lattice);
        let way =
            legs.iter().scan(start, |at, leg| Some(lattice.length(replace(at, leg.to), leg.to)));
        legs.len() == 1
            || way.sum::<u64>() < lattice.length(start, turn) + lattice.length(turn, end)
    }

    /// Whether the turn is at the corner of a wall that lies within it, as most are.
    fn is_tight(&self) -> bool {
        let ([start, turn, end], ground) = (self.corners, self.ground);
        let lattice = ground.view.lattice;
        let is_cut = lattice.is_hex() || self.cuts.walls;
        let ways = if is_cut { lattice.sides() } else { &HEADINGS[FIRST_DIAGONAL..] };
        ways.iter().map(|&way| lattice.advanced(turn, way, 1)).any(|at| {
            !ground.is_walkable(at)
                && self.swing(start, turn, at) < 0
                && self.swing(turn, end, at) < 0
        })
    }

    fn obstacle_at(&self, at: Point, limit: Burden) -> Option<Obstacle> {
        let obstacles = [Kind::Wall, Kind::Dear(limit)].map(|kind| Obstacle { at, kind });
        obstacles.into_iter().find(|&obstacle| self.is_there(obstacle))
    }

    #[inline]
    fn is_there(&self, Obstacle { at, kind }: Obstacle) -> bool {
        let ground = self.ground;
        match kind {
            _ if !ground.view.bounds().contains(at) => matches!(kind, Kind::Wall),
            Kind::Wall => !ground.is_walkable(at),
            Kind::Dear(limit) => burden(ground, at) > limit,
            Kind::Fence(way) => ground.view.is_barred(at, ground.view.lattice.direction(at, way)),
        }
    }

    /// Climbs from an obstacle to its neighbours of the same kind, as long as they stand farther
    /// out, and gives the neighbouring position by which a line from `eye` just misses the last.
    fn tip(&self, eye: Point, aim: Point, obstacle: Obstacle, effort: &mut i64) -> Option<Point> {
        let lattice = self.ground.view.lattice;
        let Obstacle { mut at, kind } = obstacle;
        let ring = if lattice.is_hex() { lattice.sides() } else { &HEADINGS };
        let outline = match kind {
            Kind::Wall if self.cuts.walls => lattice.sides(),
            Kind::Dear(_) if self.cuts.dear_ground => lattice.sides(),
            _ => ring,
        };
        let mut tip = None;
        while *effort > 0 {
            *effort -= 1;
            // Within half a turn of the aim, swings put positions in order.
            let mut outer = None;
            for &way in outline {
                let corner = lattice.advanced(at, way, 1);
                let is_beside = |way| lattice.steps(corner, lattice.advanced(at, way, 1)) <= 1;
                if self.swing(eye, outer.or(tip).unwrap_or(aim), corner) > 0
                    && self.swing(eye, aim, corner) > 0
                    && !matches!(kind, Kind::Fence(way) if !is_beside(way))
                {
                    outer = Some(corner);
                }
            }
            let Some(outer) = outer else { break };
            tip = Some(self.holds(outer).then_some(outer)?);
            let (inner, mut most) = (at, self.swing(eye, outer, at));
            for &way in ring {
                let next = lattice.advanced(inner, way, 1);
                let out = self.swing(eye, outer, next);
                if out > most && self.is_there(Obstacle { at: next, kind }) {
                    at = next;
                    most = out;
                }
            }
        }
        tip
    }
}
