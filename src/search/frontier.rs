//! What both engines share: the trip, the open list, and the best end so far.
//!
//! An engine settles every node whose `f = g + h` is up to *and including* the best cost. Every
//! node of every cheapest path then has its exact `g`, whatever admissible heuristic was used and
//! in whatever order nodes came. Choosing the end, and tracing back from it, by fixed rules among
//! just those nodes makes the route depend on the map alone: not on landmarks, tables or slices.

use super::heuristic::Heuristic;
use super::open::OpenList;

use crate::model::geometry::Point;
use crate::model::goals::Goals;
use crate::tile::{Tile, TileSteps, TileZones};
use crate::view::links::Link;
use crate::view::overlay::Overlaid;

/// All that an engine is asked.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub ground: Overlaid<'a>,
    pub start: Point,
    pub goals: Goals<'a>,
    pub heuristic: &'a Heuristic,
}

impl Course<'_> {
    /// Nothing leaves a halt, unless the trip starts there.
    #[inline]
    pub fn halts_at(&self, position: Point) -> bool {
        self.ground.overlay.worst.halts
            && position != self.start
            && self.ground.zoning(position).halts
    }

    /// Of a link, if it is legal.
    #[inline(never)]
    pub fn cost_of(&self, link: &Link) -> Option<u64> {
        self.ground.cost_of(link).filter(|_| !self.halts_at(link.from))
    }

    /// A tile's steps under the overlay. `zones` is left empty where none touches it.
    pub fn steps(&self, tile: Tile, zones: &mut Option<TileZones>) -> TileSteps {
        let mut steps = TileSteps::overlaid(self.ground, tile, zones);
        zones.iter().for_each(|zones| steps.halt(zones, tile, Some(self.start)));
        steps
    }

    /// The goal that a path ending here pays for, and its cost.
    #[inline(never)]
    pub fn paid_at(&self, position: Point) -> Option<(usize, u64)> {
        self.ground.paid_at(self.goals, position)
    }
}

#[derive(Clone, Copy)]
pub struct End {
    pub position: Point,
    /// Of the path alone.
    pub g: u64,
    rank: Rank,
}

/// The least wins, by each member in turn.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    closeness: i64,
    cost: u64,
    /// From the start, squared.
    distance: i64,
    y: i32,
    x: i32,
}

impl End {
    /// With that of its goal.
    pub fn cost(&self) -> u64 {
        self.rank.cost
    }

    pub fn closeness(&self) -> i64 {
        self.rank.closeness
    }
}

#[derive(Default)]
pub struct Frontier {
    pub open: OpenList,
    /// The highest `f` that is of use: at first by the cost limit, then by the best end.
    pub bound: u64,
    /// What the cheapest goal costs. It is left out of `f`, which keeps that small.
    pub base: u64,
    pub end: Option<End>,
    /// In units of about a node's time. It depends on no cache, and on landmarks only if used.
    pub work: u64,
}

impl Frontier {
    /// Offers a position that meets a goal of this cost.
    #[inline]
    pub fn offer(&mut self, course: &Course, position: Point, g: u64, goal_cost: u64) {
        if g + (goal_cost - self.base) <= self.bound {
            self.bound = g + (goal_cost - self.base);
            self.rank(course, position, g, (0, g + goal_cost));
        }
    }

    /// Takes the position as the end if none so far ranks better.
    #[inline(never)]
    pub fn rank(
        &mut self,
        course: &Course,
        position: Point,
        g: u64,
        (closeness, cost): (i64, u64),
    ) {
        let distance = course.ground.view.lattice.squared(course.start, position);
        let rank = Rank { closeness, cost, distance, y: position.y, x: position.x };
        if self.end.is_none_or(|end| rank < end.rank) {
            self.end = Some(End { position, g, rank });
        }
    }
}
