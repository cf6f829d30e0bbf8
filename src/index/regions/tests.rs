//! What the regions cost, counted in parts visited and units of budget. Their answers are held
//! against the model in the suite.

use super::*;
use crate::model::cells::{Cells, Layer};
use crate::model::geometry::Point;
use crate::model::goals::Goals;
use crate::model::lattice::Lattice;
use crate::model::layer::Values;
use crate::model::links::Link;
use crate::model::log::Revision;
use crate::model::mover::Mover;
use crate::model::options::{Metric, Options};
use crate::model::sides::WALL;
use crate::view::overlay::{Overlaid, Overlay};

/// 1024 sectors. A river parts the map, and its one bridge is at the far end. There is a hut on the
/// bank, across a corner of four sectors, and in one of those lies the other bank too.
struct Scene {
    cells: Cells,
    mover: Mover,
    view: View,
    regions: Regions,
    seen: Option<(Revision, Revision)>,
}

const RIVER: Rect = Rect::new(530, 0, 3, 1024);
const BRIDGE: Rect = Rect::new(530, 1020, 3, 1);
const DOOR: Rect = Rect::new(505, 30, 1, 1);
const INDOORS: Point = Point::new(512, 32);
const WEST: Point = Point::new(3, 3);
const EAST: Point = Point::new(1020, 3);

impl Scene {
    fn new() -> Self {
        let (cells, mover) = (Cells::new(1024, 1024, Lattice(None)).unwrap(), Mover::default());
        let view = View::blank(&cells, &mover).unwrap();
        let regions = Regions::blank(&view).unwrap();
        let mut scene = Self { cells, mover, view, regions, seen: None };
        let hut = Rect::new(505, 25, 14, 14);
        for (area, blocked) in [(RIVER, 1), (BRIDGE, 0), (hut, 1), (hut.inflated(-1), 0), (DOOR, 0)]
        {
            scene.block(area, blocked);
        }
        scene
    }

    /// Catches up, and gives the number of parts visited.
    fn follow(&mut self) -> usize {
        let Self { cells, view, seen, .. } = self;
        view.follow(cells, &self.mover, 0, seen.map(|seen| seen.0)).unwrap();
        self.regions.follow(view, view.log.since(seen.map(|seen| seen.1))).unwrap();
        *seen = Some((cells.log.revision(), view.log.revision()));
        self.regions.edit.regrouping.visited().len()
    }

    fn block(&mut self, area: Rect, blocked: u8) -> usize {
        self.cells.write(Layer::Blocked, area, Values::Same(blocked));
        self.follow()
    }

    fn joins(&self, a: Point, b: Point) -> bool {
        self.regions.map().region(a) == self.regions.map().region(b)
    }

    fn under<'a>(&'a self, overlay: &'a Overlay) -> Overlaid<'a> {
        Overlaid { view: &self.view, overlay, cells: &self.cells, mover: &self.mover }
    }

    /// The closest positions, and the budget that finding them takes.
    fn closest(&self, start: Point, rects: &[Rect], options: &Options) -> (Vec<Rect>, u64) {
        let (overlay, mut closest) = (Overlay::default(), Closest::default());
        let reach = Reach::from(start, self.regions.map(), self.under(&overlay));
        let (goals, mut budget) = (Goals::new(rects, options, 1, Lattice(None)), u64::MAX);
        closest.begin(goals).unwrap();
        assert!(closest.advance(&reach, goals, &mut budget).unwrap());
        (closest.found, u64::MAX - budget)
    }
}

#[test]
fn an_edit_costs_by_the_smaller_side_of_what_it_splits() {
    let mut scene = Scene::new();
    // More often than there are parts, so that unused labels are dropped too.
    for round in 0..2400 {
        let is_shut = round % 2 == 0;
        assert!((1..60).contains(&scene.block(DOOR, is_shut.into())));
        assert!(scene.joins(INDOORS, EAST) != is_shut && scene.joins(WEST, EAST));
    }
    assert!(scene.regions.labels.len() <= 2 * scene.regions.part_count + 16);
    assert!((1..30).contains(&scene.block(Rect::new(520, 500, 11, 1), 1)));

    assert!(scene.block(BRIDGE, 1) > 500 && !scene.joins(WEST, EAST));
    assert!((1..30).contains(&scene.block(BRIDGE, 0)) && scene.joins(WEST, EAST));
}

#[test]
fn links_and_sides_are_small_edits_and_terrain_is_none() {
    let mut scene = Scene::new();
    scene.cells.write_sides(DOOR, Values::Same(WALL)).unwrap();
    assert!((1..60).contains(&scene.follow()) && !scene.joins(INDOORS, EAST));
    assert!(scene.regions.map().is_two_way());
    for (id, link, is_joined, is_two_way) in [
        (0, Some(Link::new(INDOORS, EAST, 1)), true, false),
        (1, Some(Link::new(EAST, INDOORS, 9)), true, true),
        (0, None, true, false),
        (1, None, false, true),
    ] {
        scene.cells.set_link(id, link).unwrap();
        assert!((1..60).contains(&scene.follow()));
        assert_eq!(scene.joins(INDOORS, EAST), is_joined);
        assert_eq!(scene.regions.map().is_two_way(), is_two_way);
    }
    scene.cells.write(Layer::Terrain, Rect::new(500, 20, 30, 30), Values::Same(7));
    assert_eq!(scene.follow(), 0);
}

#[test]
fn a_patch_costs_by_what_it_cuts_off_and_nothing_for_a_wall_in_the_open() {
    let (scene, mut overlay, mut patch) = (Scene::new(), Overlay::default(), Patch::default());
    let mut walls: Vec<_> = (0..200).map(|n| Rect::new(5 * n, 700, 2, 2)).collect();
    walls.retain(|wall| wall.intersect(RIVER).is_empty());
    for (is_shut, most) in [(false, 0), (true, 60)] {
        walls.extend(is_shut.then_some(DOOR));
        overlay.lay(&scene.view, &walls, &[]).unwrap();
        let map = patch.under(&scene.regions, scene.under(&overlay)).unwrap();
        assert_eq!(map.region(INDOORS) == map.region(EAST), !is_shut);
        assert!(patch.regrouping.visited().len() <= most);
    }
}

#[test]
fn the_closest_positions_cost_little_for_near_goals_far_ones_and_many() {
    let mut scene = Scene::new();
    scene.block(DOOR, 1);
    scene.block(BRIDGE, 1);
    let plain = Options::new();
    let (found, near) = scene.closest(WEST, &[INDOORS.into()], &plain);
    assert_eq!(found.len(), 2);
    let (found, far) = scene.closest(WEST, &[Rect::new(1000, 600, 1, 1)], &plain);
    assert_eq!(found, [Rect::new(529, 600, 1, 1)]);

    let crowd = |step: i32| (0..1000).map(move |n| Rect::new(1023 - n % 40 * step, n, 1, 1));
    let (found, many) = scene.closest(INDOORS, &crowd(12).collect::<Vec<_>>(), &plain);
    assert_eq!(found, [Rect::new(517, 37, 1, 1)]);
    let ranged = plain.range(60, 60, Metric::Euclidean);
    let (found, many_far) = scene.closest(WEST, &crowd(1).collect::<Vec<_>>(), &ranged);
    assert_eq!(found.len(), 25);
    assert!(near < 200 && far < 600, "{near} and {far}");
    assert!(many < 10_000 && many_far < 40_000, "{many} and {many_far}");
}
