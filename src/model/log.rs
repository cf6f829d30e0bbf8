//! The latest edits, from which everything derived catches up.

use super::geometry::Rect;
use crate::support::memory::{Fallible, with_capacity};
use std::collections::VecDeque;

/// Counts changes. Only equality and differences are used, so it may wrap.
pub type Revision = u64;

/// Starting just short of the wrap makes every longer test cross it.
pub const FIRST_REVISION: Revision = Revision::MAX - 2;

/// Redoing the whole grid costs about as much as catching up with one edit for so many cells.
const CELLS_PER_ENTRY: usize = 256;
const LEAST_ENTRIES: usize = 32;
/// A building set cell by cell shares entries up to this size.
const MERGED_AREA: usize = 64;

#[derive(Clone, Copy)]
struct Entry {
    area: Rect,
    /// The revision that the last edit in `area` made.
    revision: Revision,
}

#[derive(Default)]
pub struct Log {
    grid: Rect,
    /// Never grows, so that an edit cannot fail.
    entries: VecDeque<Entry>,
    revision: Revision,
    /// The newest revision whose edit is no longer in `entries`.
    forgotten: Revision,
}

impl Log {
    pub fn new(grid: Rect) -> Fallible<Self> {
        let entries = with_capacity(LEAST_ENTRIES.max(grid.area() / CELLS_PER_ENTRY))?.into();
        Ok(Self { grid, entries, revision: FIRST_REVISION, forgotten: FIRST_REVISION })
    }

    /// An empty log that goes on counting from this one.
    pub fn continued(&self) -> Fallible<Self> {
        Ok(Self { revision: self.revision, forgotten: self.revision, ..Self::new(self.grid)? })
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Counts a change that has no area.
    pub fn advance(&mut self) -> Revision {
        self.revision = self.revision.wrapping_add(1);
        self.revision
    }

    pub fn note(&mut self, area: Rect) {
        self.advance();
        if let Some(last) = self.entries.back_mut() {
            let merged = last.area.union(area);
            if merged.area() <= MERGED_AREA.min(2 * (last.area.area() + area.area())) {
                *last = Entry { area: merged, revision: self.revision };
                return;
            }
        }
        if self.entries.len() == self.entries.capacity()
            && let Some(oldest) = self.entries.pop_front()
        {
            self.forgotten = oldest.revision;
        }
        self.entries.push_back(Entry { area, revision: self.revision });
    }

    /// Rectangles that cover every cell changed after `seen`, or all cells if none was seen.
    pub fn since(&self, seen: Option<Revision>) -> impl Iterator<Item = Rect> + Clone {
        let newer = self.count_since(seen);
        let area =
            move |back| newer.map_or(self.grid, |_| self.entries[self.entries.len() - back].area);
        (1..newer.unwrap_or(1) + 1).map(area)
    }

    /// How many entries came after `seen`, unless some are forgotten or they outweigh the grid.
    fn count_since(&self, seen: Option<Revision>) -> Option<usize> {
        let age = |revision: Revision| self.revision.wrapping_sub(revision);
        let behind = Some(age(seen?)).filter(|&behind| behind <= age(self.forgotten))?;
        let newer = self.entries.iter().rev().take_while(|entry| age(entry.revision) < behind);
        let (count, cells) = newer
            .fold((0, 0), |(count, cells), entry| (count + 1, cells + entry.area.area() as u64));
        (cells <= self.grid.area() as u64).then_some(count)
    }
}
