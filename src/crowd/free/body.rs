//! A disc within one step: all that its contacts read and write, side by side.

use super::gait::{Urge, own_urge};
use super::walls::Footing;
use crate::crowd::Scene;
use crate::crowd::buckets::SMALL_REACH;
use crate::crowd::roster::Roster;
use crate::crowd::unit::State;
use crate::crowd::vector::Vector;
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
    pub is_solid: bool,
    /// As on the roster's shelves.
    pub is_small: bool,
    pub order: Option<u32>,
    pub start: Footing,
    pub radius: i32,
    pub speed: i32,
    /// Where it would end by itself, and the waypoint that it would then head for.
    pub course: Footing,
    pub next: u32,
    /// The heading of its waypoint, and the one that it takes, which walls and corners may bend.
    pub aim: Vector,
    pub heading: Vector,
    /// Its move as contacts have left it so far, and the position that this leads to.
    pub shift: Vector,
    pub position: Point,
    /// The sum of the headings in which it would get out of others' way.
    pub sidestep: Vector,
    /// How far it bears to the right. Until that is chosen, how far one ahead of it did.
    pub swerve: i32,
    pub last_swerve: i32,
    pub was_touched: bool,
    pub is_retreating: bool,
    pub is_wary: bool,
    /// It nears a corner of its way, such as a door's; and it or a neighbour does.
    pub is_at_corner: bool,
    pub is_cramped: bool,
    /// A contact has changed its move.
    pub is_pushed: bool,
    meets: u8,
    /// Its right of way, and the heading in which it lends that.
    pub urge: Urge,
    pub thrust: Vector,
    /// The greatest urge with which it was pushed, and the heading of that push.
    pub pushed_with: Urge,
    pub pushed_along: Vector,
}

impl Body {
    /// What it can meet. A walker that comes towards it.
    pub const OPPOSER: u8 = 2;
    /// One that stands; one with its order that has got as far as it can; and one that will not yield.
    pub const STANDER: u8 = 4;
    pub const FELLOW: u8 = 8;
    pub const OBSTACLE: u8 = 16;
    /// A walker with its order that has met an obstacle.
    pub const WARNING: u8 = 32;
    /// One that it overlaps by more than it may.
    pub const PILE: u8 = 64;

    #[inline(always)]
    pub fn at_rest(roster: &Roster, id: u32) -> Self {
        let (agent, pose) = (roster.agent(id), roster.pose(id));
        let start = Footing { place: pose.place.into(), position: pose.position };
        Self {
            id,
            is_solid: agent.is_solid(pose),
            is_small: agent.radius + agent.unit.speed as i32 <= SMALL_REACH,
            order: agent.order(),
            start,
            radius: agent.radius,
            course: start,
            next: agent.way.next,
            position: start.position,
            last_swerve: agent.gait.swerve,
            was_touched: agent.gait.is_touched,
            is_retreating: agent.gait.retreat > 0,
            is_wary: agent.is_wary,
            urge: own_urge(agent, id).max(agent.gait.lent_urge),
            thrust: agent.gait.thrust,
            ..Self::default()
        }
    }

    /// Lets it be moved, if it can be.
    #[inline(always)]
    pub fn rouse(&mut self, roster: &Roster, scene: Scene) {
        let (agent, pose) = (roster.agent(self.id), roster.pose(self.id));
        let is_stranded =
            roster.placed.len() > 0 && scene.maps.view(agent.unit.mover).weight(pose.position) == 0;
        if agent.is_fixed(pose) || agent.has_jumped || pose.state == State::Crossing || is_stranded
        {
            return;
        }
        self.speed = agent.speed_at(scene.maps.view(agent.unit.mover), pose.position);
        self.role = if pose.state == State::Walking { Role::Walking } else { Role::Standing };
    }

    #[inline(always)]
    pub fn walks(&self) -> bool {
        matches!(self.role, Role::Walking | Role::Waiting)
    }

    #[inline(always)]
    pub fn is_comrade_of(&self, other: &Self) -> bool {
        self.order.is_some() && self.order == other.order
    }

    /// The move of its course.
    #[inline(always)]
    pub fn wish(&self) -> Vector {
        self.course.place - self.start.place
    }

    #[inline(always)]
    pub fn meet(&mut self, what: u8, is_so: bool) {
        self.meets |= if is_so { what } else { 0 };
    }

    #[inline(always)]
    pub fn has_met(&self, what: u8) -> bool {
        self.meets & what != 0
    }
}
