//! Jump point search (Harabor and Grastien, "Online graph pruning for pathfinding on grid maps",
//! 2011): A* whose nodes are only the positions where a cheapest path may turn.
//!
//! Its pruning holds on even ground with no bars. So jumps stop at *rough* positions, which are
//! left by single steps. A node's successors depend on the direction from which it was reached, and
//! every direction that ties for its `g` is followed: otherwise which paths are met would depend on
//! which came first, and so on the heuristic.

mod cache;
mod goal_box;
mod scan;

pub use cache::JumpCache;
pub use goal_box::GoalBox;

use super::beeline::bend;
use super::frontier::{Course, End, Frontier};
use super::heuristic::Octile;
use crate::index::cross::Extent;
use crate::index::jumps::Jumps;
use crate::index::landmarks::PositionBounds;
use crate::index::work::lockstep::JUMPS_PER_UNIT;
use crate::model::direction::{FIRST_DIAGONAL, NOWHERE};
use crate::model::geometry::Point;
use crate::path::Route;
use crate::support::cpu::{at_its_best, prefetch};
use crate::support::memory::Fallible;
use crate::support::tally::{self, Work};
use cache::{Jump, Node};
use scan::Scanner;
use std::hint::select_unpredictable;
use std::ops::Range;

/// One search, for as long as a slice lasts.
pub struct JumpSearch<'a> {
    pub cache: &'a mut JumpCache,
    pub course: &'a Course<'a>,
    pub jumps: &'a Jumps,
    pub goals: &'a GoalBox,
    pub landmarks: Option<PositionBounds<'a>>,
    pub frontier: &'a mut Frontier,
    /// The frontier's work at which the slice ends.
    pub until: u64,
}

impl JumpSearch<'_> {
    pub fn begin(&mut self) -> Fallible {
        let (view, start) = (self.course.ground.view, self.course.start);
        debug_assert!(!view.lattice.is_hex() && self.course.ground.overlay.is_empty());
        // No cheapest path, and no jump, enters a position twice.
        let steps =
            view.ground.layout.len() as u64 * view.rules.cost(FIRST_DIAGONAL, view.heaviest());
        let dearest = steps + ((view.links.all().len() as u64) << u32::BITS);
        self.cache.open(self.jumps, dearest)?;

        // Costs differ by sums of these, so buckets that are narrower mostly hold exact ties.
        let rules = view.rules.at_weight(view.lightest());
        let gaps = [rules.diagonal - rules.straight, 2 * rules.straight - rules.diagonal];
        let width = gaps.into_iter().filter(|&gap| gap > 0).fold(rules.straight / 4, u64::min);
        let f = self.course.heuristic.at(start);
        self.frontier.open.reset(f, width)?;

        let first = self.cache.jump_to(start, NOWHERE, 0)?;
        let node = &mut self.cache.nodes[first.node as usize];
        node.g = self.cache.origin;
        node.parent = first.node;
        node.reached = first.direction_bit();
        node.waiting = first.direction_bit();
        if view.weight(start) != 0 {
            offer(self.course, self.frontier, start, 0);
        }
        self.frontier.open.push(f, first.arrival)
    }

    /// Says whether the search is over.
    pub fn advance(self) -> Fallible<bool> {
        at_its_best(
            #[inline(always)]
            || self.run(),
        )
    }

    #[inline(always)]
    fn run(mut self) -> Fallible<bool> {
        let octile = self.course.heuristic.as_octile();
        if let Some(landmarks) = &self.landmarks {
            self.cache.hold_labels(landmarks, self.course.ground.view)?;
        }
        while self.frontier.work < self.until {
            let Some((f, arrival)) = self.frontier.open.pop(self.frontier.bound)? else {
                return self.cache.close().map(|()| true);
            };
            if f <= self.frontier.bound {
                self.expand(arrival as usize, octile)?;
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn expand(&mut self, number: usize, octile: Option<Octile>) -> Fallible {
        let arrival = self.cache.arrivals[number];
        let from = &mut self.cache.nodes[arrival.node as usize];
        if from.waiting & 1 << arrival.direction == 0 {
            return Ok(());
        }
        from.waiting &= !(1 << arrival.direction);

        tally::count(Work::Jump);
        let (from_g, position, first) = (from.g, from.position(), arrival.first_jump as usize);
        let (range, kept) = match self.goals.cross.meets(self.cache.extents[number]) {
            true => self.scan(position, number)?,
            false => (first..first + usize::from(arrival.jump_count), self.cache.jumps.len()),
        };
        let JumpCache { nodes, arrivals, extents, jumps, labels, origin, dearest, effort, .. } =
            &mut *self.cache;
        let (course, frontier) = (self.course, &mut *self.frontier);
        effort.followed += range.len();
        frontier.work += 1 + range.len() as u64 / JUMPS_PER_UNIT;
        for jump in &jumps[range] {
            let g = from_g + jump.cost();
            if g > nodes[jump.node as usize].g || !reach(nodes, jump, arrival.node, g) {
                continue;
            }
            prefetch(arrivals, jump.arrival as usize);
            prefetch(extents, jump.arrival as usize);
            effort.improved += 1;
            let node = &mut nodes[jump.node as usize];
            let (position, g) = (node.position(), g - *origin);
            let mut h = octile.map_or_else(|| course.heuristic.at(position), |it| it.at(position));
            if let Some(landmarks) = &self.landmarks {
                let labels = &mut labels[jump.node as usize];
                if !std::mem::replace(&mut node.has_labels, true) {
                    *labels = landmarks.labels(course.ground.view.ground.layout.index(position));
                }
                h = h.max(landmarks.bound(labels));
            }
            if g + h <= frontier.bound
                && g <= *dearest
                && !(self.goals.area.contains(position) && offer(course, frontier, position, g))
            {
                frontier.open.push(g + h, jump.arrival)?;
            }
        }
        jumps.truncate(kept);
        Ok(())
    }

    /// Adds an arrival's jumps to the cache. Returns where they are, and how many of all jumps to
    /// keep once these have been followed: those that the goals may have shaped are of no later use.
    #[inline(never)]
    fn scan(&mut self, position: Point, number: usize) -> Fallible<(Range<usize>, usize)> {
        let cache = &mut *self.cache;
        let (first, direction) = (cache.jumps.len(), cache.arrivals[number].direction.into());
        let scanner =
            Scanner { view: self.course.ground.view, jumps: self.jumps, goals: self.goals };
        let extent = Extent::of(
            scanner.scan(position, direction, &mut |to, step| cache.add_jump(to, step))?,
        );
        let mut has_links = false;
        for link in self.course.ground.view.links.leaving(position.into()) {
            has_links = true;
            if let Some(cost) = self.course.cost_of(link) {
                cache.add_link(link.to, cost)?;
            }
        }
        if let Some(landmarks) = &self.landmarks {
            cache.hold_labels(landmarks, self.course.ground.view)?;
        }
        let found = first..cache.jumps.len();
        // Nor are those with links, since an edit far away may open or block their ends.
        if self.goals.cross.meets(extent) || has_links {
            return Ok((found, first));
        }
        let arrival = &mut cache.arrivals[number];
        arrival.first_jump = first as u32;
        arrival.jump_count = found.len() as u16;
        cache.extents[number] = extent;
        Ok((found, cache.jumps.len()))
    }

    pub fn trace(&mut self, end: End, route: &mut Route) -> Fallible {
        let view = self.course.ground.view;
        let last = self.cache.node_at(end.position)?;
        let mut node = &self.cache.nodes[last as usize];
        route.begin(end.position)?;
        while node.g != self.cache.origin {
            let parent = &self.cache.nodes[node.parent as usize];
            let (from, to) = (parent.position(), node.position());
            if node.by_link {
                let mut links = view.links.leaving(from.into());
                let link =
                    links.find(|link| link.to == to && u64::from(link.cost) == node.g - parent.g);
                route.link_to(from, link.expect("the link was followed").id)?;
            } else {
                route.run_to(bend(view, from, to))?;
                route.run_to(from)?;
            }
            node = parent;
        }
        route.reverse();
        Ok(())
    }
}

/// Takes a jump that gets to its node at no more than its `g`. Says whether that is news.
#[inline(always)]
fn reach(nodes: &mut [Node], jump: &Jump, parent: u32, g: u64) -> bool {
    let (node, direction) = (&mut nodes[jump.node as usize], jump.direction_bit());
    if g < node.g {
        node.g = g;
        node.parent = parent;
        node.by_link = jump.is_link();
        node.reached = direction;
        node.waiting = direction;
        return true;
    }
    let (is_new, old) = (node.reached & direction == 0, (node.parent, node.by_link));
    node.waiting |= direction & !node.reached;
    node.reached |= direction;
    // Of parents that tie, the earliest: it makes for few turns.
    let rank = |(parent, by_link): (u32, bool)| {
        let (Point { x, y }, g) = (nodes[parent as usize].position(), nodes[parent as usize].g);
        u128::from(g) << 64 | ((y as u128) << 32) | ((x as u128) << 1) | u128::from(by_link)
    };
    let new = (parent, jump.is_link());
    let (parent, by_link) = select_unpredictable(rank(new) < rank(old), new, old);
    nodes[jump.node as usize].parent = parent;
    nodes[jump.node as usize].by_link = by_link;
    is_new
}

/// Says whether the position is an end, and one that no path through it could better.
#[inline(never)]
fn offer(course: &Course, frontier: &mut Frontier, position: Point, g: u64) -> bool {
    course.paid_at(position).is_some_and(|(_, cost)| {
        frontier.offer(course, position, g, cost);
        cost == frontier.base
    })
}
