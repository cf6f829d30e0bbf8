//! Which trips are worth a dive, and on what terms. It follows from the cells and the arguments alone.

use super::{Basis, Terms};
use crate::index::jumps::{FEW_CORNERS, has_even_weights};
use crate::model::direction::EAST;
use crate::model::geometry::Point;
use crate::search::engine::SHORT_TRIP;
use crate::search::frontier::Course;
use crate::tile::SIDE;
use crate::view::View;

/// With more links than this, none of them is ruled out one by one.
const FEW_LINKS: usize = 64;
/// In steps. Where jumps are quick, no dive gains on a shorter trip.
const QUICK_TRIP: u64 = 128;
/// An obstacle that is at least so wide, or so long, is large.
const LARGEST_OBSTACLE: i32 = 24;
const STEPS_PER_GLANCE: usize = 3;
/// A line that meets fewer obstacles is jumped quickly, if it needs a detour.
const SCATTERED: u32 = 3;
/// The share of open country that is walkable.
const OPEN_PERCENT: u64 = 85;
/// A dense map has a corner on more than one position in so many.
const POSITIONS_PER_CORNER: usize = 5;
/// A plateau is narrow if it is so many times as long as it is wide.
const NARROW: i32 = 8;

/// What a dive may spend.
#[derive(Clone, Copy, Default)]
struct Allowance {
    /// The slack, in steps.
    detour: u64,
    /// Visits to tiles: for any trip, and for each tile's worth of its steps.
    visits: u32,
    visits_per_tile: u32,
}

/// For a way that is as cheap as open ground, or none.
const NO_DETOUR: Allowance = Allowance { detour: 0, visits: 16, visits_per_tile: 4 };
const SHORT_DETOUR: Allowance = Allowance { detour: 5, visits: 64, visits_per_tile: 32 };
const LONG_DETOUR: Allowance = Allowance { detour: 10, visits: 64, visits_per_tile: 56 };
/// Jumps cost by the plateau's area. So in their place, a dive has at most so many visits for each
/// tile of that, and for each tile's worth of its steps.
const VISITS_BEFORE_JUMPS: u32 = 5;

impl Allowance {
    fn visits(self, steps: u32) -> u32 {
        self.visits + self.visits_per_tile * steps / SIDE as u32
    }
}

/// The most that a dive of so many steps may have.
pub fn most_visits(view: &View, steps: u32) -> u32 {
    if has_even_weights(view) { LONG_DETOUR } else { NO_DETOUR }.visits(steps)
}

/// Whether walls are many, and mostly single positions, between which jumps are short.
fn is_rubble(view: &View) -> bool {
    let corners = view.ground.corner_count;
    corners > FEW_CORNERS && 4 * corners >= view.bounds().area() - view.walkable_count()
}

/// Among more walls, plateaus are small and detours long, which both favours jumps.
fn is_open_country(view: &View) -> bool {
    view.walkable_count() as u64 * 100 >= view.bounds().area() as u64 * OPEN_PERCENT
}

/// Whether detours add up all along a long trip. A mover that cuts corners needs far fewer.
fn is_dense(view: &View) -> bool {
    view.ground.corner_count * POSITIONS_PER_CORNER > view.bounds().area()
        && !(view.rules.cuts_corners() && is_open_country(view))
}

/// How many obstacles the straight line to the end meets, or `None` if one of them is large. A long
/// dive is then unlikely to get through, and this costs far less than one that does not. Dear ground
/// counts as a wall, and a thin wall as large.
fn small_obstacles(view: &View, start: Point, end: Point) -> Option<u32> {
    const ONE: i32 = 1 << 16;
    let is_obstacle = |at| view.bounds().contains(at) && view.weight(at) != view.lightest();
    let is_small = |at: Point, heading| {
        let extent = |sign: i32| {
            let beside = (1..LARGEST_OBSTACLE).map(|n| at.advanced(heading, sign * n));
            beside.take_while(|&it| is_obstacle(it)).count()
        };
        1 + extent(1) + extent(-1) < LARGEST_OBSTACLE as usize
    };
    let (dx, dy) = start.gap(end);
    let steps = dx.max(dy).max(1);
    let slope = [end.x - start.x, end.y - start.y].map(|gap| gap * ONE / steps);
    let (mut count, mut was_inside) = (0, false);
    for n in (0..steps).step_by(if view.has_bars() { 1 } else { STEPS_PER_GLANCE }) {
        let [x, y] = slope.map(|slope| (slope * n + ONE / 2) >> ONE.ilog2());
        let at = Point::new(start.x + x, start.y + y);
        // The dive will want the exits too, and most positions have all of them.
        let is_hemmed = view.exits(at) != u8::MAX;
        if is_hemmed && view.has_bars() && (0..8).any(|way| view.is_barred(at, way)) {
            return None;
        }
        let is_inside = (is_hemmed || !view.is_uniform()) && is_obstacle(at);
        if is_inside && !was_inside {
            (is_small(at, (1, 0)) && is_small(at, (0, 1))).then_some(())?;
            count += 1;
        }
        was_inside = is_inside;
    }
    Some(count)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum When {
    #[default]
    Never,
    /// Once the jumps have had their start.
    Later,
    First,
}

/// What a dive has to offer a trip.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    pub when: When,
    allowance: Allowance,
    may_jump: bool,
}

impl Prospect {
    pub fn of(course: &Course, may_jump: bool) -> Self {
        let (view, start) = (course.ground.view, course.start);
        let are_jumps_quick = may_jump && !is_rubble(view);
        let plain = |when| Self {
            when: if are_jumps_quick { when } else { When::First },
            allowance: NO_DETOUR,
            may_jump,
        };
        let Some(end) = course.goals.only_point().filter(|_| has_even_weights(view)) else {
            return plain(When::Later);
        };
        let steps = view.lattice.steps(start, end) as u64;
        if steps < QUICK_TRIP && are_jumps_quick && course.ground.overlay.is_empty() {
            return Self::default();
        }
        if steps < SHORT_TRIP {
            return Self { when: When::First, allowance: SHORT_DETOUR, may_jump };
        }
        let [first, second] = Basis::of(view, start, end).steps;
        // Along a narrow plateau an engine has little to do, and a dive meets many levels.
        let is_narrow =
            (may_jump || is_rubble(view)) && first.min(second) * NARROW < first + second;
        match small_obstacles(view, start, end) {
            None if course.ground.overlay.is_empty() => plain(When::Never),
            None => plain(When::Later),
            Some(_) if is_dense(view) || is_narrow => plain(When::First),
            Some(count) if are_jumps_quick && (count < SCATTERED || !is_open_country(view)) => {
                plain(When::First)
            }
            Some(_) => Self { when: When::First, allowance: LONG_DETOUR, may_jump },
        }
    }

    pub fn slack(self, view: &View) -> u64 {
        self.allowance.detour * view.rules.cost(EAST, view.lightest())
    }

    pub fn terms(self, course: &Course, basis: &Basis) -> Terms {
        let (allowance, [first, second]) = (self.allowance, basis.steps.map(|steps| steps as u32));
        let slack = match allowance.detour {
            0 => 0,
            _ => self.slack(course.ground.view).min(below_links(course)) as u32,
        };
        let tiles = (first * second / SIDE as u32 + first + second) / SIDE as u32;
        let most =
            if self.may_jump { allowance.visits + VISITS_BEFORE_JUMPS * tiles } else { u32::MAX };
        Terms { slack, visits: allowance.visits(first + second).min(most) }
    }
}

/// No path through a link to the only goal has less excess.
fn below_links(course: &Course) -> u64 {
    let (view, start) = (course.ground.view, course.start);
    let (links, Some(goal)) = (view.links.all(), course.goals.only_point()) else { return 0 };
    if links.len() > FEW_LINKS {
        return 0;
    }
    let through = links.iter().map(|link| {
        view.least_cost(start, link.from) + u64::from(link.cost) + course.heuristic.at(link.to)
    });
    through.min().map_or(u64::MAX, |cost| cost.saturating_sub(view.least_cost(start, goal)))
}
