//! The costs from one start to many goals, by a flood that stops once it has them all.

use super::flood::Flood;
use super::{Request, Sheets, Stop};
use crate::lanes::Cost;
use crate::model::geometry::Point;
use crate::model::goals::{Goal, Goals};
use crate::support::memory::{Fallible, OutOfMemory};
use crate::tile::{SIDE, TileQueue};
use crate::view::overlay::Overlaid;
use std::ops::Range;

/// Sets the cost of each `pending` goal that can be reached, and takes it off the list. `request`
/// is for a field from the start.
pub fn rank(
    ground: Overlaid,
    request: &Request,
    goals: Goals,
    pending: &mut Vec<usize>,
    costs: &mut [u64],
    queue: &mut TileQueue,
) -> Fallible {
    let ranked = match rank_in::<i32>(ground, request, goals, pending, costs, queue) {
        Err(Stop::Overflow) => rank_in::<i64>(ground, request, goals, pending, costs, queue),
        narrow => narrow,
    };
    ranked.map_err(|_| OutOfMemory)
}

#[inline(never)]
fn rank_in<C: Cost>(
    ground: Overlaid,
    request: &Request,
    goals: Goals,
    pending: &mut Vec<usize>,
    costs: &mut [u64],
    queue: &mut TileQueue,
) -> Result<(), Stop> {
    let mut field = Sheets::<C>::sown(ground, request)?;
    let mut flood = Flood::from_seeds(&mut field, ground, request, queue)?;
    let least_stride = SIDE as u64 * ground.view.rules.straight * u64::from(ground.view.lightest());
    let mut known = 0;
    while !pending.is_empty() {
        // Each stage floods about a quarter more than those before it.
        let horizon = flood.run_below(known + least_stride.max(known / 8))?;
        let newly_known = known..horizon.unwrap_or(flood.field.limit + 1);
        pending.retain(|&number| {
            let goal = goals.get(number);
            let Some(walk) = flood.field.cheapest_end(ground, &goal, newly_known.clone()) else {
                return true;
            };
            if walk + goal.cost <= flood.field.limit {
                costs[number] = walk + goal.cost;
            }
            false
        });
        let Some(horizon) = horizon else { break };
        known = horizon;
    }
    Ok(())
}

impl<C: Cost> Sheets<C> {
    /// The least cost `among` these of a position that meets the goal.
    fn cheapest_end(&self, ground: Overlaid, goal: &Goal, mut among: Range<u64>) -> Option<u64> {
        let mut cheapest = None;
        for tile in self.tiling.over(goal.bounds().intersect(self.bounds)) {
            let Some(sheet) = self.sheets.get(tile) else { continue };
            for (y, columns) in goal.spans(tile.area().intersect(self.bounds)) {
                for position in columns.map(|x| Point::new(x, y)) {
                    let cost = sheet.cost(tile.place(position));
                    if among.contains(&cost)
                        && sheet.snapshot.may_end(tile.place(position))
                        && ground.has_line(goal, position, &mut 0)
                    {
                        among.end = cost;
                        cheapest = Some(cost);
                    }
                }
            }
        }
        cheapest
    }
}
