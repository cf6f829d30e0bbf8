//! The costs from one start to each of many goals.
//!
//! Near goals share one flood, and far ones get a search each. Both are exact, so where the line
//! between them is drawn matters only for speed.

use super::Grid;
use crate::field::{self, Origin, Request};
use crate::index::MoverMap;
use crate::model::error::{Result, check_count, check_rects};
use crate::model::geometry::{Point, Rect, Sample};
use crate::model::goals::Goals;
use crate::model::options::{Options, Shape, Style};
use crate::path::{Outcome, Path};
use crate::search::Query;
use crate::support::memory::{Fallible, Grow};
use std::iter::repeat_n;

/// So many positions are flooded in the time of one unit of a search's work.
const POSITIONS_PER_WORK: u64 = 6;
/// What beginning a search is worth, in steps of its length.
const STEPS_OF_A_START: u64 = 32;

/// What any search takes beside its counted work.
const WORK_OF_A_START: u64 = 16;

/// Working memory.
#[derive(Default)]
pub struct Ranking {
    costs: Vec<u64>,
    /// The numbers of the goals that may be in reach and have no cost yet, the nearest first.
    pending: Vec<usize>,
    path: Path,
}

impl Grid {
    /// Sets `costs[i]` to the cost that [`find_into`](Self::find_into) would give for `goals[i]`
    /// alone, with its goal cost, or to [`Sample::UNREACHABLE`]. It refuses
    /// [`closest`](Options::closest).
    ///
    /// ```
    /// use astar::{Grid, Options, Rect};
    ///
    /// let jobs = [Rect::new(7, 0, 2, 2), Rect::new(0, 3, 1, 1)];
    /// let mut costs = [0; 2];
    /// Grid::new(9, 9)?.find_costs((0, 0), &jobs, &Options::new(), &mut costs)?;
    /// assert_eq!(costs, [7000, 3000]);
    /// # Ok::<(), astar::Error>(())
    /// ```
    pub fn find_costs(
        &self,
        start: impl Into<Point>,
        goals: &[Rect],
        options: &Options,
        costs: &mut [u64],
    ) -> Result {
        check_count("costs.len()", costs.len(), goals.len())?;
        self.with_costs(start.into(), goals, options, |found| costs.copy_from_slice(found))
    }

    /// Calls `take` only if all went well.
    pub(crate) fn with_costs(
        &self,
        start: Point,
        goals: &[Rect],
        options: &Options,
        take: impl FnOnce(&[u64]),
    ) -> Result {
        let start = self.checked("start", start)?;
        check_rects("goals", goals, self.bounds())?;
        self.check_options(options)?;
        options.refuse_closest()?;
        options.check_goal_costs(goals.len())?;
        let options = &Options { shape: Shape::Corners, style: Style::Any, ..*options };
        let query = Query { start, goals, options };
        self.0.state.read().with_map(options.mover, |map| {
            self.0.rankings.lend(|ranking| {
                ranking.costs.try_assign(repeat_n(Sample::UNREACHABLE, goals.len()))?;
                self.list_reachable(map, query, &mut ranking.pending)?;
                self.search_far_goals(map, query, ranking)?;
                self.flood_near_goals(map, query, ranking)?;
                take(&ranking.costs);
                Ok(())
            })
        })
    }

    /// One goal that is cut off would have the flood cover the map.
    fn list_reachable(&self, map: MoverMap, query: Query, pending: &mut Vec<usize>) -> Fallible {
        pending.clear();
        self.inquire(map, query.options.avoid, None, query.options.zones, |scene| {
            let goals = scene.goals(query.goals, query.options);
            let regions = scene.patch.under(scene.regions, scene.ground)?;
            let reach = scene.routes.reach(regions, scene.ground, query.start)?;
            let mut reachable = (0..goals.len()).filter(|&number| reach.meets(goals.only(number)));
            reachable.try_for_each(|number| pending.try_push(number))
        })?;
        pending.sort_unstable_by_key(|&number| (steps_to(query, number), number));
        Ok(())
    }

    fn search_far_goals(&self, map: MoverMap, query: Query, ranking: &mut Ranking) -> Fallible {
        let Ranking { costs, pending, path } = ranking;
        // Until a search has shown otherwise, they are taken to be as quick as any.
        let mut work = STEPS_OF_A_START;
        let mut steps = STEPS_OF_A_START;
        let mut batch = 1;
        loop {
            let price = |number| (STEPS_OF_A_START + steps_to(query, number)) * work / steps;
            let near = worth_flooding(map, query, pending, price);
            if near == pending.len() {
                return Ok(());
            }
            for number in pending.drain(near.max(pending.len().saturating_sub(batch))..) {
                let goal_costs = query.options.goal_costs.get(number..=number).unwrap_or_default();
                let options = &Options { goal_costs, ..*query.options };
                let alone = Query { goals: &query.goals[number..=number], options, ..query };
                self.0.searchers.lend(|searcher| {
                    if searcher.find(map, alone, path)? == Outcome::Found {
                        costs[number] = path.cost();
                    }
                    work += WORK_OF_A_START + searcher.work();
                    Ok(())
                })?;
                steps += STEPS_OF_A_START + steps_to(query, number);
            }
            batch *= 2;
        }
    }

    fn flood_near_goals(&self, map: MoverMap, query: Query, ranking: &mut Ranking) -> Fallible {
        let Ranking { costs, pending, .. } = ranking;
        let options = query.options;
        if pending.is_empty() {
            return Ok(());
        }
        let goals = Goals::new(query.goals, options, map.view.size(), map.view.lattice);
        let limited = Options { max_cost: options.max_cost, ..Options::new() };
        let request = Request { origin: Origin::Start(query.start), options: limited };
        self.0.workspaces.lend(|work| {
            work.overlay.lay(map.view, options.avoid, options.zones)?;
            field::rank(map.under(&work.overlay), &request, goals, pending, costs, &mut work.queue)
        })
    }
}

/// About how far it is to a goal's range, walls aside.
fn steps_to(query: Query, number: usize) -> u64 {
    let (dx, dy) = query.goals[number].gap(query.start.into());
    ((dx.max(dy) + dx.min(dy) / 2) as u64).saturating_sub(query.options.max_range.into())
}

/// How many of the nearest goals to flood, for the least work in all. `price` is a search's.
fn worth_flooding(
    map: MoverMap,
    query: Query,
    pending: &[usize],
    price: impl Fn(usize) -> u64,
) -> usize {
    let farthest = query.options.limit() / map.view.rules.straight / u64::from(map.view.lightest());
    let (mut count, mut most_saved, mut searches) = (0, 0, 0);
    for (place, &number) in pending.iter().enumerate() {
        let radius = steps_to(query, number).min(farthest) as i32;
        let flooded = Rect::from(query.start).inflated(radius).intersect(map.view.bounds());
        searches += price(number);
        let saved = searches.saturating_sub(flooded.area() as u64 / POSITIONS_PER_WORK);
        if saved > most_saved {
            most_saved = saved;
            count = place + 1;
        }
    }
    count
}
