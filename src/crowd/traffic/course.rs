//! The next few steps of a unit. They begin as a stretch of its way, and traffic bends them.

use crate::model::direction::{Direction, HEADINGS};
use crate::model::geometry::Point;

#[inline(always)]
pub fn beside(position: Point, direction: Direction) -> Point {
    position.advanced(HEADINGS[direction % 8], 1)
}

#[derive(Clone, Copy)]
pub struct Course {
    steps: [u8; Self::MOST],
    len: u8,
}

impl Default for Course {
    fn default() -> Self {
        Self { steps: [0; Self::MOST], len: 0 }
    }
}

impl Course {
    pub const MOST: usize = 47;

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn first(&self) -> Option<Direction> {
        (self.len > 0).then_some(self.steps[0].into())
    }

    #[inline(always)]
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator {
        self.steps[..self.len()].iter().map(|&step| usize::from(step) % 8)
    }

    /// Each step, with the position that it enters.
    #[inline(always)]
    pub fn walk(&self, mut at: Point) -> impl Iterator<Item = (Direction, Point)> {
        self.steps().map(move |step| {
            at = beside(at, step);
            (step, at)
        })
    }

    #[inline(always)]
    pub fn push(&mut self, step: Direction) {
        self.steps[self.len()] = step as u8;
        self.len += 1;
    }

    #[inline(always)]
    pub fn drop_first(&mut self) {
        self.steps.copy_within(1.., 0);
        self.len -= 1;
    }

    pub fn reverse(&mut self) {
        self.steps[..usize::from(self.len)].reverse();
    }

    /// These steps, and then those of `old` but its first `skipped`, if they all fit.
    pub fn joined(mut self, old: &Self, skipped: usize) -> Option<Self> {
        let rest = &old.steps[skipped..old.len()];
        self.steps[usize::from(self.len)..].get_mut(..rest.len())?.copy_from_slice(rest);
        self.len += rest.len() as u8;
        Some(self)
    }
}
