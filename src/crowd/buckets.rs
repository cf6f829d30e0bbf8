//! Finds the units near a place. The order in which it offers them depends on past moves, so
//! callers sort them or do not depend on it.

use super::unit::CELL;
use super::vector::Vector;
use crate::model::geometry::Rect;
use crate::support::memory::{Fallible, zeroed};

/// Units are kept apart by kind, so that a giant or a ghost widens nobody else's search.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    /// Small ones, awake and asleep.
    Small,
    Resting,
    Large,
    Ghosts,
}

impl Shelf {
    pub const SOLID: [Self; 3] = [Self::Small, Self::Resting, Self::Large];
    pub const ALL: [Self; 4] = [Self::Small, Self::Resting, Self::Large, Self::Ghosts];

    #[inline(always)]
    pub fn of(reach: i32, is_solid: bool, is_awake: bool) -> Self {
        match is_solid {
            false => Self::Ghosts,
            true if reach > SMALL_REACH => Self::Large,
            true if is_awake => Self::Small,
            true => Self::Resting,
        }
    }
}

/// A shelf's buckets are squares of `1 << shift` places.
const SHIFTS: [u32; 4] = [18, 18, 19, 19];
/// A larger map wraps round, and far units then share a bucket.
const MOST_A_SIDE: u32 = 512;
pub const SMALL_REACH: i32 = 5 * CELL / 4;

/// Links hold one more than a slot, so that 0 is none.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub place: Vector,
    /// How far from its place the unit can be felt within a tick.
    pub reach: i32,
    pub id: u32,
    next: u32,
    previous: u32,
    /// One more than the index of its head.
    bucket: u32,
}

#[derive(Clone, Copy)]
struct Layout {
    first: u32,
    columns: u32,
    rows: u32,
    /// At least that of any unit on the shelf.
    reach: i32,
    len: u32,
}

pub struct Buckets {
    heads: Vec<u32>,
    layouts: [Layout; 4],
    /// By slot.
    entries: Vec<Entry>,
}

impl Buckets {
    pub fn new(grid: Rect) -> Fallible<Self> {
        let mut count = 0;
        let layouts = SHIFTS.map(|shift| {
            let [columns, rows] = [grid.width, grid.height].map(|cells| {
                (cells as u32).div_ceil(1 << (shift - 16)).next_power_of_two().min(MOST_A_SIDE)
            });
            count += columns * rows;
            Layout { first: count - columns * rows, columns, rows, reach: 0, len: 0 }
        });
        Ok(Self { heads: zeroed(count as usize)?, layouts, entries: Vec::new() })
    }

    pub fn reserve(&mut self, slots: usize) -> Fallible {
        self.entries.try_reserve(slots.saturating_sub(self.entries.len()))?;
        self.entries.resize(slots.max(self.entries.len()), Entry::default());
        Ok(())
    }

    pub fn is_empty(&self, shelf: Shelf) -> bool {
        self.layouts[shelf as usize].len == 0
    }

    #[inline(always)]
    pub fn entry(&self, slot: usize) -> &Entry {
        &self.entries[slot]
    }

    #[inline]
    pub fn put(&mut self, slot: usize, id: u32, place: Vector, reach: i32, shelf: Shelf) {
        let (layout, shift) = (&mut self.layouts[shelf as usize], SHIFTS[shelf as usize]);
        layout.reach = layout.reach.max(reach);
        let bucket = layout.head(place.x >> shift, place.y >> shift) as u32 + 1;
        if self.entries[slot].bucket != bucket {
            self.remove(slot);
            let next = std::mem::replace(&mut self.heads[bucket as usize - 1], slot as u32 + 1);
            if next != 0 {
                self.entries[next as usize - 1].previous = slot as u32 + 1;
            }
            self.entries[slot] = Entry { next, bucket, ..Entry::default() };
            self.layouts[shelf as usize].len += 1;
        }
        self.entries[slot] = Entry { place, reach, id, ..self.entries[slot] };
    }

    pub fn remove(&mut self, slot: usize) {
        let Entry { next, previous, bucket, .. } = std::mem::take(&mut self.entries[slot]);
        if let Some(layout) = self.layouts.iter_mut().rfind(|layout| layout.first < bucket) {
            layout.len -= 1;
        }
        if next != 0 {
            self.entries[next as usize - 1].previous = previous;
        }
        if previous != 0 {
            self.entries[previous as usize - 1].next = next;
        } else if bucket != 0 {
            self.heads[bucket as usize - 1] = next;
        }
    }

    /// Offers once each solid unit whose reach comes within `reach` of a place, and some others.
    #[inline(always)]
    pub fn solids_near(&self, place: Vector, reach: i32, mut visit: impl FnMut(usize, &Entry)) {
        for shelf in Shelf::SOLID {
            self.near(shelf, place, reach, &mut visit);
        }
    }

    #[inline(always)]
    pub fn near(
        &self,
        shelf: Shelf,
        place: Vector,
        reach: i32,
        mut visit: impl FnMut(usize, &Entry),
    ) {
        let (layout, shift) = (self.layouts[shelf as usize], SHIFTS[shelf as usize]);
        if layout.len == 0 {
            return;
        }
        let span = |middle: i32, most: u32| {
            let first = (middle - reach - layout.reach) >> shift;
            first..(((middle + reach + layout.reach) >> shift) + 1).min(first + most as i32)
        };
        for row in span(place.y, layout.rows) {
            for column in span(place.x, layout.columns) {
                let mut link = self.heads[layout.head(column, row)] as usize;
                while link != 0 {
                    let entry = &self.entries[link - 1];
                    visit(link - 1, entry);
                    link = entry.next as usize;
                }
            }
        }
    }
}

impl Layout {
    #[inline(always)]
    fn head(&self, column: i32, row: i32) -> usize {
        let (column, row) = (column as u32 & (self.columns - 1), row as u32 & (self.rows - 1));
        (self.first + row * self.columns + column) as usize
    }
}
