//! Fields of view, and goals in sight and in reach.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::*;
use astar::{Grid, Metric, Options, Outcome, Path, Point, Rect, sides};

fn visible(grid: &Grid, viewer: Point, options: &Options) -> Vec<Point> {
    let mut cells = vec![viewer; 3];
    grid.visible_cells(viewer, options, &mut cells).unwrap();
    cells
}

#[test]
fn a_field_of_view_is_the_models() {
    for_each_world(&[(Tiny, 600), (Medium, 80)], |world, dice| {
        for _ in 0..3 {
            let metrics = [Metric::Chebyshev, Metric::Manhattan, Metric::Euclidean];
            let metric =
                dice.pick(if world.map.lattice.is_hex() { &metrics[..1] } else { &metrics });
            let longest = if world.bounds.area() < 200 { u32::MAX } else { 14 };
            let max_range = dice.pick(&[1, 2, 3, 5, 8, longest]);
            let query = Query { min_range: 0, max_range, metric, ..dice.query(&world.map) };
            let viewer = dice.point(world.bounds);
            let expected = query.visible_cells(&world.map.board(&query), viewer);
            assert_eq!(
                visible(&world.grid, viewer, &query.options()),
                expected,
                "{viewer:?} {query:?}"
            );
            world.stir(dice);
        }
    });
}

/// The model is too slow for long lines, but single ones are held against it elsewhere.
#[test]
fn long_sight_agrees_with_single_lines() {
    for_each_world(&[(Medium, 100), (Long, 10), (Large, 16)], |world, dice| {
        let (grid, viewer) = (&world.grid, dice.point(world.bounds));
        let query = Query { max_range: u32::MAX, in_sight: true, ..Query::default() };
        let (board, options) = (world.map.board(&query), query.options());
        let sees = |&cell: &Point| grid.check_sight(viewer, cell, &options).unwrap();
        let mut in_view = visible(grid, viewer, &options);
        in_view.retain(|&cell| !board.is_opaque(cell) || sees(&cell));
        assert!(cells_of(world.bounds).filter(sees).eq(in_view), "from {viewer:?}");

        let field = grid.field_to(&[viewer.into()], &options.max_cost(0)).unwrap();
        let eye =
            |position| board.lattice.nearest_cells(board.footprint(position), viewer.into()).0;
        assert!(
            board.walkable().filter(|&position| sees(&eye(position))).eq(field.cells().unwrap()),
            "from {viewer:?}"
        );
    });
}

#[test]
fn goals_at_long_range_are_met_as_in_the_model_while_the_map_changes() {
    for_each_seed(40, |mut dice| {
        let (width, height) = dice.pick(&[(44, 9), (9, 44), (22, 20)]);
        let mut world = World::of(&dice.any_map(width, height));
        let goals = dice.several(1, 2, |dice| dice.rect(world.bounds, 2));
        let (in_sight, in_reach) = dice.pick(&[(true, false), (false, true), (true, true)]);
        let ranged =
            Query { max_range: dice.pick(&[14, 50]), in_sight, in_reach, ..dice.query(&world.map) };
        let query = Query { min_range: dice.pick(&[0, 10]), ..ranged.for_field() };
        let mut field = world.grid.field_to(&goals, &query.options()).unwrap();
        for _ in 0..2 {
            world.stir(&mut dice);
            field.update().unwrap();
            let board = world.map.board(&query);
            let costs = board.costs_to(&goals, &query);
            for at in cells_of(world.bounds) {
                judge_field(&board, &costs, None, at, field.sample(at).unwrap());
            }
            for start in dice.several(5, 5, |dice| dice.point(world.bounds)) {
                let answer = find(&world.grid, start, &goals, &query);
                let cost = if answer.outcome == Outcome::Found { answer.cost } else { NONE };
                assert_eq!(cost, costs.at(start), "from {start:?} to {goals:?} with {query:?}");
            }
        }
    });
}

#[test]
fn a_field_that_sows_only_the_shadow_of_an_edit_equals_a_new_one() {
    for_each_world(&[(Medium, 60), (Large, 10)], |world, dice| {
        let goals = dice.several(1, 2, |dice| dice.rect(world.bounds, 3));
        let in_sight = dice.one_in(2);
        let slot = dice.pick(&[0, 31]);
        let query =
            Query { slot, max_range: 70, in_sight, in_reach: !in_sight, ..Query::default() };
        let mut field = world.grid.field_to(&goals, &query.options()).unwrap();
        for _ in 0..6 {
            let near = goals[0].inflated(dice.pick(&[3, 20])).intersect(world.bounds);
            world.apply(&Edit::block(dice.point(near).into(), !dice.one_in(3)));
            world.change(&dice.change(&world.map));
            field.update().unwrap();
            let new = world.grid.field_to(&goals, &query.options()).unwrap();
            assert!(samples(&field, world.bounds) == samples(&new, world.bounds));
        }
    });
}

#[test]
fn every_wall_of_a_room_is_in_view_from_its_middle() {
    let grid = Grid::new(15, 11).unwrap();
    let room = Rect::new(2, 2, 11, 7);
    grid.fill_blocked(grid.bounds(), true).unwrap();
    grid.fill_blocked(room.inflated(-1), false).unwrap();
    for metric in [Metric::Chebyshev, Metric::Manhattan, Metric::Euclidean] {
        let cells = visible(&grid, Point::new(7, 5), &Options::new().range(0, 10, metric));
        assert!(cells_of(room).eq(cells));
    }
}

fn end_and_cost(grid: &Grid, start: (i32, i32), goal: Rect, options: &Options) -> (Point, u64) {
    let mut path = Path::new();
    assert_eq!(grid.find_into(start, &[goal], options, &mut path), Ok(Outcome::Found));
    (*path.points().last().unwrap(), path.cost())
}

#[test]
fn a_sword_does_not_strike_through_a_fence() {
    let grid = Grid::new(6, 5).unwrap();
    grid.fill_sides(Rect::new(2, 0, 1, 4), sides::NO_EXIT).unwrap();
    grid.fill_sides(Rect::new(3, 0, 1, 4), sides::NO_EXIT << 2).unwrap();
    let (goal, next_to) = (Rect::new(3, 0, 1, 1), Options::new().range(0, 1, Metric::Chebyshev));
    assert_eq!(
        end_and_cost(&grid, (0, 0), goal, &next_to.in_sight(true)),
        (Point::new(2, 0), 2000)
    );
    assert_eq!(
        end_and_cost(&grid, (0, 0), goal, &next_to.in_reach(true)),
        (Point::new(3, 1), 8828)
    );
}

#[test]
fn a_pillar_does_not_hide_a_whole_keep() {
    let (grid, keep) = (Grid::new(9, 5).unwrap(), Rect::new(6, 0, 3, 5));
    grid.fill_blocked(keep, true).unwrap();
    grid.set_blocked((4, 1), true).unwrap();
    let ranged = Options::new().range(0, 6, Metric::Chebyshev);
    for options in [ranged.in_sight(true), ranged.in_reach(true)] {
        assert_eq!(end_and_cost(&grid, (1, 1), keep, &options), (Point::new(1, 1), 0));
    }
}
