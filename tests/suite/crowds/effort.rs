//! What a step may cost.

use super::KINDS;
use crate::kit::*;
use crate::oracle::cells_of;
use astar::{CELL, Crowd, CrowdKind, Grid, Options, Point, Rect, State, Unit};

fn walled_grid(side: i32) -> Grid {
    let grid = Grid::new(side, side).unwrap();
    grid.write_blocked(Rect::new(side / 2, 0, 1, side - 4), &vec![1; side as usize - 4]).unwrap();
    grid
}

#[test]
fn a_warm_step_allocates_nothing() {
    for kind in KINDS {
        let grid = walled_grid(24);
        let mut crowd = Crowd::new(&grid, kind).unwrap();
        let unit = Unit::new(CELL as u32 / 3);
        let ids: Vec<u32> =
            cells_of(Rect::new(1, 1, 4, 4)).map(|at| crowd.add(unit, at).unwrap()).collect();
        let mut march = |x| {
            crowd.gather(&ids, (x, 4)).unwrap();
            let requests = heap::requests_of(|| (0..400).for_each(|_| crowd.step(0).unwrap()));
            assert!(ids.iter().all(|&id| crowd.poses()[id as usize].state == State::Arrived));
            requests
        };
        let requests = [20, 3, 20, 3, 20, 3].map(&mut march);
        assert_eq!(requests[4..], [0, 0], "{kind:?}: {requests:?}");
    }
}

/// The ticks until each of 2,000 units, sent one by one, has had its plan and set out.
fn ticks_to_set_out(kind: CrowdKind, goal_of: impl Fn(Point) -> Point) -> usize {
    let grid = walled_grid(128);
    let mut crowd = Crowd::new(&grid, kind).unwrap();
    for at in cells_of(Rect::new(0, 0, 50, 40)) {
        let id = crowd.add(Unit::new(CELL as u32 / 8).ghost(true), at).unwrap();
        crowd.send(&[id], &[goal_of(at).into()], &Options::new()).unwrap();
    }
    let before = crowd.poses()[..2000].to_vec();
    let have_all_moved = |_: &usize| {
        crowd.step(0).unwrap();
        before.iter().zip(crowd.poses()).all(|(old, new)| old.place != new.place)
    };
    (1..1000).find(have_all_moved).unwrap()
}

#[test]
fn units_sent_one_by_one_to_the_same_goal_share_their_planning() {
    for kind in KINDS {
        let shared = ticks_to_set_out(kind, |_| Point::new(100, 20));
        let apart = ticks_to_set_out(kind, |at| Point::new(at.x + 75, at.y));
        assert!(shared * 2 <= apart, "{kind:?}: {shared} ticks, and {apart} without sharing");
    }
}
