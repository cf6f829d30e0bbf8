//! Whole searches, batches and sliced searches.

use super::api::*;
use super::structs::Takes;
use super::{Call, Owned, Player, SharedModel, hold, read_answer, recent};
use crate::oracle::{Query, holds};
use astar::{Point, Rect, Trip};

pub struct Held {
    handle: Owned<Opaque<'s'>>,
    model: SharedModel,
    under_way: Option<(Point, Vec<Rect>, Query, u64)>,
}

pub fn find(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (map, mut path) = (&model.borrow().map, Path::default());
    let (start, goal) = (call.point(map.bounds), call.point(map.bounds));
    let (grid, (query, options)) = (call.required(grid), call.options(map, Takes::search(1)));
    let place = call.place(&mut path);
    let status = unsafe { astar_find(grid, start.x, start.y, goal.x, goal.y, options, place) };
    assert_eq!(path.is_null(), !matches!(status, OK | PARTIAL));
    read_answer(call.answered(status)?, path).judge(
        &map.board(&query),
        start,
        &[goal.into()],
        &query,
    );
    if path.is_null() { Some(()) } else { hold(&mut player.paths, Owned(path, astar_path_free)) }
}

pub fn find_into(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let path = player.path(call.dice)?;
    let (map, grid, path) = (&model.borrow().map, call.required(grid), call.required(path));
    let (start, (goals, rects, count)) = (call.point(map.bounds), call.goals(map.bounds));
    let (query, options) = call.options(map, Takes::search(goals.len()));
    let status = unsafe { astar_find_into(grid, start.x, start.y, rects, count, options, path) };
    read_answer(call.wrote(status, path)?, path).judge(&map.board(&query), start, &goals, &query);
    assert_eq!(unsafe { astar_path_status(path) }, status);
    Some(())
}

pub fn find_costs(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let (map, grid) = (&model.borrow().map, call.required(grid));
    let mut goals = call.dice.goals(map.bounds);
    goals.truncate(call.dice.pick(&[0, 99, 99, 99]));
    let (start, (rects, count)) = (call.point(map.bounds), call.rects(&goals, map.bounds));
    let (query, options) =
        call.options(map, Takes { flags: !CLOSEST, ..Takes::search(goals.len()) });
    let mut costs = vec![9; goals.len()];
    let places = call.items(&mut costs);
    let status = unsafe { astar_find_costs(grid, start.x, start.y, rects, count, options, places) };
    assert!(status == OK || costs.iter().all(|&cost| cost == 9));
    call.succeeded(status)?;
    assert_eq!(costs, map.board(&query).costs_of_each(start, &goals, &query));
    Some(())
}

pub fn find_many(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let count = call.dice.below(5) as usize;
    let map = &model.borrow().map;
    let mut paths = player.paths(count, call.dice)?;
    let trip = |_| Trip { start: call.any_point(map.bounds), goal: call.any_point(map.bounds) };
    let (mut trips, mut statuses) = ((0..count).map(trip).collect::<Vec<_>>(), vec![99; count]);
    if count > 1 {
        paths[1] = call.or(paths[1], ARGUMENT, &[paths[0]]);
        paths[0] = call.required(paths[0]);
    }
    let threads = if player.uses_threads { call.dice.pick(&[0, 1, 1, 2, u32::MAX]) } else { 1 };
    let (grid, (query, options)) = (call.required(grid), call.options(map, Takes::search(1)));
    let arrays = (call.items(&mut trips), call.items(&mut paths), call.items(&mut statuses));
    let count = call.count(count);
    let status =
        unsafe { astar_find_many(grid, arrays.0, count, options, threads, arrays.1, arrays.2) };

    // Once the trips are under way, each is refused memory in its own status.
    let (_, was_refused) = LATEST.get();
    call.succeeded(status)?;
    assert!(was_refused || !statuses.contains(&MEMORY));
    let board = map.board(&query);
    for ((Trip { start, goal }, path), status) in trips.into_iter().zip(paths).zip(statuses) {
        assert_eq!(status == BOUNDS, !holds(map.bounds, start) || !holds(map.bounds, goal));
        match status {
            BOUNDS | MEMORY => assert_eq!(unsafe { astar_path_len(path) }, 0),
            _ => read_answer(status, path).judge(&board, start, &[goal.into()], &query),
        }
    }
    Some(())
}

pub fn create(player: &mut Player, call: &mut Call) -> Option<()> {
    let (grid, model) = player.grid(call)?;
    let search = unsafe { astar_search_new(call.required(grid)) };
    let handle = Owned(call.made(search)?, astar_search_free);
    hold(&mut player.searches, Held { handle, model, under_way: None })
}

pub fn begin(player: &mut Player, call: &mut Call) -> Option<()> {
    let index = recent(player.searches.len(), call.dice)?;
    let Held { handle, model, under_way } = &mut player.searches[index];
    let (search, model) = (call.required(handle.0), model.borrow());
    let start = call.point(model.map.bounds);
    let (goals, rects, count) = call.goals(model.map.bounds);
    let (query, options) = call.options(&model.map, Takes::search(goals.len()));
    call.succeeded(unsafe { astar_search_begin(search, start.x, start.y, rects, count, options) })?;
    let begun = model.stamp(query.slot);
    *under_way = Some((start, goals, query, begun));
    Some(())
}

pub fn step(player: &mut Player, call: &mut Call) -> Option<()> {
    let index = recent(player.searches.len(), call.dice)?;
    let path = player.path(call.dice)?;
    let Held { handle, model, under_way } = &mut player.searches[index];
    let (search, path, model) = (call.required(handle.0), call.required(path), model.borrow());
    let budget = call.dice.pick(&[1, 3, 20, u32::MAX, u32::MAX]);
    call.deserves(ARGUMENT, under_way.is_none());
    let status = unsafe { astar_search_step(search, call.or(budget, ARGUMENT, &[0]), path) };
    let status = call.wrote(status, path)?;

    let (start, goals, query, begun) = under_way.as_ref().unwrap();
    assert_eq!(status == STALE, model.stamp(query.slot) != *begun);
    match status {
        IN_PROGRESS => assert_ne!(budget, u32::MAX),
        STALE => assert_eq!(unsafe { astar_path_len(path) }, 0),
        _ => read_answer(status, path).judge(&model.map.board(query), *start, goals, query),
    }
    under_way.take_if(|_| status != IN_PROGRESS);
    Some(())
}
