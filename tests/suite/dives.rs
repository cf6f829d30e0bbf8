//! Open ground with small things on it, where searches dive, and jump without the overlay.

use crate::kit::*;
use crate::oracle::*;
use astar::{Grid, Options, Path, Point, Rect, Search, Style, Zone};

/// Any lattice, movers, sides and links, but even ground with buildings and perhaps a few ponds.
fn village(dice: &mut Dice) -> World {
    let (width, height) = (dice.between(50, 130), dice.between(40, 100));
    let mut map = dice.any_map(width, height);
    map.blocked.fill(0);
    map.terrain.fill(1);
    if !dice.one_in(4) {
        map.sides.fill(0);
        map.links.clear();
    }
    let longest = dice.pick(&[1, 4, 9]);
    for _ in 0..width * height / (dice.pick(&[15, 40]) + 4 * longest * longest) {
        map.write(Layer::Blocked, dice.rect(map.bounds, longest), &[1]);
    }
    for _ in 0..dice.pick(&[0, 0, 3]) {
        map.write(Layer::Terrain, dice.rect(map.bounds, 4), &[2]);
    }
    World::of(&map)
}

#[test]
fn paths_through_a_village_are_cheapest_and_the_same_sliced_or_prepared() {
    for_each_seed(200, |mut dice| {
        let world = village(&mut dice);
        let prepared = world.grid.try_clone().unwrap();
        prepared.prepare(0).unwrap();
        let (bounds, start) = (world.bounds, dice.point(world.bounds));
        let mut query = Query::default();
        if dice.one_in(2) {
            query.avoid = dice.several(1, 30, |dice| dice.rect(bounds, 3));
        }
        if dice.one_in(3) {
            query.zones = dice.several(1, 20, |dice| {
                let zone = Zone::new(dice.rect(bounds, 4));
                dice.pick(&[
                    zone.extra_cost(1),
                    zone.extra_cost(3000),
                    zone.halt(),
                    zone.pass_only(),
                ])
            });
        }
        let board = world.map.board(&query);
        let costs = board.costs_from(start, &query);
        for _ in 0..12 {
            query.style = if dice.one_in(3) { Style::FewestTurns } else { Style::default() };
            let longest = dice.pick(&[1, 1, 1, 3]);
            let goals = [dice.rect(bounds, longest)];
            let answer = find(&world.grid, start, &goals, &query);
            answer.judge_by(&board, &costs, start, &goals, &query);
            assert_eq!(find(&prepared, start, &goals, &query), answer);
            assert_eq!(find_sliced(&world.grid, start, &goals, &query).0, answer);
        }
    });
}

/// 1024 x 1024, with a hut at (500, 500), after a first search.
fn hut() -> Grid {
    let grid = Grid::new(1024, 1024).unwrap();
    grid.fill_blocked(Rect::new(500, 500, 5, 5), true).unwrap();
    _ = grid.find((0, 0), (9, 9), &Options::new()).unwrap();
    grid
}

#[test]
fn a_handle_keeps_little_after_a_short_trip_whatever_the_engine() {
    let grid = hut();
    let scattered = [Rect::new(507, 502, 1, 1), Rect::new(507, 560, 1, 1)];
    for goals in [&scattered[..1], &scattered] {
        let (before, mut search) = (heap::held(), Search::new(&grid));
        search.begin((498, 502), goals, &Options::new()).unwrap();
        assert_ne!(search.step(u32::MAX, &mut Path::new()).unwrap(), astar::Progress::InProgress);
        assert!(heap::held() - before < 64 << 10, "{} bytes", heap::held() - before);
    }
}

#[test]
fn what_a_handle_keeps_does_not_follow_the_maps_area() {
    let many_goals: Vec<_> = (0..40).map(|n| Rect::new(116 + n, 120, 1, 1)).collect();
    let units: Vec<_> = (0..40).map(|n| Rect::new(90 + n, 105, 1, 1)).collect();
    let goal = [Rect::new(116, 112, 1, 1)];
    let ring: Vec<_> = [(115, 111, 3, 1), (115, 113, 3, 1), (115, 112, 1, 1), (117, 112, 1, 1)]
        .map(|(x, y, width, height)| Rect::new(x, y, width, height))
        .into();
    let [small, large] = [256, 2048].map(|side| {
        let grid = Grid::new(side, side).unwrap();
        grid.fill_blocked(Rect::new(110, 100, 1, 20), true).unwrap();
        [(&many_goals[..], &units), (&goal, &ring)].map(|(goals, avoid)| {
            let (options, mut path) = (Options::new().avoid(avoid).closest(true), Path::new());
            _ = grid.find_into((108, 112), goals, &options, &mut path).unwrap();
            let (before, mut search) = (heap::held(), Search::new(&grid));
            search.begin((108, 112), goals, &options).unwrap();
            assert_ne!(search.step(u32::MAX, &mut path).unwrap(), astar::Progress::InProgress);
            heap::held() - before
        })
    });
    assert!((0..2).all(|n| large[n] <= small[n] + 4096), "{large:?} beside {small:?} bytes");
}

#[test]
fn the_first_trip_round_units_allocates_by_its_own_size() {
    let (grid, units) = (hut(), [Rect::new(100, 90, 1, 21)]);
    let options = Options::new().avoid(&units);
    let bytes =
        heap::bytes_of(|| _ = grid.find(Point::new(99, 100), (101, 100), &options).unwrap());
    assert!(bytes < 200_000, "{bytes} bytes");
}

#[test]
fn a_long_trip_that_dives_makes_room_for_a_shorter_one_that_jumps() {
    let grid = Grid::new(240, 240).unwrap();
    for hut in [Rect::new(58, 58, 5, 5), Rect::new(58, 0, 5, 5)] {
        grid.fill_blocked(hut, true).unwrap();
    }
    let mut path = Path::new();
    let mut trip = |x, y| {
        _ = grid.find_into((0, 0), &[Rect::new(x, y, 1, 1)], &Options::new(), &mut path).unwrap();
    };
    trip(239, 120);
    assert_eq!(heap::requests_of(|| trip(126, 64)), 0);
}
