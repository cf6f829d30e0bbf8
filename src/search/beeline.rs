//! Routes of two runs that cost no more than open ground would, and what the overlay makes of a run.

use super::frontier::Course;
use crate::model::direction::{HEADINGS, bit, direction_of};
use crate::model::geometry::{Point, Rect};
use crate::model::lattice::Heading;
use crate::model::mover::Moves;
use crate::path::Route;
use crate::support::memory::Fallible;
use crate::view::View;

/// The overlay is asked about so many steps of a run at once.
const STEPS_AT_A_TIME: i32 = 16;
const FEW_ENDS: u64 = 256;

/// Where the canonical route across open ground turns from its first run into its second.
#[inline]
pub fn bend(view: &View, from: Point, to: Point) -> Point {
    let (from, to) = (view.lattice.axial(from), view.lattice.axial(to));
    let ((dx, dy), heading) = (from.gap(to), from.heading(to));
    // On hexes, only the diagonal along which one coordinate rises as the other falls is a step.
    let has_diagonal = match view.lattice.is_hex() {
        true => heading.0 != heading.1,
        false => view.rules.moves != Moves::Four,
    };
    let turn =
        if has_diagonal { from.advanced(heading, dx.min(dy)) } else { Point::new(from.x, to.y) };
    view.lattice.cell(turn)
}

/// The end that a search would choose if nothing were in the way, and what ending there costs in all.
/// It gives up where looking at every end would take longer than a search.
pub fn best_end(course: &Course) -> Option<(Point, u64)> {
    if let Some(end) = course.goals.only_point() {
        let cost = course.ground.view.least_cost(course.start, end) + course.goals.get(0).cost;
        return course.ground.may_end(end).then_some((end, cost));
    }
    // Lines are not tried by the thousand here, where no slice would be charged for them.
    let steps =
        if course.goals.needs_line() { 0 } else { course.heuristic.steps_from(course.start) };
    let mut left = FEW_ENDS + steps.min(1 << 14).pow(2) / 16;
    for goal in course.goals.iter() {
        let ends = goal.bounds().intersect(course.ground.view.bounds()).area() as u64;
        left = left.checked_sub(ends + course.goals.len() as u64)?;
    }
    let (view, mut best) = (course.ground.view, None);
    for (y, columns) in course.goals.spans(view.bounds()) {
        for end in columns.map(|x| Point::new(x, y)) {
            let (walk, distance) =
                (view.least_cost(course.start, end), view.lattice.squared(course.start, end));
            let is_better = |cost| best.is_none_or(|best| (cost, distance, y, end.x) < best);
            if is_better(walk)
                && course.ground.may_end(end)
                && let Some((_, cost)) =
                    course.paid_at(end).filter(|&(_, cost)| is_better(walk + cost))
            {
                best = Some((walk + cost, distance, y, end.x));
            }
        }
    }
    best.map(|(cost, _, y, x)| (Point::new(x, y), cost))
}

/// Whether each step of a run is legal on the view, and as cheap as any.
#[inline(always)]
fn is_plain(view: &View, from: Point, heading: Heading, steps: i32) -> bool {
    let is_light = |at| view.is_uniform() || view.weight(at) == view.lightest();
    let (mut at, own) = (from, direction_of(heading) % 8);
    (0..steps).all(|_| {
        let step = if view.lattice.is_hex() { view.lattice.direction(at, heading) } else { own };
        let is_legal = view.exits(at) & bit(step) != 0;
        at = at.advanced(HEADINGS[step], 1);
        is_legal && is_light(at)
    })
}

/// Whether the overlay leaves each step of a run as it is on the view, where they are all legal.
#[inline(never)]
fn is_unhampered(course: &Course, from: Point, to: Point) -> bool {
    let (ground, lattice) = (course.ground, course.ground.view.lattice);
    let (heading, steps) =
        (lattice.axial(from).heading(lattice.axial(to)), lattice.steps(from, to));
    let after = |steps| lattice.advanced(from, heading, steps);
    let is_free = |at: Point| {
        let step = lattice.direction(at, heading);
        !course.halts_at(at)
            && ground.exits(at) & bit(step) != 0
            && ground.zoning(at.advanced(HEADINGS[step], 1)).extra_cost == 0
    };
    (0..steps).step_by(STEPS_AT_A_TIME as usize).all(|first| {
        let end = steps.min(first + STEPS_AT_A_TIME);
        let area = Rect::from(after(first)).union(after(end).into());
        !ground.overlay.touches(area) || (first..end).map(after).all(is_free)
    })
}

/// Whether a route that was found without the overlay is as good under it. Since an overlay only
/// makes steps dearer, it is then still a cheapest one.
pub fn is_untouched(course: &Course, route: &Route) -> bool {
    let is_as_it_was = |(from, to, id)| match id {
        None => is_unhampered(course, from, to),
        Some(id) => {
            let link = course.ground.view.links.find(from, id);
            link.is_some_and(|link| course.cost_of(link) == Some(link.cost.into()))
        }
    };
    course.ground.may_end(route.end()) && route.legs().all(is_as_it_was)
}

/// Says whether one run and then the other make a route to a walkable `end`.
#[inline(never)]
pub fn straight(course: &Course, end: Point, route: &mut Route) -> Fallible<bool> {
    let (view, start) = (course.ground.view, course.start);
    let lattice = view.lattice;
    let is_open = |from, to| {
        let heading = lattice.axial(from).heading(lattice.axial(to));
        is_plain(view, from, heading, lattice.steps(from, to))
    };
    let is_clear = |&turn: &Point| {
        is_open(start, turn)
            && is_open(turn, end)
            && (course.ground.overlay.is_empty()
                || is_unhampered(course, start, turn) && is_unhampered(course, turn, end))
    };
    // The other order turns at the opposite corner of their parallelogram.
    let turn = bend(view, start, end);
    let [from, via, to] = [start, turn, end].map(|point| lattice.axial(point));
    let other = lattice.cell(Point::new(from.x + to.x - via.x, from.y + to.y - via.y));
    let Some(turn) = [turn, other].into_iter().find(is_clear) else { return Ok(false) };
    route.begin(start)?;
    route.run_to(turn)?;
    route.run_to(end).map(|()| true)
}
