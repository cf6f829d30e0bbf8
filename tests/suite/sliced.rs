//! Searches spread over frames.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::*;
use astar::{ErrorKind, Grid, Mover, Moves, Options, Path, Point, Progress, Rect, Search};

#[test]
fn slices_of_any_size_give_what_a_whole_search_gives() {
    for_each_world(&[(Tiny, 300), (Medium, 100), (Long, 10)], |world, dice| {
        if dice.one_in(3) {
            world.prepare();
        }
        let mut search = Search::new(&world.grid);
        for budget in [1, 2, 7, 100, u32::MAX] {
            let (start, goals, query) = world.trip(dice);
            search.begin(start, &goals, &query.options()).unwrap();
            let _abandoned = search.step(3, &mut Path::new()).unwrap();

            let (start, goals, query) = world.trip(dice);
            search.begin(start, &goals, &query.options()).unwrap();
            assert_eq!(finish(&mut search, budget).0, find(&world.grid, start, &goals, &query));
            world.stir(dice);
        }
    });
}

/// A search through noise, one step in and far from done.
fn under_way() -> (Grid, Search) {
    let (mut map, mut dice) = (Map::new(40, 40), Dice::seeded(5));
    map.terrain.fill_with(|| dice.pick(&[1, 3, 9]));
    let grid = World::of(&map).grid;
    let mut search = Search::new(&grid);
    search.begin((0, 0), &[Rect::new(39, 39, 1, 1)], &Options::new()).unwrap();
    assert_eq!(search.step(1, &mut Path::new()), Ok(Progress::InProgress));
    (grid, search)
}

#[test]
fn a_budget_bounds_the_work() {
    let (by_one, by_ten) = (finish(&mut under_way().1, 1).1, finish(&mut under_way().1, 10).1);
    assert!(by_one >= 39, "a step did more than one node");
    assert_eq!(by_ten, by_one.div_ceil(10));
}

#[test]
fn a_change_makes_a_search_stale_and_ends_it() {
    let changes: [fn(&Grid) -> astar::Result; 6] = [
        |grid| grid.set_sides((39, 0), astar::sides::NO_EXIT),
        |grid| grid.set_link(3, Some(astar::Link::new(Point::new(1, 1), Point::new(9, 9), 5))),
        |grid| grid.set_blocked((39, 0), true),
        |grid| grid.set_terrain((39, 0), 77),
        |grid| grid.set_blocked((9, 9), true).and_then(|()| grid.set_blocked((9, 9), false)),
        |grid| grid.set_mover(0, &Mover::new(Moves::Four)),
    ];
    for change in changes {
        let (grid, mut search) = under_way();
        let (_, mut path) = grid.find((0, 0), (1, 1), &Options::new()).unwrap();
        change(&grid).unwrap();
        assert_eq!(search.step(1, &mut path), Ok(Progress::Stale));
        assert!(path.points().is_empty());
        assert_eq!(search.step(1, &mut path).unwrap_err().kind(), ErrorKind::Argument);
    }
}

#[test]
fn what_changes_nothing_for_its_mover_leaves_a_search_running() {
    let (grid, mut search) = under_way();
    let expected = find(&grid, Point::new(0, 0), &[Rect::new(39, 39, 1, 1)], &Query::default());
    grid.fill_blocked(grid.bounds(), false).unwrap();
    grid.fill_sides(grid.bounds(), 0).unwrap();
    grid.set_link(3, None).unwrap();
    grid.set_cache_limit(0);
    grid.set_mover(0, &Mover::default()).unwrap();
    grid.set_mover(1, &Mover::new(Moves::Four)).unwrap();
    grid.prepare(0).and_then(|()| grid.prepare(1)).unwrap();
    grid.try_clone().unwrap().set_blocked((5, 5), true).unwrap();
    assert!(grid.set_blocked((40, 0), true).is_err());
    assert!(search.step(0, &mut Path::new()).is_err());
    drop(grid);
    assert_eq!(finish(&mut search, 5).0, expected);
}

#[test]
fn preparing_in_mid_search_changes_neither_its_answer_nor_its_steps() {
    for_each_world(&[(Medium, 120), (Large, 20)], |world, dice| {
        let (start, goals, query) = world.trip(dice);
        let (answer, steps) = find_sliced(&world.grid, start, &goals, &query);
        let (mut search, before) = (Search::new(&world.grid), dice.below(steps as u64) as usize);
        search.begin(start, &goals, &query.options()).unwrap();
        for _ in 0..before {
            assert_eq!(search.step(1, &mut Path::new()), Ok(Progress::InProgress));
        }
        world.prepare();
        assert_eq!(finish(&mut search, 1), (answer, steps - before));
    });
}
