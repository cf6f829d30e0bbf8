//! The C interface under bad arguments and failing allocations.

use crate::calls::api::{ALLOWANCE, CALLED, NAMES, astar_grid_new, astar_grid_new_hex};
use crate::calls::{ACTIONS, Action, Player, crowds, play};
use crate::kit::*;
use std::cell::Cell;

fn is_every_function_called() -> bool {
    let header = include_str!("../../include/astar.h");
    let declarations = header.lines().filter(|line| !line.starts_with([' ', '/', '#']));
    let names = declarations.filter_map(|line| Some(&line[line.find("astar_")?..line.find('(')?]));
    let (mut declared, mut known): (Vec<_>, _) = (names.collect(), NAMES.to_vec());
    declared.sort_unstable();
    known.sort_unstable();
    assert_eq!(known, declared);
    CALLED.with(|called| called.iter().all(Cell::get))
}

/// Plays further seeds, however few were asked for, until no function of the header is left out.
fn until_every_function_is_called(mut play: impl FnMut(Dice)) {
    for seed in (1000..1200).take_while(|_| !is_every_function_called()) {
        play(Dice::seeded(seed));
    }
    assert!(is_every_function_called());
}

#[test]
fn any_sequence_of_calls_gets_the_models_answers_or_a_deserved_error() {
    let game = |mut dice: Dice| play(&dice.several(6000, 6000, |dice| dice.below(256) as u8));
    for_each_seed(150, game);
    until_every_function_is_called(game);
}

/// Says whether the allowance ran out.
fn play_in_order(actions: &[Action], size: (i32, i32), mut dice: Dice, allowance: u64) -> bool {
    let held = heap::held();
    let mut player = Player::on_grids_of(size);
    ALLOWANCE.set(Some(allowance));
    actions.iter().for_each(|&action| player.act(action, &mut dice, false));
    drop((player, dice));
    assert_eq!(heap::held(), held, "a leak after allocation {allowance} failed");
    ALLOWANCE.take().is_none()
}

#[test]
fn each_allocation_can_fail_and_leaves_the_grid_sound_and_nothing_leaked() {
    let mut failures = 0;
    let mut fail_each = |actions, size, dice: Dice| {
        failures += (0..).take_while(|&n| play_in_order(actions, size, dice.clone(), n)).count();
    };
    for (size, seeds) in [((9, 7), 20), ((36, 10), 5), ((40, 34), 1)] {
        for_each_seed(seeds, |dice| fail_each(ACTIONS, size, dice));
    }
    for (size, seeds) in [((9, 7), 8), ((20, 10), 2)] {
        for_each_seed(seeds, |dice| fail_each(crowds::RATIONED_ACTIONS, size, dice));
    }
    until_every_function_is_called(|dice| {
        fail_each(ACTIONS, (9, 7), dice.clone());
        fail_each(crowds::RATIONED_ACTIONS, (9, 7), dice);
    });
    assert!(failures > 100, "only {failures} allocations were failed");
}

#[test]
fn a_size_past_the_limits_is_refused_before_any_allocation() {
    for (width, height) in [(16_385, 1), (1, 16_385), (8193, 8192), (65_536, 65_536), (0, 1)] {
        let requests = heap::requests_of(|| unsafe {
            assert!(astar_grid_new(width, height).is_null());
            assert!(astar_grid_new_hex(width, height, 1).is_null());
        });
        assert_eq!(requests, 0);
    }
}
