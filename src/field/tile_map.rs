//! A value for some of a grid's tiles, in memory that follows their number and not the grid's.

use crate::support::hash::bucket;
use crate::support::memory::{Fallible, Grow, filled, with_capacity};
use crate::tile::Tile;
use std::ops::{Index, IndexMut};

const VACANT: u32 = u32::MAX;
const CHUNK: usize = 4;
const LEAST_CAPACITY: usize = 8;

/// A hash table with linear probing. Values are numbered in the order in which they were added.
pub struct TileMap<T> {
    tiles: Vec<Tile>,
    /// Of `CHUNK` values each, so that growing moves none.
    chunks: Vec<Vec<T>>,
    /// A power of two of them, at most half in use: a tile, and its number or `VACANT`.
    buckets: Vec<(Tile, u32)>,
}

impl<T> Default for TileMap<T> {
    fn default() -> Self {
        Self { tiles: Vec::new(), chunks: Vec::new(), buckets: Vec::new() }
    }
}

impl<T> TileMap<T> {
    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    #[inline(always)]
    pub fn tile(&self, number: usize) -> Tile {
        self.tiles[number]
    }

    #[inline(always)]
    pub fn find(&self, tile: Tile) -> Option<usize> {
        let &(_, number) = self.buckets.get(bucket_of(&self.buckets, tile))?;
        (number != VACANT).then_some(number as usize)
    }

    #[inline(always)]
    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.find(tile).map(|number| &self[number])
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.chunks.iter().flatten()
    }

    /// Gives a tile that has no value one, and returns its number.
    #[inline]
    pub fn add(&mut self, tile: Tile, make: impl FnOnce() -> T) -> Fallible<usize> {
        debug_assert!(self.find(tile).is_none());
        let number = self.len();
        if 2 * number == self.buckets.len() {
            self.grow()?;
        }
        if number / CHUNK == self.chunks.len() {
            self.chunks.try_push(with_capacity(CHUNK)?)?;
        }
        // This builds the value where it stays.
        self.chunks[number / CHUNK].extend(std::iter::once_with(make));
        self.tiles.push(tile);
        let bucket = bucket_of(&self.buckets, tile);
        self.buckets[bucket] = (tile, number as u32);
        Ok(number)
    }

    #[cold]
    fn grow(&mut self) -> Fallible {
        let capacity = (2 * self.len()).max(LEAST_CAPACITY);
        self.tiles.try_hold(capacity)?;
        self.buckets = filled(2 * capacity, (Tile::default(), VACANT))?;
        self.rehash();
        Ok(())
    }

    /// Keeps the first `len` values. It allocates nothing.
    pub fn truncate(&mut self, len: usize) {
        self.tiles.truncate(len);
        self.chunks.truncate(len / CHUNK + 1);
        self.chunks.iter_mut().skip(len / CHUNK).for_each(|last| last.truncate(len % CHUNK));
        self.buckets.fill((Tile::default(), VACANT));
        self.rehash();
    }

    fn rehash(&mut self) {
        for (number, &tile) in self.tiles.iter().enumerate() {
            let bucket = bucket_of(&self.buckets, tile);
            self.buckets[bucket] = (tile, number as u32);
        }
    }
}

/// The tile's bucket, or the vacant one that it would get. With no buckets, none that exists.
#[inline(always)]
fn bucket_of(buckets: &[(Tile, u32)], tile: Tile) -> usize {
    let mut bucket = bucket(u32::from(tile.row) << 16 | u32::from(tile.column), buckets.len());
    while buckets.get(bucket).is_some_and(|&(own, number)| own != tile && number != VACANT) {
        bucket = (bucket + 1) & (buckets.len() - 1);
    }
    bucket
}

impl<T> Index<usize> for TileMap<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, number: usize) -> &T {
        &self.chunks[number / CHUNK][number % CHUNK]
    }
}

impl<T> IndexMut<usize> for TileMap<T> {
    #[inline(always)]
    fn index_mut(&mut self, number: usize) -> &mut T {
        &mut self.chunks[number / CHUNK][number % CHUNK]
    }
}
