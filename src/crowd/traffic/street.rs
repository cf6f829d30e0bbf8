//! The units and the floor during one step: what one unit is to another, and the moves themselves.

use super::course::{Course, beside};
use super::floor::{Floor, for_new_cells};
use super::sidestep::Sidesteps;
use super::stride::{Glide, Stride};
use super::tariff::{STEP, Tariff};
use crate::crowd::Scene;
use crate::crowd::agent::{Agent, Need, Task};
use crate::crowd::orders::Aim;
use crate::crowd::plan::will_not_yield;
use crate::crowd::roster::Roster;
use crate::crowd::unit::{CELL, State, Unit};
use crate::crowd::vector::{Vector, centre};
use crate::model::direction::{Direction, NOWHERE};
use crate::model::geometry::Point;
use crate::model::lattice::Lattice;
use crate::view::View;

/// A step, or with `NOWHERE` the link that the unit's way takes next.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Move {
    pub step: Direction,
    pub to: Point,
}

impl Move {
    #[inline(always)]
    pub fn by(from: Point, step: Direction) -> Self {
        Self { step, to: beside(from, step) }
    }

    #[inline(always)]
    pub fn is_jump(self) -> bool {
        self.step == NOWHERE
    }
}

pub struct Street<'a> {
    pub roster: &'a mut Roster,
    pub floor: &'a mut Floor,
    pub scene: Scene<'a>,
    pub lattice: Lattice,
}

/// How far a unit glides in a tick.
#[inline(always)]
pub fn pace(agent: &Agent) -> u32 {
    match agent.task {
        Task::Steer(wish) if wish != Vector::ZERO => agent.unit.speed.min(wish.length() as u32),
        _ => agent.unit.speed,
    }
}

/// Whether it comes to the end of its glide early enough in this tick to begin another.
#[inline(always)]
pub fn is_ready(agent: &Agent) -> bool {
    agent.stride.glide.left < pace(agent) && !agent.has_jumped
}

impl<'a> Street<'a> {
    #[inline(always)]
    pub fn stride(&self, id: u32) -> &Stride {
        &self.roster.agent(id).stride
    }

    #[inline(always)]
    pub fn stride_mut(&mut self, id: u32) -> &mut Stride {
        &mut self.roster.agent_mut(id).stride
    }

    #[inline(always)]
    pub fn view(&self, id: u32) -> &'a View {
        self.scene.maps.view(self.roster.agent(id).unit.mover)
    }

    #[inline(always)]
    pub fn walks(&self, id: u32) -> bool {
        self.roster.pose(id).state == State::Walking
    }

    pub fn tariff(&self, id: u32) -> Tariff<'a> {
        let order = self.roster.agent(id).order().filter(|_| self.walks(id));
        match order.map(|number| self.scene.orders[number].wording().options) {
            Some(options) => Tariff::new(self.view(id), options.avoid, options.zones),
            None => Tariff::new(self.view(id), &[], &[]),
        }
    }

    /// The same on every platform, and another for each unit and tick.
    pub fn dice(&self, id: u32) -> u64 {
        let mixed = (self.scene.now << 20 | u64::from(id)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).swap_bytes()
    }

    #[inline(always)]
    pub fn gives_way(&self, other: u32, to: u32) -> bool {
        !will_not_yield(self.roster, other, to) && !self.chases(to, other)
    }

    #[inline(always)]
    pub fn chases(&self, id: u32, target: u32) -> bool {
        let is_after_it = |number| self.scene.orders[number].aim == Aim::Chase(target);
        self.roster.chasing.contains(id) && self.roster.agent(id).order().is_some_and(is_after_it)
    }

    /// By enough to be worth overtaking.
    #[inline(always)]
    pub fn is_slower(&self, other: u32, than: u32) -> bool {
        let steps_a_tick = |id| pace(self.roster.agent(id)).min(CELL as u32);
        5 * steps_a_tick(other) <= 4 * steps_a_tick(than)
    }

    pub fn may_swap(&self, one: u32, other: u32) -> bool {
        let (one, other) = (self.roster.agent(one).unit, self.roster.agent(other).unit);
        one.has(Unit::SWAPS) && other.has(Unit::SWAPS) && one.team == other.team
    }

    #[inline(always)]
    pub fn length_of(&self, id: u32, made: Move) -> u32 {
        let is_slowed = self.roster.agent(id).unit.has(Unit::SLOWED);
        if made.is_jump() {
            0
        } else {
            Glide::length_of(self.view(id), made.step, made.to, is_slowed)
        }
    }

    pub fn set_course(&mut self, id: u32, course: Course) {
        self.roster.agent_mut(id).stride.set_course(self.floor, course);
    }

    /// For a walker that cannot get back to its way.
    pub fn lose_way(&mut self, id: u32) {
        self.set_course(id, Course::default());
        self.roster.drop_way(id);
        if self.walks(id) && self.roster.agent(id).order().is_some() {
            self.roster.agent_mut(id).ask(Need::Alone, self.scene.now);
            self.roster.refile(id);
        }
    }

    /// Makes a move for which there is room.
    pub fn make(&mut self, id: u32, made: Move) {
        let is_own = self.stride(id).course.first() == Some(made.step);
        let bent = (!is_own && !made.is_jump()).then(|| self.bend(id, made.step));
        let (length, lattice) = (self.length_of(id, made), self.view(id).lattice);
        let walks = self.walks(id);
        let agent = self.roster.agent_mut(id);
        let (stride, floor) = (&mut agent.stride, &mut *self.floor);
        let (from, size) = (stride.position, stride.size());
        if stride.is_solid {
            for_new_cells(from, made.to, size, |cell| floor.hold(cell, id, true));
            for_new_cells(made.to, from, size, |cell| floor.hold(cell, id, false));
            if stride.glide.left > 0 {
                floor.toggle_glide(from, stride.glide.step.into(), size);
            }
            if !made.is_jump() {
                floor.toggle_glide(made.to, made.step, size);
            }
            if is_own {
                floor.count_step(made.step, made.to, -1);
            }
        }
        if is_own {
            stride.course.drop_first();
        }
        stride.position = made.to;
        stride.glide = match made.is_jump() {
            true => Glide::default(),
            false => Glide { step: made.step as u8, length, left: stride.glide.left + length },
        };
        // One that is shuffled about within its group is still where it should be.
        if let (Some(berth), false) = (&mut agent.berth, walks) {
            let place = centre(lattice, made.to, size);
            if (place - berth.anchor).is_within(agent.room + 2 * size * CELL) {
                berth.spot = place;
            }
        }
        stride.waited = 0;
        if let Some(course) = bent {
            stride.set_course(floor, course);
        }
        agent.has_jumped = made.is_jump();
        self.roster.pose_mut(id).position = made.to;
        self.roster.awake.set(id, true);
        if made.is_jump() {
            self.roster.pose_mut(id).place = centre(lattice, made.to, size).into();
            self.pass_link(id);
        }
    }

    /// Takes a unit's course away, and returns the one that it has after a sidestep.
    fn bend(&mut self, id: u32, step: Direction) -> Course {
        let (agent, tariff) = (self.roster.agent(id), self.tariff(id));
        let Stride { position, course, yields_to, .. } = agent.stride;
        let is_bound = agent.way.len > 0 || yields_to.is_some();
        self.set_course(id, Course::default());
        if !is_bound {
            return Course::default();
        }
        let rejoining = Sidesteps::new(tariff, position, &course).after(step);
        let stride = self.stride_mut(id);
        stride.has_strayed = true;
        stride.is_doubtful |= rejoining.extra > 0;
        stride.was_hindered |=
            rejoining.extra >= (STEP * u32::from(tariff.view.weight(position))) as i32;
        rejoining.applied_to(&course).unwrap_or_else(|| {
            self.lose_way(id);
            Course::default()
        })
    }
}
