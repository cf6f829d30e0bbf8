//! A result follows from the cells, the links, the mover and the arguments alone: not from a
//! grid's history, its preparation or its caches.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::Query;
use astar::Search;

const CACHE_LIMITS: [usize; 4] = [0, 20_000, 200_000, usize::MAX];

#[test]
fn a_grid_with_a_history_answers_step_for_step_as_one_without() {
    for_each_world(&[(Tiny, 300), (Medium, 150), (Long, 20), (Large, 10)], |world, dice| {
        let mut search = Search::new(&world.grid);
        for _ in 0..4 {
            match dice.below(4) {
                0 => world.prepare(),
                1 => world.grid.set_cache_limit(dice.pick(&CACHE_LIMITS)),
                _ => {}
            }
            for _ in 0..dice.between(1, 8) {
                world.stir(dice);
                let (start, goals, query) = world.trip(dice);
                find(&world.grid, start, &goals, &query);
            }
            let (fresh, copy) = (World::of(&world.map).grid, world.grid.try_clone().unwrap());
            assert_eq!((world.grid.hash(), copy.hash()), (fresh.hash(), fresh.hash()));
            for _ in 0..4 {
                let (start, goals, query) = world.trip(dice);
                let expected = find_sliced(&fresh, start, &goals, &query);
                search.begin(start, &goals, &query.options()).unwrap();
                assert_eq!(finish(&mut search, 1), expected);
                assert_eq!(find_sliced(&copy, start, &goals, &query), expected);
                assert_eq!(find(&world.grid, start, &goals, &query), expected.0);
            }
        }
    });
}

#[test]
fn neither_preparation_nor_a_warm_cache_of_any_size_changes_a_point_or_a_step() {
    for_each_world(&[(Tiny, 100), (Medium, 100), (Long, 10), (Large, 10)], |world, dice| {
        let cold = World::of(&world.map).grid;
        cold.set_cache_limit(0);
        world.grid.set_cache_limit(dice.pick(&CACHE_LIMITS));
        if dice.one_in(2) {
            world.prepare();
        }
        for _ in 0..2 {
            let usual = Query { slot: dice.query(&world.map).slot, ..Query::default() };
            for _ in 0..30 {
                find(
                    &world.grid,
                    dice.point(world.bounds),
                    &[dice.point(world.bounds).into()],
                    &usual,
                );
            }
            for _ in 0..6 {
                let (start, goals, query) = world.trip(dice);
                let query = Query { slot: usual.slot, ..query };
                let expected = find_sliced(&cold, start, &goals, &query);
                assert_eq!(find_sliced(&world.grid, start, &goals, &query), expected);
                assert_eq!(find(&world.grid, start, &goals, &query), expected.0);
            }
            world.stir(dice).iter().for_each(|change| change.apply(&cold));
        }
    });
}

#[test]
fn no_query_changes_a_later_answer() {
    for_each_world(&[(Tiny, 200), (Medium, 80)], |world, dice| {
        if dice.one_in(2) {
            world.prepare();
        }
        let (grid, hash) = (&world.grid, world.grid.hash());
        let (start, goals, query) = world.trip(dice);
        let first = find(grid, start, &goals, &query);
        for _ in 0..4 {
            let (from, others, other) = world.trip(dice);
            find(grid, from, &others, &other);
            grid.field_to(&others, &other.clone().for_field().options()).unwrap();
            let other = other.for_placement();
            let options = other.options();
            grid.check_placement(dice.wall(world.bounds), &[from], &others, &options).unwrap();
            grid.check_route(from, start, &options).unwrap();
            assert_eq!(find(grid, start, &goals, &query), first);
        }
        assert_eq!(grid.hash(), hash);
    });
}
