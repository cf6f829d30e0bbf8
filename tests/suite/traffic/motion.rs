//! How one unit moves, or two.

use super::town::{A_CELL, Town, pawn};
use astar::{CELL, Link, Moves, Options, Path, Point, Rect, Shape, State, Style, Unit};

#[test]
fn a_lone_unit_takes_the_direct_path_a_step_a_tick() {
    let mut town = Town::open(90, 30, Moves::Eight);
    town.grid.fill_blocked(Rect::new(40, 0, 2, 22), true).unwrap();
    town.grid.fill_terrain(Rect::new(55, 8, 9, 22), 3).unwrap();
    let (mut path, options) = (Path::new(), Options::new().style(Style::Direct));
    let _ = town.grid.find_into((1, 2), &[Rect::new(88, 9, 1, 1)], &options, &mut path).unwrap();
    let id = town.walker(pawn(), (1, 2), (88, 9));
    for &expected in &path.points()[1..] {
        assert_eq!(town.pose(id).state, State::Walking);
        town.step();
        assert_eq!(town.pose(id).position, expected);
    }
    assert_eq!(town.pose(id).state, State::Arrived);
}

#[test]
fn a_file_glides_without_a_pause() {
    let (mut town, speed) = (Town::open(60, 1, Moves::Four), 3 * A_CELL / 10);
    let file: Vec<u32> =
        (0..4).map(|x| town.walker(Unit::new(speed), (x, 0), (50 + x, 0))).collect();
    for _ in 0..50 * A_CELL / speed {
        town.step();
        for &id in &file {
            assert_eq!(town.pose(id).velocity, Point::new(speed as i32, 0));
        }
    }
    assert_eq!(town.finish(1), 1);
    assert_eq!(town.pose(0).place, Point::new(50 * CELL + CELL / 2, CELL / 2));
}

#[test]
fn diagonals_and_heavy_ground_take_longer() {
    for (is_slowed, goal, ticks) in
        [(false, (10, 0), 40), (false, (10, 10), 57), (true, (10, 0), 120)]
    {
        let mut town = Town::open(11, 11, Moves::Eight);
        town.grid.fill_terrain(town.grid.bounds(), 3).unwrap();
        town.walker(Unit::new(A_CELL / 4).slowed(is_slowed), (0, 0), goal);
        assert_eq!(town.finish(200), ticks);
    }
}

#[test]
fn a_fast_unit_overtakes_where_there_is_room() {
    for moves in [Moves::Four, Moves::Eight] {
        let mut town = Town::open(60, 3, moves);
        let slow = town.walker(Unit::new(A_CELL / 16), (5, 1), (59, 1));
        let fast = town.walker(Unit::new(A_CELL / 2), (0, 1), (50, 1));
        (0..115).for_each(|_| town.step());
        assert_eq!(town.pose(fast).state, State::Arrived, "{moves:?}");
        assert_eq!(town.at(slow), (13, 1));
    }
}

#[test]
fn a_fast_unit_keeps_its_distance_where_there_is_none() {
    let mut town = Town::open(30, 1, Moves::Eight);
    let slow = town.walker(Unit::new(A_CELL / 16), (5, 0), (29, 0));
    let fast = town.walker(Unit::new(A_CELL / 2), (0, 0), (25, 0));
    for _ in 0..24 * 16 {
        town.step();
        assert!(town.pose(slow).place.x - town.pose(fast).place.x > CELL / 2);
        assert!(town.pose(fast).velocity.x >= 0);
    }
    assert_eq!(town.count(State::Arrived), 2);
}

#[test]
fn within_counts_the_cell_that_a_unit_is_leaving() {
    let (mut town, mut ids) = (Town::open(3, 1, Moves::Four), Vec::new());
    town.walker(Unit::new(A_CELL / 2), (0, 0), (1, 0));
    for expected in [&[0][..], &[]] {
        town.step();
        town.crowd.within(Rect::new(0, 0, 1, 1), &mut ids).unwrap();
        assert_eq!(ids, expected);
    }
}

#[test]
fn the_path_ahead_shows_a_detour() {
    let (mut town, mut path) = (Town::open(20, 5, Moves::Four), Path::new());
    town.add(pawn().holds(true), (6, 2));
    let id = town.walker(pawn(), (0, 2), (19, 2));
    town.step();
    let _ = town.crowd.path(id, &mut path).unwrap();
    assert_eq!(path.cost(), 1000 * (town.finish(30) as u64));
    assert!(path.points().iter().any(|corner| corner.y != 2));
    let options =
        Options::new().shape(Shape::Corners).avoid(&[Rect { x: 6, y: 2, width: 1, height: 1 }]);
    assert_eq!(town.grid.check_path(&path, 0, &options).unwrap(), None);
}

#[test]
fn steering_takes_the_nearest_step_and_slides_along_walls() {
    let mut town = Town::open(12, 4, Moves::Eight);
    let id = town.add(pawn(), (0, 0));
    town.crowd.steer(&[id], (2 * CELL, 2 * CELL)).unwrap();
    (0..6).for_each(|_| town.step());
    assert_eq!(town.at(id), (6, 3));
    town.crowd.steer(&[id], (CELL / 8, CELL)).unwrap();
    (0..6).for_each(|_| town.step());
    assert_eq!((town.at(id), town.pose(id).state), ((6, 3), State::Walking));
    town.crowd.steer(&[id], (-CELL / 2, 0)).unwrap();
    (0..6).for_each(|_| town.step());
    assert_eq!(town.at(id), (3, 3));
}

#[test]
fn a_link_is_taken_both_ways_and_its_far_end_is_cleared() {
    let mut town = Town::drawn(&["....#....", "....#...."], Moves::Four);
    town.grid.set_link(0, Some(Link::new((3, 0), (5, 0), 1000))).unwrap();
    town.grid.set_link(1, Some(Link::new((5, 0), (3, 0), 1000))).unwrap();
    let idler = town.add(pawn(), (5, 0));
    for y in 0..2 {
        town.walker(Unit::new(A_CELL / 3), (0, y), (8, y));
        town.walker(Unit::new(A_CELL / 2), (8, y), (0, y));
    }
    town.finish(120);
    assert_eq!(town.count(State::Arrived), 4);
    assert!(town.at(idler).0 > 4);
}

#[test]
fn a_unit_that_waits_at_a_link_is_in_nobodys_way() {
    let mut town = Town::drawn(&["....#.."], Moves::Four);
    town.grid.set_link(7, Some(Link::new((2, 0), (5, 0), 1000))).unwrap();
    let rider = town.walker(pawn().waits_at_links(true), (1, 0), (6, 0));
    let passer = town.walker(pawn(), (0, 0), (3, 0));
    town.finish(6);
    assert_eq!((town.pose(rider).state, town.pose(rider).detail), (State::Crossing, 7));
    assert_eq!((town.at(rider), town.at(passer)), ((2, 0), (3, 0)));
    town.crowd.set_place(rider, (5 * CELL + CELL / 2, CELL / 2)).unwrap();
    town.finish(2);
    assert_eq!(town.count(State::Arrived), 2);
}
