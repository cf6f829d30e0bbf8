//! Bends a course round traffic, by a short A* search that ends on the old course.
//!
//! A step is tolled for each course that takes it the other way, so streams sort themselves into
//! lanes and narrow passages become one-way for as long as they are busy. A position that many
//! courses share is tolled too, so a stream widens where there is room. A unit that is alone pays
//! no toll, and so keeps to its cheapest path.

use super::course::{Course, beside};
use super::floor::{Holder, for_new_cells};
use super::nodes::Nodes;
use super::street::Street;
use super::stride::Stride;
use super::tariff::{BARRED, STEP, Tariff};
use crate::model::direction::{Direction, each, opposite};
use crate::model::geometry::Point;
use crate::support::memory::Fallible;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_EXPANDED: usize = 400;
/// On ground of weight 1, for each course that comes the other way.
const ONCOMING_TOLL: u32 = 5;
/// And for each course through a position, beyond so many.
const CROWDING_TOLL: u32 = 2;
const FREE_FLOW: u32 = 10;
/// In steps.
const NEAR: usize = 4;
/// For a teammate that would have to step aside, and a walker that would hold it up. Going round
/// one takes two more steps at most.
const STANDING_TOLL: u32 = 2 * STEP + STEP / 4;
const SLOWER_TOLL: u32 = 3 * STEP;

impl Street<'_> {
    /// For the units in the way of a move. Walkers count only if it `is_near`, or they will be gone.
    #[inline(always)]
    pub fn unit_toll(&self, id: u32, from: Point, to: Point, size: i32, is_near: bool) -> u32 {
        let mut toll = 0;
        for_new_cells(from, to, size, |at| {
            let counts = match self.floor.cell(at).holder() {
                Holder::Nobody => is_near && !self.floor.cell(at).is_vacant(),
                Holder::One(other) => is_near || !self.walks(other),
                Holder::Several => true,
            };
            if counts {
                toll = toll.max(self.cell_toll(id, at));
            }
        });
        toll
    }

    fn cell_toll(&self, id: u32, at: Point) -> u32 {
        let cell = self.floor.cell(at);
        let other = match cell.holder() {
            Holder::One(other) => other,
            Holder::Several => return BARRED,
            Holder::Nobody => {
                let is_slow = self.leavers(at).any(|other| self.is_slower(other, id));
                return if is_slow { SLOWER_TOLL } else { 0 };
            }
        };
        match () {
            () if other == id => 0,
            () if !self.gives_way(other, id) && !self.overlap(id, other) => BARRED,
            () if self.stride(id).size == 1 && self.is_fellow(other, id) => 0,
            () if !self.walks(other) => STANDING_TOLL,
            () if self.is_slower(other, id) => SLOWER_TOLL,
            () => 0,
        }
    }
}

/// What one unit pays for steps.
struct Tolls<'a> {
    street: &'a Street<'a>,
    id: u32,
    tariff: Tariff<'a>,
    /// The least on its course. Tolls and the heuristic are scaled by it.
    weight: u32,
}

impl Tolls<'_> {
    #[inline(always)]
    fn toll(&self, from: Point, step: Direction, depth: usize) -> u32 {
        let size = self.tariff.view.size();
        let (floor, to) = (&self.street.floor, beside(from, step));
        let oncoming = u32::from(floor.inflow(from)[opposite(step) % 8]);
        let crowding = floor.total_inflow(to).saturating_sub(FREE_FLOW);
        match self.street.unit_toll(self.id, from, to, size, depth < NEAR) {
            BARRED => BARRED,
            toll => (toll + ONCOMING_TOLL * oncoming + CROWDING_TOLL * crowding) * self.weight,
        }
    }
}

#[derive(Default)]
pub struct Detours {
    open: BinaryHeap<Reverse<u64>>,
}

impl Detours {
    pub fn reserve(&mut self) -> Fallible {
        self.open.clear();
        Ok(self.open.try_reserve(8 * MOST_EXPANDED + 1)?)
    }

    /// Returns the work done, in nodes.
    pub fn improve(&mut self, street: &mut Street, nodes: &mut Nodes, id: u32) -> usize {
        let Stride { position, course, size, .. } = *street.stride(id);
        street.stride_mut(id).is_doubtful = false;
        let tariff = street.tariff(id);
        let weights = course.walk(position).map(|(_, at)| tariff.view.weight(at));
        let weight = weights.filter(|&weight| weight > 0).min().unwrap_or(1).into();
        let tolls = Tolls { street, id, tariff, weight };

        // Its own course is on the floor too, but meets itself only where it turns back.
        let (mut prices, mut end, mut tolled) = ([0; Course::MOST + 1], position, 0);
        for (n, (step, at)) in course.walk(position).enumerate() {
            let toll = match tariff.allows(end, step) {
                true => tolls.toll(end, step, n),
                false => BARRED,
            };
            prices[n + 1] = prices[n] + tariff.price(step, at) + toll;
            tolled += toll;
            end = at;
        }
        let mut work = 1 + course.len() / 8;
        if tolled > STEP * weight {
            street.floor.count_course(position, &course, -1);
            let tolls = Tolls { street, id, tariff, weight };
            let (found, expanded) = self.search(&tolls, nodes, &prices[..=course.len()], end);
            street.floor.count_course(position, found.as_ref().unwrap_or(&course), 1);
            let stride = street.stride_mut(id);
            stride.course = found.unwrap_or(course);
            stride.has_strayed |= found.is_some();
            work += course.len() / 4 + expanded;
        }
        work * (usize::from(size) + tariff.rect_count() / 8)
    }

    /// `prices` are those of the old course, up to each of its positions.
    fn search(
        &mut self,
        tolls: &Tolls,
        nodes: &mut Nodes,
        prices: &[u32],
        end: Point,
    ) -> (Option<Course>, usize) {
        let (tariff, Stride { position: start, course: old, .. }) =
            (tolls.tariff, tolls.street.stride(tolls.id));
        nodes.begin(*start);
        for (station, (_, at)) in (1..).zip(old.walk(*start)) {
            nodes.at(at).station = station;
        }
        let whole = prices[old.len()];
        let (mut least, mut joint, mut expanded) = (whole, None, 0);
        let estimate = |at| tariff.distance(at, end) * tolls.weight;
        // Of two that promise the same, the one that is further on.
        let key = |promise: u32, depth: u8, number: usize| {
            Reverse(u64::from(promise) << 32 | u64::from(!depth) << 16 | number as u64)
        };
        self.open.clear();
        self.open.push(key(estimate(*start), 0, nodes.number(*start)));
        while let Some(Reverse(entry)) = self.open.pop() {
            let (promise, at) = ((entry >> 32) as u32, nodes.position(entry as u16));
            let node = *nodes.at(at);
            if promise >= least || expanded == MOST_EXPANDED {
                break;
            }
            if promise != node.price + estimate(at) {
                continue;
            }
            expanded += 1;
            let (station, depth) = (usize::from(node.station), usize::from(node.depth));
            let total = node.price + whole - prices[station];
            if station > 0 && total < least && depth + old.len() - station <= Course::MOST {
                least = total;
                joint = Some(at);
            }
            if depth == Course::MOST {
                continue;
            }
            for step in each(tariff.view.exits(at)) {
                let to = beside(at, step);
                let (bare, known) = (node.price + tariff.price(step, to), nodes.at(to).price);
                if bare >= known || bare + estimate(to) >= least {
                    continue;
                }
                let price = bare + tolls.toll(at, step, depth);
                let promise = price + estimate(to);
                if price < known && promise < least {
                    let next = nodes.at(to);
                    next.price = price;
                    next.step = step as u8;
                    next.depth = node.depth + 1;
                    self.open.push(key(promise, node.depth + 1, nodes.number(to)));
                }
            }
        }
        let found =
            joint.and_then(|at| nodes.course_to(at)?.joined(old, nodes.at(at).station.into()));
        (found, expanded)
    }
}
