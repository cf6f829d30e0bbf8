//! The numbers of a save: little-endian, and of fixed widths. The hash is a digest of the same.

use super::orders::{Aim, Wording};
use super::vector::Vector;
use crate::model::error::{Error, Result};
use crate::model::geometry::{Point, Rect};
use crate::support::hash::mix;
use crate::support::memory::with_capacity;
use std::ops::RangeInclusive;

pub const DAMAGED: Error = Error::misuse("bytes are a crowd's save that is damaged or cut short");

pub trait Sink {
    fn word(&mut self, word: u32);

    fn long(&mut self, long: u64) {
        self.word(long as u32);
        self.word((long >> 32) as u32);
    }

    fn point(&mut self, point: impl Into<Point>) {
        let Point { x, y } = point.into();
        self.word(x as u32);
        self.word(y as u32);
    }

    fn rect(&mut self, rect: Rect) {
        self.point(rect.corner());
        self.point((rect.width, rect.height));
    }

    /// The first in the lowest bit.
    fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.word(flags.iter().rfold(0, |word, &flag| word << 1 | u32::from(flag)));
    }

    fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.word(items.len() as u32);
        items.iter().for_each(|item| write(self, item));
    }

    fn wording(&mut self, Wording { aim, goals, options }: &Wording) {
        let (tag, argument) = match *aim {
            Aim::Send => (0, Point::default()),
            Aim::Gather(click) => (1, click),
            Aim::Chase(target) => (2, Point::new(target as i32, 0)),
        };
        self.word(tag);
        self.point(argument);
        self.flags([options.closest, options.in_sight, options.in_reach]);
        self.word(options.min_range);
        self.word(options.max_range);
        self.word(options.metric as u32);
        self.list(goals, |sink, &goal| sink.rect(goal));
        self.list(options.avoid, |sink, &area| sink.rect(area));
        self.list(options.zones, |sink, zone| {
            sink.rect(zone.area);
            sink.word(zone.extra_cost);
        });
        self.list(options.goal_costs, |sink, &cost| sink.long(cost));
    }
}

/// Saves end with it, so it never changes.
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(1)
    }
}

impl Digest {
    pub fn finish(self) -> u64 {
        self.0
    }
}

impl Sink for Digest {
    #[inline(always)]
    fn word(&mut self, word: u32) {
        self.0 = mix(self.0, word.into());
    }
}

pub fn require(holds: bool) -> Result {
    if holds { Ok(()) } else { Err(DAMAGED) }
}

/// The words that are yet to be read.
pub struct Source<'a>(pub &'a [[u8; 4]]);

impl Source<'_> {
    pub fn word(&mut self) -> Result<u32> {
        self.0.split_off_first().map(|&word| u32::from_le_bytes(word)).ok_or(DAMAGED)
    }

    pub fn long(&mut self) -> Result<u64> {
        Ok(u64::from(self.word()?) | u64::from(self.word()?) << 32)
    }

    /// A count of steps or of calls, to which any delay can be added.
    pub fn count(&mut self) -> Result<u64> {
        self.long().and_then(|count| require(count < 1 << 62).map(|()| count))
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> Result<i32> {
        let value = self.word()? as i32;
        require(range.contains(&value)).map(|()| value)
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> Result<T> {
        all.get(self.word()? as usize).copied().ok_or(DAMAGED)
    }

    pub fn point(&mut self) -> Result<Point> {
        Ok(Point::new(self.word()? as i32, self.word()? as i32))
    }

    pub fn point_in(&mut self, area: Rect) -> Result<Point> {
        self.point().and_then(|point| require(area.contains(point)).map(|()| point))
    }

    pub fn vector(&mut self, longest: i32) -> Result<Vector> {
        Ok(Vector::new(self.within(-longest..=longest)?, self.within(-longest..=longest)?))
    }

    pub fn rect(&mut self) -> Result<Rect> {
        let (corner, size) = (self.point()?, self.point()?);
        Ok(Rect::new(corner.x, corner.y, size.x, size.y))
    }

    pub fn flags<const N: usize>(&mut self) -> Result<[bool; N]> {
        let word = self.within(0..=(1 << N) - 1)?;
        Ok(std::array::from_fn(|n| word >> n & 1 != 0))
    }

    /// Each item takes a word or more, so no count can ask for more memory than the save suggests.
    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let len = self.word()? as usize;
        require(len <= self.0.len())?;
        let mut items = with_capacity(len)?;
        for _ in 0..len {
            items.push(read(self)?);
        }
        Ok(items)
    }
}
