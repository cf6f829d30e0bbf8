//! A disc within one step: where it wants to go, before it has met any other.

use super::walls::{Footing, Walls};
use crate::crowd::Scene;
use crate::crowd::agent::{Agent, Task};
use crate::crowd::roster::Roster;
use crate::crowd::unit::{State, Unit};
use crate::crowd::vector::{HALF, ONE, Vector};
use crate::crowd::ways::{Ending, Waypoint};
use crate::model::geometry::Point;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// Nothing moves it in this step.
    #[default]
    Fixed,
    Standing,
    Walking,
    /// A walker at the start of a link.
    Waiting,
    /// No unit: it clears the far end of a link for the one with its id.
    Landing,
}

#[derive(Clone, Copy, Default)]
pub struct Body {
    pub id: u32,
    pub role: Role,
    pub start: Footing,
    pub radius: i32,
    pub speed: i32,
    /// Where it would end by itself, and the waypoint that it would then head for.
    pub course: Footing,
    pub next: u32,
    /// The heading of its waypoint, or zero.
    pub heading: Vector,
    /// Its move, as contacts have left it so far.
    pub shift: Vector,
    pub position: Point,
    /// A heading that is added to its own, to get out of the way of those who come towards it.
    pub sidestep: Vector,
    pub last_shift: Vector,
    /// The latest pass in which a contact changed its move; 0 if none has.
    pub pushed_in: u8,
    /// What it has run into.
    pub meets: u8,
    /// Its right of way, and the greatest with which it was pushed.
    pub urge: u64,
    pub pushed_with: u64,
}

impl Body {
    /// Bits of `meets`: a unit that will not yield; one of its group that has arrived; a walker;
    /// and one that it overlaps by more than it may.
    pub const OBSTACLE: u8 = 1;
    pub const FELLOW: u8 = 2;
    pub const WALKER: u8 = 4;
    pub const PILE: u8 = 8;

    #[inline(always)]
    pub fn at_rest(roster: &Roster, id: u32) -> Self {
        let (agent, pose) = (roster.agent(id), roster.pose(id));
        let start = Footing { place: pose.place.into(), position: pose.position };
        let (radius, next, last_shift) = (agent.radius, agent.way.next, pose.velocity.into());
        Self {
            id,
            start,
            radius,
            course: start,
            position: start.position,
            next,
            last_shift,
            ..Self::default()
        }
    }

    /// Lets it be moved, if it can be.
    #[inline(always)]
    pub fn rouse(&mut self, roster: &Roster, scene: Scene) {
        let (agent, pose) = (roster.agent(self.id), roster.pose(self.id));
        let view = scene.maps.view(agent.unit.mover);
        if agent.is_fixed(pose)
            || agent.has_jumped
            || pose.state == State::Crossing
            || view.weight(pose.position) == 0
        {
            return;
        }
        self.speed = agent.speed_at(view, pose.position);
        self.role = if pose.state == State::Walking { Role::Walking } else { Role::Standing };
    }

    #[inline(always)]
    pub fn choose_course(&mut self, roster: &Roster, scene: Scene) {
        let agent = roster.agent(self.id);
        let view = scene.maps.view(agent.unit.mover);
        if let Task::Steer(direction) = agent.task {
            self.heading = direction.heading();
            self.course =
                Walls::of(view, agent, direction).slide(self.start, direction.at_most(self.speed));
        } else {
            self.follow(agent, roster.ways.points(&agent.way), scene);
        }
        self.shift = self.course.place - self.start.place;
    }

    /// Walks its way for one tick, round any corners that it comes to.
    #[inline(always)]
    fn follow(&mut self, agent: &Agent, points: &[Waypoint], scene: Scene) {
        let view = scene.maps.view(agent.unit.mover);
        let mut left = self.speed;
        while let Some(waypoint) = points.get(self.next as usize) {
            if waypoint.leg != Waypoint::WALKED {
                if waypoint.link().is_some() && left == self.speed {
                    self.role = Role::Waiting;
                }
                return;
            }
            let mut target = Walls::for_ghost(view, Vector::ZERO).centre(waypoint.at());
            if let Some(berth) = agent.berth.filter(|_| self.next + 1 == agent.way.len) {
                let offset = berth.spot - target;
                let is_inside = offset.x.abs().max(offset.y.abs()) <= HALF;
                target =
                    if is_inside && agent.way.ending == Ending::Goal { berth.spot } else { target };
            }
            let ahead = target - self.course.place;
            let distance = ahead.length();
            if self.heading == Vector::ZERO && distance > 0 {
                self.heading = ahead.scaled(ONE, distance);
            }
            let walls = match agent.unit.has(Unit::GHOST) {
                true => Walls::for_ghost(view, ahead),
                false => Walls::of(view, agent, ahead),
            };
            let by = if distance > left { ahead.scaled(left, distance) } else { ahead };
            self.course = walls.slide(self.course, by);
            if self.course.place != target {
                return;
            }
            left = (left - distance - 1).max(0);
            self.next += 1;
        }
    }

    #[inline(always)]
    pub fn walks(&self) -> bool {
        matches!(self.role, Role::Walking | Role::Waiting)
    }

    #[inline(always)]
    pub fn wish(&self) -> Vector {
        self.course.place - self.start.place
    }
}
