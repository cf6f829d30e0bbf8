//! Who gives way.

use super::town::{A_CELL, Town, pawn};
use astar::{Moves, Options, Rect, State, Unit, sides};

const ALLEY: [&str; 3] = ["....########", "............", "....########"];

#[test]
fn an_idle_teammate_steps_aside_and_stays_idle() {
    let mut town = Town::drawn(&["#####.#####", "..........."], Moves::Four);
    let idler = town.add(pawn(), (3, 1));
    town.walker(pawn(), (0, 1), (10, 1));
    assert_eq!(town.finish(10), 10);
    assert_eq!((town.at(idler), town.pose(idler).state), ((5, 0), State::Idle));
    town.assert_comes_to_rest();
}

#[test]
fn units_that_will_not_move_are_walked_round_or_block() {
    for guard in [pawn().holds(true), pawn().team(1), Unit::new(0)] {
        let mut town = Town::open(21, 80, Moves::Eight);
        town.grid.fill_blocked(Rect::new(10, 1, 1, 78), true).unwrap();
        let near = town.add(guard, (10, 0));
        let walker = town.walker(pawn(), (0, 0), (20, 0));
        town.finish(200);
        assert_eq!((town.pose(walker).state, town.at(near)), (State::Arrived, (10, 0)));

        let far = town.add(guard, (10, 79));
        town.send(walker, (0, 0));
        town.finish(200);
        assert_eq!(town.pose(walker).state, State::Blocked);
        town.assert_comes_to_rest();
        town.crowd.change(far, pawn()).unwrap();
        (0..250).for_each(|_| town.step());
        assert_eq!(town.pose(walker).state, State::Arrived);
    }
}

#[test]
fn walkers_come_out_of_a_blind_alley_to_let_one_in() {
    for speed in [2 * A_CELL, A_CELL / 3] {
        let mut town = Town::drawn(&ALLEY, Moves::Four);
        town.walker(Unit::new(speed), (3, 1), (11, 1));
        (0..3).for_each(|n| _ = town.walker(Unit::new(speed), (7 + 2 * n, 1), (0, n)));
        town.finish(if speed > A_CELL { 40 } else { 130 });
        assert_eq!(town.count(State::Arrived), 4);
    }
}

#[test]
fn idlers_come_out_of_a_blind_alley_however_long() {
    for (length, idlers, moves) in
        [(8, 1, Moves::Four), (8, 6, Moves::Eight), (120, 2, Moves::Four)]
    {
        let mut town = Town::open(5 + length, 5, moves);
        for y in [0, 3] {
            town.grid.fill_blocked(Rect::new(5, y, length, 2), true).unwrap();
        }
        (0..idlers).for_each(|n| _ = town.add(pawn(), (4 + length - n, 2)));
        let walker = town.walker(pawn(), (0, 2), (4 + length, 2));
        town.finish(5 * length as usize + 20);
        assert_eq!(town.pose(walker).state, State::Arrived);
        assert_eq!(town.count(State::Idle), idlers as usize);
        town.assert_comes_to_rest();
    }
}

#[test]
fn an_idler_with_no_way_out_blocks_until_one_is_dug() {
    let mut town = Town::drawn(&["........", "########"], Moves::Four);
    town.add(pawn(), (4, 0));
    let walker = town.walker(pawn(), (0, 0), (7, 0));
    town.finish(40);
    assert_eq!(town.pose(walker).state, State::Blocked);
    town.assert_comes_to_rest();
    town.grid.set_blocked((3, 1), false).unwrap();
    (0..150).for_each(|_| town.step());
    assert_eq!(town.pose(walker).state, State::Arrived);
}

#[test]
fn nobody_is_pushed_over_a_ledge() {
    let mut town = Town::open(8, 2, Moves::Four);
    town.grid.fill_sides(Rect::new(0, 1, 8, 1), sides::NO_EXIT << 3).unwrap();
    let idler = town.add(pawn(), (3, 0));
    town.walker(pawn(), (0, 0), (6, 0));
    town.finish(10);
    assert_eq!((town.at(idler), town.count(State::Arrived)), ((7, 0), 1));
}

#[test]
fn teammates_that_swap_pass_in_a_corridor() {
    let mut town = Town::open(12, 1, Moves::Four);
    town.allows_swaps = true;
    town.add(pawn().swaps(true), (2, 0));
    town.walker(pawn().swaps(true), (0, 0), (11, 0));
    town.walker(pawn().swaps(true), (11, 0), (0, 0));
    town.finish(16);
    assert_eq!(town.count(State::Arrived), 2);
}

#[test]
fn a_full_ring_turns() {
    let (mut town, ring) = (Town::open(2, 2, Moves::Four), [(0, 0), (1, 0), (1, 1), (0, 1)]);
    (0..4).for_each(|n| _ = town.walker(pawn(), ring[n], ring[(n + 1) % 4]));
    assert_eq!(town.finish(1), 1);
}

#[test]
fn a_large_unit_parts_a_crowd_of_small_ones() {
    for (moves, speed) in [(Moves::Four, 2 * A_CELL), (Moves::Eight, A_CELL / 4)] {
        let mut town = Town::open(40, 9, moves);
        let giant = town.add_large(Unit::new(speed), 3, (0, 3));
        let block = Rect::new(10, 0, 16, 9).points().filter(|at| (at.x + at.y) % 2 == 0);
        block.for_each(|at| _ = town.add(Unit::new(speed), at));
        town.send(giant, (37, 3));
        town.finish(if speed > A_CELL { 100 } else { 400 });
        assert_eq!(town.pose(giant).state, State::Arrived);
    }
}

#[test]
fn a_small_unit_gets_past_a_large_one_in_a_door() {
    let mut town = Town::open(16, 8, Moves::Eight);
    for y in [0, 5] {
        town.grid.fill_blocked(Rect::new(6, y, 4, 3), true).unwrap();
    }
    town.add_large(pawn(), 2, (7, 3));
    let walker = town.walker(pawn(), (0, 3), (15, 3));
    town.finish(25);
    assert_eq!(town.pose(walker).state, State::Arrived);
}

#[test]
fn a_chaser_never_shoves_its_target() {
    let mut town = Town::open(12, 7, Moves::Eight);
    let target = town.add(pawn(), (9, 3));
    let pack: Vec<u32> =
        (0..10).map(|n| town.add(Unit::new(A_CELL / 2), (n / 5, 1 + n % 5))).collect();
    town.crowd.chase(&pack, target, &Options::new()).unwrap();
    town.finish(200);
    assert_eq!(town.at(target), (9, 3));
    assert_eq!([State::Arrived, State::Blocked].map(|state| town.count(state)), [8, 2]);
    town.assert_comes_to_rest();
}

#[test]
fn a_detour_keeps_out_of_what_the_order_avoids() {
    for row in [1, 3] {
        let (mut town, fire) = (Town::open(20, 5, Moves::Eight), [Rect::new(0, row, 20, 1)]);
        town.add(pawn().holds(true), (9, 2));
        let id = town.add(pawn(), (0, 2));
        town.crowd.send(&[id], &[Rect::new(19, 2, 1, 1)], &Options::new().avoid(&fire)).unwrap();
        for _ in 0..19 {
            town.step();
            assert_ne!(town.at(id).1, row);
        }
        assert_eq!(town.pose(id).state, State::Arrived);
    }
}

#[test]
fn units_put_on_one_another_move_apart() {
    let mut town = Town::open(13, 13, Moves::Eight);
    let holder = town.add_large(pawn().holds(true), 3, (1, 1));
    let inside = town.add(pawn(), (2, 2));
    (0..30).for_each(|_| _ = town.add(Unit::new(A_CELL / 2), (8, 8)));
    town.assert_comes_to_rest();
    assert_eq!(town.picture().matches('I').count(), 9 + 1 + 30);
    assert_eq!(town.at(holder), (1, 1));
    assert_ne!(town.at(inside), (2, 2));
}
