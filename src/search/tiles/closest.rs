//! After a search without goals: of all positions that it reached, the closest to a goal.

use super::TileSearch;
use crate::index::work::lockstep::WORK_PER_TILE;
use crate::lanes::Cost;
use crate::search::frontier::{Course, Frontier};
use crate::support::memory::Fallible;
use crate::tile::TileQueue;

/// So many distances take about a node's time.
const DISTANCES_PER_UNIT: u64 = 16;

#[derive(Default)]
pub struct Survey {
    /// The nodes, by how close any of their positions might be.
    queue: TileQueue,
    /// How many have been queued.
    pub ranked: usize,
}

impl<C: Cost> TileSearch<C> {
    /// Goes on until the frontier's work reaches `until`, and says whether its end is chosen.
    pub fn choose_closest(
        &mut self,
        course: &Course,
        frontier: &mut Frontier,
        until: u64,
    ) -> Fallible<bool> {
        let (goals, grid) = (course.goals, course.ground.view.bounds());
        if self.survey.ranked == 0 {
            self.survey.queue.clear();
            self.survey.queue.hold(self.graph.nodes.len())?;
        }
        while frontier.work < until {
            frontier.work += (goals.len() as u64).div_ceil(DISTANCES_PER_UNIT);
            if let Some(node) = self.graph.nodes.get(self.survey.ranked) {
                let least = goals.iter().map(|goal| goal.least_closeness(node.tile.area())).min();
                self.survey.queue.push(least.unwrap_or(0) as u64, self.survey.ranked);
                self.survey.ranked += 1;
                continue;
            }
            let best = |frontier: &Frontier| frontier.end.map_or(i64::MAX, |end| end.closeness());
            let next = self.survey.queue.pop().filter(|&(least, _)| least as i64 <= best(frontier));
            let Some((_, number)) = next else { return Ok(true) };
            let tile = self.graph.nodes[number].tile;
            let Some(page) = self.settled_page(tile, course)? else { continue };
            let (area, page) = (tile.area().intersect(grid), &self.graph.pages[page]);
            for goal in goals.iter() {
                if goal.least_closeness(area) > best(frontier) || goal.is_too_near(area) {
                    continue;
                }
                frontier.work += WORK_PER_TILE;
                for position in area.points() {
                    let g = page.get(tile.place(position));
                    if g < C::INFINITY
                        && g.widened() <= frontier.bound
                        && let Some(closeness) =
                            goal.closeness(position).filter(|&it| it <= best(frontier))
                        && course.ground.may_end(position)
                    {
                        frontier.rank(course, position, g.widened(), (closeness, g.widened()));
                    }
                }
            }
            frontier.work += WORK_PER_TILE;
        }
        Ok(false)
    }
}
