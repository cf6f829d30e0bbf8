//! Counts of work, which would notice a cliff.

use crate::support::tally::{self, Work};
use crate::{
    Field, Grid, HexLayout, Link, Metric, Options, Outcome, Path, Progress, Rect, Search, sides,
};

const MIDDLE: [Rect; 1] = [Rect::new(256, 256, 1, 1)];

fn ranged(range: u32) -> [Options<'static>; 2] {
    let options = Options::new().range(0, range, Metric::Chebyshev);
    [options.in_sight(true), options.in_reach(true)]
}

fn update(field: &mut Field) -> [usize; 3] {
    tally::of([Work::Sight, Work::Spread, Work::Forget], || field.update().unwrap())
}

#[test]
fn a_goal_that_is_shut_in_is_refused_without_a_search_of_the_map() {
    for (goal, range) in [(MIDDLE[0], 20), (MIDDLE[0], 500), (Rect::new(240, 240, 40, 40), 100)] {
        let grid = Grid::new(512, 512).unwrap();
        grid.fill_blocked(goal.inflated(2), true).unwrap();
        grid.fill_blocked(goal.inflated(1), false).unwrap();
        for options in ranged(range) {
            let [looked, swept, crossed] =
                tally::of([Work::Sight, Work::Sweep, Work::Lookup], || {
                    let outcome = grid.find_into((3, 3), &[goal], &options, &mut Path::new());
                    assert_eq!(outcome, Ok(Outcome::NoPath));
                });
            assert!(looked < 10_000 && swept + crossed < 40, "{looked} {swept} {crossed}");
        }
    }
}

#[test]
fn long_sight_costs_by_the_square_of_its_range() {
    let grid = Grid::new(512, 512).unwrap();
    for options in ranged(250) {
        let [looked] = tally::of([Work::Sight], || drop(grid.field_to(&MIDDLE, &options)));
        assert!((250_000..8 * 250_000).contains(&looked), "{looked}");
    }
}

#[test]
fn sight_is_charged_to_the_slice_that_tests_it() {
    // The unit is in range at once, but sees the goal only from the far side of a long wall.
    let grid = Grid::new(512, 512).unwrap();
    grid.fill_sides(Rect::new(250, 20, 1, 470), sides::WALL).unwrap();
    let (mut search, mut path) = (Search::new(&grid), Path::new());
    search.begin((100, 256), &MIDDLE, &ranged(250)[0]).unwrap();
    let (mut progress, mut slices) = (Progress::InProgress, Vec::new());
    while progress == Progress::InProgress {
        slices.extend(tally::of([Work::Sight], || progress = search.step(500, &mut path).unwrap()));
    }
    assert_eq!(progress, Progress::Done(Outcome::Found));
    assert!(slices.len() > 50 && slices.iter().all(|&looked| looked < 30_000), "{slices:?}");
}

#[test]
fn an_update_looks_again_only_into_the_shadow_of_what_stops_a_line() {
    for options in ranged(250) {
        let grid = Grid::new(512, 512).unwrap();
        let mut field = grid.field_to(&MIDDLE, &options).unwrap();
        grid.set_terrain((270, 260), 2).unwrap();
        assert_eq!(update(&mut field)[0], 0);
        grid.set_blocked((330, 270), true).unwrap();
        let [looked, ..] = update(&mut field);
        assert!((1..100_000).contains(&looked), "{looked}");
    }
}

#[test]
fn an_edit_on_the_goal_costs_about_one_flood() {
    let grid = Grid::new(1024, 1024).unwrap();
    let (mut field, plain) = (None, Options::new());
    let [built] = tally::of([Work::Spread], || field = grid.field_to(&MIDDLE, &plain).ok());
    let mut field = field.unwrap();
    grid.fill_terrain(MIDDLE[0], 5).unwrap();
    let [_, spread, forgotten] = update(&mut field);
    assert!(spread <= built * 11 / 10 && forgotten < built / 10, "{built} {spread} {forgotten}");
    assert_eq!(field.sample((1000, 256)).unwrap().cost, 748_000);

    // A small loss is still followed cost by cost.
    grid.set_blocked((900, 256), true).unwrap();
    assert!(update(&mut field)[1] < built / 20);
}

#[test]
fn a_dear_link_or_goal_that_no_path_takes_leaves_the_costs_narrow() {
    use super::{CostField, Origin, Request};
    use crate::model::cells::Cells;
    use crate::model::lattice::Lattice;
    use crate::view::View;
    use crate::view::overlay::{Overlaid, Overlay};

    let mut cells = Cells::new(99, 99, Lattice(None)).unwrap();
    let mover = crate::Mover::default();
    cells.set_link(0, Some(Link::new((90, 90), (1, 1), u32::MAX))).unwrap();
    let mut view = View::blank(&cells, &mover).unwrap();
    view.follow(&cells, &mover, 0, None).unwrap();
    let ground =
        Overlaid { view: &view, overlay: &Overlay::default(), cells: &cells, mover: &mover };
    let goals = [Rect::new(0, 0, 1, 1), Rect::new(50, 50, 2, 2)];
    let request = Request {
        origin: Origin::Goals(&goals),
        options: Options::new().goal_costs(&[0, 1 << 40]),
    };
    let field = CostField::build(ground, &request, &mut Default::default());
    assert!(matches!(field, Ok(CostField::Narrow(_))));
}

#[test]
fn near_goals_are_ranked_without_flooding_the_map_for_one_that_is_far_or_shut_in() {
    let grid = Grid::new(1024, 1024).unwrap();
    // On open ground, a search for each would be quicker still.
    grid.fill_terrain(Rect::new(200, 270, 150, 1), 2).unwrap();
    grid.fill_blocked(Rect::new(240, 250, 3, 3), true).unwrap();
    grid.set_blocked((241, 251), false).unwrap();
    let mut goals: Vec<_> = (0..50).map(|n| Rect::new(230 + n, 280, 1, 1)).collect();
    goals.extend([Rect::new(241, 251, 1, 1), Rect::new(1000, 256, 1, 1)]);
    let mut costs = vec![0; goals.len()];
    let [spread] = tally::of([Work::Spread], || {
        grid.find_costs((256, 256), &goals, &Options::new(), &mut costs).unwrap();
    });
    assert_eq!([costs[26], costs[50], costs[51]], [25_000, u64::MAX, 744_000]);
    assert!((1..100).contains(&spread), "{spread}");
}

#[test]
fn a_range_among_villages_that_all_teleport_to_each_other_prices_a_link_or_two_for_each() {
    let grid = Grid::new_hex(100, 100, HexLayout::OddRows).unwrap();
    let villages = (0..250).map(|n| (n * 37 % 100, n * 2 / 5));
    let pairs = villages.clone().flat_map(|from| villages.clone().map(move |to| (from, to)));
    for (id, (from, to)) in (0..).zip(pairs.filter(|(from, to)| from != to)) {
        grid.set_link(id, Some(Link::new(from, to, 1000))).unwrap();
    }
    let [priced, spread] = tally::of([Work::Link, Work::Spread], || {
        let field = grid.field_from((0, 0), &Options::new().max_cost(6000)).unwrap();
        assert_eq!(field.sample((13, 99)).unwrap().cost, 1000);
    });
    assert!((240..500).contains(&priced) && spread < 3 * 49, "{priced} links, {spread} tiles");
}
