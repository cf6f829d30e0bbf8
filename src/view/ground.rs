//! The weight and the neighbourhood of every position in a rectangle.

use crate::model::direction::{Direction, Directions, HEADINGS};
use crate::model::geometry::{Point, Rect};
use crate::support::memory::{Fallible, copied, zeroed};
use std::ops::Range;

/// Numbers the positions of `area` row by row, inside a border that is never walkable.
#[derive(Clone, Copy)]
pub struct Layout {
    pub area: Rect,
    stride: i32,
    origin: i32,
    offsets: [i32; 8],
}

impl Layout {
    fn new(area: Rect) -> Self {
        let stride = area.width + 2;
        let origin = (1 - area.y) * stride + 1 - area.x;
        let offsets = HEADINGS.map(|(dx, dy)| dy * stride + dx);
        Self { area, stride, origin, offsets }
    }

    pub fn len(&self) -> usize {
        self.area.inflated(1).area()
    }

    #[inline(always)]
    pub fn index(&self, position: Point) -> usize {
        (self.origin + position.y * self.stride + position.x) as u32 as usize
    }

    #[inline(always)]
    pub fn offset(&self, direction: Direction) -> isize {
        self.offsets[direction] as isize
    }

    /// Between the indices of two positions that lie so far apart.
    #[inline(always)]
    pub fn distance(&self, (dx, dy): (i32, i32)) -> i32 {
        dy * self.stride + dx
    }

    #[inline(always)]
    pub fn neighbour(&self, index: usize, direction: Direction) -> usize {
        index.wrapping_add_signed(self.offset(direction))
    }

    pub fn span(&self, y: i32, columns: Range<i32>) -> Range<usize> {
        let start = self.index(Point::new(columns.start, y));
        start..start + columns.len()
    }

    /// The positions whose neighbourhood includes some of `changed`.
    pub fn near(&self, changed: Rect) -> Rect {
        if changed.is_empty() { changed } else { changed.inflated(1).intersect(self.area) }
    }

    /// The indices of each row of `part`.
    pub fn spans(self, part: Rect) -> impl DoubleEndedIterator<Item = Range<usize>> {
        part.rows().map(move |y| self.span(y, part.columns()))
    }
}

/// A walkable neighbour has another weight.
const ROUGH: u8 = 1;
/// Bars or a link bear on the steps from here.
pub const IRREGULAR: u8 = 2;

pub struct Ground {
    pub layout: Layout,
    /// 0 where the position is not walkable. After a change, call `relink`.
    pub weight: Vec<u8>,
    /// The walkable neighbours, less any that a plain stretch of fence shuts off.
    pub around: Vec<Directions>,
    /// 0 on even ground and on walls; else `ROUGH` or `IRREGULAR`.
    pub rough: Vec<u8>,
    pub rough_count: usize,
    /// How many positions lie diagonally off the corner of a wall.
    pub corner_count: usize,
}

impl Ground {
    pub fn new(area: Rect) -> Fallible<Self> {
        let layout = Layout::new(area);
        let plane = || zeroed(layout.len());
        let weight = plane()?;
        let around = plane()?;
        let rough = plane()?;
        Ok(Self { layout, weight, around, rough, rough_count: 0, corner_count: 0 })
    }

    pub fn try_clone(&self) -> Fallible<Self> {
        let weight = copied(&self.weight)?;
        let around = copied(&self.around)?;
        Ok(Self { weight, around, rough: copied(&self.rough)?, ..*self })
    }

    #[inline(always)]
    pub fn weight_at(&self, position: Point) -> u8 {
        self.weight[self.layout.index(position)]
    }

    /// Where nothing is rough this reads the border, which spares the cache without a branch.
    #[inline(always)]
    pub fn roughness(&self, index: usize) -> u8 {
        self.rough[if self.rough_count == 0 { 0 } else { index }]
    }

    pub fn set_around(&mut self, index: usize, around: Directions) {
        let before = std::mem::replace(&mut self.around[index], around);
        self.corner_count =
            self.corner_count + usize::from(is_corner(around)) - usize::from(is_corner(before));
    }

    pub fn mark_irregular(&mut self, index: usize) {
        if self.weight[index] != 0 {
            self.rough_count +=
                usize::from(std::mem::replace(&mut self.rough[index], IRREGULAR) == 0);
        }
    }

    /// Brings everything in line with the weights, which changed inside `changed`.
    pub fn relink(&mut self, changed: Rect) {
        for span in self.layout.spans(self.layout.near(changed)) {
            let own = &self.weight[span.clone()];
            let neighbours = std::array::from_fn(|direction| {
                &self.weight[self.layout.neighbour(span.start, direction)..][..own.len()]
            });
            let (around, rough) = (&mut self.around[span.clone()], &mut self.rough[span]);
            let (old_corners, old_rough) = count(around, rough);
            link_row(own, neighbours, around, rough);
            let (new_corners, new_rough) = count(around, rough);
            self.corner_count = self.corner_count + new_corners - old_corners;
            self.rough_count = self.rough_count + new_rough - old_rough;
        }
    }
}

/// Whether some diagonal neighbour is closed, though both straight ones beside it are open.
#[inline(always)]
fn is_corner(around: Directions) -> bool {
    let both_sides = around & ((around & 0x0f) >> 1 | around << 3);
    both_sides << 4 & !around != 0
}

/// The corners and the rough positions of a row.
fn count(around: &[Directions], rough: &[u8]) -> (usize, usize) {
    let (corners, roughs) =
        around.iter().zip(rough).fold((0_u16, 0_u16), |(corners, roughs), (&around, &rough)| {
            (corners + u16::from(is_corner(around)), roughs + u16::from(rough != 0))
        });
    (corners.into(), roughs.into())
}

/// Free of branches, so that the compiler makes vector code of it.
fn link_row(own: &[u8], neighbours: [&[u8]; 8], around: &mut [u8], rough: &mut [u8]) {
    let neighbours = neighbours.map(|row| &row[..own.len()]);
    let (around, rough) = (&mut around[..own.len()], &mut rough[..own.len()]);
    for x in 0..own.len() {
        let (mut open, mut differs) = (0, false);
        for (direction, row) in neighbours.iter().enumerate() {
            open |= u8::from(row[x] != 0) << direction;
            differs |= (row[x] != 0) & (row[x] != own[x]);
        }
        around[x] = open;
        rough[x] = ROUGH * u8::from(differs & (own[x] != 0));
    }
}
