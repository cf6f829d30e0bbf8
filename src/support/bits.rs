//! A row of bits that can be filled and scanned a word at a time.

use super::memory::{Fallible, copied, zeroed};
use std::ops::Range;

/// How many bits one unaligned load is sure to deliver.
pub const WINDOW: usize = 56;

/// The numbers of the set bits, the lowest first.
#[inline(always)]
pub fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            lowest
        })
    })
}

#[derive(Default)]
pub struct Bits(Vec<u8>);

impl Bits {
    pub fn new(len: usize) -> Fallible<Self> {
        zeroed(len / 8 + 16).map(Self)
    }

    pub fn try_clone(&self) -> Fallible<Self> {
        copied(&self.0).map(Self)
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> bool {
        self.0[at / 8] >> (at % 8) & 1 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize) {
        self.0[at / 8] |= 1 << (at % 8);
    }

    pub fn fill(&mut self, span: Range<usize>, value: bool) {
        if span.is_empty() {
            return;
        }
        let pattern = if value { 0xff } else { 0 };
        let blend = |byte: &mut u8, mask: u8| *byte = *byte & !mask | pattern & mask;
        let (head, tail) = (0xff << (span.start % 8), 0xff >> (7 - (span.end - 1) % 8));
        match &mut self.0[span.start / 8..span.end.div_ceil(8)] {
            [] => {}
            [only] => blend(only, head & tail),
            [first, middle @ .., last] => {
                blend(first, head);
                middle.fill(pattern);
                blend(last, tail);
            }
        }
    }

    /// At least `WINDOW` bits from `at` on, the first one lowest.
    #[inline(always)]
    pub fn window(&self, at: usize) -> u64 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&self.0[at / 8..at / 8 + 8]);
        u64::from_le_bytes(bytes) >> (at % 8)
    }

    /// How many clear bits follow from `at` on, up to `limit`.
    #[inline(always)]
    pub fn clear_run(&self, at: usize, limit: usize) -> usize {
        let mut run = 0;
        while run < limit {
            let window = self.window(at + run);
            if window != 0 {
                return limit.min(run + window.trailing_zeros() as usize);
            }
            run += WINDOW;
        }
        limit
    }

    /// How many clear bits come just before `at`, up to `limit`, which is at most `at`.
    pub fn clear_run_below(&self, at: usize, limit: usize) -> usize {
        let mut run = 0;
        while run < limit {
            let len = WINDOW.min(limit - run);
            let window = self.window(at - run - len) << (64 - len);
            if window != 0 {
                return run + window.leading_zeros() as usize;
            }
            run += len;
        }
        limit
    }

    /// The set bits below `len`.
    pub fn ones(&self, len: usize) -> impl Iterator<Item = usize> {
        let first_from =
            move |at: usize| Some(at + self.clear_run(at, len - at)).filter(|&one| one < len);
        std::iter::successors(first_from(0), move |&one| first_from(one + 1))
    }
}
