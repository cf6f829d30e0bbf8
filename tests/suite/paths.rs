//! Searches, with every option, against the model.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::*;
use astar::{Field, Moves, Path, Point, Rect, Style, sides};

fn search_under_edits(world: &mut World, dice: &mut Dice) {
    for _ in 0..8 {
        world.judge_searches(6, dice);
        world.stir(dice);
        if dice.one_in(10) {
            world.replace_mover(dice.pick(&[0, 7, 31]), dice);
        }
    }
}

#[test]
fn paths_are_cheapest_on_tiny_maps() {
    for_each_world(&[(Tiny, 3000)], search_under_edits);
}

#[test]
fn paths_are_cheapest_on_medium_maps() {
    for_each_world(&[(Medium, 300)], search_under_edits);
}

#[test]
fn paths_are_cheapest_on_long_and_large_maps() {
    for_each_world(&[(Long, 50), (Large, 20)], search_under_edits);
}

/// The random worlds leave each pairing to chance; here none is missed.
#[test]
fn jumps_are_cheapest_under_every_rule_and_at_both_ends_of_the_diagonal_cost() {
    for_each_seed(8, |mut dice| {
        let mut map = Map::new(70, 45);
        for _ in 0..25 {
            map.write(Layer::Blocked, dice.rect(map.bounds, 5), &[1]);
        }
        for _ in 0..dice.below(3) {
            map.write(Layer::Terrain, dice.rect(map.bounds, 3), &[4]);
        }
        for (moves, diagonal) in ALL_MOVES.into_iter().flat_map(|m| [(m, 10), (m, 14), (m, 20)]) {
            map.units[0] = Some(Unit { straight: 10, diagonal, ..Unit::plain(moves) });
            let world = World::of(&map);
            (0..4).for_each(|_| world.judge_searches(10, &mut dice));
        }
    });
}

/// One light cell makes the open list's window a few steps wide, so that jumps land far past it.
#[test]
fn paths_are_cheapest_on_heavy_ground_with_one_light_cell() {
    for_each_world(&[(Medium, 60)], |world, dice| {
        world.apply(&Edit::terrain(world.bounds, 255));
        world.apply(&Edit::terrain(dice.point(world.bounds).into(), 1));
        (0..4).for_each(|_| world.judge_searches(6, dice));
    });
}

#[test]
fn all_shapes_are_of_one_route() {
    for_each_world(&[(Tiny, 1000), (Medium, 200), (Long, 20)], |world, dice| {
        for _ in 0..6 {
            let (start, goals, query) = world.trip(dice);
            let shapes =
                ALL_SHAPES.map(|shape| find(&world.grid, start, &goals, &query.shaped(shape)));
            judge_shapes(&world.map.board(&query), &shapes);
        }
    });
}

#[test]
fn the_cost_limit_is_inclusive() {
    for_each_world(&[(Tiny, 500), (Medium, 100)], |world, dice| {
        let (start, goals, query) = world.trip(dice);
        let (board, query) = (world.map.board(&query), Query { max_cost: None, ..query });
        let cost = find(&world.grid, start, &goals, &query).cost;
        for limit in [cost, cost.saturating_sub(1)] {
            let query = Query { max_cost: Some(limit), ..query.clone() };
            find(&world.grid, start, &goals, &query).judge(&board, start, &goals, &query);
        }
    });
}

#[test]
fn closest_reaches_round_a_goal_that_is_walled_in_or_avoided() {
    for_each_world(&[(Medium, 150), (Large, 10)], |world, dice| {
        let (start, _, query) = world.trip(dice);
        let mut query = Query { closest: true, ..query.without_goal_costs() };
        let keep = dice.rect(world.bounds, 40);
        let walls = [
            Rect { width: 1, ..keep },
            Rect { height: 1, ..keep },
            Rect { x: keep.x + keep.width - 1, width: 1, ..keep },
            Rect { y: keep.y + keep.height - 1, height: 1, ..keep },
        ];
        for wall in walls {
            match dice.one_in(4) {
                true => query.avoid.push(wall),
                false => _ = world.apply(&Edit::block(wall, true)),
            }
        }
        let (board, goals) = (world.map.board(&query), [dice.point(keep).into()]);
        find(&world.grid, start, &goals, &query).judge(&board, start, &goals, &query);
    });
}

/// With equal costs, or a diagonal as dear as two steps, a route could stray at no cost.
#[test]
fn no_route_wanders_on_an_empty_grid() {
    for_each_seed(300, |mut dice| {
        let mut map = Map::new(41, 41);
        map.lattice = if dice.one_in(4) { dice.pick(&ALL_LATTICES) } else { Lattice(None) };
        let moves = if map.lattice.is_hex() { Moves::Eight } else { dice.pick(&ALL_MOVES) };
        let (straight, diagonal) = dice.pick(&[(1, 1), (1, 1), (1, 2), (10, 14), (1000, 1001)]);
        map.units[0] = Some(Unit { straight, diagonal, ..Unit::plain(moves) });
        map.terrain.fill(dice.pick(&[1, 7]));
        let random = (dice.point(map.bounds), dice.point(map.bounds));
        let (a, b) = dice.pick(&[random, random, (Point::new(0, 20), Point::new(40, 20))]);

        let (grid, plain) = (World::of(&map).grid, Query::default());
        let [any, direct, fewest_turns] = [Style::Any, Style::Direct, Style::FewestTurns]
            .map(|style| find(&grid, a, &[b.into()], &Query { style, ..plain.clone() }).points);
        let off_line = |&at: &Point| map.lattice.distance_from_line(at, a, b);
        assert!(direct.iter().all(|at| off_line(at) < 1.0), "{direct:?}");
        if map.lattice.is_hex() {
            return;
        }
        let traced = |field: astar::Result<Field>, at| {
            let mut path = Path::new();
            let _ = field.unwrap().path(at, &mut path).unwrap();
            path.points().to_vec()
        };
        let towards = traced(grid.field_to(&[b.into()], &plain.options()), a);
        let away = traced(grid.field_from(a, &plain.options()), b);
        for route in [any, direct, fewest_turns, towards, away] {
            let bounds = span(a, b);
            let diagonals = route.windows(2).filter(|it| it[0].x != it[1].x && it[0].y != it[1].y);
            assert_eq!((route[0], route[route.len() - 1]), (a, b));
            assert!(route.iter().all(|&at| holds(bounds, at)), "{route:?}");
            assert!((diagonals.count() as i32) < bounds.width.min(bounds.height), "{route:?}");
        }
    });
}

#[test]
fn sparse_fences_and_ledges_on_even_ground_leave_paths_cheapest() {
    for_each_seed(80, |mut dice| {
        let mut map = Map::new(64, 64);
        map.units[0] = Some(Unit::plain(dice.pick(&ALL_MOVES)));
        let mut world = World::of(&map);
        for _ in 0..4 {
            let (line, side) = (dice.rect(world.bounds, 40), dice.below(4));
            let line =
                if side % 2 == 0 { Rect { width: 1, ..line } } else { Rect { height: 1, ..line } };
            let bits =
                dice.pick(&[sides::WALL, sides::WALL, sides::NO_EXIT, sides::NO_ENTRY]) << side;
            world.change(&Change::Sides(line, vec![bits]));
            let near = line.inflated(2).intersect(world.bounds);
            for _ in 0..3 {
                world.apply(&Edit::block(dice.point(near).into(), true));
                let (start, goals) = (dice.point(near), [dice.point(world.bounds).into()]);
                let query = Query::default();
                find(&world.grid, start, &goals, &query).judge(
                    &world.map.board(&query),
                    start,
                    &goals,
                    &query,
                );
            }
        }
    });
}

/// Walking costs the same, with one turn.
#[test]
fn a_link_from_the_start_counts_as_one_leg_for_the_fewest_turns() {
    let (mut map, goals) = (Map::new(12, 12), [Rect::new(4, 4, 1, 1)]);
    map.units[0] = Some(Unit::plain(Moves::Four));
    let mut world = World::of(&map);
    let link = Link { from: Point::new(0, 0), to: Point::new(4, 4), cost: 8000, movers: 0 };
    world.change(&Change::Link(0, Some(link)));
    let options = astar::Options::new().style(Style::FewestTurns).shape(astar::Shape::Corners);
    let mut path = Path::new();
    let _ = world.grid.find_into(link.from, &goals, &options, &mut path).unwrap();
    assert_eq!((path.points(), path.link(1)), (&[link.from, link.to][..], Some(0)));
}
