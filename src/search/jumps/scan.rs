//! Finds the jumps from a node: to the next positions where a cheapest path may turn.

use super::goal_box::GoalBox;
use crate::index::jumps::Jumps;
use crate::model::direction::*;
use crate::model::geometry::{Point, Rect};
use crate::support::memory::Fallible;
use crate::view::View;
use crate::view::ground::IRREGULAR;

/// A trunk pauses after so many steps. That bounds the work in one node, and a trunk that leads
/// away from the goal is often never taken up again.
const LONGEST_TRUNK: i32 = 32;
/// A ray with its jump-ahead bit nearly always ends at a jump point, so only a longer one is checked.
const TRUSTED_RAY: i32 = 32;

/// Of one node: four rays, and two for each step of four trunks.
pub const MOST_JUMPS: usize = 8 + 8 * LONGEST_TRUNK as usize;

/// A position, and the cost to it from the node.
#[derive(Clone, Copy)]
pub struct Spot {
    pub position: Point,
    index: usize,
    pub cost: u64,
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub view: &'a View,
    pub jumps: &'a Jumps,
    pub goals: &'a GoalBox,
}

impl Scanner<'_> {
    /// Hands `found` the next jump points, or on rough ground the neighbours. Returns a rectangle that
    /// holds the node and its trunks: nothing but what lies in line with that bears on the jumps.
    #[inline(always)]
    pub fn scan(
        &self,
        position: Point,
        arrival: Direction,
        found: &mut impl FnMut(Spot, Direction) -> Fallible,
    ) -> Fallible<Rect> {
        let (view, ground) = (self.view, &self.view.ground);
        let from = Spot { position, index: ground.layout.index(position), cost: 0 };
        let (pruning, roughness) = (view.rules.pruning, ground.roughness(from.index));
        if roughness != 0
            || self.goals.area.contains(position)
            || arrival == NOWHERE && ground.weight[from.index] == 0
        {
            let onward = pruning.forward[if roughness == IRREGULAR { NOWHERE } else { arrival }];
            for step in each(view.exits_at(from.index) & onward) {
                let cost =
                    view.rules.cost(step, ground.weight[ground.layout.neighbour(from.index, step)]);
                found(self.advanced(from, step, 1, cost), step)?;
            }
            return Ok(position.into());
        }
        let directions = pruning.canonical[arrival][usize::from(ground.around[from.index])];
        let weight = if view.is_uniform() { view.lightest() } else { ground.weight[from.index] };
        let straight = view.rules.cost(EAST, weight);
        self.cast(from, directions & pruning.rays, self.goals.in_line(position), straight, found)?;
        let (mut low, mut high) = (position, position);
        for trunk in each(directions & pruning.trunks) {
            let end = self.trunk(from, trunk, view.rules.cost(trunk, weight), straight, found)?;
            low = Point::new(low.x.min(end.x), low.y.min(end.y));
            high = Point::new(high.x.max(end.x), high.y.max(end.y));
        }
        Ok(Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1))
    }

    #[inline(always)]
    fn advanced(&self, from: Spot, direction: Direction, steps: i32, step_cost: u64) -> Spot {
        let offset = self.view.ground.layout.offset(direction);
        Spot {
            position: from.position.advanced(HEADINGS[direction], steps),
            index: from.index.wrapping_add_signed(offset * steps as isize),
            cost: from.cost + step_cost * steps as u64,
        }
    }

    /// Follows `rays`, whose first steps are legal, each to its jump point if it has one.
    #[inline(always)]
    fn cast(
        &self,
        from: Spot,
        rays: Directions,
        to_goals: Directions,
        step_cost: u64,
        found: &mut impl FnMut(Spot, Direction) -> Fallible,
    ) -> Fallible {
        let ahead = self.jumps.ahead[from.index];
        for ray in each(rays & (ahead | to_goals)) {
            let length = self.jumps.ray_length(from.position, ray);
            let intercepted = match to_goals & bit(ray) {
                0 => None,
                _ => self.goals.intercept(from.position, length),
            };
            let end = self.advanced(from, ray, intercepted.unwrap_or(length), step_cost);
            let is_forced =
                || length <= TRUSTED_RAY || self.jumps.forced[end.index] & bit(ray) != 0;
            if intercepted.is_some() || ahead & bit(ray) != 0 && is_forced() {
                found(end, ray)?;
            }
        }
        Ok(())
    }

    /// Casts the rays that branch off a trunk at once, so that nothing between is queued.
    /// Returns where it ends.
    #[inline(always)]
    fn trunk(
        &self,
        from: Spot,
        trunk: Direction,
        step_cost: u64,
        ray_cost: u64,
        found: &mut impl FnMut(Spot, Direction) -> Fallible,
    ) -> Fallible<Point> {
        let Self { view, jumps, goals } = *self;
        let branches = view.rules.pruning.branches[trunk];
        let last = goals.pause(from.position, trunk).min(LONGEST_TRUNK);
        let (mut steps, mut index) = (0, from.index);
        loop {
            steps += 1;
            index = view.ground.layout.neighbour(index, trunk);
            let ahead = jumps.ahead[index];
            if ahead & (branches | bit(trunk)) == 0 && steps < last {
                continue;
            }
            let here = self.advanced(from, trunk, steps, step_cost);
            let ends = ahead & bit(trunk) != 0;
            if steps == last || jumps.trunks_turn && ends && jumps.forced[index] & bit(trunk) != 0 {
                return found(here, trunk).map(|()| here.position);
            }
            self.cast(here, branches, 0, ray_cost, found)?;
            if ends {
                return Ok(here.position);
            }
        }
    }
}
