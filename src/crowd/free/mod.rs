//! Discs that move at any angle. Every move is worked out first, and then all are made.
//!
//! 1. Each unit that is awake becomes a `body`, with the course that it would take alone.
//! 2. `pairs` finds those that may touch, and who gives way to whom.
//! 3. `contacts` pushes their moves apart, with the `walls` last.
//! 4. `progress` makes the moves, and sees who has arrived, is lost or is stuck.

mod body;
mod contacts;
mod pairs;
mod progress;
mod walls;

pub use walls::{Footing, Walls};

use super::Scene;
use super::codec::{Sink, Source};
use super::roster::Roster;
use crate::model::error::Result;
use crate::support::memory::Fallible;
use body::{Body, Role};
use pairs::{Neighbours, Pair};

/// What a disc remembers of its last steps. Times are the distances that it could have walked in
/// them, so that nothing depends on a game's speeds or tick rate.
#[derive(Clone, Copy, Default)]
pub struct Gait {
    /// For how long it has made little headway.
    pub stall: i32,
    /// Grows with each detour round other units, and wears off as it gets on.
    pub setbacks: i32,
    /// The right of way that the one who pushed it has lent it.
    pub lent_urge: u64,
    /// Another has changed its move in the last step, and since its last waypoint.
    pub is_touched: bool,
    pub is_jostled: bool,
    /// A wall holds it although its waypoint is in view, so it sets out again from a centre.
    pub is_snagged: bool,
}

impl Gait {
    pub fn write(&self, sink: &mut impl Sink) {
        sink.word(self.stall as u32);
        sink.word(self.setbacks as u32);
        sink.long(self.lent_urge);
        sink.flags([self.is_touched, self.is_jostled, self.is_snagged]);
    }

    pub fn read(source: &mut Source) -> Result<Self> {
        let stall = source.within(0..=progress::LONGEST_STALL)?;
        let (setbacks, lent_urge) = (source.within(0..=progress::MOST_SETBACKS)?, source.long()?);
        let [is_touched, is_jostled, is_snagged] = source.flags()?;
        Ok(Self { stall, setbacks, lent_urge, is_touched, is_jostled, is_snagged })
    }
}

/// Working memory.
#[derive(Default)]
pub struct Steering {
    /// Those that are awake, by rising id; then the others in the order in which they were met.
    bodies: Vec<Body>,
    pairs: Vec<Pair>,
    neighbours: Neighbours,
}

impl Steering {
    /// Changes no unit.
    pub fn prepare(&mut self, roster: &Roster, scene: Scene) -> Fallible {
        self.bodies.clear();
        self.pairs.clear();
        self.bodies.try_reserve(roster.awake.len())?;
        for id in roster.awake.iter() {
            let mut body = Body::at_rest(roster, id);
            body.rouse(roster, scene);
            if body.role == Role::Walking {
                body.choose_course(roster, scene);
                body.urge = contacts::urge(roster.agent(id));
            } else {
                body.urge = roster.agent(id).gait.lent_urge;
            }
            self.bodies.push(body);
        }
        self.neighbours.find(roster, scene, &mut self.bodies, &mut self.pairs)
    }

    pub fn advance(&mut self, roster: &mut Roster, scene: Scene) {
        contacts::solve(roster, scene, &mut self.bodies, &mut self.pairs);
        let units = || self.bodies.iter().filter(|body| body.role != Role::Landing);
        units().for_each(|body| progress::make_move(roster, scene, body));
        units()
            .filter(|body| body.role == Role::Waiting)
            .for_each(|body| progress::take_link(roster, scene, body));
    }
}
