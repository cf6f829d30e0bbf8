//! Cheapest costs, by Dijkstra's algorithm.

use super::{Board, Query, cells_of, holds};
use astar::{Point, Rect};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// The cost where there is no path.
pub const NONE: u64 = u64::MAX;

/// A cost for each position.
#[derive(Clone)]
pub struct Costs {
    bounds: Rect,
    values: Vec<u64>,
    /// What ending costs on each position that meets a goal.
    endings: HashMap<Point, u64>,
}

impl Costs {
    pub fn at(&self, position: Point) -> u64 {
        if !holds(self.bounds, position) {
            return NONE;
        }
        self.values[(position.y * self.bounds.width + position.x) as usize]
    }

    fn set(&mut self, position: Point, cost: u64) {
        self.values[(position.y * self.bounds.width + position.x) as usize] = cost;
    }

    pub fn of_ending(&self, position: Point) -> u64 {
        self.endings.get(&position).copied().unwrap_or(NONE)
    }
}

impl Board {
    /// The cost of a path from `start` to each position.
    pub fn costs_from(&self, start: Point, query: &Query) -> Costs {
        let can_leave = |position| position == start || !self.halts(position);
        let mut costs = self.flood([(start, 0)], query, false, can_leave);
        if !self.is_walkable(start) {
            costs.set(start, NONE);
        }
        costs
    }

    /// The cost of a path from each position to the goals.
    pub fn costs_to(&self, goals: &[Rect], query: &Query) -> Costs {
        let ending = |end| Some((end, query.ending(self, end, goals)?.0));
        let endings: HashMap<_, _> = self.walkable().filter_map(ending).collect();
        let on_arrival = self.flood(endings.clone(), query, true, |from| !self.halts(from));
        // Only a unit that starts on a halt can leave it.
        let mut costs = Costs { endings, ..on_arrival.clone() };
        for start in cells_of(self.bounds).filter(|&start| self.halts(start)) {
            let ways = self.edges(start, false);
            let totals = ways.map(|edge| edge.cost.saturating_add(on_arrival.at(edge.other)));
            let allowed = totals.filter(|&total| total <= query.limit());
            costs.set(start, allowed.fold(costs.at(start), u64::min));
        }
        costs
    }

    /// The cost of a path from `start` to each goal alone.
    pub fn costs_of_each(&self, start: Point, goals: &[Rect], query: &Query) -> Vec<u64> {
        let (walks, plain) = (self.costs_from(start, query), query.clone().without_goal_costs());
        let mut ends: Vec<_> = self.walkable().filter(|&end| walks.at(end) != NONE).collect();
        ends.sort_by_key(|&end| walks.at(end));
        let cost_of = |(number, &goal): (usize, &Rect)| {
            let end = ends.iter().find(|&&end| plain.ending(self, end, &[goal]).is_some())?;
            let cost = walks.at(*end) + query.goal_costs.get(number).unwrap_or(&0);
            (cost <= query.limit()).then_some(cost)
        };
        goals.iter().enumerate().map(|goal| cost_of(goal).unwrap_or(NONE)).collect()
    }

    fn flood(
        &self,
        sources: impl IntoIterator<Item = (Point, u64)>,
        query: &Query,
        backwards: bool,
        can_leave: impl Fn(Point) -> bool,
    ) -> Costs {
        let values = vec![NONE; cells_of(self.bounds).count()];
        let mut costs = Costs { bounds: self.bounds, values, endings: HashMap::new() };
        let mut queue = BinaryHeap::new();
        let offer = |costs: &mut Costs, queue: &mut BinaryHeap<_>, at: Point, cost| {
            if cost < costs.at(at) && cost <= query.limit() {
                costs.set(at, cost);
                queue.push(Reverse((cost, at.x, at.y)));
            }
        };
        sources.into_iter().for_each(|(at, cost)| offer(&mut costs, &mut queue, at, cost));
        while let Some(Reverse((cost, x, y))) = queue.pop() {
            let near = Point::new(x, y);
            if cost > costs.at(near) {
                continue;
            }
            for edge in self.edges(near, backwards) {
                if can_leave(if backwards { edge.other } else { near }) {
                    offer(&mut costs, &mut queue, edge.other, cost + edge.cost);
                }
            }
        }
        costs
    }

    /// The fewest points, as `Corners`, of any cheapest path: a breadth-first search in which a
    /// link, or a whole run, is one move.
    pub fn fewest_corners(&self, costs: &Costs, start: Point, end: Point) -> usize {
        let is_cheapest = |from, to, price: Option<u64>| {
            let before = if from == start { 0 } else { costs.at(from) };
            (from == start || !self.halts(from))
                && price.is_some_and(|price| before + price == costs.at(to))
        };
        let (mut corners, mut latest) = (HashMap::from([(start, 1)]), vec![start]);
        while !corners.contains_key(&end) {
            assert!(!latest.is_empty(), "{end:?} cannot be reached");
            for from in std::mem::take(&mut latest) {
                let count = corners[&from] + 1;
                // A run may stop where it meets an earlier corner, since one starts from there.
                let mut arrive =
                    |to| count == *corners.entry(to).or_insert_with(|| (latest.push(to), count).1);
                for edge in self.edges(from, false).filter(|edge| edge.link.is_some()) {
                    if is_cheapest(from, edge.other, Some(edge.cost)) {
                        arrive(edge.other);
                    }
                }
                for direction in self.lattice.directions() {
                    let (mut at, mut to) = (from, self.lattice.neighbour(from, direction));
                    while is_cheapest(at, to, self.step(at, to)) && arrive(to) {
                        at = to;
                        to = self.lattice.neighbour(to, direction);
                    }
                }
            }
        }
        corners[&end]
    }
}
