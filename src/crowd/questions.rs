//! The calls that only read a crowd.

use super::Simulation;
use super::buckets::Shelf;
use super::unit::{CELL, Pose};
use super::vector::{HALF, Vector};
use super::ways::Ending;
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
        let overlaps =
            |&id: &u32| roster.agent(id).footprint(roster.pose(id).position).gap(cells) == (0, 0);
        let side = cells.width.max(cells.height);
        if side <= LONGEST_SIDE {
            let (mut found, mut count) = ([0; FEW], 0);
            let middle = Vector::new(cells.x + cells.right(), cells.y + cells.bottom());
            let middle = Vector::new(middle.x * HALF, middle.y * HALF);
            // A place lies within two cells of the centre of its footprint.
            let reach = (side + self.roster.largest) * HALF + 2 * CELL;
            for shelf in [Shelf::Small, Shelf::Large, Shelf::Ghosts] {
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
        let ahead = &self.roster.waypoints(id)[way.next as usize..];
        let mut points: Vec<Point> = with_capacity(ahead.len() + 1)?;
        let mut links = with_capacity(ahead.len() + 1)?;
        points.push(position);
        links.push(u32::MAX);
        let mut cost = 0;
        for waypoint in ahead {
            let from = points[points.len() - 1];
            if from != waypoint.at() {
                let planned_from = self.roster.waypoints(id)[way.next.max(1) as usize - 1].at();
                let start = if points.len() == 1 { planned_from } else { from };
                cost += waypoint.cost(self.setting.lattice, mover, start, from);
                points.push(waypoint.at());
                links.push(waypoint.link().unwrap_or(u32::MAX));
            }
        }
        let outcome = if way.ending == Ending::Short { Outcome::Partial } else { Outcome::Found };
        path.restore(&points, Some(&links), cost, 0, outcome).map(|()| outcome)
    }
}
