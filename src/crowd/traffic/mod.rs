//! A crowd on cells: who steps where, and how places glide after.
//!
//! | part | job |
//! |---|---|
//! | `stride`, `course`, `floor`, `sync`, `stored` | Each unit's next steps, and what each cell knows of them. |
//! | `follow` | Fills courses from ways, and ends walks. |
//! | `street`, `push`, `choices`, `sidestep` | Who steps onto which cell in this tick. |
//! | `detour`, `siding`, `nodes`, `tariff` | Short searches: round traffic, and out of a blind alley. |
//! | `gather` | Packs a group round its click. |

mod choices;
mod course;
mod detour;
mod floor;
mod follow;
mod gather;
mod nodes;
mod push;
mod sidestep;
mod siding;
mod stored;
mod street;
mod stride;
mod sync;
mod tariff;

pub use stride::Stride;

use super::agent::Need;
use super::id_set::for_each_id;
use super::roster::Roster;
use super::unit::{CELL, MAX_ID};
use super::vector::Vector;
use super::{Scene, Setting};
use crate::support::memory::Fallible;
use detour::Detours;
use floor::Floor;
use gather::Packer;
use nodes::Nodes;
use push::{Outcome, Turns};
use siding::Sidings;
use street::{Street, is_ready, pace};
use stride::{PATIENCE, STEP_TIME};
use tariff::BARRED;

/// The nodes that a tick's searches may expand: a few always, and more for each unit that traffic
/// has just hindered. So a crowd that flows costs little, and a jam gets what it needs.
const LEAST_WORK: usize = 500;
const WORK_FOR_A_SETBACK: usize = 128;
const MOST_WORK: usize = 16_000;

/// What is tried in vain is tried again once in so many ticks.
const RETRY_TICKS: u64 = 8;

#[derive(Default)]
pub struct Traffic {
    floor: Floor,
    turns: Turns,
    nodes: Nodes,
    detours: Detours,
    sidings: Sidings,
    packer: Packer,
    /// The units that want a turn. In time each is its id below its rank.
    queue: Vec<u64>,
    work_left: usize,
}

impl Traffic {
    /// Finds all the memory that `advance` needs.
    pub fn prepare(&mut self, roster: &Roster, setting: Setting) -> Fallible {
        if self.floor.is_laid()
            || roster.awake.iter().any(|id| !roster.agent(id).unit.has(super::Unit::GHOST))
        {
            self.nodes.reserve()?;
            self.detours.reserve()?;
            self.sidings.reserve()?;
            self.packer.reserve()?;
            self.floor.lay(setting.bounds)?;
        }
        self.queue.clear();
        self.queue.try_reserve(roster.slot_count())?;
        self.turns.reserve(roster.slot_count())
    }

    /// For a unit that is about to be removed.
    pub fn forget(&mut self, roster: &Roster, id: u32) {
        roster.agent(id).stride.stamp(&mut self.floor, id, false);
    }

    /// The traffic of units that have been loaded.
    pub fn of(roster: &Roster, setting: Setting) -> Fallible<Self> {
        let mut traffic = Self::default();
        for id in roster.present.iter().filter(|&id| roster.agent(id).stride.is_solid) {
            traffic.floor.lay(setting.bounds)?;
            roster.agent(id).stride.stamp(&mut traffic.floor, id, true);
        }
        Ok(traffic)
    }

    pub fn advance(&mut self, roster: &mut Roster, scene: Scene, setting: Setting) {
        let mut floor = std::mem::take(&mut self.floor);
        let street = &mut Street { roster, floor: &mut floor, scene, lattice: setting.lattice };
        self.line_up(street);
        self.look_ahead(street);
        self.take_turns(street);
        for_each_id!(id in street.roster.awake, { glide(street, id) });
        self.floor = floor;
    }

    /// Moves the ghosts, and queues the solid units that are ready for a step.
    fn line_up(&mut self, street: &mut Street) {
        let (mut setbacks, mut walkers, mut time) = (0, 0, 0);
        for_each_id!(id in street.roster.awake, {
            let agent = street.roster.agent(id);
            // Whatever else concerns traffic wakes a unit, or gives it another way.
            if agent.is_awake || !agent.way.is_begun {
                street.catch_up(id);
            }
            let walks = street.walks(id);
            let agent = street.roster.agent_mut(id);
            setbacks += usize::from(std::mem::take(&mut agent.stride.was_hindered));
            walkers += usize::from(walks);
            time += usize::from(walks) * tick_time(pace(agent)) as usize;
            if !is_ready(agent) {
                continue;
            }
            if walks {
                find_wish(street, id);
            }
            if street.stride(id).is_solid {
                self.queue.push(id.into());
            } else if let Some(own) = street.own_move(id) {
                street.make(id, own);
            }
        });
        // Slow units have several ticks in which to search for each step.
        let most = MOST_WORK / STEP_TIME as usize * (time / walkers.max(1));
        self.work_left = LEAST_WORK + most.min(WORK_FOR_A_SETBACK * setbacks);
    }

    /// Lets units search for better courses, beginning with another in each tick.
    fn look_ahead(&mut self, street: &mut Street) {
        let count = self.queue.len();
        let first = street.dice(0) as u32 as usize % count.max(1);
        for n in (first..count).chain(0..first) {
            let id = self.queue[n] as u32;
            let may_retry = (street.scene.now + u64::from(id)).is_multiple_of(RETRY_TICKS);
            let stride = street.stride(id);
            if let Some(walker) = stride.yields_to {
                if stride.course.is_empty() {
                    self.sidings.lead_on(street, &mut self.nodes, id, walker);
                } else if street.own_move(id).is_none() || is_barred(street, id) {
                    street.stop_yielding(id);
                }
            } else if stride.wedged_by > 0 && may_retry {
                self.sidings.recheck(street, &mut self.nodes, id);
            } else if street.roster.agent(id).way.len > 0 {
                if self.work_left > 0 && street.meets_its_group(id) {
                    let work = self.packer.settle(street, &mut self.nodes, id);
                    self.work_left = self.work_left.saturating_sub(work);
                }
                self.improve_course(street, id, may_retry);
            }
            let rank = (1 << 40) - street.stride(id).priority();
            self.queue[n] |= (rank as u64) << MAX_ID.count_ones();
        }
    }

    fn improve_course(&mut self, street: &mut Street, id: u32, may_retry: bool) {
        let toll = first_toll(street, id);
        let stride = street.stride_mut(id);
        stride.is_doubtful |= toll > 0 && stride.waited == 0 || toll == BARRED && may_retry;
        if !stride.is_doubtful || self.work_left == 0 {
            return;
        }
        let work = self.detours.improve(street, &mut self.nodes, id);
        self.work_left = self.work_left.saturating_sub(work);
        let is_asking = street.roster.agent(id).need != Need::Nothing;
        if toll == BARRED && may_retry && !is_asking && is_barred(street, id) {
            let is_wary = street.own_move(id).is_some();
            let agent = street.roster.agent_mut(id);
            agent.is_wary |= is_wary;
            agent.ask(Need::Alone, street.scene.now);
            street.roster.refile(id);
        }
    }

    fn take_turns(&mut self, street: &mut Street) {
        self.queue.sort_unstable();
        self.turns.begin_tick();
        for &entry in &self.queue {
            let id = entry as u32 & MAX_ID;
            if self.turns.has_chosen(street, id) || !wants_to_move(street, id) {
                continue;
            }
            let has_failed = matches!(self.turns.take(street, id), Outcome::Stays | Outcome::Stuck);
            if has_failed && self.turns.has_met_a_dead_end(street, id) {
                self.sidings.release(street, &mut self.nodes, &self.turns, id);
            }
        }
        self.turns.end_tick(street);
    }
}

/// For a walker that is ready for a step.
#[inline(always)]
fn find_wish(street: &mut Street, id: u32) {
    if let Some(wish) = street.is_steered(id) {
        return street.steer(id, wish);
    }
    street.follow_way(id);
    street.check_arrival(id);
    if street.roster.agent(id).unit.has(super::Unit::WAITS_AT_LINKS) {
        street.stand_at_link(id);
    }
}

/// For the units in the way of a unit's own move. One that has none, but a course, is barred.
#[inline(always)]
fn first_toll(street: &Street, id: u32) -> u32 {
    let stride = street.stride(id);
    match street.own_move(id) {
        Some(own) => street.unit_toll(id, stride.position, own.to, stride.size(), true),
        None if stride.course.is_empty() => 0,
        None => BARRED,
    }
}

fn is_barred(street: &Street, id: u32) -> bool {
    first_toll(street, id) == BARRED
}

#[inline(always)]
fn wants_to_move(street: &Street, id: u32) -> bool {
    street.own_move(id).is_some() || must_part(street, id)
}

/// Whether a unit lies on another, and is free to move off it.
#[inline(always)]
fn must_part(street: &Street, id: u32) -> bool {
    let agent = street.roster.agent(id);
    agent.stride.is_stacked(street.floor) && !agent.is_fixed(street.roster.pose(id))
}

/// A tick, as a unit of this pace counts its age.
#[inline(always)]
fn tick_time(pace: u32) -> u32 {
    (pace * STEP_TIME).div_ceil(CELL as u32).min(STEP_TIME)
}

/// Moves a unit's place on, and counts the tick towards its age.
#[inline(always)]
fn glide(street: &mut Street, id: u32) {
    let (walks, lattice) = (street.walks(id), street.lattice);
    let agent = street.roster.agent_mut(id);
    let (pace, has_jumped) = (pace(agent), std::mem::take(&mut agent.has_jumped));
    let stride = &mut agent.stride;
    let time = tick_time(pace);
    let (was_gliding, has_stepped) =
        (stride.glide.left > 0, stride.glide.left >= stride.glide.length);
    stride.glide.left = stride.glide.left.saturating_sub(pace);
    if walks {
        stride.age = stride.age.saturating_add(time);
    }
    if was_gliding && stride.glide.left == 0 && stride.is_solid {
        street.floor.toggle_glide(stride.position, stride.glide.step.into(), stride.size());
    } else if !was_gliding && !has_jumped && stride.steps_left() > 0 {
        let steps = stride.waited / STEP_TIME;
        stride.waited = stride.waited.wrapping_add(time);
        stride.was_hindered = stride.waited / STEP_TIME != steps;
        stride.is_doubtful |= stride.was_hindered && (steps + 1).is_multiple_of(PATIENCE);
    }
    let place = stride.glide.place(lattice, stride.position, stride.size());
    let is_resting = stride.glide.left == 0;
    let is_busy = !is_resting || stride.yields_to.is_some() || stride.wedged_by > 0;
    let pose = street.roster.pose_mut(id);
    pose.velocity = (place - Vector::from(pose.place)).into();
    pose.place = place.into();
    // In the middle of a step it is near enough to where it was filed.
    if walks && !is_resting && !has_stepped {
        street.roster.agent_mut(id).is_awake = false;
        return;
    }
    if walks && is_resting && (was_gliding || has_jumped) {
        street.follow_way(id);
        street.check_arrival(id);
    }
    street.roster.agent_mut(id).is_awake = !street.walks(id) && (is_busy || must_part(street, id));
    street.roster.refile(id);
}
