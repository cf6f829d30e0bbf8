//! The direct style's gauge: lines drawn in steps (Bresenham, 1965), priced by what those cost.
//!
//! The route is a cheapest one, so a line that is no dearer than a stretch of it costs the same.

use super::gauge::{Burden, Cuts, Gauge, Kind, Leg, Obstacle, burden, cuts_corners, is_even};
use crate::model::direction::{Direction, bit, direction_of};
use crate::model::geometry::Point;
use crate::model::lattice::{Heading, Lattice};
use crate::model::mover::Moves;
use crate::support::memory::{Fallible, Grow};
use crate::view::overlay::Overlaid;

/// The greatest burden of a position that a step may leave.
const NO_HALT: Burden = (1 << 40) - 1;

pub struct Stepped<'a> {
    ground: Overlaid<'a>,
    is_even: bool,
}

impl<'a> Stepped<'a> {
    pub fn new(ground: Overlaid<'a>) -> Self {
        Self { ground, is_even: is_even(ground) }
    }

    /// Appends every position along the lines between `points`.
    pub fn draw(&self, mut points: impl Iterator<Item = Point>, out: &mut Vec<Point>) -> Fallible {
        let Some(mut from) = points.next() else { return Ok(()) };
        out.try_push(from)?;
        for to in points {
            let (dx, dy) = from.gap(to);
            out.try_reserve((dx + dy) as usize)?;
            let drawn = self.walk(from, to, |_, at| {
                out.push(at);
                Ok(())
            });
            assert!(drawn.is_ok(), "only lines that were tested are drawn");
            from = to;
        }
        Ok(())
    }

    /// The two headings between which a line lies, and how many steps it takes along each.
    #[inline]
    fn split(&self, from: Point, to: Point) -> [(Heading, i32); 2] {
        let lattice = self.ground.view.lattice;
        let (from, to) = (lattice.axial(from), lattice.axial(to));
        let (dx, dy) = from.gap(to);
        let (x, y) = from.heading(to);
        let has_diagonal =
            if lattice.is_hex() { x == -y } else { self.ground.view.rules.moves != Moves::Four };
        match has_diagonal {
            false => [((x, 0), dx), ((0, y), dy)],
            true if dx >= dy => [((x, 0), dx - dy), ((x, y), dy)],
            true => [((0, y), dy - dx), ((x, y), dx)],
        }
    }

    /// Mixes the two kinds of step so that no position is more than half their difference from the
    /// line, and shows each legal step to `visit`.
    #[inline(always)]
    fn walk(
        &self,
        from: Point,
        to: Point,
        visit: impl FnMut(Direction, Point) -> Result<(), Obstacle>,
    ) -> Result<(), Obstacle> {
        // With the lattice a constant, squares get a loop without a branch but the last.
        match self.ground.view.lattice {
            Lattice(None) => self.walk_on(Lattice(None), from, to, visit),
            hexes => self.walk_on(hexes, from, to, visit),
        }
    }

    #[inline(always)]
    fn walk_on(
        &self,
        lattice: Lattice,
        from: Point,
        to: Point,
        mut visit: impl FnMut(Direction, Point) -> Result<(), Obstacle>,
    ) -> Result<(), Obstacle> {
        let [(first, firsts), (second, seconds)] = self.split(from, to);
        let mut at = from;
        let mut error = 0;
        let steps = firsts + seconds;
        let headings = [first, second];
        let on_squares = [first, second].map(direction_of);
        let (ground, is_bare) = (self.ground, self.ground.overlay.is_empty());
        for _ in 0..steps {
            error += 2 * seconds;
            let exits = if is_bare { ground.view.exits(at) } else { ground.exits(at) };
            let direction = |kind: usize| {
                if lattice.is_hex() {
                    lattice.direction(at, headings[kind])
                } else {
                    on_squares[kind]
                }
            };
            // Where the line runs between two hexes either will do, but along the ragged edge of
            // the grid only one is there.
            let is_forced = lattice.is_hex() && error == steps && exits & bit(direction(0)) == 0;
            let kind = usize::from(error > steps || is_forced);
            error -= kind as i32 * 2 * steps;
            let direction = direction(kind);
            if exits & bit(direction) == 0 {
                return Err(self.blame(at, headings[kind]));
            }
            at = lattice.advanced(at, headings[kind], 1);
            visit(direction, at)?;
        }
        Ok(())
    }

    /// What makes a step illegal.
    #[cold]
    fn blame(&self, from: Point, (x, y): Heading) -> Obstacle {
        let (view, lattice) = (self.ground.view, self.ground.view.lattice);
        let to = lattice.advanced(from, (x, y), 1);
        let wall = |at| (!self.ground.is_walkable(at)).then_some(Obstacle { at, kind: Kind::Wall });
        let fence = |(at, way)| Obstacle { at, kind: Kind::Fence(way) };
        if lattice.sides().contains(&(x, y)) {
            return wall(to).unwrap_or(fence((from, (x, y))));
        }
        let (across, down) = (Point::new(to.x, from.y), Point::new(from.x, to.y));
        let ways = [(from, (x, 0)), (from, (0, y)), (across, (0, y)), (down, (x, 0))];
        let barred = ways.into_iter().find(|&(at, way)| view.is_barred(at, direction_of(way)));
        [to, across, down].into_iter().find_map(wall).unwrap_or(fence(barred.unwrap_or(ways[0])))
    }

    #[inline]
    fn even_leg(&self, from: Point, to: Point) -> Leg {
        let view = self.ground.view;
        // On hexes a step along either heading costs the same, whichever direction it is taken for.
        let cost = |(heading, steps)| {
            steps as u64 * view.rules.cost(direction_of(heading), view.lightest())
        };
        let [first, second] = self.split(from, to);
        Leg { to, price: cost(first) + cost(second), dearest: NO_HALT }
    }
}

impl Gauge for Stepped<'_> {
    #[inline]
    fn ground(&self) -> Overlaid<'_> {
        self.ground
    }

    fn measure(&self, from: Point, to: Point) -> Leg {
        if self.is_even {
            return self.even_leg(from, to);
        }
        self.test(from, to, Burden::MAX).unwrap_or_else(|_| unreachable!("the leg is clear"))
    }

    fn test(&self, from: Point, to: Point, limit: Burden) -> Result<Leg, Obstacle> {
        if self.is_even {
            return self.walk(from, to, |_, _| Ok(())).map(|()| self.even_leg(from, to));
        }
        let limit = limit.min(NO_HALT);
        let mut leg = Leg { to, price: 0, dearest: 0 };
        self.walk(from, to, |direction, at| {
            let entered = burden(self.ground, at);
            if entered > limit && at != to {
                return Err(Obstacle { at, kind: Kind::Dear(limit) });
            }
            leg.price += self.ground.step_cost(direction, at);
            leg.dearest = leg.dearest.max(entered & NO_HALT);
            Ok(())
        })?;
        Ok(leg)
    }

    /// Nothing: the path must stay a cheapest one.
    fn turn_price(&self, _: Point) -> u64 {
        0
    }

    fn cuts(&self) -> Cuts {
        Cuts {
            walls: cuts_corners(self.ground),
            dear_ground: self.ground.view.rules.moves != Moves::Four,
        }
    }
}
