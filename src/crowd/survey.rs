//! What the edits since the last step have done: who stands on a wall, and whose way is spoilt.
//!
//! After a step, every sound leg is legal and no dearer than planned. So testing only the legs near
//! a change finds just what testing them all would, as a crowd that was loaded must.

use super::Scene;
use super::agent::{Need, Tick};
use super::eject::Ejector;
use super::id_set::for_each_id;
use super::maps::Maps;
use super::roster::Roster;
use super::unit::{CELL, CrowdKind, State};
use super::vector::centre;
use super::ways::Ending;
use crate::index::MoverMap;
use crate::model::bins::Bins;
use crate::model::error::{Error, Result};
use crate::model::geometry::{Point, Rect};
use crate::model::log::Revision;
use crate::model::mover::SLOTS;
use crate::support::memory::{Fallible, Grow};

#[derive(Default)]
pub struct Surveyor {
    /// For each slot, the serial number of its view and how far its log had got.
    seen: [Option<(u64, Revision)>; SLOTS],
    areas: Vec<Rect>,
    bins: Bins,
    ejector: Ejector,
}

impl Surveyor {
    /// `None` if the mover is new.
    fn seen(&self, map: MoverMap) -> Option<Revision> {
        let (serial, revision) = self.seen[map.slot as usize]?;
        (serial == map.index.serial).then_some(revision)
    }

    pub fn check_units(&self, roster: &Roster, maps: &Maps, kind: CrowdKind) -> Result {
        if maps.all().all(|map| self.seen(map).is_some()) {
            return Ok(());
        }
        let is_unsuited = |&id: &u32| {
            let unit = roster.agent(id).unit;
            unit.check_for(maps.map(unit.mover).mover, kind).is_err()
        };
        roster.present.iter().find(is_unsuited).map_or(Ok(()), |id| {
            let allowed = "none: its mover now cuts corners, or is too small for its radius";
            Err(Error::bad_value("the unit that no longer suits its mover", id.into(), allowed))
        })
    }

    pub fn survey(&mut self, roster: &mut Roster, scene: Scene) -> Fallible {
        self.areas.clear();
        let mut bounds = Rect::default();
        for map in scene.maps.all() {
            bounds = map.view.bounds();
            for area in map.view.log.since(self.seen(map)) {
                self.areas.try_push(area.inflated(1).intersect(bounds))?;
            }
            // An edit that changes no step may still open a line of sight.
            roster.note_cells(map.cells.log.revision());
        }
        if !self.areas.is_empty() {
            roster.epoch += 1;
            self.areas.dedup();
            self.bins.fill(bounds, self.areas.iter().copied())?;
            let (areas, bins) = (&self.areas[..], &self.bins);
            let touches = move |rect: Rect| match areas.len() {
                ..=4 => areas.iter().fold(false, |any, area| any | (area.gap(rect) == (0, 0))),
                _ => bins.any(rect, |_| true),
            };
            for_each_id!(id in roster.present, {
                if touches(roster.pose(id).position.into()) {
                    roster.placed.set(id, true);
                }
                let way = &roster.agent(id).way;
                if way.len > 1 && touches(way.extent.rect()) {
                    find_cut(roster, scene, id, touches)?;
                }
            });
        }
        self.ejector.begin();
        for_each_id!(id in roster.placed, { resize(roster, scene, id)? });
        for_each_id!(id in roster.placed, {
            if is_on_a_wall(roster, scene.maps, id) {
                self.ejector.eject(roster, scene, id)?;
            }
        });
        Ok(())
    }

    pub fn commit(&mut self, roster: &mut Roster, maps: &Maps) {
        for map in maps.all() {
            self.seen[map.slot as usize] = Some((map.index.serial, map.view.log.revision()));
        }
        // One stays on a wall only while its mover can stand nowhere.
        for_each_id!(id in roster.placed, {
            let is_stranded = is_on_a_wall(roster, maps, id);
            roster.placed.set(id, is_stranded);
        });
    }
}

fn is_on_a_wall(roster: &Roster, maps: &Maps, id: u32) -> bool {
    maps.view(roster.agent(id).unit.mover).weight(roster.pose(id).position) == 0
}

fn find_cut(
    roster: &mut Roster,
    scene: Scene,
    id: u32,
    touches: impl Fn(Rect) -> bool + Copy,
) -> Fallible {
    let (agent, points) = (roster.agent(id), roster.waypoints(id));
    let (ground, must_run) = (scene.maps.ground(agent.unit.mover), scene.kind == CrowdKind::Cells);
    let is_spoilt = |&n: &usize| {
        let price = points[n].price_now(ground, points[n - 1].at(), must_run);
        price.is_none_or(|price| price > points[n].price)
    };
    let Some(cut) = roster.ways.legs_near(&agent.way, touches).find(is_spoilt) else {
        return Ok(());
    };
    if agent.way.ending == Ending::Outdated {
        return roster.reroute(id, &[], Ending::Outdated);
    }
    let due = due_at(roster, scene, id, cut);
    roster.amend(id, |agent, _| {
        agent.way.sound = cut as u32;
        agent.ask(Need::Mend, due);
    })
}

/// A little before a unit can have come to the leg that arrives at this waypoint.
pub fn due_at(roster: &Roster, scene: Scene, id: u32, waypoint: usize) -> Tick {
    let agent = roster.agent(id);
    if waypoint <= agent.way.next as usize {
        return scene.now;
    }
    let (dx, dy) = roster.pose(id).position.gap(roster.waypoints(id)[waypoint - 1].at());
    let distance = (dx.max(dy) - 3).max(0) as u64 * CELL as u64;
    scene.now + distance / u64::from(agent.unit.speed.max(1))
}

/// Follows a change in the size of a unit's mover.
fn resize(roster: &mut Roster, scene: Scene, id: u32) -> Fallible {
    let view = scene.maps.view(roster.agent(id).unit.mover);
    if view.size() == roster.agent(id).size {
        return Ok(());
    }
    roster.amend(id, |agent, _| {
        agent.size = view.size();
        agent.radius = agent.unit.radius_at(agent.size);
    })?;
    jump(roster, scene, id, roster.pose(id).position)
}

/// Puts a unit on the centre of a position, where it stays for this step.
pub fn jump(roster: &mut Roster, scene: Scene, id: u32, position: Point) -> Fallible {
    let lattice = scene.maps.view(roster.agent(id).unit.mover).lattice;
    roster.epoch += 1;
    roster.reroute(id, &[], Ending::Outdated)?;
    roster.amend(id, |agent, pose| {
        pose.place = centre(lattice, position, agent.size).into();
        pose.position = position;
        pose.velocity = Point::default();
        agent.is_awake = true;
        agent.has_jumped = true;
        if pose.state == State::Walking && agent.order().is_some() {
            agent.ask(Need::Alone, scene.now);
        }
    })
}
