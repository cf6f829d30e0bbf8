//! Questions that the regions answer. All honour the options' mover and rectangles to avoid.

use super::Grid;
use crate::index::MoverMap;
use crate::index::regions::{Closest, Patch, Reach, Regions};
use crate::model::error::{Name, Result, check_count, check_point, check_range, check_rect};
use crate::model::geometry::{Point, Rect};
use crate::model::goals::{Goals, check_goals};
use crate::model::options::{Options, Shape, Style};
use crate::model::zone::Zone;
use crate::path::Outcome;
use crate::placement::{Routes, mask::mark_legal_sites};
use crate::support::memory::{Fallible, Grow};
use crate::view::overlay::{Overlaid, Overlay};

/// The working memory of a question.
#[derive(Default)]
pub struct Inquiry {
    walls: Vec<Rect>,
    overlay: Overlay,
    patch: Patch,
    routes: Routes,
    closest: Closest,
}

/// What a question is answered from.
pub struct Scene<'a> {
    pub ground: Overlaid<'a>,
    pub regions: &'a Regions,
    pub patch: &'a mut Patch,
    pub routes: &'a mut Routes,
    closest: &'a mut Closest,
}

impl Scene<'_> {
    pub fn goals<'a>(&self, rects: &'a [Rect], options: &Options<'a>) -> Goals<'a> {
        Goals::new(rects, options, self.ground.view.size(), self.ground.view.lattice)
    }

    fn first_cut_off(&mut self, starts: &[Point], goals: Goals) -> Fallible<Option<usize>> {
        let map = self.patch.under(self.regions, self.ground)?;
        self.routes.first_cut_off(map, self.ground, starts, goals)
    }
}

impl Grid {
    fn ask<R>(
        &self,
        options: &Options,
        building: Option<Rect>,
        zones: &[Zone],
        answer: impl FnOnce(Scene) -> Fallible<R>,
    ) -> Result<R> {
        self.check_options(options)?;
        let state = self.0.state.read();
        state.with_map(options.mover, |map| {
            self.inquire(map, options.avoid, building, zones, answer)
        })
    }

    /// A building is one more rectangle to avoid.
    pub(super) fn inquire<R>(
        &self,
        map: MoverMap,
        avoid: &[Rect],
        building: Option<Rect>,
        zones: &[Zone],
        answer: impl FnOnce(Scene) -> Fallible<R>,
    ) -> Fallible<R> {
        self.0.inquiries.lend(|Inquiry { walls, overlay, patch, routes, closest }| {
            walls.try_assign(avoid.iter().copied())?;
            building.map_or(Ok(()), |building| walls.try_push(building))?;
            overlay.lay(map.view, walls, zones)?;
            let ground = map.under(overlay);
            let regions = map.index.regions()?;
            answer(Scene { ground, regions, patch, routes, closest })
        })
    }

    /// Whether [`find`](Self::find) would find a path. It searches only where a zone halts.
    pub fn check_route(
        &self,
        start: impl Into<Point>,
        goal: impl Into<Point>,
        options: &Options,
    ) -> Result<bool> {
        let start = self.checked("start", start)?;
        let goal = self.checked("goal", goal)?;
        options.check_for_route()?;
        let plain =
            &Options { goal_costs: &[], style: Style::Any, shape: Shape::Corners, ..*options };
        let answer = self.ask(options, None, options.zones, |scene| {
            let rects = [goal.into()];
            let (goals, ground) = (scene.goals(&rects, plain), scene.ground);
            let end = scene.routes.end(
                scene.patch.under(scene.regions, ground)?,
                ground,
                start,
                goals,
            )?;
            Ok((end.is_none() || !ground.overlay.worst.halts).then_some(end.is_some()))
        })?;
        answer.map_or_else(|| Ok(self.find(start, goal, plain)?.0 == Outcome::Found), Ok)
    }

    /// The walkable position nearest to a point; of several, the first row by row.
    pub fn nearest_walkable(
        &self,
        point: impl Into<Point>,
        options: &Options,
    ) -> Result<Option<Point>> {
        let point = self.checked("point", point)?;
        self.ask(options, None, &[], |Scene { ground, regions, closest, .. }| {
            if ground.is_walkable(point) {
                return Ok(Some(point));
            }
            let (rects, mut budget) = ([point.into()], u64::MAX);
            let goals = Goals::exactly(&rects, self.0.lattice);
            closest.begin(goals)?;
            closest.advance(&Reach::everywhere(regions.map(), ground), goals, &mut budget)?;
            Ok(closest.found.iter().map(|it| it.corner()).min_by_key(|it| (it.y, it.x)))
        })
    }

    /// The first start that, were `building` blocked, would not be walkable or would have no
    /// path to any goal. With `None` the building may go up. The grid is not touched.
    ///
    /// For a unit that glides between two positions, give both as starts.
    pub fn check_placement(
        &self,
        building: Rect,
        starts: &[Point],
        goals: &[Rect],
        options: &Options,
    ) -> Result<Option<usize>> {
        check_rect(Name("building", None), building, self.bounds())?;
        self.check_points("starts", starts, 0)?;
        check_goals(goals, self.bounds())?;
        options.check_for_placement()?;
        self.ask(options, Some(building), &[], |mut scene| {
            scene.first_cut_off(starts, scene.goals(goals, options))
        })
    }

    /// [`check_placement`](Self::check_placement) for a building of this width and height at
    /// every cell at once: `mask` gets 1 where it lies on the grid and may go up, else 0.
    pub fn placement_mask(
        &self,
        (width, height): (i32, i32),
        starts: &[Point],
        goals: &[Rect],
        options: &Options,
        mask: &mut [u8],
    ) -> Result {
        self.placement_mask_into((width, height), starts, goals, options, mask.len(), || mask)
    }

    /// Asks for the mask, of `count` cells, only once the arguments have passed.
    pub(crate) fn placement_mask_into<'a>(
        &self,
        (width, height): (i32, i32),
        starts: &[Point],
        goals: &[Rect],
        options: &Options,
        count: usize,
        mask: impl FnOnce() -> &'a mut [u8],
    ) -> Result {
        check_range("width", width.into(), 1, i32::MAX.into())?;
        check_range("height", height.into(), 1, i32::MAX.into())?;
        self.check_points("starts", starts, 0)?;
        check_goals(goals, self.bounds())?;
        options.check_for_placement()?;
        check_count("count", count, self.bounds().area())?;
        self.ask(options, None, &[], |mut scene| {
            let (goals, mask) = (scene.goals(goals, options), mask());
            if scene.first_cut_off(starts, goals)?.is_some() {
                mask.fill(0);
                return Ok(());
            }
            mark_legal_sites(scene.ground, (width, height), starts, goals, mask)
        })
    }

    pub(super) fn check_points(&self, name: &'static str, points: &[Point], from: usize) -> Result {
        (from..points.len())
            .try_for_each(|n| check_point(Name(name, Some(n)), points[n], self.bounds()))
    }
}
