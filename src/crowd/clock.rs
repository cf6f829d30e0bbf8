//! Turns a game's seconds into ticks and back. Nothing that it computes in floats reaches a crowd
//! but a whole number of ticks, or of places a tick.

use super::unit::{CELL, Pose};
use crate::model::error::{Result, check_range};

/// After a long frame, time beyond this is dropped, so that catching up cannot slow the next.
const LONGEST_FRAME: f64 = 0.25;

/// Steps a [`Crowd`](crate::Crowd) at a fixed rate whatever the frame rate, and draws between ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    rate: f64,
    /// How much of the next tick has passed.
    fraction: f64,
}

impl Clock {
    /// From 1 to 1,000 ticks a second.
    pub fn new(ticks_a_second: u32) -> Result<Self> {
        check_range("ticks_a_second", ticks_a_second.into(), 1, 1000)?;
        Ok(Self { rate: ticks_a_second.into(), fraction: 0.0 })
    }

    /// A speed for [`Unit::new`](crate::Unit::new). One below 0 or NaN gives a speed that is refused.
    pub fn speed(&self, cells_a_second: f64) -> u32 {
        let places = (cells_a_second * f64::from(CELL) / self.rate).round();
        if places >= 0.0 { places as u32 } else { u32::MAX }
    }

    /// Lets a frame's time pass, at most a quarter of a second of it, and says how many steps are due.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        let passed = if seconds > 0.0 { seconds.min(LONGEST_FRAME) } else { 0.0 };
        let ticks = self.fraction + passed * self.rate;
        self.fraction = ticks.fract();
        ticks as u32
    }

    /// Where to draw a unit's centre now, in cells.
    pub fn drawn(&self, pose: &Pose) -> [f64; 2] {
        let axis = |place: i32, velocity: i32| {
            (f64::from(place) - f64::from(velocity) * (1.0 - self.fraction)) / f64::from(CELL)
        };
        [axis(pose.place.x, pose.velocity.x), axis(pose.place.y, pose.velocity.y)]
    }
}
