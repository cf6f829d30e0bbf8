//! Writes a crowd's save, and its hash. All is in the words of `codec`:
//!
//! | part | holds |
//! |---|---|
//! | head | `MAGIC`, `VERSION`, the kind, the grid's width, height and layout |
//! | orders | each once, as their units first name them |
//! | units | by rising id: what each is like, its pose and its task |
//! | progress | `PROGRESS`, the clock, and for each unit all else that decides later steps |
//! | tail | a digest of all the above |
//!
//! The first three parts are a stored format: change them only with a new `VERSION` and a reader
//! for the old. Progress is as private as the steering that it serves. A release that writes
//! another `PROGRESS` skips it, and its units plan again.

use super::Simulation;
use super::agent::{Agent, Task};
use super::codec::{Digest, Sink};
use super::unit::CrowdKind;
use crate::support::memory::{Fallible, filled};

pub const MAGIC: u64 = u64::from_le_bytes(*b"astarcrw");
pub const VERSION: u32 = 1;
/// Raise it in each release that changes what `write_progress` writes, or what that means.
pub const PROGRESS: u32 = 1;

/// Hands on each word, and keeps their digest.
struct Signed<F>(F, Digest);

impl<F: FnMut([u8; 4])> Sink for Signed<F> {
    fn word(&mut self, word: u32) {
        self.0(word.to_le_bytes());
        self.1.word(word);
    }
}

impl Simulation {
    pub fn hash(&self) -> u64 {
        let mut digest = Digest::default();
        self.write_head(&mut digest);
        self.write_units(&mut digest, |digest, number| digest.long(self.orders[number].digest));
        self.write_progress(&mut digest);
        digest.finish()
    }

    /// If this fails, it has written nothing.
    pub fn save(&self, write: impl FnMut([u8; 4])) -> Fallible {
        let (mut indices, mut count) = (filled(self.orders.limit(), u32::MAX)?, 0);
        let in_force = || self.roster.present.iter().filter_map(|id| self.roster.agent(id).order());
        for number in in_force() {
            if indices[number as usize] == u32::MAX {
                indices[number as usize] = count;
                count += 1;
            }
        }
        let mut sink = Signed(write, Digest::default());
        self.write_head(&mut sink);
        sink.word(count);
        let mut written = 0;
        for number in in_force() {
            if indices[number as usize] == written {
                sink.wording(&self.orders[number].wording());
                written += 1;
            }
        }
        self.write_units(&mut sink, |sink, number| sink.word(indices[number as usize]));
        self.write_progress(&mut sink);
        let digest = std::mem::take(&mut sink.1).finish();
        sink.long(digest);
        Ok(())
    }

    fn write_head(&self, sink: &mut impl Sink) {
        sink.long(MAGIC);
        sink.word(VERSION);
        sink.word(self.setting.kind as u32);
        sink.point((self.setting.bounds.width, self.setting.bounds.height));
        sink.word(self.setting.lattice.0.map_or(0, |layout| layout as u32));
    }

    fn write_units<S: Sink>(&self, sink: &mut S, name_order: impl Fn(&mut S, u32)) {
        sink.word(self.roster.present.len() as u32);
        for id in self.roster.present.iter() {
            let (Agent { unit, size, task, .. }, pose) =
                (self.roster.agent(id), self.roster.pose(id));
            for word in
                [id, unit.mover, unit.speed, unit.radius, unit.team, unit.flags, *size as u32]
            {
                sink.word(word);
            }
            for point in [pose.position, pose.place, pose.velocity] {
                sink.point(point);
            }
            sink.word(pose.state as u32);
            sink.word(pose.detail);
            match *task {
                Task::None => sink.word(0),
                Task::Steer(direction) => {
                    sink.word(1);
                    sink.point(direction);
                }
                Task::Order(number) => {
                    sink.word(2);
                    name_order(sink, number);
                }
                Task::Dismissed => sink.word(3),
            }
        }
    }

    fn write_progress(&self, sink: &mut impl Sink) {
        sink.word(PROGRESS);
        sink.long(self.now);
        sink.long(self.calls);
        for id in self.roster.present.iter() {
            let agent = self.roster.agent(id);
            sink.long(agent.rank);
            sink.long(agent.due);
            sink.word(agent.need as u32);
            sink.word(agent.room as u32);
            sink.flags([
                agent.is_wary,
                agent.is_awake,
                agent.berth.is_some(),
                agent.shortfall.is_some(),
            ]);
            if let Some(end) = agent.shortfall {
                sink.point(end);
            }
            if let Some(berth) = agent.berth {
                sink.point(berth.anchor);
                sink.point(berth.spot);
            }
            sink.list(self.roster.waypoints(id), |sink, waypoint| {
                sink.point(waypoint.at());
                sink.word(waypoint.leg());
                sink.word(waypoint.price);
            });
            for word in [agent.way.ending as u32, agent.way.next, agent.way.sound] {
                sink.word(word);
            }
            match self.setting.kind {
                CrowdKind::Free => agent.gait.write(sink),
                CrowdKind::Cells => agent.stride.write(sink),
            }
        }
    }
}
