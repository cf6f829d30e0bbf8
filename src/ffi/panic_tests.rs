//! A panic comes back as a status, leaves no lock held, and never leads to a wrong answer.

use super::edits::astar_set_blocked;
use super::field::{astar_field_path, astar_field_update};
use super::find::{astar_find_into, astar_find_many};
use super::guard::astar_last_error;
use super::search::astar_search_step;
use super::status::*;
use super::types::{AstarField, AstarGrid, AstarPath, AstarSearch};
use crate::support::fault::{ARMED, Site};
use crate::{Grid, Options, Path, Point, Rect, Search, Trip};
use std::ffi::CStr;
use std::ptr::null;
use std::sync::{Mutex, PoisonError};

/// No other test has a grid this wide.
const WIDTH: i32 = 61;
const GOAL: [Rect; 1] = [Rect::new(60, 0, 1, 1)];

/// A wall whose gate is at the bottom, and a second gate at the top that an edit opens.
struct Scene {
    grid: AstarGrid,
    path: AstarPath,
}

const THE_LONG_WAY: u64 = 58 * 1414 + (2 + 2 * 10) * 1000;
const THE_SHORT_WAY: u64 = 60 * 1000;

impl Scene {
    /// Plays `test` on an unprepared mover and on a prepared one.
    fn play(test: impl Fn(&mut Self)) {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        for is_prepared in [false, true] {
            let grid = Grid::new(WIDTH, 40).unwrap();
            grid.fill_blocked(Rect::new(30, 0, 1, 39), true).unwrap();
            if is_prepared {
                grid.prepare(0).unwrap();
            }
            let mut scene = Self { grid: AstarGrid(grid), path: AstarPath(Path::new()) };
            scene.costs(THE_LONG_WAY);
            test(&mut scene);
            // An edit takes every lock that a query holds.
            scene.grid.0.fill_blocked(Rect::new(30, 0, 1, 40), true).unwrap();
            assert_eq!(scene.find(), ASTAR_NO_PATH);
        }
    }

    fn open_gate(&mut self) -> AstarStatus {
        unsafe { astar_set_blocked(&mut self.grid, 30, 0, 0) }
    }

    fn find(&mut self) -> AstarStatus {
        unsafe { astar_find_into(&self.grid, 0, 0, GOAL.as_ptr(), 1, null(), &mut self.path) }
    }

    #[track_caller]
    fn costs(&mut self, cost: u64) {
        assert_eq!((self.find(), self.path.0.cost()), (ASTAR_OK, cost));
    }
}

#[track_caller]
fn panics_at(site: Site, call: impl FnOnce() -> AstarStatus) {
    *ARMED.write().unwrap() = Some((site, WIDTH));
    let status = call();
    *ARMED.write().unwrap() = None;
    assert_eq!(status, ASTAR_ERROR_INTERNAL);
    assert!(unsafe { CStr::from_ptr(astar_last_error()) }.to_str().unwrap().contains("panicked"));
}

#[test]
fn in_an_edit() {
    Scene::play(|scene| {
        let hash = scene.grid.0.hash();
        panics_at(Site::Edit, || scene.open_gate());
        assert_eq!(scene.grid.0.hash(), hash);
        scene.costs(THE_LONG_WAY);
        assert_eq!(scene.open_gate(), ASTAR_OK);
        scene.costs(THE_SHORT_WAY);
    });
}

#[test]
fn while_the_indexes_follow_an_edit() {
    Scene::play(|scene| {
        assert_eq!(scene.open_gate(), ASTAR_OK);
        panics_at(Site::CatchUp, || scene.find());
        scene.costs(THE_SHORT_WAY);
    });
}

#[test]
fn in_a_search() {
    Scene::play(|scene| {
        panics_at(Site::Search, || scene.find());
        assert!(scene.path.0.points().is_empty());
        scene.costs(THE_LONG_WAY);
    });
}

#[test]
fn between_the_slices_of_a_search() {
    Scene::play(|scene| {
        let mut search = AstarSearch(Search::new(&scene.grid.0));
        search.0.begin((0, 0), &GOAL, &Options::new()).unwrap();
        let mut step = |budget| unsafe { astar_search_step(&mut search, budget, &mut scene.path) };
        assert_eq!(step(1), ASTAR_IN_PROGRESS);
        panics_at(Site::Search, || step(1));
        assert_eq!((step(u32::MAX), scene.path.0.cost()), (ASTAR_OK, THE_LONG_WAY));
    });
}

/// A thread takes no trip after its panic, so with more trips than threads each one panics.
#[test]
fn on_worker_threads() {
    Scene::play(|scene| {
        let trips = [Trip { start: Point::new(0, 0), goal: Point::new(60, 0) }; 8];
        let mut paths = [(); 8].map(|()| AstarPath(Path::new()));
        let mut statuses = [99; 8];
        let handles = paths.each_mut().map(std::ptr::from_mut);
        let (trips, handles) = (trips.as_ptr(), handles.as_ptr());
        let run = |statuses: &mut [AstarStatus]| unsafe {
            astar_find_many(&scene.grid, trips, 8, null(), 4, handles, statuses.as_mut_ptr())
        };
        panics_at(Site::Search, || run(&mut statuses));
        assert_eq!(statuses, [ASTAR_ERROR_INTERNAL; 8]);
        assert_eq!((run(&mut statuses), statuses), (ASTAR_OK, [ASTAR_OK; 8]));
        assert!(paths.iter().all(|path| path.0.cost() == THE_LONG_WAY));
    });
}

#[test]
fn in_the_repair_of_a_field() {
    Scene::play(|scene| {
        let mut field = AstarField(scene.grid.0.field_to(&GOAL, &Options::new()).unwrap());
        assert_eq!(scene.open_gate(), ASTAR_OK);
        panics_at(Site::Repair, || unsafe { astar_field_update(&mut field) });
        unsafe {
            assert_eq!(astar_field_path(&field, 0, 0, &mut scene.path), ASTAR_ERROR_INTERNAL);
            assert_eq!(astar_field_update(&mut field), ASTAR_OK);
            assert_eq!(astar_field_path(&field, 0, 0, &mut scene.path), ASTAR_OK);
        }
        assert_eq!(scene.path.0.cost(), THE_SHORT_WAY);
    });
}
