//! Discs that move at any angle. Every move is worked out first, and then all are made.
//!
//! 1. Each unit that is awake becomes a `body`, with the `course` that it would take alone.
//! 2. `pairs` finds those that may touch, and `manners` says who gives way to whom.
//! 3. `contacts` pushes their moves apart, with the `walls` last.
//! 4. `progress` makes the moves, and sees who has arrived, is lost or is stuck.

mod body;
mod contacts;
mod course;
mod gait;
mod manners;
mod pairs;
mod progress;
mod walls;

pub use gait::Gait;
pub use walls::{Footing, Walls};

use super::Scene;
use super::roster::Roster;
use crate::support::memory::{Fallible, Grow};
use body::{Body, Role};
use pairs::Pairs;

/// Working memory.
#[derive(Default)]
pub struct Steering {
    /// Those that are awake, by rising id; then the others in the order in which they were met.
    bodies: Vec<Body>,
    pairs: Pairs,
    pushed_in: Vec<u32>,
}

impl Steering {
    /// Changes no unit.
    pub fn prepare(&mut self, roster: &Roster, scene: Scene) -> Fallible {
        self.bodies.clear();
        self.bodies.try_reserve(roster.awake.len())?;
        for id in roster.awake.iter() {
            let number = self.bodies.len();
            self.bodies.push(Body::at_rest(roster, id));
            let body = &mut self.bodies[number];
            body.rouse(roster, scene);
            if body.role == Role::Walking {
                course::choose(body, roster, scene);
            }
        }
        self.pairs.find(roster, scene, &mut self.bodies)?;
        self.pushed_in.try_assign(std::iter::repeat_n(0, self.bodies.len()))
    }

    pub fn advance(&mut self, roster: &mut Roster, scene: Scene) {
        contacts::solve(roster, scene, &mut self.bodies, &mut self.pairs.all, &mut self.pushed_in);
        let mut waiting = 0;
        for body in self.bodies.iter().filter(|body| body.role != Role::Landing) {
            progress::make_move(roster, scene, body);
            waiting += usize::from(body.role == Role::Waiting);
        }
        for body in self.bodies.iter().filter(|body| body.role == Role::Waiting).take(waiting) {
            progress::take_link(roster, scene, body);
        }
    }
}
