//! Saves of earlier releases, and forged ones.

use super::KINDS;
use super::game::{Game, give_order};
use crate::kit::forgery::{forged, signed, unsigned};
use crate::kit::*;
use astar::{CELL, Crowd, CrowdKind, ErrorKind, Grid, Link, Point, Rect, State};

#[test]
fn a_forged_save_is_refused_or_plays_and_takes_bounded_memory() {
    let (mut loaded, mut refused) = (0, 0);
    for kind in KINDS {
        for_each_seed(40, |mut dice| {
            let Game { world, mut crowd, members, .. } = Game::random(kind, 6, &mut dice);
            for _ in 0..6 {
                give_order(&mut crowd, members.len(), world.bounds, &mut dice);
                (0..3).for_each(|_| crowd.step(0).unwrap());
            }
            let save = crowd.save().unwrap();
            for _ in 0..40 {
                let (bytes, hash) = (forged(&save, &mut dice), crowd.hash());
                let mut outcome = Ok(());
                let taken = heap::bytes_of(|| outcome = crowd.load(&bytes));
                // The poses are an array by id, and any save may name the highest.
                assert!(taken <= 100 * bytes.len() + (48 << 20), "{taken} bytes");
                if let Err(error) = outcome {
                    assert_eq!((error.kind(), crowd.hash()), (ErrorKind::Argument, hash));
                    refused += 1;
                    continue;
                }
                loaded += 1;
                // Its units may name movers that this grid lacks.
                if let Err(error) = (0..20).try_for_each(|_| crowd.step(0)) {
                    assert_eq!(error.kind(), ErrorKind::Argument);
                }
            }
        });
    }
    assert!(loaded > 0 && refused > 0);
}

/// Two yards, with a link from the first to the second, and a closed cell at (15, 0).
fn yards() -> Grid {
    let grid = Grid::new(16, 12).unwrap();
    for wall in [Rect::new(0, 9, 16, 1), Rect::new(14, 0, 1, 2), Rect::new(15, 1, 1, 1)] {
        grid.write_blocked(wall, &vec![1; (wall.width * wall.height) as usize]).unwrap();
    }
    grid.set_link(5, Some(Link::new(Point::new(0, 8), Point::new(0, 10), 1000))).unwrap();
    grid
}

type Places = [(i32, i32); 9];

/// Saves of format 1 on `yards`, with each unit's place. They never change. By id, the units: hold;
/// go to the cheaper of two goals, round a zone; are shut out of the closed cell; wait at the link;
/// gather (two); chase the first; are steered; have arrived.
const FIXTURES: [(CrowdKind, &[u8], Places); 2] = [
    (
        CrowdKind::Free,
        include_bytes!("free-1.save"),
        [
            (884736, 491520),
            (226700, 65090),
            (753664, 32768),
            (32768, 557056),
            (229028, 175505),
            (229028, 283247),
            (425984, 491520),
            (425984, 753664),
            (491520, 360448),
        ],
    ),
    (
        CrowdKind::Cells,
        include_bytes!("cells-1.save"),
        [
            (884736, 491520),
            (229376, 32768),
            (753664, 32768),
            (32768, 557056),
            (229376, 163840),
            (229376, 294912),
            (425984, 491520),
            (425984, 753664),
            (491520, 360448),
        ],
    ),
];

/// Changes the version of the save's progress, which is the first word after which it may end.
fn as_a_later_release_meets_it(save: &[u8], crowd: &mut Crowd) -> Vec<u8> {
    let words = unsigned(save);
    let with_other = |place: usize| signed(&[&words[..place], &[u32::MAX]].concat());
    let place = (0..words.len()).find(|&place| crowd.load(&with_other(place)).is_ok()).unwrap();
    signed(&[&words[..place], &[u32::MAX], &words[place + 1..]].concat())
}

#[test]
fn the_saves_of_earlier_releases_load_and_their_units_finish_their_orders() {
    use State::*;
    for (kind, save, places) in FIXTURES {
        let grid = yards();
        let later = as_a_later_release_meets_it(save, &mut Crowd::new(&grid, kind).unwrap());
        for bytes in [save, &later] {
            let grid = yards();
            let mut crowd = Crowd::new(&grid, kind).unwrap();
            crowd.load(bytes).unwrap();
            let states = |crowd: &Crowd| std::array::from_fn(|id| crowd.poses()[id].state);
            assert_eq!(std::array::from_fn(|id| crowd.poses()[id].place), places.map(Point::from));
            let saved =
                [Idle, Walking, Blocked, Crossing, Walking, Walking, Walking, Walking, Arrived];
            assert_eq!(states(&crowd), saved);
            assert_eq!(crowd.poses()[3].detail, 5);

            grid.write_blocked(Rect::new(14, 0, 1, 1), &[0]).unwrap();
            crowd.set_place(3, (CELL / 2, 10 * CELL + CELL / 2)).unwrap();
            (0..200).for_each(|_| crowd.step(0).unwrap());
            let finished =
                [Idle, Arrived, Arrived, Arrived, Arrived, Arrived, Arrived, Walking, Arrived];
            assert_eq!(states(&crowd), finished);
            let at = |id: usize| crowd.poses()[id].position;
            let ends = [(13, 7), (9, 0), (15, 0), (0, 11), (15, 11), (7, 5)];
            assert_eq!([0, 1, 2, 3, 7, 8].map(at), ends.map(Point::from));
            let is_near = |id, x: i32, y: i32| (at(id).x - x).abs() + (at(id).y - y).abs() <= 2;
            assert!(is_near(4, 10, 3) && is_near(5, 10, 3) && is_near(6, 13, 7));
        }
    }
}
