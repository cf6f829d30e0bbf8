//! Large values that any thread may add while others read, in memory that was set aside before.
//!
//! Each block is either in `free`, or being filled by the one thread that took it from there, or
//! published in one entry of `shelves`. A published block is only read, and goes back to `free`
//! only through `&mut self`, when no reference to it is left.
#![allow(unsafe_code)]

use super::lock::Lock;
use super::memory::{Fallible, Grow, Zeroable, expect_writing, with_capacity};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

pub struct Memo<T> {
    /// They own the blocks as spare capacity, so no page is touched before it is used.
    chunks: Vec<Vec<T>>,
    /// It has room for every block.
    free: Lock<Vec<AtomicPtr<T>>>,
    shelves: Vec<Vec<AtomicPtr<T>>>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), free: Lock::default(), shelves: Vec::new() }
    }
}

impl<T: Zeroable + Copy + Send + Sync> Memo<T> {
    /// How many values there is room for.
    pub fn capacity(&self) -> usize {
        self.chunks.iter().map(Vec::capacity).sum()
    }

    pub fn grow(&mut self, count: usize) -> Fallible {
        let (total, free) = (self.capacity() + count, self.free.get_mut());
        free.try_hold(total)?;
        self.chunks.try_reserve(1)?;
        self.chunks.push(with_capacity(count)?);
        let blocks = self.chunks.last_mut().into_iter().flat_map(Vec::spare_capacity_mut);
        free.extend(blocks.rev().map(|block| block.as_mut_ptr().into()));
        Ok(())
    }

    /// Comes before so many values are inserted at once.
    pub fn expect(&self, count: usize) {
        let free = self.free.read();
        let block = |entry: &AtomicPtr<T>| entry.load(Ordering::Relaxed);
        let next = &free[free.len().saturating_sub(count)..];
        for run in next.chunk_by(|a, b| block(a) == block(b).wrapping_add(1)) {
            expect_writing(std::ptr::slice_from_raw_parts(block(&run[run.len() - 1]), run.len()));
        }
    }

    /// Gives a shelf so many keys, unless it has them.
    pub fn open(&mut self, shelf: usize, keys: usize) -> Fallible {
        self.shelves.try_hold(shelf + 1)?;
        self.shelves.resize_with(self.shelves.len().max(shelf + 1), Vec::new);
        self.shelves[shelf].try_hold(keys)?;
        self.shelves[shelf].resize_with(keys, AtomicPtr::default);
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, shelf: usize, key: usize) -> Option<&T> {
        // SAFETY: a block is published only once it is filled.
        unsafe { self.shelves[shelf][key].load(Ordering::Acquire).as_ref() }
    }

    /// `None` where there is no room, or `fill` says that it has failed. Of two threads that add the
    /// same key, one wins.
    pub fn insert(
        &self,
        shelf: usize,
        key: usize,
        fill: impl FnOnce(&mut T) -> bool,
    ) -> Option<&T> {
        let block = self.free.write().pop()?.into_inner();
        // SAFETY: the block is this thread's alone, and all zeroes are a value.
        let is_filled = fill(unsafe {
            block.write_bytes(0, 1);
            &mut *block
        });
        let entry = &self.shelves[shelf][key];
        if !is_filled
            || entry
                .compare_exchange(null_mut(), block, Ordering::Release, Ordering::Relaxed)
                .is_err()
        {
            self.free.write().push(block.into());
        }
        self.get(shelf, key)
    }

    /// Says whether there was a value.
    #[inline]
    pub fn remove(&mut self, shelf: usize, key: usize) -> bool {
        let block = std::mem::take(&mut self.shelves[shelf][key]).into_inner();
        if !block.is_null() {
            self.free.get_mut().push(block.into());
        }
        !block.is_null()
    }
}
