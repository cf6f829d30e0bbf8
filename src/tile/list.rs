//! An item for each tile that a search has come to. It grows with the search, not with the map.

use super::{Tile, Tiling};
use crate::support::memory::{Fallible, Grow, zeroed};
use std::ops::{Deref, DerefMut};

const FIRST_WINDOW_SIDE: usize = 16;

pub trait OnTile {
    fn tile(&self) -> Tile;
}

/// The items are numbered in the order in which they came.
pub struct TileList<T> {
    items: Vec<T>,
    /// For each tile, its number. Never cleared: the item must confirm it. The map wraps round this
    /// window, which grows whenever two tiles of one search fall on the same place.
    window: Vec<u32>,
    /// A power of two, though the window is no larger than the map.
    side: usize,
    width: usize,
    tiling: Tiling,
}

impl<T> Default for TileList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), window: Vec::new(), side: 0, width: 0, tiling: Tiling::default() }
    }
}

impl<T: OnTile> TileList<T> {
    /// Comes before all else. The tiling is the same on every call.
    pub fn reset(&mut self, tiling: Tiling) -> Fallible {
        self.tiling = tiling;
        self.items.clear();
        if self.window.is_empty() { self.widen() } else { Ok(()) }
    }

    /// Makes room for so many items, whose tiles lie at most `span` apart.
    pub fn hold(&mut self, tiling: Tiling, count: usize, span: usize) -> Fallible {
        self.tiling = tiling;
        while self.side < span.min(tiling.rows.max(tiling.columns) as usize) {
            self.widen()?;
        }
        self.items.try_hold(count)
    }

    #[inline(always)]
    fn place(&self, tile: Tile) -> usize {
        let mask = self.side - 1;
        (usize::from(tile.row) & mask) * self.width + (usize::from(tile.column) & mask)
    }

    #[cold]
    fn widen(&mut self) -> Fallible {
        let side = FIRST_WINDOW_SIDE.max(2 * self.side);
        let width = side.min(self.tiling.columns as usize);
        self.window = zeroed(width * side.min(self.tiling.rows as usize))?;
        self.side = side;
        self.width = width;
        for number in 0..self.items.len() {
            let place = self.place(self.items[number].tile());
            self.window[place] = number as u32;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn find(&self, tile: Tile) -> Option<usize> {
        let number = self.window[self.place(tile)] as usize;
        self.items.get(number).is_some_and(|item| item.tile() == tile).then_some(number)
    }

    /// Its tile must have none yet. Returns its number.
    #[inline(always)]
    pub fn add(&mut self, item: T) -> Fallible<usize> {
        let mut place = self.place(item.tile());
        while let Some(other) = self.items.get(self.window[place] as usize)
            && self.place(other.tile()) == place
        {
            self.widen()?;
            place = self.place(item.tile());
        }
        self.window[place] = self.items.len() as u32;
        self.items.try_push(item)?;
        Ok(self.items.len() - 1)
    }
}

impl<T> Deref for TileList<T> {
    type Target = [T];
    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for TileList<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
