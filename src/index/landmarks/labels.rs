//! Where the landmarks' labels are kept.

use super::SITES;
use super::life::Potentials;
use crate::lanes::{LANES, Row};
use crate::model::direction::{Direction, EAST, SOUTH};
use crate::support::cpu::prefetch;
use crate::support::memory::{Fallible, Zeroable, expect_writing, zeroed};
use crate::tile::{Tile, Tiling};
use crate::view::View;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Rows that never straddle a cache line. No page of them is touched before it is used.
#[derive(Default)]
pub struct Rows<T> {
    values: Vec<T>,
    first: usize,
}

impl<T: Zeroable + Copy + Default> Rows<T> {
    fn new(count: usize) -> Fallible<Self> {
        let values: Vec<T> = zeroed((count + 1) * LANES)?;
        Ok(Self { first: values.as_ptr().addr().wrapping_neg() / size_of::<T>() % LANES, values })
    }

    fn len(&self) -> usize {
        (self.values.len() / LANES).saturating_sub(1)
    }

    fn try_clone(&self) -> Fallible<Self> {
        if self.len() == 0 {
            return Ok(Self::default());
        }
        let (mut copy, len) = (Self::new(self.len())?, self.len() * LANES);
        copy.values[copy.first..][..len].copy_from_slice(&self.values[self.first..][..len]);
        Ok(copy)
    }

    fn expect_writing(&self) {
        expect_writing(&self.values[..]);
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> [T; LANES] {
        self.values[self.first..].as_chunks().0[number]
    }

    #[inline(always)]
    fn prefetch(&self, number: usize) {
        prefetch(&self.values, self.first + number * LANES);
    }

    #[inline(always)]
    pub fn set(&mut self, number: usize, row: [T; LANES]) {
        self.values[self.first..].as_chunks_mut().0[number] = row;
    }
}

/// One position's labels from the landmarks, rounded down to a unit in which nearly all fit. The
/// rest saturate. So the difference of two overstates a bound by less than one unit.
pub type CoarseLabels = [u16; SITES];

pub struct Labels {
    /// How many landmarks there are in each region.
    pub sites: usize,
    tiling: Tiling,
    /// For the potentials from the landmarks, and those to them: by border line, then by site.
    borders: [Rows<i32>; 2],
    /// The coarse labels of each position.
    pub inner: Rows<u16>,
    /// Their unit is two to this power.
    pub inner_shift: u32,
    /// No two states of any grid's inner labels that are used have the same.
    pub inner_version: u64,
}

impl Labels {
    pub fn new(tiling: Tiling, sites: usize) -> Self {
        Self {
            sites,
            tiling,
            borders: Default::default(),
            inner: Rows::default(),
            inner_shift: 0,
            inner_version: 0,
        }
    }

    pub fn try_clone(&self) -> Fallible<Self> {
        let borders = [self.borders[0].try_clone()?, self.borders[1].try_clone()?];
        Ok(Self { borders, inner: self.inner.try_clone()?, ..*self })
    }

    pub fn expect_writing(&self) {
        self.borders.iter().for_each(Rows::expect_writing);
        self.inner.expect_writing();
    }

    /// A bit for each potential that has room.
    pub fn potentials(&self) -> Potentials {
        ((1 << self.sites) - 1) * if self.borders[1].len() == 0 { 1 } else { 1 | 1 << SITES }
    }

    pub fn note_inner_changed(&mut self) {
        static VERSIONS: AtomicU64 = AtomicU64::new(1);
        self.inner_version = VERSIONS.fetch_add(1, Relaxed);
    }

    pub fn has_inner(&self) -> bool {
        self.inner.len() > 0
    }

    pub fn add_potentials(&mut self, both_ways: bool) -> Fallible {
        let count = self.line_count() * self.sites;
        for rows in
            self.borders.iter_mut().take(1 + usize::from(both_ways)).filter(|it| it.len() == 0)
        {
            *rows = Rows::new(count)?;
        }
        Ok(())
    }

    /// Says whether they are new.
    pub fn add_inner(&mut self, view: &View) -> Fallible<bool> {
        let is_new = !self.has_inner();
        if is_new {
            self.inner = Rows::new(view.ground.layout.len())?;
        }
        Ok(is_new)
    }

    pub fn line_count(&self) -> usize {
        2 * (self.tiling.columns as usize + 1) * (self.tiling.rows as usize + 1)
    }

    /// The number of the line on one side of a tile.
    #[inline(always)]
    pub fn line(&self, tile: Tile, side: Direction) -> usize {
        let column = usize::from(tile.column) + usize::from(side == EAST);
        let row = usize::from(tile.row) + usize::from(side == SOUTH);
        2 * (row * (self.tiling.columns as usize + 1) + column) + side % 2
    }

    #[inline(always)]
    pub fn get(&self, line: usize, potential: usize) -> Row<i32> {
        Row(self.borders[potential / SITES % 2].get(line * self.sites + potential % SITES))
    }

    #[inline(always)]
    pub fn prefetch(&self, line: usize, potential: usize) {
        self.borders[potential / SITES % 2].prefetch(line * self.sites + potential % SITES);
    }

    #[inline(always)]
    pub fn set(&mut self, line: usize, potential: usize, row: Row<i32>) {
        self.borders[potential / SITES % 2].set(line * self.sites + potential % SITES, row.0);
    }
}
