//! Questions.

use super::api::*;
use super::structs::Takes;
use super::{Call, Player};
use crate::oracle::{Board, NONE, Query};
use astar::{Point, Rect};
use std::ptr::null_mut;

const PLACEMENT: Takes = Takes { flags: 0, zones: false, ..Takes::search(0) };

pub fn verdict(passes: bool) -> Status {
    if passes { OK } else { NO_PATH }
}

/// Makes a check that names what failed, if it is given a place for that.
pub fn indexed(
    call: &mut Call,
    check: impl FnOnce(*mut usize) -> Status,
    expected: impl FnOnce() -> Option<usize>,
) -> Option<()> {
    let (mut index, is_wanted) = (usize::MAX, !call.dice.one_in(4));
    let status = call.answered(check(if is_wanted { &mut index } else { null_mut() }))?;
    let failing = expected();
    assert_eq!(status, verdict(failing.is_none()));
    assert_eq!(index, failing.filter(|_| is_wanted).unwrap_or(usize::MAX));
    Some(())
}

/// Makes a call that counts things, and lists as many as fit.
pub fn listed<T: Copy + PartialEq + std::fmt::Debug>(
    call: &mut Call,
    unwritten: T,
    list: impl FnOnce(*mut T, usize, *mut usize) -> Status,
    expected: impl FnOnce() -> Vec<T>,
) -> Option<Status> {
    let (mut items, mut count) = (vec![unwritten; call.dice.pick(&[0, 1, 7, 2000])], 9);
    let (first, capacity) = call.array(&mut items);
    let status = list(first, capacity, call.required(&mut count));
    let status = call.answered(status)?;
    let mut expected = expected();
    assert_eq!(count, expected.len());
    expected.resize(capacity, unwritten);
    assert_eq!(items, expected);
    Some(status)
}

pub fn visible_cells(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (map, grid) = (&model.borrow().map, call.required(grid));
    let (viewer, (query, options)) = (call.point(map.bounds), call.options(map, Takes::VIEW));
    call.deserves(ARGUMENT, query.max_range == 0);
    let list = |cells, capacity, count| unsafe {
        astar_visible_cells(grid, viewer.x, viewer.y, options, cells, capacity, count)
    };
    let expected = || query.visible_cells(&map.board(&query), viewer);
    listed(call, Point::new(-9, -9), list, expected).map(|status| assert_eq!(status, OK))
}

pub fn check_route(player: &mut Player, call: &mut Call) -> Option<()> {
    let takes = Takes { flags: DIRECT | FEWEST_TURNS | IN_SIGHT | IN_REACH, ..Takes::ANY };
    check_ends(player, call, astar_check_route, takes, |board, query, a, b| {
        board.costs_to(&[b.into()], query).at(a) != NONE
    })
}

pub fn check_line(player: &mut Player, call: &mut Call) -> Option<()> {
    check_ends(player, call, astar_check_line, Takes::ANY, |board, _, a, b| board.is_clear(a, b))
}

pub fn check_sight(player: &mut Player, call: &mut Call) -> Option<()> {
    check_ends(player, call, astar_check_sight, Takes::ANY, |board, _, a, b| board.sees(a, b))
}

fn check_ends(
    player: &mut Player,
    call: &mut Call,
    check: unsafe fn(Grid, i32, i32, i32, i32, Options) -> Status,
    takes: Takes,
    passes: fn(&Board, &Query, Point, Point) -> bool,
) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let map = &model.borrow().map;
    let (a, b) = (call.point(map.bounds), call.point(map.bounds));
    let (query, options) = call.options(map, takes);
    let status = unsafe { check(call.required(grid), a.x, a.y, b.x, b.y, options) };
    assert_eq!(call.answered(status)?, verdict(passes(&map.board(&query), &query, a, b)));
    Some(())
}

fn starts(bounds: Rect, call: &mut Call) -> Vec<Point> {
    (0..call.dice.pick(&[0, 1, 1, 2, 3])).map(|_| call.point(bounds)).collect()
}

pub fn check_placement(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (map, grid) = (&model.borrow().map, call.required(grid));
    let building = call.dice.rect(map.bounds, 12);
    let (mut given, mut starts) = (call.rect(building, map.bounds), starts(map.bounds, call));
    let (site, (points, start_count)) = (call.required(&mut given), call.array(&mut starts));
    let (goals, rects, count) = call.goals(map.bounds);
    let (query, options) = call.options(map, PLACEMENT);
    let check = |index| unsafe {
        astar_check_placement(grid, site, points, start_count, rects, count, options, index)
    };
    indexed(call, check, || map.first_trapped(building, &starts, &goals, &query))
}

pub fn placement_mask(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (map, grid) = (&model.borrow().map, call.required(grid));
    let [width, height] = [(); 2].map(|()| {
        let side = call.dice.pick(&[1, 1, 1, 2, 2, 3, 9, i32::MAX]);
        call.or(side, ARGUMENT, &[0, -1, i32::MIN])
    });
    let (mut starts, mut mask) = (starts(map.bounds, call), Vec::new());
    let (points, start_count) = call.array(&mut starts);
    let (bytes, cells) = call.cells(&mut mask, map.blocked.len());
    let (goals, rects, count) = call.goals(map.bounds);
    let (query, options) = call.options(map, PLACEMENT);
    call.succeeded(unsafe {
        astar_placement_mask(
            grid,
            width,
            height,
            points,
            start_count,
            rects,
            count,
            options,
            bytes,
            cells,
        )
    })?;
    // The model floods the map for each site, so only some are judged.
    for _ in 0..1 + 200 / mask.len().max(25) {
        let site = call.dice.point(map.bounds);
        assert_eq!(
            mask[map.index(site)],
            map.site_is_legal(site, (width, height), &starts, &goals, &query).into()
        );
    }
    Some(())
}

pub fn nearest_walkable(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (map, mut nearest) = (&model.borrow().map, Point::new(-9, -9));
    let (at, (query, options)) = (call.point(map.bounds), call.options(map, Takes::ANY));
    let (grid, place) = (call.required(grid), call.required(&mut nearest));
    let status =
        call.answered(unsafe { astar_nearest_walkable(grid, at.x, at.y, options, place) })?;
    let expected = map.board(&query).nearest_walkable(at);
    assert_eq!(
        (status, nearest),
        (verdict(expected.is_some()), expected.unwrap_or(Point::new(-9, -9)))
    );
    Some(())
}
