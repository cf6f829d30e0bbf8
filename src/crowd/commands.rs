//! The calls that change units between steps. Each checks all before it changes anything.

use super::Simulation;
use super::agent::{Agent, Need, Task};
use super::free::Gait;
use super::id_set::for_each_id;
use super::orders::{Aim, Wording};
use super::unit::{CrowdKind, MAX_ID, MAX_SPEED, Pose, State, Unit};
use super::vector::{Vector, centre, nearest};
use super::ways::Ending;
use crate::model::error::{Error, Name, Result, check_range, check_rect};
use crate::model::geometry::{Point, Rect};
use crate::model::mover::Mover;

const A_UNIT: &str = "the id of a unit of this crowd";

impl Simulation {
    /// `mover` is the unit's.
    pub fn add(&mut self, id: u32, unit: Unit, mover: &Mover, position: Point) -> Result {
        check_range("id", id.into(), 0, MAX_ID.into())?;
        if self.roster.present.contains(id) {
            return Err(Error::bad_value("id", id.into(), "one that no unit of this crowd has"));
        }
        unit.check_for(mover, self.setting.kind)?;
        let size = mover.size as i32;
        self.check_footprint(position, size)?;
        let radius = unit.radius_at(size);
        let agent = Agent { unit, size, radius, is_awake: true, ..Agent::default() };
        let place = centre(self.setting.lattice, position, size).into();
        self.roster.insert(
            id,
            agent,
            Pose { place, position, state: State::Idle, ..Pose::default() },
        )?;
        self.movers[unit.mover as usize] += 1;
        self.roster.epoch += 1;
        Ok(())
    }

    pub fn change(&mut self, id: u32, unit: Unit, mover: &Mover) -> Result {
        self.check_id("id", id)?;
        unit.check_for(mover, self.setting.kind)?;
        let (size, old) = (mover.size as i32, *self.roster.agent(id));
        let position = self.roster.pose(id).position;
        if size != old.size {
            self.check_footprint(position, size)?;
            self.roster.pose_mut(id).place = centre(self.setting.lattice, position, size).into();
        }
        self.movers[old.unit.mover as usize] -= 1;
        self.movers[unit.mover as usize] += 1;
        *self.roster.agent_mut(id) = Agent { unit, size, radius: unit.radius_at(size), ..old };
        let stops_waiting =
            self.roster.pose(id).state == State::Crossing && !unit.has(Unit::WAITS_AT_LINKS);
        if unit.mover != old.unit.mover || size != old.size || stops_waiting {
            self.start_afresh(id);
        }
        self.stir(id);
        Ok(())
    }

    pub fn set_place(&mut self, id: u32, place: Point) -> Result {
        self.check_id("id", id)?;
        let (size, lattice) = (self.roster.agent(id).size, self.setting.lattice);
        let position = nearest(lattice, place.into(), size);
        self.check_footprint(position, size)?;
        let place = match self.setting.kind {
            CrowdKind::Free => place,
            CrowdKind::Cells => centre(lattice, position, size).into(),
        };
        let pose = self.roster.pose_mut(id);
        *pose = Pose { place, position, velocity: Point::default(), ..*pose };
        self.start_afresh(id);
        self.stir(id);
        Ok(())
    }

    pub fn remove(&mut self, id: u32) -> Result {
        self.check_id("id", id)?;
        for_each_id!(chaser in self.roster.chasing, {
            if self.roster.agent(chaser).order().is_some_and(|it| self.orders[it].aim == Aim::Chase(id)) {
                self.assign(chaser, Task::Dismissed);
                self.roster.drop_way(chaser);
                self.stir(chaser);
            }
        });
        self.assign(id, Task::None);
        self.movers[self.roster.agent(id).unit.mover as usize] -= 1;
        self.traffic.forget(&self.roster, id);
        self.roster.remove(id);
        self.roster.epoch += 1;
        Ok(())
    }

    /// The wording's goals and options have been checked.
    pub fn order(&mut self, ids: &[u32], wording: &Wording) -> Result {
        self.check_ids(ids)?;
        if let Aim::Chase(target) = wording.aim {
            self.check_id("target", target)?;
            if let Some(index) = ids.iter().position(|&id| id == target) {
                let allowed = "another unit than the target";
                return Err(Error::bad_item(Name("ids", Some(index)), target.into(), allowed));
            }
        }
        if ids.is_empty() {
            return Ok(());
        }
        let task = Task::Order(self.orders.enter(wording)?);
        self.calls += 1;
        for &id in ids {
            let is_new = self.roster.agent(id).task != task;
            let need = match self.roster.pose(id).state {
                State::Walking if !is_new => continue,
                State::Arrived if !is_new => Need::Confirm,
                _ => Need::Plan,
            };
            if self.roster.pose(id).state != State::Walking {
                self.roster.drop_way(id);
            }
            let waited = *self.roster.agent(id);
            if is_new {
                self.assign(id, task);
            }
            let agent = self.roster.agent_mut(id);
            *agent = Agent { need: waited.need, due: waited.due, ..*agent };
            agent.ask(need, self.now);
            self.set_state(id, State::Walking);
        }
        Ok(())
    }

    pub fn steer(&mut self, ids: &[u32], direction: Point) -> Result {
        self.check_ids(ids)?;
        let longest = direction.x.unsigned_abs().max(direction.y.unsigned_abs());
        let shrink = (longest >> 24) as i32 + 1;
        let direction = Vector::new(direction.x / shrink, direction.y / shrink).at_most(MAX_SPEED);
        self.calls += u64::from(!ids.is_empty());
        for &id in ids {
            if !matches!(self.roster.agent(id).task, Task::Steer(_)) {
                self.assign(id, Task::None);
                self.roster.drop_way(id);
            }
            self.roster.agent_mut(id).task = Task::Steer(direction);
            self.set_state(id, State::Walking);
        }
        Ok(())
    }

    pub fn stop(&mut self, ids: &[u32]) -> Result {
        self.check_ids(ids)?;
        for &id in ids {
            self.assign(id, Task::None);
            self.roster.drop_way(id);
            self.set_state(id, State::Idle);
        }
        Ok(())
    }

    /// Forgets all of its last task but the way, which it may keep to until it has a new one.
    pub(super) fn assign(&mut self, id: u32, task: Task) {
        let is_chase = match task {
            Task::Order(number) => {
                self.orders[number].members += 1;
                matches!(self.orders[number].aim, Aim::Chase(_))
            }
            _ => task == Task::Dismissed,
        };
        self.roster.chasing.set(id, is_chase);
        let agent = self.roster.agent_mut(id);
        if let Some(old) = agent.order() {
            self.orders.leave(old);
        }
        agent.way.ending = Ending::Outdated;
        let Agent { unit, size, radius, way, is_awake, gait, stride, .. } = *agent;
        let (rank, gait) = (self.calls, Gait { setbacks: 0, ..gait });
        *agent = Agent {
            unit,
            size,
            radius,
            way,
            is_awake,
            gait,
            stride,
            task,
            rank,
            ..Agent::default()
        };
    }

    /// For a unit whose way no longer starts where it is, or no longer suits it.
    fn start_afresh(&mut self, id: u32) {
        self.roster.drop_way(id);
        self.roster.placed.set(id, true);
        if matches!(self.roster.pose(id).state, State::Walking | State::Crossing) {
            let agent = self.roster.agent_mut(id);
            if agent.order().is_some() {
                agent.ask(Need::Plan, self.now);
            }
            self.set_state(id, State::Walking);
        }
    }

    fn set_state(&mut self, id: u32, state: State) {
        let pose = self.roster.pose_mut(id);
        *pose = Pose { state, detail: 0, ..*pose };
        self.stir(id);
    }

    fn stir(&mut self, id: u32) {
        self.roster.agent_mut(id).is_awake = true;
        self.roster.refile(id);
        self.roster.epoch += 1;
    }

    fn check_footprint(&self, Point { x, y }: Point, size: i32) -> Result {
        check_rect(
            Name("the unit's footprint", None),
            Rect::new(x, y, size, size),
            self.setting.bounds,
        )
    }

    pub(super) fn check_id(&self, name: &'static str, id: u32) -> Result {
        match self.roster.present.contains(id) {
            true => Ok(()),
            false => Err(Error::bad_value(name, id.into(), A_UNIT)),
        }
    }

    /// Takes each id out of the present ones for a moment, which shows one that comes twice.
    fn check_ids(&mut self, ids: &[u32]) -> Result {
        let present = &mut self.roster.present;
        let mut take = |&&id: &&u32| {
            let is_there = present.contains(id);
            present.set(id, false);
            is_there
        };
        let good = ids.iter().take_while(&mut take).count();
        ids[..good].iter().for_each(|&id| present.set(id, true));
        let Some(&bad) = ids.get(good) else { return Ok(()) };
        let allowed = if present.contains(bad) { "listed only once" } else { A_UNIT };
        Err(Error::bad_item(Name("ids", Some(good)), bad.into(), allowed))
    }
}
