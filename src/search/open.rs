//! The open list: a bucket queue (Dial, 1969) over a window of `f`, with a bitmap of the buckets in use.
//!
//! A bucket is not sorted, so now and then a node is expanded again at a lower cost. Each is
//! emptied in rounds, as in the Bellman-Ford algorithm: what a round adds waits for the next. That
//! keeps repeats few even where many costs nearly tie.

use crate::support::memory::{Fallible, Grow, zeroed};
use std::hint::select_unpredictable;

const BUCKETS: usize = 64 * 64;
const ENTRIES_AT_A_TIME: usize = 32;
const FIRST_ENTRIES: usize = 8 * ENTRIES_AT_A_TIME;
/// Entry 0 is never used.
const NONE: u32 = 0;

#[derive(Clone, Copy)]
struct Entry {
    f: u64,
    next: u32,
    node: u32,
}

pub struct OpenList {
    /// Only those of used buckets mean anything.
    heads: Vec<u32>,
    used: [u64; 64],
    used_words: u64,
    entries: Vec<Entry>,
    free: u32,
    /// What is left of the round under way.
    round: u32,
    /// The `f` at which the first bucket starts.
    floor: u64,
    shift: u32,
    /// When the latest round began, no node had a lower `f`.
    pub reached: u64,
    /// Nodes past the window, with their `f`.
    later: Vec<(u64, u32)>,
}

impl Default for OpenList {
    fn default() -> Self {
        let (heads, entries, later) = Default::default();
        let (used, used_words) = ([0; 64], 0);
        Self {
            heads,
            used,
            used_words,
            entries,
            free: NONE,
            round: NONE,
            floor: 0,
            shift: 0,
            reached: 0,
            later,
        }
    }
}

impl OpenList {
    /// For a small search.
    #[inline]
    pub fn make_room(&mut self) -> Fallible {
        if self.heads.is_empty() {
            self.entries.try_hold(FIRST_ENTRIES)?;
            self.heads = zeroed(BUCKETS)?;
        }
        Ok(())
    }

    /// Empties it, for buckets of at most this width and nodes whose `f` starts near `floor`.
    #[inline(never)]
    pub fn reset(&mut self, floor: u64, width: u64) -> Fallible {
        self.make_room()?;
        self.used = [0; _];
        self.used_words = 0;
        self.entries.clear();
        self.later.clear();
        self.free = NONE;
        self.round = NONE;
        self.floor = floor;
        self.reached = 0;
        self.shift = width.max(1).ilog2();
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, f: u64, node: u32) -> Fallible {
        let bucket = f.saturating_sub(self.floor) >> self.shift;
        if bucket >= BUCKETS as u64 {
            return self.later.try_push((f, node));
        }
        if self.free == NONE {
            self.free = add_free_entries(&mut self.entries)?;
        }
        let (bucket, number) = (bucket as usize, self.free);
        let head = std::mem::replace(&mut self.heads[bucket], number);
        let next =
            select_unpredictable(self.used[bucket / 64] >> (bucket % 64) & 1 != 0, head, NONE);
        self.free =
            std::mem::replace(&mut self.entries[number as usize], Entry { f, next, node }).next;
        self.used[bucket / 64] |= 1 << (bucket % 64);
        self.used_words |= 1 << (bucket / 64);
        Ok(())
    }

    /// One of the most promising nodes with its `f`, which may be above `bound`; `None` if all are.
    #[inline(always)]
    pub fn pop(&mut self, bound: u64) -> Fallible<Option<(u64, u32)>> {
        if self.round == NONE {
            if self.used_words == 0 && !self.move_window(bound)? {
                return Ok(None);
            }
            let word = self.used_words.trailing_zeros() as usize % 64;
            let bucket = (word * 64 + self.used[word].trailing_zeros() as usize) % BUCKETS;
            // The first bucket also takes whatever lies below the window.
            let least = if bucket == 0 { 0 } else { self.floor + ((bucket as u64) << self.shift) };
            if least > bound {
                return Ok(None);
            }
            self.round = self.heads[bucket];
            self.reached = least;
            self.used[word] &= self.used[word] - 1;
            self.used_words ^= u64::from(self.used[word] == 0) << word;
        }
        let number = self.round;
        let entry = &mut self.entries[number as usize];
        self.round = entry.next;
        entry.next = self.free;
        self.free = number;
        Ok(Some((entry.f, entry.node)))
    }

    /// Says whether any node is left whose `f` is at most `bound`.
    #[cold]
    fn move_window(&mut self, bound: u64) -> Fallible<bool> {
        let least = self.later.iter().map(|&(f, _)| f).min();
        let Some(least) = least.filter(|&least| least <= bound) else { return Ok(false) };
        self.floor = least;
        let mut still_later = 0;
        for place in 0..self.later.len() {
            let (f, node) = self.later[place];
            if (f - least) >> self.shift < BUCKETS as u64 {
                self.push(f, node)?;
            } else {
                self.later[still_later] = (f, node);
                still_later += 1;
            }
        }
        self.later.truncate(still_later);
        Ok(true)
    }
}

/// Returns the first of them.
#[cold]
fn add_free_entries(entries: &mut Vec<Entry>) -> Fallible<u32> {
    let (start, end) = (entries.len(), entries.len() + ENTRIES_AT_A_TIME);
    entries.try_reserve(ENTRIES_AT_A_TIME)?;
    entries.extend((start..end).map(|own| Entry { f: 0, next: own as u32 + 1, node: 0 }));
    entries[end - 1].next = NONE;
    Ok(start.max(1) as u32)
}
