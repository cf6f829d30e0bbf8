//! Where a unit wants to go: along its way, a course at a time, or as it is steered.

use super::course::{Course, beside};
use super::street::{Move, Street, is_ready};
use super::stride::Junction;
use crate::crowd::agent::Task;
use crate::crowd::errand::Errand;
use crate::crowd::orders::Aim;
use crate::crowd::unit::{State, Unit};
use crate::crowd::vector::{Vector, centre};
use crate::crowd::ways::{Ending, Waypoint};
use crate::model::direction::{Direction, NOWHERE, bit, direction_of, each, opposite};
use crate::model::geometry::Point;
use crate::model::lattice::Lattice;
use std::ops::Range;

/// A course is filled up to the one length when it has shrunk to the other.
const FULL: usize = 32;
const LOW: usize = 20;

/// The steps of the leg that arrives at a waypoint.
fn leg_steps(lattice: Lattice, points: &[Waypoint], leg: usize) -> u32 {
    match points[leg].link() {
        _ if leg == 0 => 0,
        Some(_) => 1,
        None => lattice.steps(points[leg - 1].at(), points[leg].at()) as u32,
    }
}

#[inline(always)]
fn step_towards(lattice: Lattice, from: Point, to: Point) -> Direction {
    match lattice.is_hex() {
        true => lattice.direction(from, lattice.axial(from).heading(lattice.axial(to))),
        false => direction_of(from.heading(to)),
    }
}

impl Street<'_> {
    /// The move that a unit would make if it were alone, if that is legal.
    #[inline(always)]
    pub fn own_move(&self, id: u32) -> Option<Move> {
        let (stride, view) = (self.stride(id), self.view(id));
        let Some(step) = stride.course.first() else { return self.own_jump(id) };
        let own = Move::by(stride.position, step);
        let is_legal = view.exits(stride.position) & bit(step) != 0
            && (stride.yields_to.is_none() || view.exits(own.to) & bit(opposite(step)) != 0);
        is_legal.then_some(own)
    }

    fn own_jump(&self, id: u32) -> Option<Move> {
        let waits = self.roster.agent(id).unit.has(Unit::WAITS_AT_LINKS);
        self.link_here(id).filter(|_| !waits).map(|end| Move { step: NOWHERE, to: end.at() })
    }

    /// The far end of the link at whose start a walker is.
    fn link_here(&self, id: u32) -> Option<Waypoint> {
        let agent = self.roster.agent(id);
        let (stride, leg) = (&agent.stride, agent.stride.junction.leg);
        let is_there = stride.course.is_empty() && is_ready(agent) && self.walks(id);
        let end = *self
            .roster
            .waypoints(id)
            .get(leg as usize)
            .filter(|_| is_there && leg < agent.way.sound)?;
        let ground = self.scene.maps.ground(agent.unit.mover);
        ground.link_cost(end.link()?, stride.position, end.at()).map(|_| end)
    }

    pub fn pass_link(&mut self, id: u32) {
        let stride = self.stride_mut(id);
        let Junction { leg, rest, .. } = stride.junction;
        let rest = rest.saturating_sub(1);
        stride.junction = Junction { at: stride.position, leg: leg + 1, rest, ..stride.junction };
    }

    /// Takes up a new way. One that was patched starts behind the unit, which keeps its course if
    /// that still ends on it.
    pub fn begin_way(&mut self, id: u32) {
        let (agent, points) = (self.roster.agent(id), self.roster.waypoints(id));
        let (position, end, lattice) =
            (agent.stride.position, agent.stride.junction.at, self.lattice);
        let leg_through = |at: Point| {
            let steps = |n: usize| lattice.steps(points[n].at(), at);
            let mut walked =
                (1..agent.way.sound as usize).take_while(|&n| points[n].link().is_none());
            walked.find(|&n| {
                (steps(n - 1) + steps(n)) as u32 == leg_steps(lattice, points, n)
                    && lattice.cross(points[n - 1].at(), points[n].at(), at) == 0
            })
        };
        let kept = leg_through(end).filter(|_| agent.stride.junction.leg > 0);
        let (at, leg, course) = match (kept, leg_through(position)) {
            _ if points[0].at() == position => (position, 1, Course::default()),
            (Some(leg), _) => (end, leg, agent.stride.course),
            (None, Some(leg)) => (position, leg, Course::default()),
            (None, None) => return self.lose_way(id),
        };
        let steps_of =
            |legs: Range<usize>| -> u32 { legs.map(|leg| leg_steps(lattice, points, leg)).sum() };
        let whole = steps_of(0..points.len());
        let rest = whole - steps_of(0..leg) - lattice.steps(points[leg - 1].at(), at) as u32;
        let rest_from_next = whole - steps_of(0..points.len().min(agent.way.next as usize + 1));
        self.set_course(id, course);
        let agent = self.roster.agent_mut(id);
        agent.way.is_begun = true;
        agent.stride.junction = Junction { at, leg: leg as u32, rest, rest_from_next };
        agent.stride.has_strayed = !course.is_empty();
        agent.stride.tries = 0;
    }

    /// Lengthens a walker's course along its way, as far as the next link or unsound leg.
    #[inline(always)]
    pub fn follow_way(&mut self, id: u32) {
        let agent = self.roster.agent(id);
        let stride = &agent.stride;
        if stride.steps_left() <= stride.junction.rest_from_next {
            self.pass_waypoints(id);
        }
        let agent = self.roster.agent(id);
        if agent.stride.course.len() <= LOW && agent.stride.junction.leg < agent.way.sound {
            self.refill(id);
        }
    }

    /// Keeps the way's `next` abreast of the unit, so that edits behind it do not concern it.
    fn pass_waypoints(&mut self, id: u32) {
        let (agent, lattice) = (self.roster.agent(id), self.view(id).lattice);
        let (points, stride) = (self.roster.waypoints(id), &agent.stride);
        let (mut next, mut rest) = (agent.way.next, stride.junction.rest_from_next);
        while stride.steps_left() <= rest && next < stride.junction.leg.min(agent.way.sound) {
            next += 1;
            if next < agent.way.len {
                rest = rest.saturating_sub(leg_steps(lattice, points, next as usize));
            }
        }
        let agent = self.roster.agent_mut(id);
        agent.way.next = next;
        agent.stride.junction.rest_from_next = rest;
    }

    fn refill(&mut self, id: u32) {
        let (agent, view) = (self.roster.agent(id), self.view(id));
        let points = &self.roster.ways.points(&agent.way)[..agent.way.sound as usize];
        let (mut course, mut junction) = (agent.stride.course, agent.stride.junction);
        while let Some(end) = points.get(junction.leg as usize).filter(|end| end.link().is_none()) {
            if junction.at == end.at() {
                junction.leg += 1;
                continue;
            }
            if course.len() >= FULL {
                break;
            }
            let step = step_towards(view.lattice, junction.at, end.at());
            if view.exits(junction.at) & bit(step) == 0 {
                break;
            }
            junction.at = beside(junction.at, step);
            junction.rest = junction.rest.saturating_sub(1);
            course.push(step);
            if agent.stride.is_solid {
                self.floor.count_step(step, junction.at, 1);
            }
        }
        let stride = self.stride_mut(id);
        stride.is_doubtful |= course.len() > stride.course.len();
        stride.course = course;
        stride.junction = junction;
    }

    /// The legal steps within 45 degrees of a wish, the nearest first.
    pub fn steered_steps(&self, id: u32, wish: Vector) -> [Option<Direction>; 2] {
        let (view, from) = (self.view(id), self.stride(id).position);
        let mut best = [None; 2];
        for step in each(view.exits(from)) {
            let heading =
                centre(view.lattice, beside(from, step), 1) - centre(view.lattice, from, 1);
            let (along, across) = (wish.dot(heading), wish.cross(heading).abs());
            if along > 0 && across <= along {
                let mut found = Some(((across << 16) / along, step));
                for kept in &mut best {
                    if found.is_some() && (kept.is_none() || found < *kept) {
                        std::mem::swap(kept, &mut found);
                    }
                }
            }
        }
        best.map(|found| found.map(|(_, step)| step))
    }

    pub fn steer(&mut self, id: u32, wish: Vector) {
        let mut course = Course::default();
        self.steered_steps(id, wish)[0].into_iter().for_each(|step| course.push(step));
        self.set_course(id, course);
    }

    /// For a walker that comes to rest in this tick unless it steps on: ends its walk if it is done.
    #[inline(always)]
    pub fn check_arrival(&mut self, id: u32) {
        let stride = self.stride(id);
        let may_be_early = stride.has_strayed && stride.junction.rest == 0;
        if stride.course.is_empty() || may_be_early || self.roster.chasing.contains(id) {
            self.try_to_arrive(id);
        }
    }

    fn try_to_arrive(&mut self, id: u32) {
        let Some(errand) = Errand::of(self.roster, self.scene.orders, self.scene.maps, id) else {
            return;
        };
        let agent = self.roster.agent(id);
        let (way, stride) = (agent.way, &agent.stride);
        let is_at_end = way.len > 0 && stride.course.is_empty() && stride.junction.leg >= way.len;
        let is_gathering = matches!(errand.aim, Aim::Gather(_));
        let goal = match way.ending {
            Ending::Goal if is_at_end && is_gathering => Some(0),
            _ if is_gathering => None,
            Ending::Goal if is_at_end => errand.met_at(stride.position),
            _ => errand.settled_at(stride.position),
        };
        match goal {
            Some(goal) => self.halt(id, State::Arrived, goal),
            None if is_at_end && way.ending == Ending::Short => self.halt(id, State::Blocked, 0),
            None if is_at_end => self.lose_way(id),
            None => {}
        }
    }

    /// For a walker that has a way but no move: it waits at a link, or the way has been cut.
    pub fn stand_at_link(&mut self, id: u32) -> bool {
        let Some(link) = self.link_here(id).and_then(|end| end.link()) else { return false };
        self.halt(id, State::Crossing, link);
        true
    }

    pub fn halt(&mut self, id: u32, state: State, detail: u32) {
        self.roster.halt(id, state, detail, self.scene.now + 1);
        self.catch_up(id);
    }

    pub fn is_steered(&self, id: u32) -> Option<Vector> {
        if let Task::Steer(wish) = self.roster.agent(id).task { Some(wish) } else { None }
    }
}
