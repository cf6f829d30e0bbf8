//! The units by id, their ways, and the sets and buckets in which a step finds them.
//!
//! A step has two halves. The first may run out of memory, and changes units only through
//! `amend` and `reroute`, which `roll_back` undoes. The second cannot fail, and changes them freely.
//! The sets and buckets follow from agents and poses alone: call `refile` after changing either.

use super::agent::{Agent, Need, Tick};
use super::buckets::{Buckets, Shelf};
use super::id_set::{IdSet, for_each_id};
use super::unit::{Pose, State};
use super::vector::{HALF, Vector};
use super::ways::{Ending, Way, Waypoint, Ways};
use crate::model::geometry::{Point, Rect};
use crate::model::log::Revision;
use crate::support::memory::{Fallible, Grow};

pub struct Roster {
    /// By id, as the game reads them.
    pub poses: Vec<Pose>,
    /// By id. Everything else is kept by slot, so that a high id costs little.
    slots: Vec<u32>,
    agents: Vec<Agent>,
    spare_slots: Vec<u32>,
    pub ways: Ways,
    pub buckets: Buckets,
    /// At least the size of any unit.
    pub largest: i32,
    pub present: IdSet,
    pub awake: IdSet,
    pub asking: IdSet,
    /// Whose order is a chase, or was one until its target was removed.
    pub chasing: IdSet,
    /// A cache: those that may stand on a wall although no edit came near them.
    pub placed: IdSet,
    restated: IdSet,
    /// Whose state the last step changed.
    pub changed: Vec<u32>,
    /// For caches: it grows whenever the grid or a unit may have changed a search's result.
    pub epoch: u64,
    cells_seen: Revision,
    journal: Vec<(u32, Agent, Pose)>,
    new_ways: Vec<Way>,
    old_ways: Vec<Way>,
}

impl Roster {
    pub fn new(grid: Rect) -> Fallible<Self> {
        Ok(Self {
            poses: Vec::new(),
            slots: Vec::new(),
            agents: Vec::new(),
            spare_slots: Vec::new(),
            ways: Ways::default(),
            buckets: Buckets::new(grid)?,
            largest: 1,
            present: IdSet::default(),
            awake: IdSet::default(),
            asking: IdSet::default(),
            chasing: IdSet::default(),
            placed: IdSet::default(),
            restated: IdSet::default(),
            changed: Vec::new(),
            epoch: 1,
            cells_seen: 0,
            journal: Vec::new(),
            new_ways: Vec::new(),
            old_ways: Vec::new(),
        })
    }

    fn sets(&mut self) -> [&mut IdSet; 6] {
        let Self { present, awake, asking, chasing, placed, restated, .. } = self;
        [present, awake, asking, chasing, placed, restated]
    }

    /// Which slot a unit has depends on the past, and must decide nothing.
    #[inline(always)]
    pub fn slot(&self, id: u32) -> usize {
        self.slots[id as usize] as usize
    }

    pub fn slot_count(&self) -> usize {
        self.agents.len()
    }

    #[inline(always)]
    pub fn agent(&self, id: u32) -> &Agent {
        &self.agents[self.slot(id)]
    }

    #[inline(always)]
    pub fn agent_mut(&mut self, id: u32) -> &mut Agent {
        let slot = self.slot(id);
        &mut self.agents[slot]
    }

    #[inline(always)]
    pub fn pose(&self, id: u32) -> &Pose {
        &self.poses[id as usize]
    }

    #[inline(always)]
    pub fn pose_mut(&mut self, id: u32) -> &mut Pose {
        &mut self.poses[id as usize]
    }

    #[inline(always)]
    pub fn waypoints(&self, id: u32) -> &[Waypoint] {
        self.ways.points(&self.agent(id).way)
    }

    pub fn insert(&mut self, id: u32, agent: Agent, pose: Pose) -> Fallible {
        let (ids, slots) = (self.poses.len().max(id as usize + 1), self.agents.len() + 1);
        self.poses.try_reserve(ids - self.poses.len())?;
        self.slots.try_reserve(ids - self.slots.len())?;
        self.agents.try_reserve(1)?;
        self.spare_slots.try_reserve(slots - self.spare_slots.len())?;
        self.changed.try_reserve(slots.saturating_sub(self.changed.len()))?;
        self.buckets.reserve(slots)?;
        self.sets().into_iter().try_for_each(|set| set.reserve(id))?;

        self.poses.resize(ids, Pose::default());
        self.slots.resize(ids, 0);
        self.slots[id as usize] = self.spare_slots.pop().unwrap_or_else(|| {
            self.agents.push(agent);
            self.agents.len() as u32 - 1
        });
        *self.agent_mut(id) = agent;
        *self.pose_mut(id) = pose;
        self.present.set(id, true);
        self.placed.set(id, true);
        self.refile(id);
        Ok(())
    }

    pub fn remove(&mut self, id: u32) {
        self.drop_way(id);
        self.buckets.remove(self.slot(id));
        self.spare_slots.push(self.slots[id as usize]);
        self.sets().into_iter().for_each(|set| set.set(id, false));
        *self.pose_mut(id) = Pose::default();
    }

    #[inline]
    pub fn refile(&mut self, id: u32) {
        let slot = self.slot(id);
        let (agent, pose) = (&self.agents[slot], &self.poses[id as usize]);
        let is_moving = pose.state == State::Walking || pose.velocity != Point::default();
        let is_awake = agent.is_awake || is_moving;
        self.awake.set(id, is_awake);
        self.asking.set(id, agent.need != Need::Nothing);
        self.largest = self.largest.max(agent.size);
        let reach = agent.radius + agent.unit.speed as i32;
        self.buckets.put(
            slot,
            id,
            pose.place.into(),
            reach,
            Shelf::of(reach, agent.is_solid(pose), is_awake),
        );
    }

    pub fn note_cells(&mut self, revision: Revision) {
        self.epoch += u64::from(std::mem::replace(&mut self.cells_seen, revision) != revision);
    }

    /// Whether a unit could stand at a place without overlapping another by more than it may.
    pub fn has_room(&self, id: u32, place: Vector) -> bool {
        let (agent, mut has_room) = (self.agent(id), true);
        self.buckets.solids_near(place, agent.radius, |_, other| {
            let least = (agent.radius + self.agent(other.id).radius) / 16 * 15;
            has_room &= other.id == id || !(other.place - place).is_within(least);
        });
        has_room || !agent.is_solid(self.pose(id))
    }

    /// The same on cells: whether it would share none.
    pub fn has_cells(&self, id: u32, position: Point, place: Vector) -> bool {
        let (agent, mut has_cells) = (self.agent(id), true);
        // A place lies within a step of the centre of its footprint.
        let reach = (agent.size + self.largest + 2) * HALF;
        self.buckets.solids_near(place, reach, |_, other| {
            let cells = self.agent(other.id).footprint(self.pose(other.id).position);
            has_cells &= other.id == id || cells.gap(agent.footprint(position)) != (0, 0);
        });
        has_cells || !agent.is_solid(self.pose(id))
    }

    /// Changes a unit's state within a step. In the first half, it must have been amended.
    pub fn restate(&mut self, id: u32, state: State, detail: u32) {
        if !self.restated.contains(id) {
            self.restated.set(id, true);
            self.agent_mut(id).state_before = self.pose(id).state;
        }
        self.epoch += 1;
        self.agent_mut(id).is_awake = true;
        *self.pose_mut(id) = Pose { state, detail, ..*self.pose(id) };
        self.refile(id);
    }

    /// Ends a unit's walk, in the second half of a step. One that is blocked asks again at `retry`.
    pub fn halt(&mut self, id: u32, state: State, detail: u32, retry: Tick) {
        self.drop_way(id);
        let pose = *self.pose(id);
        self.agent_mut(id).halt(&pose, state, retry);
        self.restate(id, state, detail);
    }

    /// Not for the first half of a step.
    pub fn drop_way(&mut self, id: u32) {
        let way = std::mem::take(&mut self.agent_mut(id).way);
        self.ways.release(way);
    }

    /// Changes a unit in the first half of a step.
    pub fn amend(&mut self, id: u32, change: impl FnOnce(&mut Agent, &mut Pose)) -> Fallible {
        let slot = self.slot(id);
        let (agent, pose) = (&mut self.agents[slot], &mut self.poses[id as usize]);
        self.journal.try_push((id, *agent, *pose))?;
        change(agent, pose);
        self.refile(id);
        Ok(())
    }

    /// Replaces a unit's way in the first half of a step. With no points it has none.
    pub fn reroute(&mut self, id: u32, points: &[Waypoint], ending: Ending) -> Fallible {
        self.new_ways.try_reserve(1)?;
        let new =
            if points.is_empty() { Way::default() } else { self.ways.store(points, ending)? };
        self.new_ways.push(new);
        self.old_ways.try_push(self.agent(id).way)?;
        self.amend(id, |agent, _| agent.way = new)
    }

    pub fn roll_back(&mut self) {
        while let Some((id, agent, pose)) = self.journal.pop() {
            *self.agent_mut(id) = agent;
            *self.pose_mut(id) = pose;
            self.restated.set(id, false);
            self.placed.set(id, true);
            self.refile(id);
        }
        self.epoch += 1;
        self.old_ways.clear();
        self.new_ways.drain(..).for_each(|way| self.ways.release(way));
    }

    pub fn commit(&mut self) {
        self.journal.clear();
        self.new_ways.clear();
        self.old_ways.drain(..).for_each(|way| self.ways.release(way));
    }

    pub fn list_changes(&mut self) {
        self.changed.clear();
        for_each_id!(id in self.restated, {
            self.restated.set(id, false);
            if self.agent(id).state_before != self.pose(id).state {
                self.changed.push(id);
            }
        });
    }
}
