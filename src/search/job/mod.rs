//! The stages of a search: what is tried first, and what when that finds nothing.
//!
//! ```text
//!  start --> Search(Goals) ---------------------------- an end ------------------------> Answer
//!    |         |      ^                                                                  ^ ^ ^
//!    |         v      | they may be in reach                                             | | |
//!    +---> ask the regions <--> Flood(an end)                                            | | |
//!              | they are cut off, and the closest will do                               | | |
//!              +--> Flood(all) --> Scan --> Search(Closest) ---------- an end -----------+ | |
//!              |                                 | none                                    | |
//!              +-- on a short leash ---------> Search(Survey) --> Choose ------------------+ |
//!              +-- they are cut off, and nothing else will do: no path ----------------------+
//! ```
//!
//! The regions are asked at the start if that is free, else once the search has proved long, or has
//! failed. A search for the goals that fails though they are not cut off goes on to the survey too.
//! Floods are needed only where steps or links go one way. A slice can end in any stage.

mod cut_off;

use super::accounts::Opening;
use super::beeline::{self, Weave};
use super::frontier::Course;
use super::{Query, Scratch};
use crate::index::MoverMap;
use crate::index::work::lockstep::WORK_BEFORE_WEAVE;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::model::options::Style;
use crate::path::{Outcome, Path, Route};
use crate::support::memory::Fallible;
use crate::view::overlay::{Overlaid, Overlay};
use cut_off::Doubt;

/// What the engine searches for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Goals,
    /// The goals are cut off: the positions closest to them that the regions say may be in reach.
    Closest,
    /// Neither can be reached: every position within the limit.
    Survey,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Search(Aim),
    /// Finding what one-way steps leave in reach: as far as this end, or all of it before a scan.
    Flood(Option<Point>),
    /// Asking the regions for the closest positions.
    Scan,
    /// Choosing the closest position of a survey.
    Choose,
    /// The route is traced, and has this cost.
    Answer(Outcome, u64),
}

/// What a search carries from one slice to the next, beside its stage. Times are totals of work.
#[derive(Default)]
pub struct Plan {
    end_of_slice: u64,
    weave_at: u64,
    doubt: Doubt,
}

/// One slice of a search.
pub struct Job<'a> {
    map: MoverMap<'a>,
    query: Query<'a>,
    ground: Overlaid<'a>,
    goals: Goals<'a>,
    scratch: &'a mut Scratch,
    /// `None` for a whole search.
    budget: Option<u64>,
}

impl<'a> Job<'a> {
    #[inline]
    pub fn new(
        map: MoverMap<'a>,
        query: Query<'a>,
        overlay: &'a Overlay,
        scratch: &'a mut Scratch,
        budget: Option<u64>,
        is_first: bool,
    ) -> Self {
        let plan = &mut scratch.plan;
        if is_first {
            scratch.engine.frontier.work = 0;
            plan.end_of_slice = 0;
        }
        // A slice that overshoots, by part of a tile, leaves that much less to the next.
        plan.end_of_slice = budget.map_or(u64::MAX, |budget| plan.end_of_slice + budget);
        let goals = Goals::new(query.goals, query.options, map.view.size(), map.view.lattice);
        Self { map, query, ground: map.under(overlay), goals, scratch, budget }
    }

    fn work(&self) -> u64 {
        self.scratch.engine.frontier.work
    }

    pub fn is_spent(&self) -> bool {
        self.work() >= self.scratch.plan.end_of_slice
    }

    #[inline]
    pub fn start(&mut self) -> Fallible<Stage> {
        if self.is_plainly_cut_off() { self.cut_off() } else { self.head_for(Aim::Goals) }
    }

    #[inline]
    fn head_for(&mut self, aim: Aim) -> Fallible<Stage> {
        let (view, start, options) = (self.map.view, self.query.start, self.query.options);
        let Scratch { plan, accounts, heuristic, engine, closest, route, .. } = &mut *self.scratch;
        let goals = aim.goals(self.goals, &closest.found, self.ground);
        let goal_costs = if aim == Aim::Goals { options.goal_costs } else { &[] };
        let base = goal_costs.iter().copied().min().unwrap_or(0);
        let Some(bound) = options.limit().checked_sub(base) else { return self.fail(aim) };
        engine.frontier.base = base;
        engine.frontier.bound = bound;

        let has_links = !view.links.is_empty();
        if has_links {
            heuristic.aim(view, start, goals, base)?;
        }
        if let Some(goal) = goals.only_point()
            && let cost = view.least_cost(start, goal)
            && cost <= bound
            && (!has_links || cost <= heuristic.at(start) && options.style != Style::FewestTurns)
            && beeline::straight(self.ground, start, goal, route)?
        {
            return Ok(Stage::Answer(aim.success(), cost + base));
        }
        if !has_links {
            heuristic.aim(view, start, goals, base)?;
        }
        let course = Course { ground: self.ground, start, goals, heuristic };
        engine.begin(self.map, &course, options.style, self.budget.is_none())?;

        if aim != Aim::Goals {
            plan.doubt.dismiss();
        }
        let (work, is_jumping) = (engine.frontier.work, engine.is_jumping());
        let is_rubble =
            4 * view.ground.corner_count >= view.bounds().area() - view.walkable_count();
        plan.weave_at = work + if is_jumping && !is_rubble { WORK_BEFORE_WEAVE } else { 0 };
        let may_be_guided = self.budget.is_none() && aim != Aim::Survey;
        let steps = heuristic.steps_from(start);
        accounts.open(self.map, Opening { work, steps, is_jumping, may_be_guided });
        Ok(Stage::Search(aim))
    }

    /// Answers as the engine would, if its end can be reached at the least possible cost. `conclude`
    /// gives the same route then, so it does not matter whether the engine ends first.
    fn weave(&mut self, aim: Aim) -> Fallible<Option<Stage>> {
        let Scratch { plan, heuristic, engine, weave, closest, route, .. } = &mut *self.scratch;
        let (view, start, style) = (self.map.view, self.query.start, self.query.options.style);
        let goals = aim.goals(self.goals, &closest.found, self.ground);
        plan.weave_at = u64::MAX;
        if view.weight(start) > view.lightest() {
            return Ok(None);
        }
        let course = Course { ground: self.ground, start, goals, heuristic };
        let Some((end, cost)) = beeline::best_end(&course) else { return Ok(None) };
        let f = cost - engine.frontier.base;
        let is_best =
            view.shortcuts.count == 0 || goals.only_point().is_some() && f <= heuristic.at(start);
        // Among large obstacles, the engine has soon shown that no path is so cheap.
        let is_possible = (engine.frontier.open.reached..=engine.frontier.bound).contains(&f);
        let is_found = is_best && is_possible && plain_route(&course, end, style, weave, route)?;
        Ok(is_found.then_some(Stage::Answer(aim.success(), cost)))
    }

    pub fn search(&mut self, aim: Aim) -> Fallible<Stage> {
        if self.work() >= self.scratch.plan.weave_at
            && let Some(answer) = self.weave(aim)?
        {
            return Ok(answer);
        }
        if self.work() >= self.scratch.plan.doubt.ask_at {
            return self.ask_regions();
        }
        match (self.advance(aim)?, aim) {
            (false, _) => Ok(Stage::Search(aim)),
            (true, Aim::Survey) => Ok(Stage::Choose),
            (true, _) => self.conclude(aim),
        }
    }

    /// Has the engine go on until something falls due, and says whether it is over.
    #[inline]
    fn advance(&mut self, aim: Aim) -> Fallible<bool> {
        let Scratch { plan, accounts, heuristic, engine, closest, .. } = &mut *self.scratch;
        let map = self.map;
        accounts.pay_if_due(map, engine.frontier.work)?;
        let guard = accounts.is_guided.then(|| map.landmarks.try_read()).flatten();
        let landmarks =
            guard.as_ref().and_then(|held| held.as_deref()).filter(|it| it.is_current(map));
        let goals = aim.goals(self.goals, &closest.found, self.ground);
        let course = Course { ground: self.ground, start: self.query.start, goals, heuristic };
        let until =
            plan.end_of_slice.min(plan.doubt.ask_at).min(plan.weave_at).min(accounts.next_look);
        let allowed = accounts.builds_allowed(until, self.budget);
        let mut builds_left = allowed;
        let is_over = engine.advance(map, &course, landmarks, until, &mut builds_left)?;
        accounts.note_builds(allowed - builds_left);
        if is_over {
            accounts.close(engine.frontier.work);
        }
        Ok(is_over)
    }

    pub fn choose(&mut self) -> Fallible<Stage> {
        let Scratch { plan, heuristic, engine, .. } = &mut *self.scratch;
        let course =
            Course { ground: self.ground, start: self.query.start, goals: self.goals, heuristic };
        if engine.choose_closest(&course, plan.end_of_slice)? {
            self.conclude(Aim::Survey)
        } else {
            Ok(Stage::Choose)
        }
    }

    fn conclude(&mut self, aim: Aim) -> Fallible<Stage> {
        let Some(end) = self.scratch.engine.frontier.end else { return self.fail(aim) };
        let Scratch { heuristic, engine, weave, route, .. } = &mut *self.scratch;
        let (start, style) = (self.query.start, self.query.options.style);
        let course = Course { ground: self.ground, start, goals: self.goals, heuristic };
        // Where many paths tie on open ground, this also keeps the route from wandering among them.
        let is_plain = end.g == self.map.view.least_cost(start, end.position);
        if !(is_plain && plain_route(&course, end.position, style, weave, route)?) {
            engine.trace(self.map, &course, end, style, route)?;
        }
        Ok(Stage::Answer(aim.success(), end.cost()))
    }

    #[inline]
    pub fn write(&mut self, outcome: Outcome, cost: u64, path: &mut Path) -> Fallible {
        let Scratch { heuristic, route, .. } = &mut *self.scratch;
        let course =
            Course { ground: self.ground, start: self.query.start, goals: self.goals, heuristic };
        let goal = match outcome {
            Outcome::NoPath => {
                path.clear();
                return Ok(());
            }
            _ if self.goals.len() == 1 => None,
            Outcome::Found => course.paid_at(route.end()).map(|(goal, _)| goal),
            Outcome::Partial => self.goals.first_closest_to(route.end()),
        };
        let (options, lattice) = (self.query.options, self.map.view.lattice);
        route.write(path, (cost, goal.unwrap_or(0)), options, lattice, Some(self.ground))
    }
}

/// Says whether it has made a route in this style at the least possible cost of walking.
fn plain_route(
    course: &Course,
    end: Point,
    style: Style,
    weave: &mut Weave,
    route: &mut Route,
) -> Fallible<bool> {
    let (ground, start) = (course.ground, course.start);
    if style == Style::FewestTurns {
        return Ok(ground.view.links.is_empty() && beeline::straight(ground, start, end, route)?);
    }
    Ok(beeline::straight(ground, start, end, route)? || weave.route(ground, start, end, route)?)
}

impl Aim {
    #[inline]
    fn goals<'a>(self, asked: Goals<'a>, closest: &'a [Rect], ground: Overlaid) -> Goals<'a> {
        match self {
            Aim::Goals => asked,
            Aim::Closest => Goals::exactly(closest, ground.view.lattice),
            Aim::Survey => Goals::exactly(&[], ground.view.lattice),
        }
    }

    fn success(self) -> Outcome {
        if self == Aim::Goals { Outcome::Found } else { Outcome::Partial }
    }
}
