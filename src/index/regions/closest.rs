//! The positions in reach that are closest to any goal, found a little at a time.
//!
//! This is depth-first branch and bound over an implicit k-d tree of sectors. Each box carries the
//! goals that could still have a closest position in it, so many goals cost little once the best
//! so far has ruled most of them out. Division out of reach are trimmed off a box before it is split,
//! so far goals cost a glance at each sector between. The bound starts small and widens until
//! something is found, so a near answer costs nothing by the size of the map.
//!
//! The work is counted from the reach and the goals alone, never from labels or a cache.

use super::Reach;
use super::graph::Division;
use super::reach::row_mask;
use super::window::SIDE;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::{Goal, Goals, squared};
use crate::support::bits::ones;
use crate::support::memory::{Fallible, Grow};
use std::ops::Range;

const FIRST_RADIUS: i32 = 8;
/// So many goals, sectors or positions are looked at in about the time of one node of a search.
const GLANCES_PER_UNIT: usize = 8;
const GLANCES_PER_STEP: usize = 64;

enum Stage {
    /// These goals of the parent's list are yet to be tested. The box's own list follows it.
    Sift {
        rest: Range<usize>,
    },
    Trim,
    /// The box is one sector, and `ends` are its.
    Measure,
}

struct Branch {
    sectors: Rect,
    stage: Stage,
    /// In `lists`.
    goals: Range<usize>,
    /// The least bound of these goals, and the goal that has it.
    best: (i64, u32),
}

#[derive(Default)]
pub struct Closest {
    /// Once `advance` is through, the closest positions. One may be listed twice.
    pub found: Vec<Rect>,
    /// Their closeness, or else the bound on it.
    least: i64,
    radius: i32,
    /// The bounds of the goals.
    core: Rect,
    stack: Vec<Branch>,
    /// Numbers of goals: all of them, and then a list for each box on the way down.
    lists: Vec<u32>,
    ends: [u32; SIDE],
}

impl Closest {
    pub fn begin(&mut self, goals: Goals) -> Fallible {
        self.found.clear();
        self.stack.clear();
        self.radius = 0;
        self.core = goals.iter().map(|goal| goal.core).fold(Rect::default(), Rect::union);
        self.lists.try_assign(0..goals.len() as u32)
    }

    /// Works until `budget` is spent, and says whether it is through. Every call after `begin`
    /// takes the same reach and goals.
    pub fn advance(&mut self, reach: &Reach, goals: Goals, budget: &mut u64) -> Fallible<bool> {
        let grid = reach.map.graph().division.grid;
        loop {
            // No distance on the grid, by any measure, is more than its two sides together.
            let is_last = !self.found.is_empty() || self.radius >= grid.width + grid.height;
            if self.stack.is_empty() && is_last || *budget == 0 {
                return Ok(self.stack.is_empty() && is_last);
            }
            let glances = match self.stack.pop() {
                Some(branch) => self.step(branch, reach, goals)?,
                None => {
                    self.radius = FIRST_RADIUS.max(4 * self.radius);
                    self.least = squared((self.radius, 0));
                    let area = self.core.inflated(self.radius).intersect(grid);
                    self.branch(
                        Division::sectors_under(area).intersect(reach.sectors()),
                        0..goals.len(),
                    )?;
                    0
                }
            };
            *budget = budget.saturating_sub(1 + (glances / GLANCES_PER_UNIT) as u64);
        }
    }

    fn branch(&mut self, sectors: Rect, from: Range<usize>) -> Fallible {
        let (goals, best) = (from.end..from.end, (i64::MAX, 0));
        self.stack.try_push(Branch { sectors, stage: Stage::Sift { rest: from }, goals, best })
    }

    fn step(&mut self, mut branch: Branch, reach: &Reach, goals: Goals) -> Fallible<usize> {
        // Whatever follows the box's own list belonged to boxes that are done.
        self.lists.truncate(branch.goals.end);
        let (sectors, area) = (branch.sectors, Division::positions_of(branch.sectors));
        let glances = match &mut branch.stage {
            Stage::Sift { rest } => {
                let count = rest.len().min(GLANCES_PER_STEP);
                for place in rest.take(count) {
                    let (number, goal) = (self.lists[place], goals.get(self.lists[place] as usize));
                    let bound = goal.least_closeness(area);
                    if bound <= self.least && !goal.is_too_near(area) {
                        self.lists.try_push(number)?;
                        branch.best = branch.best.min((bound, number));
                    }
                }
                branch.goals.end = self.lists.len();
                if rest.start == rest.end {
                    branch.stage = Stage::Trim;
                }
                count
            }
            _ if branch.goals.is_empty() || sectors.is_empty() => return Ok(0),
            Stage::Trim if sectors.area() == 1 => {
                if !reach.enters(sectors.corner()) {
                    return Ok(0);
                }
                self.ends = reach.ends_in(sectors.corner(), area);
                branch.stage = Stage::Measure;
                SIDE
            }
            Stage::Trim => {
                let top = Rect { height: 1, ..sectors };
                if let Some(passed) = top.points().position(|sector| reach.enters(sector)) {
                    return self.split(&branch, goals.get(branch.best.1 as usize)).map(|()| passed);
                }
                branch.sectors = Rect { y: sectors.y + 1, height: sectors.height - 1, ..sectors };
                top.area()
            }
            Stage::Measure => {
                branch.goals.start += 1;
                self.measure(goals.get(self.lists[branch.goals.start - 1] as usize), area)?
            }
        };
        self.stack.try_push(branch).map(|()| glances)
    }

    /// The half that is nearer to `best` is taken first, so that the bound falls early.
    fn split(&mut self, Branch { sectors, goals, .. }: &Branch, best: Goal) -> Fallible {
        let flip =
            |area: Rect| if sectors.width >= sectors.height { area } else { area.transposed() };
        let wide = flip(*sectors);
        let middle = wide.x + wide.width / 2;
        let mut halves =
            [wide.x..middle, middle..wide.right()].map(|it| flip(Rect::spanning(it, wide.rows())));
        let [first, second] = halves.map(|half| best.least_closeness(Division::positions_of(half)));
        if first < second {
            halves.reverse();
        }
        halves.into_iter().try_for_each(|half| self.branch(half, goals.clone()))
    }

    /// Along a row, closeness never falls as one moves away from the goal. So each row is read
    /// outwards both ways, up to the first end that is further than the best.
    fn measure(&mut self, goal: Goal, sector: Rect) -> Fallible<usize> {
        if goal.least_closeness(sector) > self.least {
            return Ok(0);
        }
        let nearest = |own: i32, first: i32| (own - first).clamp(0, SIDE as i32 - 1);
        let (before, middle) =
            (row_mask(0, nearest(goal.core.x, sector.x)), nearest(goal.core.y, sector.y));
        let mut glances = SIDE;
        for row in (middle..SIDE as i32).chain((0..middle).rev()) {
            let (y, ends) = (sector.y + row, self.ends[row as usize]);
            if ends == 0 || goal.least_closeness(Rect { y, height: 1, ..sector }) > self.least {
                continue;
            }
            for (first, step, bits) in [
                (sector.x, 1, ends & !before),
                (sector.right() - 1, -1, (ends & before).reverse_bits()),
            ] {
                for position in ones(bits).map(|n| Point::new(first + step * n as i32, y)) {
                    glances += 1;
                    let Some(closeness) = goal.closeness(position) else { continue };
                    if closeness > self.least {
                        break;
                    }
                    if std::mem::replace(&mut self.least, closeness) > closeness {
                        self.found.clear();
                    }
                    self.found.try_push(position.into())?;
                }
            }
        }
        Ok(glances)
    }
}
