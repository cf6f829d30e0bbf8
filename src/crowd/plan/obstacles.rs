//! The units that a walker cannot move, as cells for its searches to avoid.

use super::Planning;
use crate::crowd::roster::Roster;
use crate::crowd::unit::{CELL, CrowdKind, State};
use crate::crowd::vector::{HALF, Vector};
use crate::model::geometry::Rect;
use crate::support::memory::{Fallible, Grow};

/// Whether `other` stays where it is however long `walker` waits.
pub fn will_not_yield(roster: &Roster, other: u32, walker: u32) -> bool {
    let (agent, pose) = (roster.agent(other), roster.pose(other));
    // Chasers that shoved each other out of range would never come to rest.
    let has_caught_up = pose.state == State::Arrived
        && roster.chasing.contains(other)
        && agent.task == roster.agent(walker).task;
    agent.is_fixed(pose)
        || pose.state.is_standing() && agent.unit.team != roster.agent(walker).unit.team
        || has_caught_up
}

impl Planning<'_, '_> {
    pub(super) fn charge_for_obstacles(&self) -> u64 {
        64 + self.roster.present.len() as u64 / 8
    }

    /// Lists them after what the order avoids. It takes all, however far: a walker that saw only
    /// the near part of a long line would pace up and down it.
    pub(super) fn list_obstacles(&mut self, id: u32, avoid: &[Rect]) -> Fallible {
        self.spent += self.charge_for_obstacles();
        let (roster, list) = (&*self.roster, &mut self.memory.avoid);
        list.try_assign(avoid.iter().copied())?;
        let walker = roster.agent(id);
        if !walker.is_solid(roster.pose(id)) {
            return Ok(());
        }
        let bounds = self.scene.maps.view(walker.unit.mover).bounds();
        // How far the walker's disc reaches past the centres of its outer cells.
        let girth = (walker.radius - (walker.size - 1) * HALF).max(0);
        for other in roster.present.iter().filter(|&other| other != id) {
            let (agent, pose) = (roster.agent(other), roster.pose(other));
            if !agent.is_solid(pose) || !will_not_yield(roster, other, id) {
                continue;
            }
            let footprint = agent.footprint(pose.position).intersect(bounds);
            if self.scene.kind == CrowdKind::Cells || agent.size == 1 {
                list.try_push(footprint)?;
            }
            if self.scene.kind == CrowdKind::Free {
                // A large unit covers a cell wherever it stands.
                let least = if agent.size > 1 { 3 * CELL / 4 } else { 0 };
                let reach = ((agent.radius + girth) / 16 * 15).max(least);
                for row in rows_under(pose.place.into(), reach).map(|row| row.intersect(bounds)) {
                    if !row.is_empty() && row != footprint {
                        list.try_push(row)?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// The cells whose centres lie in a disc, row by row.
fn rows_under(middle: Vector, radius: i32) -> impl Iterator<Item = Rect> {
    let between = |low: i32, high: i32| (low + HALF - 1) >> 16..(high + HALF) >> 16;
    between(middle.y - radius, middle.y + radius).map(move |y| {
        let rise = i64::from(y * CELL + HALF - middle.y);
        let half = (i64::from(radius).pow(2) - rise.pow(2)).max(0).isqrt() as i32;
        Rect::spanning(between(middle.x - half, middle.x + half), y..y + 1)
    })
}
