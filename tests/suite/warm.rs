//! What a frame may cost in memory.

use crate::kit::Size::*;
use crate::kit::*;
use astar::{Grid, Options, Path, Progress, Rect, Search};

#[test]
fn a_search_that_has_been_made_before_allocates_nothing() {
    for_each_world(&[(Tiny, 200), (Medium, 100), (Long, 8), (Large, 6)], |world, dice| {
        if dice.one_in(2) {
            world.prepare();
        }
        let (mut search, mut path) = (Search::new(&world.grid), Path::new());
        for _ in 0..2 {
            let trips = dice.several(8, 8, |dice| world.trip(dice));
            let mut travel = || {
                for (start, goals, query) in &trips {
                    let outcome = world.grid.find_into(*start, goals, &query.options(), &mut path);
                    search.begin(*start, goals, &query.options()).unwrap();
                    let mut steps = std::iter::repeat_with(|| search.step(9, &mut path).unwrap());
                    let end = steps.find(|&progress| progress != Progress::InProgress);
                    assert_eq!(end, Some(Progress::Done(outcome.unwrap())));
                }
            };
            travel();
            assert_eq!(heap::requests_of(travel), 0);
            world.stir(dice);
        }
    });
}

#[test]
fn sampling_a_field_allocates_nothing_even_when_it_is_stale() {
    for_each_world(&[(Medium, 20)], |world, dice| {
        let field = world.grid.field_to(&dice.goals(world.bounds), &Options::new()).unwrap();
        for _ in 0..2 {
            let at = dice.point(world.bounds);
            assert_eq!(heap::requests_of(|| _ = (field.is_stale(), field.sample(at).unwrap())), 0);
            world.stir(dice);
        }
    });
}

#[test]
fn a_movement_range_holds_memory_by_its_own_size_and_not_the_maps() {
    let bytes_on = |side| {
        let grid = Grid::new(side, side).unwrap();
        let range = || grid.field_from((50, 50), &Options::new().max_cost(8000)).unwrap();
        let (_warm, before) = (range(), heap::held());
        let _range = range();
        heap::held() - before
    };
    assert_eq!(bytes_on(1500), bytes_on(100));
}

#[test]
fn a_limited_field_to_scattered_goals_does_not_pay_for_the_ground_between_them() {
    let grid = Grid::new(1600, 1600).unwrap();
    let bytes_at = |gap| {
        let goals = [(50, 50), (50 + gap, 50 + gap)].map(|(x, y)| Rect::new(x, y, 1, 1));
        let build = || drop(grid.field_to(&goals, &Options::new().max_cost(8000)).unwrap());
        build();
        heap::bytes_of(build)
    };
    assert_eq!(bytes_at(1500), bytes_at(60));
}

#[test]
fn a_field_of_view_allocates_nothing_the_second_time() {
    for_each_world(&[(Medium, 40)], |world, dice| {
        let (viewer, mut cells) = (dice.point(world.bounds), Vec::new());
        let options = Options::new().range(0, 30, astar::Metric::Chebyshev);
        let mut look = || world.grid.visible_cells(viewer, &options, &mut cells).unwrap();
        look();
        assert_eq!(heap::requests_of(look), 0);
    });
}
