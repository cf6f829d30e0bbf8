//! The limits, and long use. `make test-scale` runs the slow ones.

use crate::kit::Size::Large;
use crate::kit::*;
use crate::large_inputs::serpentine;
use crate::oracle::*;
use astar::{
    CELL, Crowd, CrowdKind, Grid, Mover, Moves, Options, Outcome, Path, Point, Rect, Search, Shape,
};

/// Emscripten's default. A test's build takes more of it than the release does.
fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}

/// Every kind of query agrees on the cost from (0, 0) to `end`, and `door` is on every route.
fn judge_crossing(grid: &Grid, end: Point, cost: u64, door: Rect) {
    let (start, goals, plain) = (Point::new(0, 0), [end.into()], Options::new());
    for shape in [Shape::Cells, Shape::Corners, Shape::Smooth] {
        let (outcome, path) = grid.find(start, end, &plain.shape(shape)).unwrap();
        assert_eq!(
            (outcome, path.cost(), path.points().last()),
            (Outcome::Found, cost, Some(&end))
        );
        assert_eq!(grid.check_path(&path, 0, &plain), Ok(None));
    }
    let mut search = Search::new(grid);
    search.begin(start, &goals, &plain).unwrap();
    assert_eq!(finish(&mut search, 1000).0.cost, cost);
    drop(search);

    let (mut field, mut path) = (grid.field_to(&goals, &plain).unwrap(), Path::new());
    assert_eq!((field.path(start, &mut path), path.cost()), (Ok(Outcome::Found), cost));
    assert_eq!(grid.check_placement(door, &[start], &goals, &plain), Ok(Some(0)));

    grid.fill_blocked(door, true).unwrap();
    assert_eq!(grid.check_route(start, end, &plain), Ok(false));
    assert_eq!(grid.find(start, end, &plain.closest(true)).unwrap().0, Outcome::Partial);
    field.update().unwrap();
    assert_eq!(field.sample(start).unwrap().cost, NONE);
    grid.fill_blocked(door, false).unwrap();
}

fn judge_mask_and_preparation(grid: &Grid, end: Point, cost: u64, door: Rect) {
    let mut mask = vec![9; (grid.width() * grid.height()) as usize];
    grid.placement_mask((1, 1), &[Point::new(0, 0)], &[end.into()], &Options::new(), &mut mask)
        .unwrap();
    assert_eq!(mask[(door.y * grid.width() + door.x) as usize], 0);
    grid.prepare(0).unwrap();
    judge_crossing(grid, end, cost, door);
}

/// The deepest calls build a table while they keep up landmarks, in a search that a crowd makes.
#[test]
fn searches_fields_and_crowds_fit_a_small_stack() {
    on_a_small_stack(|| {
        for_each_world(&[(Large, 12)], |world, dice| {
            let mut crowd = Crowd::new(&world.grid, CrowdKind::Cells).unwrap();
            let ghost = astar::Unit::new(CELL as u32).ghost(true);
            let id = crowd.add(ghost, dice.point(Rect::new(0, 0, 99, 99))).unwrap();
            for round in 0..20 {
                let (start, goals, query) = world.trip(dice);
                let answer = find(&world.grid, start, &goals, &query);
                let field = world.grid.field_to(&goals, &query.for_field().options()).unwrap();
                let is_found = answer.outcome == Outcome::Found;
                assert_eq!(
                    field.sample(start).unwrap().cost,
                    if is_found { answer.cost } else { NONE }
                );
                crowd.send(&[id], &goals, &Options::new()).unwrap();
                crowd.step(0).unwrap();
                world.stir(dice);
                if round == 10 {
                    world.prepare();
                }
            }
        });
    });
}

#[test]
fn the_thinnest_grids_are_crossed() {
    on_a_small_stack(|| {
        for (moves, (x, y)) in
            ALL_MOVES.into_iter().flat_map(|m| [(m, (16_383, 0)), (m, (0, 16_383))])
        {
            let grid = Grid::new(x + 1, y + 1).unwrap();
            grid.set_mover(0, &Mover::new(moves)).unwrap();
            let (end, door) = (Point::new(x, y), Point::new(x / 2, y / 2).into());
            judge_crossing(&grid, end, 16_383_000, door);
            judge_mask_and_preparation(&grid, end, 16_383_000, door);
        }
    });
}

#[test]
#[ignore = "slow: make test-scale"]
fn the_largest_grid_is_crossed() {
    on_a_small_stack(|| {
        let (grid, door) = (Grid::new(8192, 8192).unwrap(), Rect::new(4096, 8191, 1, 1));
        grid.fill_blocked(Rect::new(4096, 0, 1, 8191), true).unwrap();
        // Down to the cell before the door, two steps through it, and up again.
        let cost = (4095 + 4094) * 1414 + (4096 + 2 + 4097) * 1000;
        judge_crossing(&grid, Point::new(8191, 0), cost, door);
    });
}

/// At the dearest step there is, so that costs pass 2^45.
#[test]
#[ignore = "slow: make test-scale"]
fn a_serpentine_of_millions_of_points_is_walked() {
    on_a_small_stack(|| {
        let grid = Grid::new(2048, 2049).unwrap();
        let (end, steps) = serpentine(&grid);
        grid.set_mover(0, &Mover::new(Moves::Eight).costs(65_535, 65_535)).unwrap();
        grid.fill_terrain(grid.bounds(), 255).unwrap();
        let (cost, door) = (steps * 65_535 * 255, Rect::new(1000, 1000, 1, 1));
        assert!(steps > 2_000_000);
        judge_crossing(&grid, end, cost, door);
        judge_mask_and_preparation(&grid, end, cost, door);
    });
}

/// Each search uses up as much of a 59-bit counter as its dearest path could cost. Here that is
/// about 2^45, so the counter starts over twice, under jumps and under steps.
#[test]
fn searches_stay_right_as_their_stamps_wrap() {
    for terrains in [[255, 255], [254, 255]] {
        let (mut map, mut dice) = (Map::new(1024, 1024), Dice::seeded(4));
        map.units[0] =
            Some(Unit { straight: 50_000, diagonal: 65_535, ..Unit::plain(Moves::Eight) });
        map.terrain.fill_with(|| dice.pick(&terrains));
        map.write(Layer::Blocked, Rect::new(4, 1, 1, 5), &[1]);
        let grid = World::of(&map).grid;
        let query = Query { max_cost: Some(1 << 29), ..Query::default() };
        let board = map.board(&query);
        let trips = [1, 2, 3, 4, 5].map(|y| {
            let (start, goals) = (Point::new(y % 3, y), [Rect::new(7, 6 - y, 1, 1)]);
            let first = find(&grid, start, &goals, &query);
            first.judge(&board, start, &goals, &query);
            (start, goals, first)
        });
        let mut path = Path::new();
        for (n, (start, goals, first)) in trips.iter().cycle().take(40_000).enumerate() {
            let mut outcome = None;
            let requests = heap::requests_of(|| {
                outcome = grid.find_into(*start, goals, &query.options(), &mut path).ok()
            });
            assert_eq!(Answer::of(outcome.unwrap(), &path), *first);
            assert!(requests == 0 || n < trips.len(), "search {n} allocated");
        }
    }
}

/// A game that runs for days: towers come and go, and one field is forgotten.
#[test]
#[ignore = "slow: make test-scale"]
fn memory_stays_flat_through_ten_million_edits_and_queries() {
    let (mut dice, mut map) = (Dice::seeded(7), Map::new(48, 40));
    map.units[1] = Some(Unit { size: 2, ..Unit::plain(Moves::Four) });
    let mut world = World::of(&map);
    world.grid.prepare(1).unwrap();
    let (bounds, base, plain) = (world.bounds, [Rect::new(24, 20, 2, 2)], Options::new());
    let [mut forgotten, mut tended] = [(); 2].map(|()| world.grid.field_to(&base, &plain).unwrap());
    let (first_samples, mut path) = (samples(&forgotten, bounds), Path::new());

    let mut held = [0; 10];
    for (round, tenth) in held.iter_mut().enumerate() {
        for number in 0..1_000_000 {
            let (at, near) = (dice.point(bounds), dice.point(Rect::new(-4, -4, 9, 9)));
            let to = Point::new((at.x + near.x).clamp(0, 47), (at.y + near.y).clamp(0, 39));
            let (grid, options) = (&world.grid, plain.mover(dice.pick(&[0, 1])));
            match number % 100 {
                0..30 => _ = world.apply(&Edit::block(at.into(), dice.one_in(8))),
                30..35 => {
                    _ = world.apply(&Edit::terrain(at.into(), if dice.one_in(30) { 3 } else { 1 }))
                }
                35..60 => _ = grid.find_into(at, &[to.into()], &options, &mut path).unwrap(),
                60..80 => _ = grid.check_route(at, to, &options).unwrap(),
                80 => _ = grid.check_placement(to.into(), &[at], &base, &options).unwrap(),
                81 => tended.update().unwrap(),
                _ => _ = forgotten.sample(at).unwrap(),
            }
        }
        *tenth = heap::held();
        // Each kind of search sets its working memory aside when first made, so all come early.
        (0..if round == 0 { 100 } else { 1 }).for_each(|_| world.judge_searches(10, &mut dice));
    }
    // A byte kept for each change would fail this, but a buffer may still find its size.
    assert!(held[9] - held[1] < 64 << 10, "bytes held after each tenth: {held:?}");
    assert!(samples(&forgotten, bounds) == first_samples);
    forgotten.update().unwrap();
    let (board, query) = (world.map.board(&Query::default()), Query::default());
    let costs = board.costs_to(&base, &query);
    cells_of(bounds)
        .for_each(|at| judge_field(&board, &costs, None, at, forgotten.sample(at).unwrap()));
}
