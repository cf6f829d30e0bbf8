//! The steps that a unit would take if it cannot take its own, the best first.

use super::course::beside;
use super::floor::{Holder, footprint, for_new_cells};
use super::sidestep::Sidesteps;
use super::street::{Move, Street};
use super::stride::{STEP_TIME, Stride};
use super::tariff::{BARRED, STEP};
use crate::crowd::agent::Task;
use crate::crowd::unit::CELL;
use crate::crowd::vector::centre;
use crate::model::direction::{Direction, Directions, each, opposite};
use crate::model::geometry::{Point, Rect};

/// A unit that stands looks so far along a row of others for its end.
const LONGEST_ROW: usize = 8;

/// A step gets a walker on if it leads nearer to the position so far along its course.
const LOOKOUT: usize = 12;

/// Up to eight directions, four bits each.
#[derive(Clone, Copy, Default)]
pub struct Choices(u32);

impl Choices {
    const PRESENT: u32 = 8;

    /// Each has its score in the high bits, and its direction in the three lowest.
    fn of(scored: &mut [i64]) -> Self {
        scored.sort_unstable();
        Self(scored.iter().rev().fold(0, |rest, &it| rest << 4 | Self::PRESENT | it as u32 & 7))
    }

    pub fn pop(&mut self) -> Option<Direction> {
        let first = (self.0 != 0).then_some(self.0 as Direction & 7);
        self.0 >>= 4;
        first
    }
}

/// Whoever presses a unit to move, and where it wants to be.
#[derive(Clone, Copy)]
pub struct Pusher {
    pub id: u32,
    pub target: Rect,
}

/// How many steps part two footprints that overlap; else 0.
fn depth(one: Rect, other: Rect) -> i32 {
    let across = (one.right() - other.x).min(other.right() - one.x);
    across.min(one.bottom() - other.y).min(other.bottom() - one.y).max(0)
}

/// How deep a footprint lies in the way of a walker's next few steps.
fn hindrance(walker: &Stride, pusher: Pusher, place: Rect) -> i32 {
    // One that is itself being pushed off its course will not take those steps.
    let is_on_course = walker
        .course
        .walk(walker.position)
        .next()
        .is_some_and(|(_, at)| at == pusher.target.corner());
    let steps = if is_on_course { walker.size() + place.width + 1 } else { 0 };
    let ahead = walker.course.walk(walker.position).take(steps as usize);
    let depths = ahead.map(|(_, at)| depth(footprint(at, walker.size()), place));
    depths.fold(depth(pusher.target, place), i32::max)
}

impl Street<'_> {
    /// Only steps that can be undone are offered, so nobody is forced over a ledge.
    pub fn choices(&self, id: u32, pusher: Option<Pusher>, among: Directions) -> Choices {
        let (agent, tariff) = (self.roster.agent(id), self.tariff(id));
        let stride @ &Stride { position, course, .. } = &agent.stride;
        let is_stacked = stride.is_stacked(self.floor);
        let is_forced = pusher.is_some() || is_stacked;
        if let (Task::Steer(wish), false) = (agent.task, is_forced) {
            let second = self.steered_steps(id, wish)[1].filter(|&step| among >> step & 1 != 0);
            return second.map_or(Choices::default(), |step| Choices::of(&mut [step as i64]));
        }
        let sidesteps = Sidesteps::new(tariff, position, &course);
        let one_step = i64::from(STEP * u32::from(tariff.view.weight(position)));
        let slack = 1 + i64::from(4 * stride.waited.min(2 * STEP_TIME) / STEP_TIME);
        let lookout = course.walk(position).take(LOOKOUT).last().map(|(_, at)| at);
        let (mut scored, mut count, dice) = ([0; 8], 0, self.dice(id));
        for step in each(tariff.view.exits(position) & among) {
            let Move { to, .. } = Move::by(position, step);
            if course.first() == Some(step) || !tariff.allows(to, opposite(step)) {
                continue;
            }
            let gets_on =
                lookout.is_some_and(|it| tariff.distance(to, it) < tariff.distance(position, it));
            if !is_forced && !gets_on {
                continue;
            }
            let mut score = if course.is_empty() {
                let swaps =
                    |it: Pusher| self.stride(it.id).position == to && self.may_swap(id, it.id);
                let pushed = if pusher.is_some_and(swaps) { 0 } else { self.row_length(id, step) };
                let price = i64::from(tariff.price(step, to)) + one_step * pushed;
                // One of a group keeps it round, by where the row that it pushes will end.
                price
                    + agent.berth.map_or(0, |berth| {
                        let start = centre(self.lattice, position, stride.size());
                        let step = centre(self.lattice, to, stride.size()) - start;
                        let end = start + step.scaled(pushed as i32 + 1, 1);
                        2 * one_step * i64::from((end - berth.anchor).length()) / i64::from(CELL)
                    })
            } else {
                let rejoining = sidesteps.after(step);
                // Round a corner, what leads nearer may be a step back.
                if !is_forced && rejoining.turns_back() {
                    continue;
                }
                i64::from(rejoining.extra) + one_step * i64::from(rejoining.turns_back())
            };
            if let Some(pusher) = pusher {
                if !self.makes_room(id, to, pusher) {
                    continue;
                }
                let after = hindrance(self.stride(pusher.id), pusher, footprint(to, stride.size()));
                score += one_step * i64::from(after) * if course.is_empty() { 2 } else { 1 };
            }
            score += one_step * self.bulk(id, to);
            if is_stacked {
                score += i64::from(BARRED) * stride.shared_cells(self.floor, to) as i64;
            }
            // The longer it waits, the heavier the ground that it will cross to get on.
            if is_forced || score < one_step * slack {
                scored[count] = score << 8 | (dice >> (8 * step)) as i64 & 0xf8 | step as i64;
                count += 1;
            }
        }
        Choices::of(&mut scored[..count])
    }

    /// Among large units one step may not be enough, but it must lead out of the pusher's way.
    pub fn makes_room(&self, id: u32, to: Point, pusher: Pusher) -> bool {
        let (stride, walker) = (self.stride(id), self.stride(pusher.id));
        let hinders = |at| hindrance(walker, pusher, footprint(at, stride.size()));
        depth(pusher.target, footprint(to, stride.size())) == 0
            || hinders(to) < hinders(stride.position)
    }

    /// How much harder a step is for the large units that it involves.
    fn bulk(&self, id: u32, to: Point) -> i64 {
        let (stride, mut bulk) = (self.stride(id), 0);
        // This only spares a crowd of small units the look.
        if self.roster.largest > 1 {
            for_new_cells(stride.position, to, stride.size(), |cell| {
                if let Holder::One(other) = self.floor.cell(cell).holder() {
                    bulk += stride.size() + self.stride(other).size() - 2;
                }
            });
        }
        bulk.into()
    }

    /// How many units a step would have to push along. A row that ends on a wall counts as long.
    fn row_length(&self, id: u32, step: Direction) -> i64 {
        let stride = self.stride(id);
        let is_held = |at: Point| match stride.size {
            1 => self.floor.cell(at).holder() != Holder::Nobody,
            _ => stride.shared_cells(self.floor, at) > 0,
        };
        let (view, mut at) = (self.view(id), stride.position);
        let heading = view.lattice.axial(at).heading(view.lattice.axial(beside(at, step)));
        for length in 0..LONGEST_ROW {
            at = view.lattice.advanced(at, heading, 1);
            if view.weight(at) == 0 {
                break;
            }
            if !is_held(at) {
                return length as i64;
            }
        }
        LONGEST_ROW as i64
    }
}
