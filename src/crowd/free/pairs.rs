//! The pairs of discs that may touch within a step, and who gives way in each.
//!
//! No list of neighbours is ever cut short. A sleeper that one who is awake may touch is roused;
//! the sleepers beyond it stay fixed for this step, so a push spreads by one rank a tick.

use super::body::{Body, Role};
use super::walls::Footing;
use crate::crowd::Scene;
use crate::crowd::orders::Aim;
use crate::crowd::plan::will_not_yield;
use crate::crowd::roster::Roster;
use crate::crowd::unit::{CELL, State};
use crate::crowd::vector::{ONE, Vector, centre};
use crate::support::memory::{Fallible, Grow, OutOfMemory};

/// The whole of a correction.
pub const WHOLE: i32 = 256;
/// Walkers that come towards each other step aside from this gap on.
const FORESIGHT: i32 = 3 * CELL / 4;

#[derive(Clone, Copy)]
pub struct Pair {
    /// The numbers of the bodies.
    pub first: u32,
    pub second: u32,
    /// From the first to the second.
    pub apart: Vector,
    pub radii: i32,
    /// Filled in when they first collide.
    pub contact: Option<Contact>,
}

#[derive(Clone, Copy)]
pub struct Contact {
    /// A heading from the first to the second.
    pub normal: Vector,
    /// How far they may close along it; below 0 they must part.
    pub gap: i32,
    /// How much of a correction the first takes. With `None`, each only gives up its own approach.
    pub share: Option<i32>,
}

#[derive(Default)]
pub struct Neighbours {
    /// By slot: one more than the number of its body, or 0. All are 0 between calls.
    body_of: Vec<u32>,
    /// Ids and slots.
    near: Vec<(u32, u32)>,
    roused: Vec<u32>,
}

impl Neighbours {
    pub fn find(
        &mut self,
        roster: &Roster,
        scene: Scene,
        bodies: &mut Vec<Body>,
        pairs: &mut Vec<Pair>,
    ) -> Fallible {
        let slots = roster.slot_count();
        self.body_of.try_hold(slots)?;
        self.body_of.resize(slots, 0);
        self.near.try_hold(slots)?;
        self.roused.clear();
        for (number, body) in (1..).zip(&*bodies) {
            self.body_of[roster.slot(body.id)] = number;
        }
        let found = self.find_all(roster, scene, bodies, pairs);
        bodies.iter().for_each(|body| self.body_of[roster.slot(body.id)] = 0);
        found
    }

    fn find_all(
        &mut self,
        roster: &Roster,
        scene: Scene,
        bodies: &mut Vec<Body>,
        pairs: &mut Vec<Pair>,
    ) -> Fallible {
        let awake = bodies.len();
        for number in 0..awake {
            let id = bodies[number].id;
            if !roster.agent(id).is_solid(roster.pose(id)) {
                continue;
            }
            self.list(roster, &bodies[number], FORESIGHT, |other| other == 0 || other > number + 1);
            self.pair_up(roster, scene, number, awake, bodies, pairs)?;
            if bodies[number].role == Role::Waiting {
                let landing = landing(roster, scene, &bodies[number]);
                self.list(roster, &landing, 0, |other| other != number + 1);
                bodies.try_push(landing)?;
                self.pair_up(roster, scene, bodies.len() - 1, awake, bodies, pairs)?;
            }
        }
        self.roused.sort_unstable();
        for turn in 0..self.roused.len() {
            let number = self.roused[turn] as usize;
            let is_new = |other: usize| {
                other == 0
                    || other > awake
                        && (other > number + 1 || bodies[other - 1].role == Role::Fixed)
            };
            self.list(roster, &bodies[number], 0, is_new);
            self.pair_up(roster, scene, number, usize::MAX, bodies, pairs)?;
        }
        Ok(())
    }

    /// Lists by rising id the solid units that a body may come within `margin` of, if their
    /// entries in `body_of` are wanted.
    #[inline(always)]
    fn list(
        &mut self,
        roster: &Roster,
        body: &Body,
        margin: i32,
        is_wanted: impl Fn(usize) -> bool,
    ) {
        let (place, reach) = (body.start.place, body.radius + body.speed + margin);
        self.near.clear();
        roster.buckets.solids_near(place, reach, |slot, other| {
            if (other.place - place).is_within(reach + other.reach)
                && is_wanted(self.body_of[slot] as usize)
            {
                self.near.push((other.id, slot as u32));
            }
        });
        if self.near.len() > 1 {
            self.near.sort_unstable();
        }
    }

    /// Pairs a body with those just listed, and rouses any that it may touch from number `asleep` on.
    #[inline(always)]
    fn pair_up(
        &mut self,
        roster: &Roster,
        scene: Scene,
        first: usize,
        asleep: usize,
        bodies: &mut Vec<Body>,
        pairs: &mut Vec<Pair>,
    ) -> Fallible {
        for &(id, slot) in &self.near {
            let entry = roster.buckets.entry(slot as usize);
            let apart = entry.place - bodies[first].start.place;
            let may_touch =
                apart.is_within(bodies[first].radius + bodies[first].speed + entry.reach);
            if self.body_of[slot as usize] == 0 {
                if !may_touch && bodies[first].role != Role::Walking {
                    continue;
                }
                bodies.try_push(Body::at_rest(roster, id))?;
                self.body_of[slot as usize] =
                    u32::try_from(bodies.len()).map_err(|_| OutOfMemory)?;
            }
            let second = self.body_of[slot as usize] as usize - 1;
            if may_touch && second >= asleep && bodies[second].role == Role::Fixed {
                bodies[second].rouse(roster, scene);
                if bodies[second].role != Role::Fixed {
                    self.roused.try_push(second as u32)?;
                }
            }
            let Ok([a, b]) = bodies.get_disjoint_mut([first, second]) else { continue };
            super::contacts::foresee(roster, a, b, apart);
            if may_touch {
                let radii = a.radius + b.radius;
                pairs.try_push(Pair {
                    first: first as u32,
                    second: second as u32,
                    apart,
                    radii,
                    contact: None,
                })?;
            }
        }
        Ok(())
    }
}

fn landing(roster: &Roster, scene: Scene, waiter: &Body) -> Body {
    let agent = roster.agent(waiter.id);
    let position = roster.waypoints(waiter.id)[waiter.next as usize].at();
    let lattice = scene.maps.view(agent.unit.mover).lattice;
    let start = Footing { place: centre(lattice, position, agent.size), position };
    let Body { id, radius, .. } = *waiter;
    Body {
        id,
        role: Role::Landing,
        start,
        radius,
        course: start,
        urge: u64::MAX / 2,
        ..Body::default()
    }
}

/// Whether a body is moved by another that presses on it.
fn yields(roster: &Roster, scene: Scene, body: &Body, to: &Body) -> bool {
    let is_quarry = || {
        roster.chasing.contains(to.id)
            && roster
                .agent(to.id)
                .order()
                .is_some_and(|it| scene.orders[it].aim == Aim::Chase(body.id))
    };
    match (body.role, to.role) {
        (Role::Fixed | Role::Landing, _) => false,
        // Two that each want the other's place go in turn.
        (Role::Waiting, Role::Landing) => to.id < body.id,
        (Role::Standing, Role::Fixed) => true,
        (Role::Standing, _) => !will_not_yield(roster, body.id, to.id) && !is_quarry(),
        (_, Role::Fixed) => true,
        _ => !is_quarry(),
    }
}

/// Notes what each has run into, and gives the first one's share of a correction.
pub fn meet(
    roster: &Roster,
    scene: Scene,
    a: &mut Body,
    b: &mut Body,
    normal: Vector,
    is_piled: bool,
) -> Option<i32> {
    let is_movable = |body: &Body| !matches!(body.role, Role::Fixed | Role::Landing);
    let gives =
        |body: &Body, to: &Body| is_piled && is_movable(body) || yields(roster, scene, body, to);
    let (a_gives, b_gives) = (gives(a, b), gives(b, a));
    let note = |body: &mut Body, other: &Body, is_ahead: bool| {
        body.meets |= if is_piled && is_movable(body) { Body::PILE } else { 0 };
        if other.walks() {
            body.meets |= Body::WALKER;
        } else if body.walks() && other.role != Role::Landing {
            let is_fellow = roster.pose(other.id).state == State::Arrived
                && roster.agent(other.id).task == roster.agent(body.id).task;
            body.meets |= if is_fellow { Body::FELLOW } else { 0 };
            body.meets |= if is_ahead && will_not_yield(roster, other.id, body.id) {
                Body::OBSTACLE
            } else {
                0
            };
        }
    };
    note(a, b, a.heading.dot(normal) > -i64::from(ONE) * i64::from(ONE) / 4);
    note(b, a, b.heading.dot(normal) < i64::from(ONE) * i64::from(ONE) / 4);
    match (a_gives, b_gives) {
        (true, true) => Some(super::contacts::share(roster, a, b, normal)),
        (true, false) => Some(WHOLE),
        (false, true) => Some(0),
        (false, false) => None,
    }
}
