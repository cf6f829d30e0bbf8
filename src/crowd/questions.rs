//! The calls that only read a crowd.

use super::Simulation;
use super::buckets::Shelf;
use super::unit::{CELL, Pose};
use super::vector::{HALF, Vector, centre};
use super::ways::{Ending, Waypoint};
use crate::model::error::Result;
use crate::model::geometry::{Point, Rect};
use crate::model::mover::Mover;
use crate::path::{Outcome, Path};
use crate::support::memory::with_capacity;

/// So many ids are sorted on the stack. For more, or a longer side, all units are gone through.
const FEW: usize = 512;
const LONGEST_SIDE: i32 = 64;

impl Simulation {
    pub fn poses(&self) -> &[Pose] {
        &self.roster.poses
    }

    pub fn changed(&self) -> &[u32] {
        &self.roster.changed
    }

    pub fn lowest_absent(&self) -> u32 {
        self.roster.present.lowest_absent()
    }

    pub fn mover_of(&self, id: u32) -> Result<u32> {
        self.check_id("id", id).map(|()| self.roster.agent(id).unit.mover)
    }

    /// Offers, by rising id, each unit whose footprint overlaps the cells.
    pub fn within(&self, cells: Rect, visit: impl FnMut(u32)) {
        let roster = &self.roster;
        let overlaps = |&id: &u32| {
            let (agent, pose) = (roster.agent(id), roster.pose(id));
            let covers = |position| agent.footprint(position).gap(cells) == (0, 0);
            let is_at_rest =
                || pose.place == centre(self.setting.lattice, pose.position, agent.size).into();
            covers(pose.position)
                || agent.stride.leaving().is_some_and(|left| covers(left) && !is_at_rest())
        };
        let side = cells.width.max(cells.height);
        if side <= LONGEST_SIDE {
            let (mut found, mut count) = ([0; FEW], 0);
            let middle = Vector::new(cells.x + cells.right(), cells.y + cells.bottom());
            let middle = Vector::new(middle.x * HALF, middle.y * HALF);
            // A place lies within two cells of the centre of its footprint.
            let reach = (side + self.roster.largest) * HALF + 2 * CELL;
            for shelf in Shelf::ALL {
                roster.buckets.near(shelf, middle, reach, |_, entry| {
                    if count <= FEW && overlaps(&entry.id) {
                        found[count % FEW] = entry.id;
                        count += 1;
                    }
                });
            }
            if let Some(found) = found.get_mut(..count) {
                found.sort_unstable();
                return found.iter().copied().for_each(visit);
            }
        }
        roster.present.iter().filter(overlaps).for_each(visit);
    }

    /// From its position through the waypoints ahead. `mover` is the unit's.
    pub fn path(&self, id: u32, mover: &Mover, path: &mut Path) -> Result<Outcome> {
        let (way, position) = (self.roster.agent(id).way, self.roster.pose(id).position);
        if way.len == 0 {
            path.clear();
            return Ok(Outcome::NoPath);
        }
        let (lattice, stride) = (self.setting.lattice, &self.roster.agent(id).stride);
        let waypoints = self.roster.waypoints(id);
        // On cells a unit that has strayed takes its course, and only then its way.
        let next = if stride.has_strayed { stride.junction.leg.min(way.len) } else { way.next };
        let course = stride.corners(lattice).filter(|_| stride.has_strayed);
        let ahead = &waypoints[next as usize..];
        let most = 1 + stride.course.len() + ahead.len();
        let (mut points, mut links): (Vec<Point>, _) = (with_capacity(most)?, with_capacity(most)?);
        points.push(position);
        links.push(u32::MAX);
        // The ground under a course is taken to weigh what the leg beside it does.
        let beside = way.next.clamp(1.min(way.len - 1), way.len - 1) as usize;
        let steps = lattice.steps(waypoints[beside.saturating_sub(1)].at(), waypoints[beside].at());
        let price = if waypoints[beside].link().is_some() { 0 } else { waypoints[beside].price };
        let weight = (price / steps.max(1) as u32).max(1);
        let mut cost = 0;
        for corner in course {
            let from = points[points.len() - 1];
            let price = weight * lattice.steps(from, corner) as u32;
            cost += Waypoint::new(corner, Waypoint::WALKED, price).cost(lattice, mover, from, from);
            points.push(corner);
            links.push(u32::MAX);
        }
        let mut start = waypoints[next.max(1) as usize - 1].at();
        for waypoint in ahead {
            let from = points[points.len() - 1];
            if from != waypoint.at() {
                cost += waypoint.cost(lattice, mover, start, from);
                points.push(waypoint.at());
                links.push(waypoint.link().unwrap_or(u32::MAX));
            }
            start = waypoint.at();
        }
        let outcome = if way.ending == Ending::Short { Outcome::Partial } else { Outcome::Found };
        path.restore(&points, Some(&links), cost, 0, outcome).map(|()| outcome)
    }
}
