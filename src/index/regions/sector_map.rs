//! A number for some of the sectors, in time and memory that follow those and not the map.

use crate::support::hash::bucket;
use crate::support::memory::{Fallible, Grow, filled};

const VACANT: Entry = Entry { sector: u32::MAX, value: 0 };
const LEAST_CAPACITY: usize = 16;

#[derive(Clone, Copy)]
struct Entry {
    sector: u32,
    value: u32,
}

/// A hash table with linear probing.
#[derive(Default)]
pub struct SectorMap {
    /// A power of two of them, at most half in use.
    entries: Vec<Entry>,
    keys: Vec<u32>,
}

impl SectorMap {
    pub fn clear(&mut self) {
        // The latest first, since the way to a key's entry leads past earlier ones alone.
        while let Some(sector) = self.keys.pop() {
            let place = place_of(&self.entries, sector);
            self.entries[place] = VACANT;
        }
    }

    #[inline(always)]
    pub fn get(&self, sector: u32) -> Option<usize> {
        let entry = self.entries.get(place_of(&self.entries, sector))?;
        (entry.sector == sector).then_some(entry.value as usize)
    }

    /// The sector must have no value yet.
    pub fn insert(&mut self, sector: u32, value: usize) -> Fallible {
        if 2 * self.keys.len() == self.entries.len() {
            self.grow()?;
        }
        let place = place_of(&self.entries, sector);
        debug_assert_ne!(self.entries[place].sector, sector);
        self.entries[place] = Entry { sector, value: value as u32 };
        self.keys.push(sector);
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Fallible {
        let capacity = LEAST_CAPACITY.max(2 * self.keys.len());
        self.keys.try_hold(capacity)?;
        let old = std::mem::replace(&mut self.entries, filled(2 * capacity, VACANT)?);
        for &sector in &self.keys {
            let place = place_of(&self.entries, sector);
            self.entries[place] = old[place_of(&old, sector)];
        }
        Ok(())
    }

    /// In the order in which they came.
    pub fn keys(&self) -> &[u32] {
        &self.keys
    }
}

/// Of the sector's entry, or of the vacant one that it would get. With no entries, none that exists.
#[inline(always)]
fn place_of(entries: &[Entry], sector: u32) -> usize {
    let mut place = bucket(sector, entries.len());
    while entries.get(place).is_some_and(|it| it.sector != sector && it.sector != VACANT.sector) {
        place = (place + 1) & (entries.len() - 1);
    }
    place
}
