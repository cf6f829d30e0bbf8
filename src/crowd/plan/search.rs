//! The planner's searches, what they are charged, and how their paths become waypoints.

use super::Planning;
use crate::crowd::errand::Errand;
use crate::crowd::orders::Aim;
use crate::crowd::unit::CrowdKind;
use crate::crowd::ways::{Waypoint, weight_along};
use crate::model::direction::EAST;
use crate::model::geometry::{Point, Rect};
use crate::model::options::{Options, Shape, Style};
use crate::path::Outcome;
use crate::search::Query;
use crate::support::memory::{Fallible, Grow};
use crate::view::overlay::Overlaid;

const SEARCH_CHARGE: u64 = 24;

impl<'a> Planning<'a, '_> {
    /// To the goals of a unit's order.
    pub(super) fn search_goals(
        &mut self,
        id: u32,
        errand: &Errand<'a>,
        start: Point,
    ) -> Fallible<Outcome> {
        let agent = self.roster.agent(id);
        let has_common_goals = match errand.aim {
            Aim::Send => true,
            Aim::Gather(_) => self.scene.kind == CrowdKind::Cells,
            Aim::Chase(_) => false,
        };
        if let Some(number) = agent.order().filter(|_| has_common_goals && !agent.is_wary) {
            let (options, memory) = (self.shaped(errand.options), &mut *self.memory);
            let (workspace, path) = (&mut *self.tools.workspace, &mut memory.path);
            let query = Query { start, goals: errand.rects(), options: &options };
            if memory.fields.trace(self.scene, number, query, workspace, path)? {
                self.spent += self.steps_of_path(errand.ground) / 4;
                return Ok(Outcome::Found);
            }
        }
        self.search(id, start, errand.rects(), errand.options)
    }

    /// Under what the order avoids, to one position, for at most `limit`.
    pub(super) fn search_point(
        &mut self,
        id: u32,
        from: Point,
        to: Point,
        limit: u64,
    ) -> Fallible<bool> {
        let Options { mover, avoid, zones, .. } = self.errand(id).options;
        let options = Options::new().mover(mover).avoid(avoid).zones(zones).max_cost(limit);
        Ok(self.search(id, from, &[to.into()], options)? == Outcome::Found)
    }

    pub(super) fn search(
        &mut self,
        id: u32,
        start: Point,
        goals: &[Rect],
        options: Options,
    ) -> Fallible<Outcome> {
        let mut options = self.shaped(options);
        if self.roster.agent(id).is_wary {
            self.list_obstacles(id, options.avoid)?;
            options.avoid = &self.memory.avoid;
        }
        let map = self.scene.maps.map(options.mover);
        let query = Query { start, goals, options: &options };
        let outcome = self.tools.searcher.find(map, query, &mut self.memory.path)?;

        let overlay = options.avoid.len() + options.zones.len();
        let is_plain = map.view.is_uniform() && overlay == 0;
        let steps = match (outcome, options.max_cost) {
            // One that runs into its limit has looked at about as much as a path of that cost.
            (Outcome::NoPath, Some(limit)) => {
                limit / map.view.rules.cost(EAST, map.view.lightest().max(1))
            }
            _ => self.steps_of_path(self.scene.maps.ground(options.mover)),
        };
        let quarters_a_step = match self.memory.path.points().len() {
            1..=2 if is_plain => 1,
            _ if is_plain => 6,
            _ => 18,
        };
        self.spent +=
            SEARCH_CHARGE + ((goals.len() + overlay) as u64 + steps * quarters_a_step) / 4;
        Ok(outcome)
    }

    fn shaped<'o>(&self, options: Options<'o>) -> Options<'o> {
        match self.scene.kind {
            CrowdKind::Free => options.shape(Shape::Taut),
            CrowdKind::Cells => options.shape(Shape::Corners).style(Style::Direct),
        }
    }

    fn steps_of_path(&self, ground: Overlaid) -> u64 {
        let (path, lattice) = (&self.memory.path, ground.view.lattice);
        let legs = (1..).zip(path.points().windows(2));
        let steps = |(n, leg): (usize, &[Point])| match path.link(n) {
            Some(_) => 1,
            None => lattice.steps(leg[0], leg[1]) as u64,
        };
        legs.map(steps).sum()
    }

    /// Adds the last path to the way being written, which ends at its start or is empty.
    pub(super) fn append_path(&mut self, ground: Overlaid) -> Fallible {
        let (path, new) = (&self.memory.path, &mut self.memory.new);
        let points = path.points();
        for n in usize::from(!new.is_empty())..points.len() {
            let (from, to) = (points[n.max(1) - 1], points[n]);
            let mut waypoint = Waypoint::new(to, path.link(n).unwrap_or(Waypoint::WALKED), 0);
            waypoint.price = match waypoint.link() {
                Some(_) => waypoint.price_now(ground, from, false).unwrap_or(0),
                None => weight_along(ground, from, to),
            };
            new.try_push(waypoint)?;
        }
        Ok(())
    }
}
