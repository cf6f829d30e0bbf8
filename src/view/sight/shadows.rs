//! Long lines from one source, each in constant time once its neighbours have been asked for.
//!
//! The levels up to each power of two are cut into *fans*, about `WIDTH` cells wide at their
//! far end. The first line that ends in a fan has it cast, at the price of some ten lines. So a
//! lone line stays cheap, and all the lines within a range cost by its square and not its cube.

use super::cast::{Beam, Caster, Slope, Watcher, Wedge};
use super::line::is_open;
use super::screen::Screen;
use crate::model::geometry::{Point, Rect};
use crate::support::memory::{Fallible, Grow};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

const WIDTH: i32 = 16;
/// Bounds the memory that a goal of very many cells can take.
const MOST_FANS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fan {
    screen: Rect,
    source: Point,
    /// Its last level, its wedge and its number in that.
    place: u64,
}

/// What one query has cast. It never shows in an answer.
#[derive(Default)]
pub struct Shadows {
    /// Each fan's part of `beams`.
    fans: HashMap<Fan, Range<usize>, BuildHasherDefault<Mixer>>,
    /// With the last level on which each sees a centre.
    beams: Vec<(Beam, i32)>,
    caster: Caster,
    /// The last one asked for, which the next position mostly shares.
    latest: Option<(Fan, Range<usize>)>,
}

impl Shadows {
    /// A line of no more steps is quicker to follow than to look up.
    pub const SHORT_LINE: i32 = 8;

    #[inline]
    pub fn forget(&mut self) {
        if !self.fans.is_empty() {
            self.fans.clear();
            self.beams.clear();
            self.latest = None;
        }
    }

    /// As [`is_open`], for two different cells. Without memory it follows the line.
    pub fn is_open(&mut self, screen: &Screen, source: Point, end: Point) -> bool {
        let known = self.look_up(screen, source, end).ok().flatten();
        known.unwrap_or_else(|| is_open(screen, source, end))
    }

    fn look_up(&mut self, screen: &Screen, source: Point, end: Point) -> Fallible<Option<bool>> {
        for wedge in Wedge::all(screen.cells.lattice, source) {
            let Some(slope) = wedge.slope_of(end) else { continue };
            let last = (slope.level as u32).next_power_of_two() as i32;
            let parts = (last / WIDTH).max(1);
            for part in wedge.parts_at(slope, parts) {
                let place = (last as u64) << 32 | (wedge.number() as u64) << 16 | part as u64;
                let fan = Fan { screen: screen.identity(), source, place };
                if self.latest.as_ref().is_none_or(|(latest, _)| *latest != fan) {
                    let beams = match self.fans.get(&fan) {
                        Some(beams) => beams.clone(),
                        None if self.fans.len() == MOST_FANS => return Ok(None),
                        None => self.cast(screen, fan, wedge, wedge.part(part, parts), last)?,
                    };
                    self.latest = Some((fan, beams));
                }
                if self.latest_lights(slope) {
                    return Ok(Some(true));
                }
            }
        }
        Ok(Some(false))
    }

    fn latest_lights(&self, slope: Slope) -> bool {
        let beams = self.latest.as_ref().map_or(0..0, |(_, beams)| beams.clone());
        self.beams[beams].iter().any(|&(beam, last)| slope.level <= last && beam.touches(slope))
    }

    #[inline(never)]
    fn cast(
        &mut self,
        screen: &Screen,
        fan: Fan,
        wedge: Wedge,
        beam: Beam,
        last: i32,
    ) -> Fallible<Range<usize>> {
        self.fans.try_reserve(1)?;
        let first = self.beams.len();
        let mut far = FarBeams { beams: &mut self.beams, beyond: last / 2 };
        let cast = self.caster.cast(screen, wedge, beam, last, &mut far);
        cast.inspect_err(|_| self.beams.truncate(first))?;
        self.fans.insert(fan, first..self.beams.len());
        Ok(first..self.beams.len())
    }
}

/// Keeps the beams that get to the levels for which their fan answers.
struct FarBeams<'a> {
    beams: &'a mut Vec<(Beam, i32)>,
    beyond: i32,
}

impl Watcher for FarBeams<'_> {
    fn wants(&self, _: Point) -> bool {
        true
    }

    fn sees(&mut self, _: Point) -> Fallible {
        Ok(())
    }

    fn ends(&mut self, beam: Beam, level: i32) -> Fallible {
        if level > self.beyond { self.beams.try_push((beam, level)) } else { Ok(()) }
    }
}

/// Std's own hasher takes longer than the rest of a look-up.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.finish() ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
