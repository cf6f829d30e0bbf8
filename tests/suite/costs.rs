//! The costs to each of many goals, against the model.

use crate::kit::Size::*;
use crate::kit::*;
use crate::oracle::*;
use astar::Rect;

#[test]
fn each_goal_costs_what_a_search_for_it_alone_would() {
    for_each_world(&[(Tiny, 600), (Medium, 150), (Long, 20), (Large, 12)], |world, dice| {
        for _ in 0..3 {
            let (start, mut goals, query) = world.trip(dice);
            // Some near the start, which share a flood.
            let near = Rect::from(start).inflated(dice.pick(&[4, 30])).intersect(world.bounds);
            goals.extend(dice.several(0, 12, |dice| Rect::from(dice.point(near))));
            let goal_costs = dice.goal_costs(goals.len(), &world.map, &query);
            let query = Query { closest: false, goal_costs, ..query };
            let mut costs = vec![9; goals.len()];
            world.grid.find_costs(start, &goals, &query.options(), &mut costs).unwrap();
            let expected = world.map.board(&query).costs_of_each(start, &goals, &query);
            assert_eq!(costs, expected, "from {start:?} to {goals:?} with {query:?}");
            world.stir(dice);
        }
    });
}
