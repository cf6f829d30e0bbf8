//! Points and rectangles. The C header is generated from these, comments included.

use std::ops::Range;

/// Longer than any distance on a grid, and short enough to add to a coordinate.
pub(crate) const BEYOND_ANY_GRID: u32 = 1 << 16;

/// A cell, or a mover's position. (0, 0) is the first cell of the first row.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

/// The `width` x `height` cells from (x, y) towards higher x and y.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// The number of columns: at least 1.
    pub width: i32,
    /// The number of rows: at least 1.
    pub height: i32,
}

/// One search of a batch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trip {
    /// Where the path starts.
    pub start: Point,
    /// Where it is to end.
    pub goal: Point,
}

/// What a field holds for one position.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sample {
    /// The first step in a "to" field, the position before in a "from" field.
    /// At cost 0 and where there is no path, the position itself.
    pub next: Point,
    /// The cost of the path, or the greatest 64-bit number where there is none.
    pub cost: u64,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The distances to `other` on each axis.
    pub(crate) fn gap(self, other: Point) -> (i32, i32) {
        ((other.x - self.x).abs(), (other.y - self.y).abs())
    }

    /// The step towards `other`, as -1, 0 or 1 on each axis.
    pub(crate) fn heading(self, other: Point) -> (i32, i32) {
        ((other.x - self.x).signum(), (other.y - self.y).signum())
    }

    pub(crate) fn advanced(self, (dx, dy): (i32, i32), steps: i32) -> Point {
        Point::new(self.x + dx * steps, self.y + dy * steps)
    }

    /// The points after this one on the straight or diagonal run to `end`.
    pub(crate) fn run_to(self, end: Point) -> impl ExactSizeIterator<Item = Point> {
        let (dx, dy) = self.gap(end);
        let heading = self.heading(end);
        (1..dx.max(dy) + 1).map(move |steps| self.advanced(heading, steps))
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (i32, i32) {
    fn from(Point { x, y }: Point) -> Self {
        (x, y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(Point { x, y }: Point) -> Self {
        [x, y]
    }
}

impl From<Point> for Rect {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y, 1, 1)
    }
}

impl Rect {
    /// The `width` x `height` cells from (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn spanning(columns: Range<i32>, rows: Range<i32>) -> Self {
        Self::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32)
    }

    /// The first cell.
    #[inline]
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// One past the last column.
    #[inline]
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// One past the last row.
    #[inline]
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The x of each column.
    #[inline]
    pub fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    /// The y of each row.
    #[inline]
    pub fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    /// Whether it has no cells.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether `point` is one of its cells.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        // Without a branch, which a search's nodes would often mispredict.
        let holds = |Range { start, end }: Range<i32>, at: i32| {
            (at.wrapping_sub(start) as u32) < end.max(start).wrapping_sub(start) as u32
        };
        holds(self.columns(), point.x) & holds(self.rows(), point.y)
    }

    /// Its cells, row by row.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        // Not `flat_map`, over which a `for` loop is slow.
        let (columns, mut rows) = (self.columns(), self.rows());
        let mut x = self.x;
        std::iter::from_fn(move || {
            let point =
                (!columns.is_empty() && !rows.is_empty()).then_some(Point::new(x, rows.start))?;
            x += 1;
            if x == columns.end {
                x = columns.start;
                rows.start += 1;
            }
            Some(point)
        })
    }

    /// The cells of both. All zero where there are none, so that neither rows nor columns are left.
    #[must_use]
    #[inline]
    pub fn intersect(self, other: Rect) -> Rect {
        let overlap = Rect::spanning(
            self.x.max(other.x)..self.right().min(other.right()),
            self.y.max(other.y)..self.bottom().min(other.bottom()),
        );
        if overlap.is_empty() { Rect::default() } else { overlap }
    }

    /// The least rectangle that holds both; an empty one counts for nothing.
    #[must_use]
    pub fn union(self, other: Rect) -> Rect {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        Rect::spanning(
            self.x.min(other.x)..self.right().max(other.right()),
            self.y.min(other.y)..self.bottom().max(other.bottom()),
        )
    }

    /// With `by` more cells on every side.
    #[must_use]
    #[inline]
    pub fn inflated(self, by: i32) -> Rect {
        Rect::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    /// The positions at which a mover of this size covers some of these cells.
    pub(crate) fn touched_by(self, size: i32) -> Rect {
        Rect::spanning(self.x + 1 - size..self.right(), self.y + 1 - size..self.bottom())
    }

    pub(crate) fn transposed(self) -> Rect {
        Rect::new(self.y, self.x, self.height, self.width)
    }

    /// The distances on each axis between the nearest cells of the two.
    #[inline(always)]
    pub(crate) fn gap(self, other: Rect) -> (i32, i32) {
        (
            (self.x - other.right() + 1).max(other.x - self.right() + 1).max(0),
            (self.y - other.bottom() + 1).max(other.y - self.bottom() + 1).max(0),
        )
    }
}
