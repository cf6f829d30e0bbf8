//! How large the inputs are, and how a job is timed.

use anyhow::Result;
use cpu_time::ThreadTime;
use std::hint::black_box;
use std::time::Duration;

const STEADY_SECONDS: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct Effort {
    /// The side of a generated map.
    pub side: i32,
    /// The side of the map that shows how a job grows.
    pub huge: i32,
    /// Trips or sites for a job that is repeated.
    pub trips: usize,
    /// Trips that are timed on each map of a race, each once.
    pub raced: usize,
    /// Other trips that the library has made before those.
    pub earlier: usize,
    /// The number of goals, rectangles or trips in a large input.
    pub many: usize,
    /// A job counts at the best of so many.
    pub turns: u32,
    /// A turn repeats its job for at least this long, so that reading the clock counts for nothing.
    pub turn: Duration,
    /// The turns of a job that can be done only once go on for at least this long together.
    pub all_turns: Duration,
}

impl Effort {
    pub const FULL: Self = Self {
        side: 512,
        huge: 4096,
        trips: 60,
        raced: 300,
        earlier: 400,
        many: 1000,
        turns: 3,
        turn: Duration::from_millis(10),
        all_turns: Duration::from_secs(1),
    };
    pub const SMOKE: Self = Self {
        side: 128,
        huge: 384,
        trips: 4,
        raced: 6,
        earlier: 40,
        many: 50,
        turns: 1,
        turn: Duration::from_micros(100),
        all_turns: Duration::ZERO,
    };

    /// The seconds that one run of `job` takes in its best turn, and its last answer.
    pub fn time<T>(self, mut job: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
        let (mut best, mut answer) = time_once(&mut job)?;
        let (mut runs, mut turns) = (1, u32::from(best >= self.turn.as_secs_f64()));
        while turns < self.turns {
            let clock = ThreadTime::now();
            for _ in 0..runs {
                answer = black_box(job()?);
            }
            let spent = clock.elapsed();
            if spent < self.turn {
                runs *= 2;
            } else {
                best = best.min(spent.as_secs_f64() / f64::from(runs));
                turns += 1;
            }
        }
        Ok((best, answer))
    }

    /// For a job that can be done only once: each turn does it on a new `setting`. One that takes
    /// long is steady without further turns. A quick one gets more, to outlast a machine's slow spells.
    pub fn time_afresh<S, T>(
        self,
        mut setting: impl FnMut() -> Result<S>,
        mut job: impl FnMut(&mut S) -> Result<T>,
    ) -> Result<(f64, T)> {
        let mut turn = || setting().and_then(|mut state| time_once(|| job(&mut state)));
        let clock = ThreadTime::now();
        let ((mut best, answer), mut turns) = (turn()?, 1);
        while best < STEADY_SECONDS && (turns < self.turns || clock.elapsed() < self.all_turns) {
            best = best.min(turn()?.0);
            turns += 1;
        }
        Ok((best, answer))
    }

    /// The seconds that `job` takes for each of `inputs`.
    pub fn time_each<I, T>(
        self,
        inputs: &[I],
        mut job: impl FnMut(&I) -> Result<T>,
    ) -> Result<f64> {
        let all = || inputs.iter().try_for_each(|input| job(input).map(black_box).map(drop));
        Ok(self.time(all)?.0 / inputs.len() as f64)
    }
}

/// Counts this thread's processor time, so that waiting for a busy machine is left out.
pub fn time_once<T>(job: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let clock = ThreadTime::now();
    let answer = job()?;
    Ok((clock.elapsed().as_secs_f64(), answer))
}
