//! Holds each tick against the model, and against a twin that was loaded onto a new grid.

use super::KINDS;
use super::game::{Game, give_order, overlap};
use crate::kit::*;
use crate::oracle::{Board, NONE, Query, holds};
use astar::{CELL, Crowd, CrowdKind, Grid, Options, Point, Pose, Rect, State, Unit};

fn length(x: i32, y: i32) -> f64 {
    f64::from(x).hypot(y.into())
}

/// Whether so many legal steps or links lead from one position to the other.
fn leads(board: &Board, from: Point, to: Point, steps: u32) -> bool {
    from == to
        || steps > 0 && board.edges(from, false).any(|edge| leads(board, edge.other, to, steps - 1))
}

fn judge_moves(game: &Game, boards: &[Board], before: &[Pose]) {
    let is_free = game.kind == CrowdKind::Free;
    for (id, member) in game.members.iter().enumerate() {
        let (old, new, board) = (before[id], game.crowd.poses()[id], &boards[id]);
        // Two cells along a slant touch at most five more.
        let steps = if is_free { 5 } else { 1 };
        assert!(leads(board, old.position, new.position, steps), "{id}: {old:?} to {new:?}");
        let moved = Point::new(new.place.x - old.place.x, new.place.y - old.place.y);
        let may_jump = !game.world.map.links.is_empty() && new.velocity == Point::default();
        assert!(new.velocity == moved || may_jump, "{id}: {old:?} to {new:?}");
        if is_free {
            let speed = length(new.velocity.x, new.velocity.y);
            assert!(speed <= f64::from(member.speed + 2), "{id} outruns its speed: {new:?}");
        }
        // One that is blocked may set out and stop again within a step.
        let stands = old.state == new.state && matches!(new.state, State::Idle | State::Arrived);
        if member.holds && stands {
            assert_eq!(new.position, old.position, "{id} holds: {old:?} to {new:?}");
        }
    }
}

fn judge_contacts(game: &Game) {
    let solid = || game.members.iter().enumerate().filter(|(_, member)| !member.is_ghost);
    for ((a, first), (b, second)) in solid().flat_map(|a| solid().map(move |b| (a, b))) {
        let (p, q) = (game.crowd.poses()[a], game.crowd.poses()[b]);
        let gap = length(p.place.x - q.place.x, p.place.y - q.place.y);
        let is_apart = match game.kind {
            CrowdKind::Free => gap >= 0.9 * f64::from(first.radius + second.radius) - 2.0,
            _ => !overlap(game.footprint(a), game.footprint(b)),
        };
        assert!(a == b || is_apart, "{a} and {b} overlap: {p:?}, {q:?}");
    }
}

fn judge_reports(game: &Game, before: &[Pose], area: Rect) {
    let ids = || 0..game.members.len();
    let changed = ids().filter(|&id| before[id].state != game.crowd.poses()[id].state);
    assert!(changed.eq(game.crowd.changed().iter().map(|&id| id as usize)));

    let mut within = Vec::new();
    game.crowd.within(area, &mut within).unwrap();
    assert!(within.is_sorted_by(|a, b| a < b));
    for id in ids() {
        let (footprint, is_listed) = (game.footprint(id), within.contains(&(id as u32)));
        let Rect { x, y, width, height } = footprint;
        let neighbourhood = Rect::new(x - 1, y - 1, width + 2, height + 2);
        let may_be_leaving = game.kind == CrowdKind::Cells && overlap(neighbourhood, area);
        assert!(is_listed == overlap(footprint, area) || is_listed && may_be_leaving);
    }
}

#[test]
fn units_keep_to_legal_steps_and_their_speed_and_stay_apart() {
    let mut moves = 0;
    for kind in KINDS {
        for_each_seed(60, |mut dice| {
            let mut game = Game::random(kind, 14, &mut dice);
            let boards: Vec<Board> = game.members.iter().map(|it| game.board(it.slot)).collect();
            let (bounds, budget) = (game.world.bounds, dice.pick(&[0, 0, 1, 40]));
            for tick in 0..120 {
                if tick % 15 == 0 {
                    give_order(&mut game.crowd, game.members.len(), bounds, &mut dice);
                }
                let before = game.crowd.poses().to_vec();
                game.crowd.step(budget).unwrap();
                judge_moves(&game, &boards, &before);
                judge_contacts(&game);
                judge_reports(&game, &before, dice.rect(bounds, 8));
                moves += usize::from(game.crowd.poses() != before);
            }
        });
    }
    assert!(moves > 100);
}

#[test]
fn a_lone_unit_arrives_exactly_where_there_is_a_path_and_on_cells_by_a_cheapest() {
    for kind in KINDS {
        for_each_seed(150, |mut dice| {
            let mut game = Game::random(kind, 1, &mut dice);
            let Some(member) = game.members.first().copied() else { return };
            let (board, goals) = (game.board(member.slot), dice.goals(game.world.bounds));
            let mut at = game.crowd.poses()[0].position;
            let cheapest = board.costs_to(&goals, &Query::default()).at(at);
            game.crowd.send(&[0], &goals, &Options::new()).unwrap();
            let (budget, mut cost) = (dice.pick(&[0, 1]), 0);
            for _ in 0..5000 {
                game.crowd.step(budget).unwrap();
                let pose = game.crowd.poses()[0];
                let edges = board.edges(at, false).filter(|edge| edge.other == pose.position);
                cost += edges.map(|edge| edge.cost).min().unwrap_or(0);
                at = pose.position;
                if pose.state != State::Walking {
                    break;
                }
            }
            let pose = game.crowd.poses()[0];
            assert_eq!(pose.state, if cheapest == NONE { State::Blocked } else { State::Arrived });
            if cheapest != NONE {
                assert!(holds(goals[pose.detail as usize], at));
                assert!(kind == CrowdKind::Free || cost == cheapest, "{cost}, not {cheapest}");
            }
        });
    }
}

#[test]
fn a_save_loaded_onto_a_new_grid_goes_on_alike_through_edits() {
    for kind in KINDS {
        for_each_seed(40, |mut dice| {
            let Game { mut world, mut crowd, members, .. } = Game::random(kind, 12, &mut dice);
            if dice.one_in(2) {
                world.prepare();
            }
            let budget = dice.pick(&[0, 0, 1, 40]);
            for _ in 0..8 {
                let mut other = World::of(&world.map);
                let mut twin = Crowd::new(&other.grid, kind).unwrap();
                twin.load(&crowd.save().unwrap()).unwrap();
                for _ in 0..12 {
                    if dice.one_in(5) {
                        give_order(&mut twin, members.len(), world.bounds, &mut dice.clone());
                        give_order(&mut crowd, members.len(), world.bounds, &mut dice);
                    }
                    crowd.step(budget).unwrap();
                    twin.step(budget).unwrap();
                    assert_eq!(twin.poses(), crowd.poses());
                    assert_eq!(twin.save().unwrap(), crowd.save().unwrap());
                    assert_eq!(twin.hash(), crowd.hash());
                    if dice.one_in(4) {
                        let change = dice.change(&world.map);
                        world.change(&change);
                        other.change(&change);
                    }
                }
            }
        });
    }
}

#[test]
fn a_unit_that_turns_ghost_in_a_throng_keeps_its_position_under_it() {
    for ticks_before in 1..40 {
        let grid = Grid::new(24, 16).unwrap();
        grid.fill_blocked(Rect::new(11, 0, 2, 10), true).unwrap();
        let (mut crowd, unit) =
            (Crowd::new(&grid, CrowdKind::Free).unwrap(), Unit::new(CELL as u32 / 2));
        let ids: Vec<_> =
            (0..30).map(|n| crowd.add(unit, (4 + n % 6, 4 + n / 6)).unwrap()).collect();
        crowd.send(&ids, &[Rect::new(16, 0, 8, 4)], &Options::new()).unwrap();
        for tick in 0..ticks_before + 3 {
            for &id in ids.iter().filter(|_| tick == ticks_before) {
                crowd.change(id, unit.ghost(true)).unwrap();
            }
            crowd.step(0).unwrap();
            for &Pose { place, position, .. } in crowd.poses() {
                let aside = |place: i32, cell: i32| (place - cell * CELL - CELL / 2).abs();
                let aside = aside(place.x, position.x).max(aside(place.y, position.y));
                assert!(aside <= CELL / 2, "{place:?} on {position:?} after {ticks_before} ticks");
            }
        }
    }
}
