//! The pairs of discs that may touch within a step. No list of neighbours is ever cut short, and
//! their order follows from the poses alone.
//!
//! Small discs that are awake, which are nearly all, find each other by a sweep along strips of the
//! map. All else is looked up in the roster's buckets. A sleeper that one who is awake may touch is
//! roused; the sleepers beyond it stay fixed for this step, so a push spreads by one rank a tick.

use super::body::{Body, Role};
use super::contacts::Contact;
use super::manners::foresee;
use super::walls::Footing;
use crate::crowd::Scene;
use crate::crowd::buckets::Shelf;
use crate::crowd::roster::Roster;
use crate::crowd::unit::CELL;
use crate::crowd::vector::{Vector, centre};
use crate::support::memory::{Fallible, Grow};

/// Walkers step aside from this gap on.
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

impl Pair {
    #[inline(always)]
    pub fn numbers(&self) -> [usize; 2] {
        [self.first as usize, self.second as usize]
    }
}

/// A body in the sweep.
#[derive(Clone, Copy)]
struct Mark {
    place: Vector,
    reach: i32,
    number: u32,
    /// Equal for walkers with one order that have nothing to learn from each other by foresight.
    flock: Option<u32>,
}

#[derive(Default)]
pub struct Pairs {
    pub all: Vec<Pair>,
    /// Strip, x and the index of a mark, from the highest bits down.
    keys: Vec<u64>,
    marks: Vec<Mark>,
    sorted: Vec<Mark>,
    /// By slot: one more than the number of its body, or 0. All are 0 between calls.
    body_of: Vec<u32>,
    near: Vec<u32>,
    roused: Vec<u32>,
}

/// What a search for pairs works on.
struct Search<'a> {
    roster: &'a Roster,
    scene: Scene<'a>,
    bodies: &'a mut Vec<Body>,
    /// How many of them are awake.
    awake: usize,
}

impl Pairs {
    pub fn find(&mut self, roster: &Roster, scene: Scene, bodies: &mut Vec<Body>) -> Fallible {
        let slots = roster.slot_count();
        self.all.clear();
        self.roused.clear();
        self.body_of.try_reserve(slots - self.body_of.len())?;
        self.body_of.resize(slots, 0);
        self.near.try_reserve(slots.saturating_sub(self.near.len()))?;
        let search = &mut Search { roster, scene, awake: bodies.len(), bodies };
        self.sweep(search)?;

        let is_waiting = |body: &Body| body.role == Role::Waiting;
        if roster.buckets.is_empty(Shelf::Resting)
            && roster.buckets.is_empty(Shelf::Large)
            && !search.bodies.iter().any(is_waiting)
        {
            return Ok(());
        }
        for (number, body) in (1..).zip(&*search.bodies) {
            self.body_of[roster.slot(body.id)] = number;
        }
        let found = self.look_up(search);
        bodies.iter().for_each(|body| self.body_of[roster.slot(body.id)] = 0);
        found
    }

    fn sweep(&mut self, search: &mut Search) -> Fallible {
        self.marks.clear();
        self.marks.try_reserve(search.awake)?;
        let mut widest = 0;
        for (number, body) in (0..).zip(&*search.bodies) {
            let reach = body.radius + body.speed;
            if body.is_solid && body.is_small {
                self.marks.push(Mark {
                    place: body.start.place,
                    reach,
                    number,
                    flock: body
                        .order
                        .filter(|_| body.last_swerve == 0 && body.walks())
                        .map(|order| 2 * order + u32::from(body.is_at_corner)),
                });
                widest = widest.max(reach);
            }
        }
        // No two that are near lie further apart than this on either axis.
        let range = 2 * widest + FORESIGHT;
        let key = |x: i32, strip: i32| (strip as u64) << 44 | ((x + 2 * range) as u64 >> 8) << 20;
        let keys = (0..self.marks.len())
            .map(|n| key(self.marks[n].place.x, self.marks[n].place.y / range) | n as u64);
        self.keys.try_assign(keys)?;
        self.keys.sort_unstable();
        self.sorted
            .try_assign(self.keys.iter().map(|key| self.marks[*key as usize % (1 << 20)]))?;

        let (keys, marks) = (&self.keys[..], &self.sorted[..]);
        let (span, strip) = (((range as u64 >> 8) + 2) << 20, 1 << 44);
        let mut below = 0;
        for (n, (&own, mark)) in keys.iter().zip(marks).enumerate() {
            while keys.get(below).is_some_and(|&key| key < own + strip - span) {
                below += 1;
            }
            // Listed first without a branch, since which are near cannot be foreseen.
            self.near.clear();
            for (first, end) in [(n + 1, own + span), (below, own + strip + span)] {
                for (_, other) in
                    keys[first..].iter().zip(&marks[first..]).take_while(|(key, _)| **key < end)
                {
                    let foresight = if mark.flock.is_some() & (mark.flock == other.flock) {
                        4
                    } else {
                        FORESIGHT
                    };
                    let is_near =
                        (other.place - mark.place).is_within(mark.reach + other.reach + foresight);
                    let len = self.near.len() + usize::from(is_near);
                    self.near.push(other.number);
                    self.near.truncate(len);
                }
            }
            for &other in &self.near {
                search.pair(&mut self.all, mark.number as usize, other as usize)?;
            }
        }
        Ok(())
    }

    fn look_up(&mut self, search: &mut Search) -> Fallible {
        let awake = search.awake;
        for number in 0..awake {
            let body = &search.bodies[number];
            if !body.is_solid {
                continue;
            }
            // A large one that is awake finds all; a small one only those that sleep.
            if body.is_small {
                self.list(search, number, &[Shelf::Resting, Shelf::Large], |other| {
                    other.is_none_or(|other| other >= awake)
                });
            } else {
                let is_new = |other: usize| {
                    other > number || other != number && search.bodies[other].is_small
                };
                self.list(search, number, &Shelf::SOLID, |other| other.is_none_or(is_new));
            }
            self.pair_up(search, number, true)?;
            if search.bodies[number].role == Role::Waiting {
                search.bodies.try_push(landing(search, &search.bodies[number]))?;
                let landing = search.bodies.len() - 1;
                self.list(search, landing, &Shelf::SOLID, |other| other != Some(number));
                self.pair_up(search, landing, true)?;
            }
        }
        for turn in 0..self.roused.len() {
            let number = self.roused[turn] as usize;
            let is_new = |other: usize| {
                other >= awake && (other > number || search.bodies[other].role == Role::Fixed)
            };
            self.list(search, number, &[Shelf::Resting, Shelf::Large], |other| {
                other.is_none_or(is_new)
            });
            self.pair_up(search, number, false)?;
        }
        Ok(())
    }

    /// Lists by rising id the units near a body that are wanted, going by their bodies' numbers.
    #[inline(always)]
    fn list(
        &mut self,
        search: &Search,
        number: usize,
        shelves: &[Shelf],
        is_wanted: impl Fn(Option<usize>) -> bool,
    ) {
        let body = &search.bodies[number];
        let foresight = if body.role == Role::Walking { FORESIGHT } else { 0 };
        let (place, reach) = (body.start.place, body.radius + body.speed + foresight);
        self.near.clear();
        for &shelf in shelves {
            search.roster.buckets.near(shelf, place, reach, |slot, other| {
                if (other.place - place).is_within(reach + other.reach)
                    && is_wanted((self.body_of[slot] as usize).checked_sub(1))
                {
                    self.near.push(other.id);
                }
            });
        }
        self.near.sort_unstable();
    }

    /// Pairs a body with those just listed.
    #[inline(always)]
    fn pair_up(&mut self, search: &mut Search, first: usize, rouses: bool) -> Fallible {
        let roster = search.roster;
        for &id in &self.near {
            let slot = roster.slot(id);
            if self.body_of[slot] == 0 {
                search.bodies.try_push(Body::at_rest(roster, id))?;
                self.body_of[slot] = search.bodies.len() as u32;
            }
            let (second, entry) = (self.body_of[slot] as usize - 1, roster.buckets.entry(slot));
            let own = &search.bodies[first];
            let may_touch =
                (entry.place - own.start.place).is_within(own.radius + own.speed + entry.reach);
            let other = &mut search.bodies[second];
            if rouses && may_touch && second >= search.awake && other.role == Role::Fixed {
                other.rouse(roster, search.scene);
                if other.role != Role::Fixed {
                    self.roused.try_push(second as u32)?;
                }
            }
            search.pair(&mut self.all, first, second)?;
        }
        Ok(())
    }
}

impl Search<'_> {
    #[inline(always)]
    fn pair(&mut self, all: &mut Vec<Pair>, first: usize, second: usize) -> Fallible {
        let Ok([a, b]) = self.bodies.get_disjoint_mut([first, second]) else { return Ok(()) };
        let (apart, radii) = (b.start.place - a.start.place, a.radius + b.radius);
        foresee(self.roster, self.scene, a, b, apart);
        if !apart.is_within(radii + a.speed + b.speed + 4) {
            return Ok(());
        }
        all.try_push(Pair {
            first: first as u32,
            second: second as u32,
            apart,
            radii,
            contact: None,
        })
    }
}

fn landing(search: &Search, waiter: &Body) -> Body {
    let agent = search.roster.agent(waiter.id);
    let position = search.roster.waypoints(waiter.id)[waiter.next as usize].at();
    let lattice = search.scene.maps.view(agent.unit.mover).lattice;
    let mut body = Body::default();
    body.id = waiter.id;
    body.role = Role::Landing;
    body.radius = waiter.radius;
    body.start = Footing { place: centre(lattice, position, agent.size), position };
    body.course = body.start;
    body
}
