//! Routes that cost no more than open ground would, found without a search.
//!
//! Such a route takes the steps of two runs, in any order. Where obstacles are few and small, a
//! great many orders tie, and an engine would settle them all.

use super::frontier::Course;
use crate::model::direction::{Directions, bit, direction_of};
use crate::model::geometry::Point;
use crate::model::lattice::Heading;
use crate::model::mover::Moves;
use crate::path::Route;
use crate::support::memory::{Fallible, Grow};
use crate::view::View;
use crate::view::overlay::Overlaid;

/// A weave gives up at an obstacle that turns it aside, or back, for more steps than this.
const LARGEST_OBSTACLE: usize = 12;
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

#[derive(Clone, Copy)]
struct Run {
    heading: Heading,
    steps: usize,
}

#[inline(never)]
fn runs(view: &View, start: Point, end: Point) -> [Run; 2] {
    let (lattice, turn) = (view.lattice, bend(view, start, end));
    [(start, turn), (turn, end)].map(|(from, to)| Run {
        heading: lattice.axial(from).heading(lattice.axial(to)),
        steps: lattice.steps(from, to) as usize,
    })
}

/// Takes steps along one heading, where they are legal and as cheap as any.
#[derive(Clone, Copy)]
struct Stride<'a> {
    ground: Overlaid<'a>,
    heading: Heading,
    /// On squares with no overlay: the step's bit, which is the same everywhere.
    plain: Option<Directions>,
}

impl<'a> Stride<'a> {
    #[inline(always)]
    fn new(ground: Overlaid<'a>, heading: Heading) -> Self {
        let is_plain = !ground.view.lattice.is_hex() && ground.overlay.is_empty();
        Self { ground, heading, plain: is_plain.then(|| bit(direction_of(heading) % 8)) }
    }

    #[inline(always)]
    fn from(self, from: Point) -> Option<Point> {
        let Some(step) = self.plain else { return any_step(self.ground, from, self.heading) };
        let (view, to) = (self.ground.view, from.advanced(self.heading, 1));
        (view.exits(from) & step != 0 && (view.is_uniform() || view.weight(to) == view.lightest()))
            .then_some(to)
    }

    #[inline(never)]
    fn follow(self, mut at: Point, steps: usize) -> Option<Point> {
        for _ in 0..steps {
            at = self.from(at)?;
        }
        Some(at)
    }
}

#[inline(never)]
fn any_step(ground: Overlaid, from: Point, heading: Heading) -> Option<Point> {
    let to = ground.view.lattice.advanced(from, heading, 1);
    let is_legal = ground.exits(from) & bit(direction_of(from.heading(to))) != 0;
    let is_plain =
        || ground.view.weight(to) == ground.view.lightest() && !ground.zoning(to).hampers();
    (is_legal && is_plain()).then_some(to)
}

/// Says whether one run and then the other make a route to a walkable `end`.
#[inline(never)]
pub fn straight(ground: Overlaid, start: Point, end: Point, route: &mut Route) -> Fallible<bool> {
    let follow = |from, run: Run| Stride::new(ground, run.heading).follow(from, run.steps);
    let [a, b] = runs(ground.view, start, end);
    let turn =
        |[first, second]: [Run; 2]| follow(start, first).filter(|&it| follow(it, second).is_some());
    let Some(turn) = [[a, b], [b, a]].into_iter().find_map(turn) else { return Ok(false) };
    route.begin(start)?;
    route.run_to(turn)?;
    route.run_to(end).map(|()| true)
}

#[derive(Default)]
pub struct Weave {
    /// For each step: its run, and whether the other has yet to be tried there.
    trail: Vec<(u8, bool)>,
}

impl Weave {
    /// Threads between small obstacles, depth first, and says whether that makes a route. It keeps
    /// steps of both runs in hand for as long as it can, since either may be needed to dodge.
    pub fn route(
        &mut self,
        ground: Overlaid,
        start: Point,
        end: Point,
        route: &mut Route,
    ) -> Fallible<bool> {
        let (lattice, runs) = (ground.view.lattice, runs(ground.view, start, end));
        let strides = runs.map(|run| Stride::new(ground, run.heading));
        let len = runs[0].steps + runs[1].steps;
        self.trail.clear();
        self.trail.try_hold(len)?;
        let (mut at, mut left, mut wanted) = (start, runs.map(|run| run.steps), 0);
        let (mut deflected, mut retreats) = (0, 0);
        while self.trail.len() < len {
            // Runs stay long: one gives way only once it is far ahead of the other.
            if 4 * left[wanted] * runs[1 - wanted].steps
                <= 3 * left[1 - wanted] * runs[wanted].steps
            {
                wanted = 1 - wanted;
            }
            let own = if left[wanted] > 0 { strides[wanted].from(at) } else { None };
            let other = if left[1 - wanted] > 0 { strides[1 - wanted].from(at) } else { None };
            let (run, to, has_other) = match (own, other) {
                (Some(to), other) => (wanted, to, other.is_some()),
                (None, Some(to)) => (1 - wanted, to, false),
                (None, None) => {
                    let mut recent = self.trail.iter().rev().take(LARGEST_OBSTACLE);
                    let Some(back) = recent.position(|&(_, has_other)| has_other) else {
                        return Ok(false);
                    };
                    retreats += back + 1;
                    if retreats > LARGEST_OBSTACLE + self.trail.len() / 2 {
                        return Ok(false);
                    }
                    let fork = self.trail.len() - 1 - back;
                    wanted = 1 - usize::from(self.trail[fork].0);
                    for run in self.trail.drain(fork..).map(|(run, _)| usize::from(run)) {
                        (at, left[run]) =
                            (lattice.advanced(at, runs[run].heading, -1), left[run] + 1);
                    }
                    (wanted, lattice.advanced(at, runs[wanted].heading, 1), false)
                }
            };
            deflected = if run == wanted { 0 } else { deflected + 1 };
            if deflected > LARGEST_OBSTACLE {
                return Ok(false);
            }
            self.trail.push((run as u8, has_other));
            (at, left[run]) = (to, left[run] - 1);
        }
        route.begin(start)?;
        for steps in self.trail.chunk_by(|a, b| a.0 == b.0) {
            route.run_to(lattice.advanced(
                route.end(),
                runs[usize::from(steps[0].0)].heading,
                steps.len() as i32,
            ))?;
        }
        Ok(true)
    }
}
