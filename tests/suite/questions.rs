//! Routes, lines, sight, old paths, nearest positions and placement, against the model.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::*;
use astar::{Path, Point, Rect};

#[test]
fn check_route_follows_regions_as_they_split_and_join() {
    for_each_world(&[(Tiny, 500), (Medium, 120), (Long, 20), (Large, 8)], |world, dice| {
        for _ in 0..8 {
            let (goal, query) = (dice.point(world.bounds), dice.query(&world.map).without_flags());
            let costs = world.map.board(&query).costs_to(&[goal.into()], &query);
            for _ in 0..30 {
                let start = dice.point(world.bounds);
                let answer = world.grid.check_route(start, goal, &query.options());
                assert_eq!(answer, Ok(costs.at(start) != NONE), "{start:?} {goal:?} {query:?}");
            }
            world.stir(dice);
            world.apply(&Edit::block(dice.wall(world.bounds), !dice.one_in(3)));
        }
    });
}

#[test]
fn lines_and_nearest_positions_are_the_models() {
    for_each_world(&[(Tiny, 800), (Medium, 150), (Long, 15)], |world, dice| {
        world.apply(&Edit::block(dice.rect(world.bounds, 50), true));
        let query = dice.query(&world.map);
        let (board, options) = (world.map.board(&query), query.options());
        for _ in 0..20 {
            let (a, steps) = (dice.point(world.bounds), dice.between(0, 9));
            assert_eq!(world.grid.nearest_walkable(a, &options), Ok(board.nearest_walkable(a)));
            let direction = dice.below(board.lattice.directions().end as u64) as usize;
            let in_line = (0..steps).fold(a, |at, _| board.lattice.neighbour(at, direction));
            let near = dice.point(Rect::new(a.x - 7, a.y - 7, 15, 15));
            for b in [in_line, near, dice.point(world.bounds)] {
                let expected = holds(world.bounds, b).then(|| board.is_clear(a, b));
                assert_eq!(world.grid.check_line(a, b, &options).ok(), expected, "{a:?} to {b:?}");
            }
        }
    });
}

#[test]
fn sight_is_the_models() {
    for_each_world(&[(Tiny, 800), (Medium, 100)], |world, dice| {
        for _ in 0..3 {
            let query = dice.query(&world.map);
            let (board, options) = (world.map.board(&query), query.options());
            for reach in [1, 2, 3, 3, 5, 5, 8, 8, 12, 40] {
                let a = dice.point(world.bounds);
                let b =
                    dice.point(Rect::new(a.x - reach, a.y - reach, 2 * reach + 1, 2 * reach + 1));
                let expected = holds(world.bounds, b).then(|| board.sees(a, b));
                assert_eq!(world.grid.check_sight(a, b, &options).ok(), expected, "{a:?} to {b:?}");
            }
            world.stir(dice);
        }
    });
}

#[test]
fn a_path_found_or_restored_is_checked_and_measured_as_edits_break_it() {
    for_each_world(&[(Tiny, 600), (Medium, 150)], |world, dice| {
        let ((start, goals, query), mut path) = (world.trip(dice), Path::new());
        let options = query.options();
        let answer =
            Answer::of(world.grid.find_into(start, &goals, &options, &mut path).unwrap(), &path);
        let points = &answer.points;
        if dice.one_in(2) {
            let links: Vec<_> = answer.links.iter().map(|link| link.unwrap_or(u32::MAX)).collect();
            let found = std::mem::take(&mut path);
            path.restore(points, Some(&links), answer.cost, answer.goal, answer.outcome).unwrap();
            assert_eq!(path, found);
        }
        assert!(world.grid.check_path(&path, points.len(), &options).is_err());
        for round in 0..points.len().min(4) {
            let board = world.map.board(&query);
            for from in 0..points.len() {
                let broken = world.grid.check_path(&path, from, &options).unwrap();
                assert_eq!(broken, answer.first_broken_leg(&board, from));
                assert!(round > 0 || broken.is_none(), "a new path is broken");
                let measured = world.grid.measure_path(&path, from, &options);
                assert_eq!(measured.ok(), answer.measure(&board, from), "{from} of {answer:?}");
            }
            world.stir(dice);
            if dice.one_in(2) {
                world.apply(&Edit::block(dice.pick(points).into(), true));
            }
        }
    });
}

/// Starts that mostly have a route, so that it is the building that decides.
fn creeps(world: &World, goals: &[Rect], query: &Query, dice: &mut Dice) -> Vec<Point> {
    let board = world.map.board(query);
    let costs = board.costs_to(goals, query);
    let mut starts = dice.several(0, 6, |dice| dice.point(world.bounds));
    starts.retain(|&start| board.is_walkable(start) && costs.at(start) != NONE || dice.one_in(12));
    starts
}

#[test]
fn check_placement_names_the_first_start_that_a_building_would_trap() {
    for_each_world(&[(Tiny, 600), (Medium, 100), (Long, 15), (Large, 4)], |world, dice| {
        for _ in 0..3 {
            let wall = dice.wall(world.bounds);
            let door = Rect::from(dice.point(wall));
            world.apply(&Edit::block(wall, true));
            world.apply(&Edit::block(door, false));
            let (goals, query) = (dice.goals(world.bounds), dice.query(&world.map).for_placement());
            let starts = creeps(world, &goals, &query, dice);
            let (small, big) = (dice.rect(world.bounds, 3), dice.rect(world.bounds, 50));
            for building in [door, small, big, dice.wall(world.bounds)] {
                assert_eq!(
                    world.grid.check_placement(building, &starts, &goals, &query.options()),
                    Ok(world.map.first_trapped(building, &starts, &goals, &query)),
                    "{building:?} with {starts:?} {goals:?} {query:?}"
                );
            }
        }
    });
}

/// Gives a mask, and judges it by `expected`.
fn judge_mask(
    world: &mut World,
    dice: &mut Dice,
    expected: impl Fn(&World, (i32, i32), &[Point], &[Rect], &Query) -> Vec<u8>,
) {
    let (goals, query) = (dice.goals(world.bounds), dice.query(&world.map).for_placement());
    let starts = creeps(world, &goals, &query, dice);
    let size = (dice.pick(&[1, 1, 2, 2, 3, 7]), dice.pick(&[1, 1, 2, 2, 3, 7]));
    let mut mask = vec![9; world.map.blocked.len()];
    world.grid.placement_mask(size, &starts, &goals, &query.options(), &mut mask).unwrap();
    let expected = expected(world, size, &starts, &goals, &query);
    let wrong = cells_of(world.bounds).zip(mask.iter().zip(&expected)).find(|(_, (a, b))| a != b);
    assert_eq!(wrong, None, "{size:?} with {starts:?} {goals:?} {query:?}");
}

#[test]
fn the_placement_mask_is_the_models() {
    for_each_world(&[(Tiny, 2000)], |world, dice| {
        judge_mask(world, dice, |world, size, starts, goals, query| {
            let is_legal = |site| world.map.site_is_legal(site, size, starts, goals, query);
            cells_of(world.bounds).map(|site| u8::from(is_legal(site))).collect()
        });
    });
}

/// The model would need a flood for each cell of these.
#[test]
fn the_placement_mask_agrees_with_single_checks_on_larger_maps() {
    for_each_world(&[(Medium, 30), (Long, 2)], |world, dice| {
        judge_mask(world, dice, |world, (width, height), starts, goals, query| {
            let check = |Point { x, y }| {
                let building = Rect::new(x, y, width, height);
                world.grid.check_placement(building, starts, goals, &query.options())
            };
            cells_of(world.bounds).map(|corner| u8::from(check(corner) == Ok(None))).collect()
        });
    });
}
