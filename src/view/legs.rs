//! Whether a mover can go straight from one position to another, and what that costs.

use super::ground::Ground;
use super::overlay::Overlaid;
use crate::model::direction::{HEADINGS, bit, direction_of, each};
use crate::model::geometry::Point;
use crate::model::lattice::Heading;

/// What stops a slide.
#[derive(Clone, Copy)]
pub enum Snag {
    Position(Point),
    /// The barred crossing from this position along this heading.
    Crossing(Point, Heading),
}

/// Offers `visit` each position that a footprint touches as it slides between two positions of a
/// square grid, until it gives an answer. They are those of the bounding box with
/// `|cross(q - from, to - from)| < dx + dy`, which is one span of each row along the longer axis.
/// It starts at `to`, near which a leg that is being lengthened tends to fail.
#[inline(always)]
fn sweep<T>(from: Point, to: Point, mut visit: impl FnMut(Point) -> Option<T>) -> Option<T> {
    let (dx, dy) = to.gap(from);
    let (sign_x, sign_y) = to.heading(from);
    let (long, short) = (dx.max(dy), dx.min(dy));
    let (along, across) =
        if dx >= dy { ((sign_x, 0), (0, sign_y)) } else { ((0, sign_y), (sign_x, 0)) };
    (0..short + 1).find_map(|row| {
        let first = if row <= 1 { 0 } else { (row - 1) * long / short };
        let last = if row + 1 >= short { long } else { ((row + 1) * long - 1) / short + 1 };
        let origin = to.advanced(across, row);
        (first..last + 1).find_map(|column| visit(origin.advanced(along, column)))
    })
}

/// What stops a footprint from sliding between two different positions of a square grid, if it
/// may only touch the positions that `fit`. Where it starts need not.
#[inline(always)]
pub fn snag(ground: Overlaid, from: Point, to: Point, fit: impl Fn(Point) -> bool) -> Option<Snag> {
    let unfit = sweep(from, to, |at| (!fit(at) && at != from).then_some(Snag::Position(at)));
    if unfit.is_some() || !ground.view.has_bars() { unfit } else { fence(ground, from, to) }
}

/// As [`snag`], for a footprint that may touch any walkable position.
#[inline(never)]
pub fn wall_snag(ground: Overlaid, from: Point, to: Point) -> Option<Snag> {
    if ground.has_walls() {
        return snag(ground, from, to, |at| ground.is_walkable(at));
    }
    let wall = touched_wall(&ground.view.ground, from, to).map(Snag::Position);
    if wall.is_some() || !ground.view.has_bars() { wall } else { fence(ground, from, to) }
}

/// Each position that a slide touches is a neighbour of one that its line rounds to. So in the open
/// this reads one byte a step.
#[inline(always)]
fn touched_wall(ground: &Ground, from: Point, to: Point) -> Option<Point> {
    const ONE: i64 = 1 << 32;
    let (dx, dy) = to.gap(from);
    let (sign_x, sign_y) = to.heading(from);
    let is_touched = |at: Point| {
        let (x, y) = to.gap(at);
        from.gap(at) == (dx - x, dy - y) && (x * dy - y * dx).abs() < dx + dy
    };
    let (long, short) = (dx.max(dy), dx.min(dy));
    let (along, across) =
        if dx >= dy { ((sign_x, 0), (0, sign_y)) } else { ((0, sign_y), (sign_x, 0)) };
    let slope = i64::from(short) * ONE / i64::from(long.max(1));
    let [forwards, sideways] = [along, across].map(|way| ground.layout.distance(way));
    let first = ground.layout.index(to);
    (0..long + 1).find_map(|column| {
        let row = ((i64::from(column) * slope + ONE / 2) >> ONE.ilog2()) as i32;
        let index = first.wrapping_add_signed((column * forwards + row * sideways) as isize);
        let closed = !ground.around[index];
        if closed == 0 {
            return None;
        }
        let middle = to.advanced(along, column).advanced(across, row);
        let mut closed = each(closed).map(|direction| middle.advanced(HEADINGS[direction], 1));
        closed.find(|&at| is_touched(at) && at != from && ground.weight_at(at) == 0)
    })
}

/// A barred crossing towards `to` between two positions that the slide touches.
fn fence(ground: Overlaid, from: Point, to: Point) -> Option<Snag> {
    let (dx, dy) = from.gap(to);
    let (sign_x, sign_y) = from.heading(to);
    let is_touched = |(x, y): (i32, i32)| x <= dx && y <= dy && (x * dy - y * dx).abs() < dx + dy;
    sweep(from, to, |at| {
        let mut onward = [(sign_x, 0), (0, sign_y)].into_iter().filter(|&way| way != (0, 0));
        let barred = onward.find(|&way| {
            ground.view.is_barred(at, direction_of(way))
                && is_touched(from.gap(at.advanced(way, 1)))
        });
        barred.map(|way| Snag::Crossing(at, way))
    })
}

/// The cost of a run of steps in one direction, if the two are in line and each step is legal.
pub fn run_cost(ground: Overlaid, from: Point, to: Point) -> Option<u64> {
    let lattice = ground.view.lattice;
    let (heading, steps) = lattice.run(from, to)?;
    let (mut at, mut cost) = (from, 0);
    for _ in 0..steps {
        let next = lattice.advanced(at, heading, 1);
        let direction = direction_of(at.heading(next));
        (ground.exits(at) & bit(direction) != 0).then_some(())?;
        at = next;
        cost += ground.step_cost(direction, next);
    }
    Some(cost)
}

/// Whether a leg is a run of legal steps or, on squares, a line along which the footprint slides.
#[inline]
pub fn is_clear(ground: Overlaid, from: Point, to: Point) -> bool {
    if from == to {
        return ground.is_walkable(from);
    }
    let slides = || wall_snag(ground, from, to).is_none();
    run_cost(ground, from, to).is_some() || !ground.view.lattice.is_hex() && slides()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::geometry::Rect;

    #[test]
    fn a_slide_meets_a_wall_just_where_it_touches_one() {
        let (area, to) = (Rect::new(0, 0, 25, 25), Point::new(12, 12));
        let mut ground = Ground::new(area).unwrap();
        for wall in area.points() {
            area.points()
                .for_each(|at| ground.weight[ground.layout.index(at)] = (at != wall).into());
            ground.relink(area);
            for from in area.points().filter(|&from| from != to) {
                let expected = sweep(from, to, |at| (at == wall && at != from).then_some(at));
                assert_eq!(touched_wall(&ground, from, to), expected, "from {from:?}");
            }
        }
    }
}
