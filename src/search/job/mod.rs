//! The stages of a search: what is tried first, and what when that finds nothing.
//!
//! ```text
//!  start --> head for the Goals --> two runs, or a dive? -- yes --+--> Turns --> Answer
//!    |                               | no             ^           |                ^
//!    |                               v                |           +----------------+
//!    |       may be in reach --> Search ---- an end --+-- traced, if they fail ----+
//!    |         |                     | long, or none
//!    +---> ask the regions <---------+          (Flood, where steps or links go one way)
//!              | cut off
//!              +-- nothing else will do ---------> Answer: no path
//!              +-- the closest will do --> Scan --> head for the Closest, as above
//!              +-- and the leash is short, or that fails --> Search: a Survey --> Choose --> an end
//! ```
//!
//! The regions are asked at the start if that is free. Jumps are blind to the overlay, and where it
//! touches their route the search begins again by tiles. `Turns` is for the fewest turns alone. A
//! slice can end in any [`Stage`].

mod cut_off;
mod shortcut;

use super::accounts::Opening;
use super::beeline;
use super::dive::{Prospect, When};
use super::engine::Engine;
use super::frontier::Course;
use super::turns::Cheapest;
use super::{Query, Scratch};
use crate::index::MoverMap;
use crate::index::work::lockstep::WORK_BEFORE_DIVE;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::model::options::Style;
use crate::path::{Outcome, Path};
use crate::support::memory::Fallible;
use crate::view::overlay::{Overlaid, Overlay};
use cut_off::Doubt;

/// In steps on open ground: from corner to corner of the largest grid.
const LONGEST_TRIP: u64 = 1 << 15;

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
    /// Looking for the fewest turns among the cheapest paths, which have this cost.
    Turns(Graph, Outcome, u64),
    /// The route is traced, and has this cost.
    Answer(Outcome, u64),
}

/// Who knows all the cheapest paths.
#[derive(Clone, Copy)]
pub enum Graph {
    OfDive,
    OfTiles,
}

/// What a search carries from one slice to the next, beside its stage. Times are totals of work.
#[derive(Default)]
pub struct Plan {
    end_of_slice: u64,
    dive_at: u64,
    /// An end to which a dive has not got through.
    has_dived_to: Option<Point>,
    prospect: Prospect,
    doubt: Doubt,
}

/// One slice of a search.
pub struct Job<'a> {
    map: MoverMap<'a>,
    query: Query<'a>,
    ground: Overlaid<'a>,
    /// The same with nothing laid over it, for jumps.
    bare_ground: Overlaid<'a>,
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
        [overlay, no_overlay]: [&'a Overlay; 2],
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
        let bare_ground = map.under(if overlay.is_empty() { overlay } else { no_overlay });
        Self { map, query, ground: map.under(overlay), bare_ground, goals, scratch, budget }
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
        let Scratch { plan, heuristic, engine, dive, closest, route, .. } = &mut *self.scratch;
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
            && beeline::straight(
                &Course { ground: self.ground, start, goals, heuristic },
                goal,
                route,
            )?
        {
            return Ok(Stage::Answer(aim.success(), cost + base));
        }
        if !has_links {
            heuristic.aim(view, start, goals, base)?;
        }
        if aim != Aim::Goals {
            plan.doubt.dismiss();
        }
        let course = Course { ground: self.ground, start, goals, heuristic };
        if self.budget.is_none() {
            dive.make_room(view, heuristic.steps_from(start).min(LONGEST_TRIP))?;
        }
        let goal_box = Engine::box_for_jumps(&course, options.style);
        plan.prospect = Prospect::of(&course, goal_box.is_some());
        if self.budget.is_none() && goal_box.is_some() && plan.prospect.when == When::First {
            engine.make_room_for_jumps(self.map)?;
        }
        plan.has_dived_to = None;
        plan.dive_at = match plan.prospect.when {
            When::Later => engine.frontier.work + WORK_BEFORE_DIVE,
            _ => u64::MAX,
        };
        if plan.prospect.when == When::First
            && let Some(stage) = self.dive_early(aim, 0)?
        {
            return Ok(stage);
        }
        self.begin_engine(aim, goal_box)
    }

    /// By jumps if there is a box for them, and else by tiles.
    #[inline]
    fn begin_engine(&mut self, aim: Aim, goal_box: Option<Rect>) -> Fallible<Stage> {
        let Scratch { accounts, heuristic, engine, closest, .. } = &mut *self.scratch;
        let (start, is_jumping) = (self.query.start, goal_box.is_some());
        let goals = aim.goals(self.goals, &closest.found, self.ground);
        let course = Course { ground: self.ground, start, goals, heuristic };
        match goal_box {
            Some(area) => {
                let course = Course { ground: self.bare_ground, ..course };
                engine.begin_jumps(self.map, &course, area, self.budget.is_none())?;
            }
            None => engine.begin_tiles(self.map, &course)?,
        }
        let may_be_guided = self.budget.is_none() && aim != Aim::Survey;
        let (work, steps) = (engine.frontier.work, heuristic.steps_from(start));
        accounts.open(self.map, Opening { work, steps, is_jumping, may_be_guided });
        Ok(Stage::Search(aim))
    }

    pub fn search(&mut self, aim: Aim) -> Fallible<Stage> {
        if self.work() >= self.scratch.plan.dive_at
            && let Some(answer) = self.dive_early(aim, self.scratch.engine.frontier.open.reached)?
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
        let ground = if engine.is_jumping() { self.bare_ground } else { self.ground };
        let course = Course { ground, start: self.query.start, goals, heuristic };
        let until =
            plan.end_of_slice.min(plan.doubt.ask_at).min(plan.dive_at).min(accounts.next_look);
        let allowed = accounts.builds_allowed(until, self.budget);
        let mut builds_left = allowed;
        let is_over = engine.advance(map, &course, landmarks, until, &mut builds_left)?;
        accounts.note_builds(allowed - builds_left);
        drop(guard);
        if is_over {
            accounts.close(engine.frontier.work);
            map.warm_up_after(engine.tile_count(), self.budget.is_none())?;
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
        if let Some(stage) = self.dive_late(aim, end)? {
            return Ok(stage);
        }
        let Scratch { heuristic, engine, turns, route, .. } = &mut *self.scratch;
        let course =
            Course { ground: self.ground, start: self.query.start, goals: self.goals, heuristic };
        if self.query.options.style == Style::FewestTurns {
            let (graph, work) = engine.cheapest();
            turns.begin(end.position, graph, &course, work)?;
            return Ok(Stage::Turns(Graph::OfTiles, aim.success(), end.cost()));
        }
        engine.trace(self.map, &course, end, route)?;
        let was_blind = engine.is_jumping() && !self.ground.overlay.is_empty();
        if !was_blind || beeline::is_untouched(&course, route) {
            return Ok(Stage::Answer(aim.success(), end.cost()));
        }
        engine.frontier.bound = self.query.options.limit() - engine.frontier.base;
        self.begin_engine(aim, None)
    }

    pub fn find_turns(&mut self, source: Graph, outcome: Outcome, cost: u64) -> Fallible<Stage> {
        let Scratch { plan, heuristic, engine, dive, turns, route, .. } = &mut *self.scratch;
        let course =
            Course { ground: self.ground, start: self.query.start, goals: self.goals, heuristic };
        let (graph, work): (&mut dyn Cheapest, _) = match source {
            Graph::OfDive => (dive, &mut engine.frontier.work),
            Graph::OfTiles => engine.cheapest(),
        };
        if !turns.advance(graph, &course, work, plan.end_of_slice)? {
            return Ok(Stage::Turns(source, outcome, cost));
        }
        turns.trace(graph, &course, route).map(|()| Stage::Answer(outcome, cost))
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
