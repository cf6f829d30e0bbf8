//! Where the tiles lie.

use super::{Place, SIDE};
use crate::model::direction::{Direction, HEADINGS};
use crate::model::geometry::{Point, Rect};

/// From one tile's corner to the next: they share a line.
const STRIDE: i32 = SIDE as i32 - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    pub column: u16,
    pub row: u16,
}

impl Tile {
    #[inline(always)]
    pub fn corner(self) -> Point {
        Point::new(i32::from(self.column) * STRIDE, i32::from(self.row) * STRIDE)
    }

    /// The last tiles of a row or a column reach past the grid.
    #[inline(always)]
    pub fn area(self) -> Rect {
        Rect::new(self.corner().x, self.corner().y, SIDE as i32, SIDE as i32)
    }

    #[inline(always)]
    pub fn place(self, position: Point) -> Place {
        debug_assert!(self.area().contains(position));
        (position.y - self.corner().y) as usize * SIDE + (position.x - self.corner().x) as usize
    }

    #[inline(always)]
    pub fn position(self, place: Place) -> Point {
        Point::new(self.corner().x + (place % SIDE) as i32, self.corner().y + (place / SIDE) as i32)
    }
}

/// Numbers a grid's tiles row by row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tiling {
    pub columns: i32,
    pub rows: i32,
}

impl Tiling {
    pub fn of(grid: Rect) -> Self {
        let count = |positions: i32| (positions - 2).max(0) / STRIDE + 1;
        Self { columns: count(grid.width), rows: count(grid.height) }
    }

    pub fn len(self) -> usize {
        (self.columns * self.rows) as usize
    }

    #[inline(always)]
    pub fn number(self, tile: Tile) -> usize {
        usize::from(tile.row) * self.columns as usize + usize::from(tile.column)
    }

    #[inline(always)]
    pub fn tile(self, number: usize) -> Tile {
        let (number, columns) = (number as u32, self.columns as u32);
        Tile { column: (number % columns) as u16, row: (number / columns) as u16 }
    }

    #[inline(always)]
    pub fn beside(self, tile: Tile, direction: Direction) -> Option<Tile> {
        let (dx, dy) = HEADINGS[direction];
        let (column, row) = (i32::from(tile.column) + dx, i32::from(tile.row) + dy);
        let exists = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        exists.then_some(Tile { column: column as u16, row: row as u16 })
    }

    #[inline(always)]
    pub fn has(self, tile: Tile) -> bool {
        i32::from(tile.column) < self.columns && i32::from(tile.row) < self.rows
    }

    /// One of the tiles that hold a position of the grid.
    #[inline(always)]
    pub fn holder(self, position: Point) -> Tile {
        let first = |at: i32| ((at - 1).max(0) as u32 / STRIDE as u32) as u16;
        Tile { column: first(position.x), row: first(position.y) }
    }

    /// Every tile that holds some of `area`, which lies on the grid, row by row.
    #[inline]
    pub fn over(self, area: Rect) -> impl Iterator<Item = Tile> + Clone + use<> {
        self.range(area).points().map(|Point { x, y }| Tile { column: x as u16, row: y as u16 })
    }

    #[inline(never)]
    fn range(self, area: Rect) -> Rect {
        let first = self.holder(area.corner());
        let past = |end: i32, count: i32| {
            if area.is_empty() { 0 } else { ((end - 1) / STRIDE + 1).min(count) }
        };
        Rect::spanning(
            first.column.into()..past(area.right(), self.columns),
            first.row.into()..past(area.bottom(), self.rows),
        )
    }
}
