//! Saved paths, and questions about a path. It may be empty, or from another grid.

use super::api::*;
use super::questions::{indexed, verdict};
use super::structs::Takes;
use super::{Call, Player, read_answer};
use crate::oracle::{Answer, NONE, holds};
use std::ptr::null;

/// Mostly the path as it was, as after a load, with some points and links changed.
pub fn assign(player: &mut Player, call: &mut Call) -> Option<()> {
    let (_, model) = player.grid(call)?;
    let path = player.path(call.dice)?;
    let (map, mut saved) = (&model.borrow().map, read_answer(OK, path));
    for _ in 0..call.dice.pick(&[0, 0, 1, 3]) {
        let place = call.dice.below(saved.points.len() as u64 + 1) as usize;
        let repeated = saved.points.get(place).copied().filter(|_| call.dice.one_in(2));
        saved.points.insert(place, repeated.unwrap_or_else(|| call.any_point(map.bounds)));
        saved.links.insert(place, call.dice.one_in(3).then(|| call.dice.pick(&[0, 7, 65_535])));
    }
    let mut ids: Vec<_> = saved.links.iter().map(|link| link.unwrap_or(NO_LINK)).collect();
    if let [first, rest @ ..] = &mut ids[..] {
        *first = call.dice.pick(&[0, 65_536, NO_LINK]);
        saved.links[0] = None;
        rest.iter_mut().take(1).for_each(|id| *id = call.or(*id, ARGUMENT, &[65_536, NO_LINK - 1]));
    }
    let is_walked = ids.iter().skip(1).all(|&id| id == NO_LINK);
    let links = if is_walked && call.dice.one_in(2) { null() } else { call.keep(ids) };
    let (mut points, count) = call.kept_array(saved.points.clone());
    if count > 0 && unsafe { astar_path_len(path) } >= count {
        points = call.or(points, ARGUMENT, &[unsafe { astar_path_points(path) }]);
    }
    let (path, cost) = (call.required(path), call.dice.pick(&[0, 77, u64::MAX]));
    let (mut goal, mut status) = (0, OK);
    let written = if call.dice.one_in(2) {
        unsafe { astar_path_assign(path, points, links, count, cost) }
    } else {
        goal = call.dice.pick(&[0, 3, usize::MAX]);
        status = call.dice.pick(&[OK, PARTIAL, PARTIAL, NO_PATH]);
        call.deserves(ARGUMENT, status == NO_PATH && count > 0);
        let status = call.or(status, ARGUMENT, &[NULL, IN_PROGRESS]);
        unsafe { astar_path_restore(path, points, links, count, cost, goal, status) }
    };
    call.wrote(written, path)?;
    assert_eq!(read_answer(OK, path), Answer { cost, goal, ..saved });
    assert_eq!(unsafe { astar_path_status(path) }, if count == 0 { NO_PATH } else { status });
    Some(())
}

fn index_in(answer: &Answer, call: &mut Call) -> usize {
    let from = call.dice.below(answer.points.len() as u64 + 1) as usize;
    let from = call.or(from, ARGUMENT, &[usize::MAX]);
    call.deserves(ARGUMENT, from >= answer.points.len());
    from
}

pub fn check(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let path = player.path(call.dice)?;
    let (map, answer) = (&model.borrow().map, read_answer(OK, path));
    let from = index_in(&answer, call);
    call.deserves(BOUNDS, answer.points.iter().skip(from).any(|&at| !holds(map.bounds, at)));
    let (grid, path) = (call.required(grid), call.required(path));
    let (query, options) = call.options(map, Takes::ANY);
    let check = |index| unsafe { astar_check_path(grid, path, from, options, index) };
    indexed(call, check, || answer.first_broken_leg(&map.board(&query), from))
}

pub fn measure(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let path = player.path(call.dice)?;
    let (map, answer) = (&model.borrow().map, read_answer(OK, path));
    let (from, mut cost) = (index_in(&answer, call), 9);
    let is_on_grid = answer.points.iter().all(|&at| holds(map.bounds, at));
    let (query, options) = call.options(map, Takes::ANY);
    let expected = (is_on_grid && from < answer.points.len())
        .then(|| answer.measure(&map.board(&query), from));
    call.deserves(BOUNDS, !is_on_grid);
    call.deserves(ARGUMENT, expected == Some(None));
    let (grid, path, place) = (call.required(grid), call.required(path), call.required(&mut cost));
    let status = call.answered(unsafe { astar_measure_path(grid, path, from, options, place) })?;
    let expected = expected.flatten().flatten();
    assert_eq!((status, cost), (verdict(expected.is_some()), expected.unwrap_or(NONE)));
    Some(())
}
