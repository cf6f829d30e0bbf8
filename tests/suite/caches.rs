//! Searches keep jumps, tables and landmarks. That must never show, whatever is edited in between.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::Query;
use astar::{Rect, Search};

#[test]
fn a_searcher_that_has_crossed_the_map_answers_step_for_step_as_a_new_one() {
    for_each_world(&[(Medium, 150), (Long, 20), (Large, 30)], |world, dice| {
        let usual = Query { slot: dice.query(&world.map).slot, ..Query::default() };
        let trips = dice.several(6, 6, |dice| (dice.point(world.bounds), dice.point(world.bounds)));
        let mut search = Search::new(&world.grid);
        for _ in 0..12 {
            match dice.below(24) {
                0 => world.prepare(),
                1 => world.replace_mover(usual.slot, dice),
                2 => drop(world.stir(dice)),
                _ => drop(world.apply(&Edit::random(world.bounds, dice))),
            }
            let copy = world.grid.try_clone().unwrap();
            for &(start, goal) in &trips {
                let mut query = usual.clone();
                if dice.one_in(4) {
                    query.avoid = vec![dice.rect(world.bounds, 4)];
                }
                let goals = [Rect::from(goal)];
                let expected = find_sliced(&copy, start, &goals, &query);
                search.begin(start, &goals, &query.options()).unwrap();
                assert_eq!(finish(&mut search, 1), expected);
                assert_eq!(find(&world.grid, start, &goals, &query), expected.0);
            }
        }
    });
}

#[test]
fn different_trips_allocate_nothing_once_a_larger_one_has_been_made() {
    let mut dice = Dice::seeded(1);
    let grid = astar::Grid::new(200, 200).unwrap();
    for _ in 0..150 {
        let corner = dice.point(Rect::new(2, 2, 190, 190));
        grid.fill_blocked(Rect::new(corner.x, corner.y, 4, 3), true).unwrap();
    }
    let (options, mut path) = (astar::Options::new(), astar::Path::new());
    // A long wall makes one search meet nearly every jump point.
    grid.fill_blocked(Rect::new(198, 1, 1, 199), true).unwrap();
    let corner = [Rect::new(199, 199, 1, 1)];
    // Unprepared at first, then prepared with room already made.
    for _ in 0..2 {
        let _ = grid.find_into((0, 199), &corner, &options, &mut path).unwrap();

        let middle = Rect::new(50, 50, 100, 100);
        let allocations = heap::requests_of(|| {
            for _ in 0..5000 {
                let (start, goal) = (dice.point(middle), dice.point(middle));
                let _ = grid.find_into(start, &[goal.into()], &options, &mut path).unwrap();
            }
        });
        assert_eq!(allocations, 0);
        grid.prepare(0).unwrap();
    }
}

#[test]
fn one_search_of_most_of_the_map_does_not_swell_the_memory() {
    let (mut dice, before) = (Dice::seeded(2), heap::held());
    let grid = astar::Grid::new(256, 256).unwrap();
    for _ in 0..1300 {
        grid.set_blocked(dice.point(Rect::new(1, 1, 254, 254)), true).unwrap();
    }
    grid.fill_blocked(Rect::new(200, 0, 1, 250), true).unwrap();
    assert_eq!(
        grid.find((0, 0), (255, 0), &astar::Options::new()).unwrap().0,
        astar::Outcome::Found
    );
    let bytes_a_cell = (heap::held() - before) / (256 * 256);
    assert!(bytes_a_cell <= 48, "{bytes_a_cell} bytes a cell");
}

#[test]
fn the_cache_limit_bounds_what_all_movers_keep_and_lowering_it_frees_memory() {
    let (mut dice, grid) = (Dice::seeded(3), astar::Grid::new(300, 300).unwrap());
    let terrain: Vec<u8> = (0..300 * 300).map(|_| dice.pick(&[1, 2, 3])).collect();
    grid.write_terrain(grid.bounds(), &terrain).unwrap();
    let mut held_with = |limit| {
        grid.set_cache_limit(limit);
        for slot in (0..3).cycle().take(60) {
            grid.set_mover(slot, &astar::Mover::default().size(1 + slot)).unwrap();
            let (start, goal) = (dice.point(grid.bounds()), dice.point(grid.bounds()));
            let _ = grid.find(start, goal, &astar::Options::new().mover(slot)).unwrap();
        }
        heap::held()
    };
    let [none, some, all, lowered] = [0, 4 << 20, usize::MAX, 1 << 20].map(&mut held_with);
    let scratch = 200_000;
    assert!((3 << 20..(4 << 20) + scratch).contains(&(some - none)), "{} bytes", some - none);
    assert!(all - none > 14 << 20 && lowered - none < (1 << 20) + scratch);
}
