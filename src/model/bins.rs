//! Finds which of a query's rectangles overlap an area, without looking at the far ones.
//!
//! It is a loose quadtree (Ulrich, "Loose octrees", 2000), flattened into a grid of bins for each
//! level. A rectangle goes into one bin: that of its corner, on the first level whose bins are as
//! large as it is. The bins are hashed, so time and memory follow the number of rectangles, whatever
//! their size and the map's.

use super::geometry::Rect;
use crate::support::hash::bucket;
use crate::support::memory::{Fallible, Grow, zeroed};

/// Bins are 16 cells a side, and four times that on each further level, up to the largest grid.
const SHIFTS: [u32; 6] = [4, 6, 8, 10, 12, 14];
/// So few are simply all tested.
const FEW: usize = 12;
/// With so many, most bins that are empty have an empty bucket.
const BUCKETS_PER_RECT: usize = 16;

struct Entry {
    bin: u32,
    /// One more than the number of the next rectangle in the bucket, or 0.
    next: u32,
}

#[inline(always)]
fn bin_at(level: usize, column: i32, row: i32) -> u32 {
    (level as u32) << 24 | (row as u32) << 12 | column as u32
}

#[derive(Default)]
pub struct Bins {
    rects: Vec<Rect>,
    /// For each rectangle.
    chain: Vec<Entry>,
    /// For each bucket, one more than the number of its first rectangle, or 0.
    heads: Vec<u32>,
    /// A bit for each level that holds anything.
    used: u8,
    grid: Rect,
}

impl Bins {
    /// The rectangles lie on `grid`. If this fails, it is empty.
    #[inline]
    pub fn fill(&mut self, grid: Rect, rects: impl ExactSizeIterator<Item = Rect>) -> Fallible {
        let count = self.heads.len();
        self.chain.drain(..).for_each(|entry| self.heads[bucket(entry.bin, count)] = 0);
        self.rects.try_assign(rects)?;
        if self.rects.len() <= FEW {
            return Ok(());
        }
        self.sort(grid).inspect_err(|_| self.rects.clear())
    }

    fn sort(&mut self, grid: Rect) -> Fallible {
        if self.heads.len() < BUCKETS_PER_RECT * self.rects.len() {
            self.heads = zeroed(BUCKETS_PER_RECT * self.rects.capacity())?;
        }
        self.grid = grid;
        self.chain.try_reserve(self.rects.len())?;
        self.used = 0;
        for (number, rect) in self.rects.iter().enumerate() {
            let longest = rect.width.max(rect.height);
            let level = SHIFTS.iter().filter(|&&shift| longest > 1 << shift).count();
            let bin = bin_at(level, rect.x >> SHIFTS[level], rect.y >> SHIFTS[level]);
            let own = bucket(bin, self.heads.len());
            let next = std::mem::replace(&mut self.heads[own], number as u32 + 1);
            self.chain.push(Entry { bin, next });
            self.used |= 1 << level;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }

    /// Whether `test` holds for the number of any rectangle that overlaps `area`.
    #[inline]
    pub fn any(&self, area: Rect, test: impl FnMut(usize) -> bool) -> bool {
        !self.rects.is_empty() && self.search(area, test)
    }

    fn search(&self, area: Rect, mut test: impl FnMut(usize) -> bool) -> bool {
        let mut passes = |number: usize| {
            let rect = self.rects[number];
            (rect.x < area.right()) & (area.x < rect.right()) & (rect.y < area.bottom())
                && area.y < rect.bottom()
                && test(number)
        };
        if self.rects.len() <= FEW {
            return (0..self.rects.len()).any(passes);
        }
        for level in (0..SHIFTS.len()).filter(|level| self.used >> level & 1 != 0) {
            let shift = SHIFTS[level];
            let corners = area.touched_by(1 << shift).intersect(self.grid);
            let bins = |low: i32, end: i32| low >> shift..((end - 1) >> shift) + 1;
            for row in bins(corners.y, corners.bottom()) {
                for column in bins(corners.x, corners.right()) {
                    let bin = bin_at(level, column, row);
                    let mut next = self.heads[bucket(bin, self.heads.len())] as usize;
                    while next != 0 {
                        if self.chain[next - 1].bin == bin && passes(next - 1) {
                            return true;
                        }
                        next = self.chain[next - 1].next as usize;
                    }
                }
            }
        }
        false
    }

    /// Hands `visit` the number of each rectangle that overlaps `area`.
    #[inline]
    pub fn visit(&self, area: Rect, mut visit: impl FnMut(usize)) {
        self.any(area, |number| {
            visit(number);
            false
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_find_just_the_rectangles_that_overlap() {
        let grid = Rect::new(0, 0, 700, 300);
        let mut bins = Bins::default();
        let mut state = 1_u64;
        let mut below = |end: i32| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as i32 % end
        };
        for count in [300, 0, 5, FEW, FEW + 1, 40] {
            let mut rect = || {
                let longest = 1 << below(11);
                Rect::new(below(700), below(300), 1 + below(longest), 1 + below(longest))
            };
            let rects: Vec<_> = (0..count).map(|_| rect().intersect(grid)).collect();
            bins.fill(grid, rects.iter().copied()).unwrap();
            for area in (0..500).map(|_| rect().inflated(1)) {
                let mut found = Vec::new();
                bins.visit(area, |number| found.push(number));
                found.sort_unstable();
                let overlapping = (0..count).filter(|&n| !rects[n].intersect(area).is_empty());
                assert!(overlapping.eq(found));
            }
        }
    }
}
