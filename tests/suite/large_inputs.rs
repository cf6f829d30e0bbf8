//! Inputs on which quadratic work would take minutes, run for their answers.

use crate::kit::*;
use crate::oracle::*;
use astar::{Grid, Metric, Mover, Moves, Options, Point, Rect, Shape, Style};

/// Walls every other row, with gaps at alternate ends. Returns the far end of the corridor and
/// the number of steps to it from (0, 0).
pub fn serpentine(grid: &Grid) -> (Point, u64) {
    let (width, walls) = (grid.width(), (grid.height() - 1) / 2);
    for wall in 0..walls {
        grid.fill_blocked(Rect::new(wall % 2, 2 * wall + 1, width - 1, 1), true).unwrap();
    }
    let end = Point::new(if walls % 2 == 0 { width - 1 } else { 0 }, 2 * walls);
    (end, ((walls + 1) * (width - 1) + 2 * walls) as u64)
}

fn any_angle_options() -> impl Iterator<Item = Options<'static>> {
    let shaped = [Shape::Smooth, Shape::Taut].map(|shape| Options::new().shape(shape));
    shaped.into_iter().flat_map(|options| [options, options.style(Style::Direct)])
}

#[test]
fn a_winding_path_of_over_100_000_points_is_pulled_tight() {
    for (width, height) in [(500, 401), (12, 16_383)] {
        let grid = Grid::new(width, height).unwrap();
        let (end, steps) = serpentine(&grid);
        assert!(steps > 100_000);
        for options in any_angle_options() {
            let (_, path) = grid.find((0, 0), end, &options).unwrap();
            // Both ends of every row of the corridor.
            assert_eq!((path.cost(), path.points().len()), (steps * 1000, height as usize + 1));
            assert_eq!(grid.check_path(&path, 0, &options), Ok(None));
        }
    }
}

#[test]
fn a_staircase_of_thousands_of_corners_is_pulled_into_a_few_legs() {
    let side = 2000;
    let grid = Grid::new(side, side).unwrap();
    grid.set_mover(0, &Mover::new(Moves::Four)).unwrap();
    grid.fill_blocked(grid.bounds(), true).unwrap();
    for n in 0..side - 1 {
        grid.fill_blocked(Rect::new(n, n, 2, 2), false).unwrap();
    }
    for options in any_angle_options() {
        let (_, path) = grid.find((0, 0), (side - 1, side - 1), &options).unwrap();
        assert_eq!(path.cost(), 2000 * (side as u64 - 1));
        assert!(path.points().len() < 10, "{} points", path.points().len());
        assert_eq!(grid.check_path(&path, 0, &options), Ok(None));
    }
}

#[test]
fn a_field_takes_many_goals_that_each_have_the_whole_map_in_range() {
    let (grid, mut dice) = (Grid::new(600, 600).unwrap(), Dice::seeded(1));
    let goals = dice.several(20_000, 20_000, |dice| Rect::from(dice.point(grid.bounds())));
    let costs: Vec<u64> = (0..20_000).map(|number| if number == 9 { 5 } else { 7 }).collect();
    let options = Options::new().range(0, 1000, Metric::Euclidean).goal_costs(&costs);
    let (field, mut path) = (grid.field_to(&goals, &options).unwrap(), astar::Path::new());
    assert_eq!(field.path((599, 0), &mut path), Ok(astar::Outcome::Found));
    assert_eq!((path.cost(), path.goal(), path.points().len()), (5, 9, 1));
}

#[test]
fn a_thousand_goals_and_a_thousand_rectangles_to_avoid_are_honoured() {
    for_each_seed(4, |mut dice| {
        let mut world = World::of(&Map::new(200, 200));
        world.apply(&Edit::block(Rect::new(100, 0, 1, 200 - dice.between(0, 1)), true));
        let goals = dice.several(1000, 1000, |dice| dice.point(Rect::new(120, 0, 80, 200)).into());
        let avoid = dice.several(1000, 1000, |dice| dice.rect(world.bounds, 2));
        let max_range = dice.pick(&[0, 3]);
        let query = Query { avoid, max_range, metric: Metric::Euclidean, ..Query::default() };
        let (board, start) = (world.map.board(&query), Point::new(3, 3));

        let field = world.grid.field_to(&goals, &query.options()).unwrap();
        let query = Query { closest: true, ..query };
        let answer = find(&world.grid, start, &goals, &query);
        answer.judge(&board, start, &goals, &query);
        let is_found = answer.outcome == astar::Outcome::Found;
        assert_eq!(field.sample(start).unwrap().cost, if is_found { answer.cost } else { NONE });
    });
}
