//! The game that every language plays: tests/platforms/crowd_game.c, by a clock.

use astar::{CELL, Clock, Crowd, CrowdKind, Grid, Options, Point, Pose, Rect, Unit};

#[test]
fn it_ends_with_the_hash_of_the_c_program() -> astar::Result {
    let grid = Grid::new(24, 16)?;
    grid.fill_blocked(Rect::new(12, 0, 1, 7), true)?;
    grid.fill_blocked(Rect::new(12, 9, 1, 7), true)?;
    let (mut crowd, mut clock) = (Crowd::new(&grid, CrowdKind::Free)?, Clock::new(32)?);
    let soldier = Unit::new(clock.speed(4.0));
    let squad = (0..12).map(|n| crowd.add(soldier, (2 + n % 3, 5 + n / 3)));
    let squad = squad.collect::<astar::Result<Vec<_>>>()?;
    let scout = crowd.add(soldier.team(1), (20, 2))?;
    crowd.gather(&squad, (20, 8))?;
    crowd.send(&[scout], &[Rect::new(2, 14, 1, 1)], &Options::new())?;
    for frame in 0..600 {
        if frame == 120 {
            grid.fill_blocked(Rect::new(16, 7, 2, 2), true)?;
        }
        (0..clock.advance(1.0 / 64.0)).try_for_each(|_| crowd.step(0))?;
    }
    assert_eq!(
        format!("{:016x}", crowd.hash()),
        include_str!("../../platforms/crowd_game.hash").trim()
    );
    Ok(())
}

#[test]
fn a_clock_draws_between_ticks_and_drops_most_of_a_long_frame() -> astar::Result {
    let mut clock = Clock::new(8)?;
    let pose = Pose {
        place: Point::new(3 * CELL, CELL),
        velocity: Point::new(CELL, 0),
        ..Pose::default()
    };
    assert_eq!(clock.advance(5.0 / 32.0), 1);
    assert_eq!(clock.drawn(&pose), [2.25, 1.0]);
    assert_eq!([60.0, -1.0, f64::NAN].map(|seconds| clock.advance(seconds)), [2, 0, 0]);
    Ok(())
}
