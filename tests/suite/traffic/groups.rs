//! Many units at once.

use super::town::{A_CELL, Town, pawn};
use crate::kit::{ALL_MOVES, for_each_seed};
use astar::{Crowd, CrowdKind, Grid, HexLayout, Moves, Point, Rect, State, Unit};

fn block_of(town: &mut Town, unit: Unit, size: i32, side: i32) -> Vec<u32> {
    let spots = Rect::new(0, 0, side, side).points();
    spots.map(|at| town.add_large(unit, size, (at.x * size, at.y * size))).collect()
}

fn farthest(town: &Town, ids: &[u32], (x, y): (i32, i32)) -> f64 {
    let distance = |&id: &u32| f64::from(town.at(id).0 - x).hypot(f64::from(town.at(id).1 - y));
    ids.iter().map(distance).fold(0.0, f64::max)
}

#[test]
fn a_group_packs_round_the_click_in_time_that_grows_no_faster_than_it() {
    for (moves, speed) in [(Moves::Eight, A_CELL / 2), (Moves::Four, 2 * A_CELL)] {
        let ticks = [7, 14].map(|side| {
            let mut town = Town::open(56, 40, moves);
            let group = block_of(&mut town, Unit::new(speed), 1, side);
            town.crowd.gather(&group, (40, 20)).unwrap();
            let ticks = town.finish(1000);
            assert_eq!(town.count(State::Arrived), group.len());
            let tightest = f64::from(side) / std::f64::consts::PI.sqrt();
            assert!(farthest(&town, &group, (40, 20)) < tightest + 3.0, "{}", town.picture());
            town.crowd.gather(&group, (40, 20)).unwrap();
            // The same click again stirs only those who were shoved out of the group.
            town.step();
            assert!(town.count(State::Walking) <= 3, "{}", town.picture());
            town.finish(40);
            ticks
        });
        assert!(ticks[1] < 3 * ticks[0], "{ticks:?}");
    }
}

#[test]
fn a_group_stays_on_one_side_of_a_wall_and_fills_a_room() {
    let mut town = Town::open(40, 30, Moves::Eight);
    town.grid.fill_blocked(Rect::new(30, 4, 1, 22), true).unwrap();
    let group = block_of(&mut town, pawn(), 1, 7);
    town.crowd.gather(&group, (29, 15)).unwrap();
    town.finish(200);
    assert!(group.iter().all(|&id| town.at(id).0 < 30));
    assert!(farthest(&town, &group, (29, 15)) < 7.5);

    let room = Rect::new(2, 20, 6, 6);
    town.grid.fill_blocked(room.inflated(1), true).unwrap();
    town.grid.fill_blocked(room, false).unwrap();
    town.grid.set_blocked((8, 22), false).unwrap();
    town.crowd.gather(&group, (4, 22)).unwrap();
    town.finish(300);
    assert_eq!(town.count(State::Arrived), group.len());
    assert!(group.iter().filter(|&&id| room.contains(town.pose(id).position)).count() >= 34);
}

#[test]
fn large_units_gather_too() {
    let mut town = Town::open(50, 30, Moves::Eight);
    let group = block_of(&mut town, Unit::new(A_CELL / 2), 2, 5);
    town.crowd.gather(&group, (36, 15)).unwrap();
    town.finish(400);
    assert_eq!(town.count(State::Arrived), group.len());
    assert!(farthest(&town, &group, (36, 15)) < 10.0);
}

#[test]
fn ghosts_pass_through_one_another() {
    let mut town = Town::open(30, 1, Moves::Eight);
    town.add(pawn().holds(true), (15, 0));
    for n in 0..100 {
        town.walker(pawn().ghost(true), (29 * (n % 2), 0), (29 - 29 * (n % 2), 0));
    }
    assert_eq!(town.finish(29), 29);
    assert_eq!(town.count(State::Arrived), 100);
}

/// Rooms with one door each, off corridors one cell wide.
fn colony(grid: Grid, moves: Moves) -> (Town, Vec<Point>) {
    let town = Town::on(grid, moves);
    let is_wall = |at: &Point| {
        let (u, v) = (at.x % 8, at.y % 8);
        u * v > 0 && (u == 1 || u == 7 || v == 1 || v == 7) && (u, v) != (4, 1)
    };
    let (walls, open): (Vec<_>, Vec<_>) = town.grid.bounds().points().partition(is_wall);
    walls.into_iter().for_each(|at| town.grid.set_blocked(at, true).unwrap());
    (town, open)
}

#[test]
fn nobody_starves_in_a_busy_colony_that_is_being_built_on() {
    const HAULERS: usize = 30;
    for_each_seed(8, |mut dice| {
        let grid = match dice.one_in(3) {
            true => Grid::new_hex(25, 25, dice.pick(&[HexLayout::OddRows, HexLayout::EvenColumns])),
            false => Grid::new(25, 25),
        };
        let grid = grid.unwrap();
        let moves = if grid.hex_layout().is_some() { Moves::Eight } else { dice.pick(&ALL_MOVES) };
        let (mut town, mut free) = colony(grid, moves);
        let (goals, is_mixed) = (free.clone(), dice.one_in(2));
        for _ in 0..HAULERS + 10 {
            let speed = if is_mixed { dice.between(20_000, 130_000) as u32 } else { 2 * A_CELL };
            town.add(Unit::new(speed), free.swap_remove(dice.below(free.len() as u64) as usize));
        }
        let (mut since, mut site) = ([0; HAULERS], Point::new(2, 2));
        for tick in 0..700 {
            for (id, since) in (0..).zip(&mut since) {
                if matches!(town.pose(id).state, State::Idle | State::Arrived) {
                    town.send(id, dice.pick(&goals));
                    *since = tick;
                }
                assert!(
                    tick - *since < if is_mixed { 600 } else { 250 },
                    "{id}\n{}",
                    town.picture()
                );
            }
            town.grid.set_blocked(site, false).unwrap();
            site = dice.pick(&goals);
            town.grid.set_blocked(site, true).unwrap();
            town.step();
        }
    });
}

#[test]
fn opposing_streams_form_lanes() {
    let mut town = Town::open(60, 4, Moves::Four);
    for at in Rect::new(0, 0, 6, 4).points() {
        town.walker(pawn(), (at.x, at.y), (54 + at.x, at.y));
        town.walker(pawn(), (59 - at.x, at.y), (5 - at.x, at.y));
    }
    // Alone, each would take 54 ticks.
    town.finish(100);
    assert_eq!(town.count(State::Arrived), 48);
}

#[test]
fn a_jam_of_all_sizes_clears_and_goes_on_alike_from_any_save() {
    for_each_seed(4, |mut dice| {
        let mut town = Town::open(41, 15, dice.pick(&ALL_MOVES));
        for y in [0, 9] {
            town.grid.fill_blocked(Rect::new(18, y, 5, 6), true).unwrap();
        }
        for at in Rect::new(0, 0, 3, 5).points() {
            for (from, to) in [(3 * at.x, 38 - 3 * at.x), (38 - 3 * at.x, 3 * at.x)] {
                let unit = Unit::new(dice.between(20_000, 130_000) as u32);
                let id = town.add_large(unit, dice.pick(&[1, 1, 1, 2, 3]), (from, 3 * at.y));
                town.send(id, (to, 3 * at.y));
            }
        }
        (0..dice.between(10, 60)).for_each(|_| town.step());
        let mut twin = Crowd::new(&town.grid, CrowdKind::Cells).unwrap();
        twin.load(&town.crowd.save().unwrap()).unwrap();
        let ticks = town.finish(1200);
        (0..ticks).for_each(|_| twin.step(0).unwrap());
        assert_eq!(twin.hash(), town.crowd.hash());
        assert_eq!(town.count(State::Arrived), 30, "{}", town.picture());
    });
}
