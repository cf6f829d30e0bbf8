//! A dive in place of the engine's work.
//!
//! Where a dive gets through, its route is the answer. An engine that ends before the dive is due
//! makes it then, on the same terms. So it does not matter which comes first, and landmarks cannot show.

use super::{Aim, Graph, Job, Stage};
use crate::model::geometry::Point;
use crate::model::options::Style;
use crate::search::dive::{Basis, When};
use crate::search::frontier::{Course, End};
use crate::search::{Scratch, beeline};
use crate::support::memory::Fallible;
use std::ops::RangeInclusive;

impl Job<'_> {
    /// Answers as the engine would, if a dive gets to the end that would be best on open ground.
    /// The engine has shown that no path has a lower `f` than `reached`.
    pub(super) fn dive_early(&mut self, aim: Aim, reached: u64) -> Fallible<Option<Stage>> {
        let Scratch { plan, heuristic, engine, closest, .. } = &mut *self.scratch;
        let (view, start) = (self.map.view, self.query.start);
        let goals = aim.goals(self.goals, &closest.found, self.ground);
        plan.dive_at = u64::MAX;
        if view.weight(start) > view.lightest() {
            return Ok(None);
        }
        let course = Course { ground: self.ground, start, goals, heuristic };
        let Some((end, cost)) = beeline::best_end(&course) else { return Ok(None) };
        let f = cost - engine.frontier.base;
        let is_best =
            view.shortcuts.count == 0 || goals.only_point().is_some() && f <= heuristic.at(start);
        match engine.frontier.bound.checked_sub(f).filter(|_| is_best) {
            Some(most) => self.dive(aim, end, cost, reached.saturating_sub(f)..=most),
            None => Ok(None),
        }
    }

    /// The same for the end that the engine has found. Where many paths tie on open ground, this also
    /// keeps the route from wandering among them.
    pub(super) fn dive_late(&mut self, aim: Aim, end: End) -> Fallible<Option<Stage>> {
        let (view, start) = (self.map.view, self.query.start);
        let least = view.least_cost(start, end.position);
        match end.g.checked_sub(least) {
            Some(excess) if self.ground.may_end(end.position) => {
                self.dive(aim, end.position, end.cost() - excess, excess..=excess)
            }
            _ => Ok(None),
        }
    }

    /// `cost` is what ending there would come to on open ground, and only a path with this `excess`
    /// is of use.
    fn dive(
        &mut self,
        aim: Aim,
        end: Point,
        cost: u64,
        excess: RangeInclusive<u64>,
    ) -> Fallible<Option<Stage>> {
        let Scratch { plan, heuristic, engine, dive, turns, closest, route, .. } =
            &mut *self.scratch;
        let (view, start, style) = (self.map.view, self.query.start, self.query.options.style);
        if plan.prospect.when == When::Never
            || *excess.start() > plan.prospect.slack(view)
            || plan.has_dived_to == Some(end)
            || style == Style::FewestTurns && !view.links.is_empty()
        {
            return Ok(None);
        }
        let goals = aim.goals(self.goals, &closest.found, self.ground);
        let course = Course { ground: self.ground, start, goals, heuristic };
        let is_untried = goals.only_point().is_none() || !view.links.is_empty();
        if excess.contains(&0) && is_untried && beeline::straight(&course, end, route)? {
            return Ok(Some(Stage::Answer(aim.success(), cost)));
        }
        let basis = Basis::of(view, start, end);
        let terms = plan.prospect.terms(&course, &basis);
        if *excess.start() > terms.slack.into() {
            return Ok(None);
        }
        let found = dive.search(&course, end, basis, terms)?.map(u64::from);
        if found.is_none() {
            plan.has_dived_to = Some(end);
        }
        let Some(found) = found.filter(|it| excess.contains(it)) else { return Ok(None) };
        if style != Style::FewestTurns {
            return dive.trace(route).map(|()| Some(Stage::Answer(aim.success(), cost + found)));
        }
        turns.begin(end, dive, &course, &mut engine.frontier.work)?;
        Ok(Some(Stage::Turns(Graph::OfDive, aim.success(), cost + found)))
    }
}
