//! Hex arithmetic for games. It needs no grid, and holds for cells off the grid too.

use super::geometry::Point;
use super::lattice::{HexLayout, Lattice};

/// Far off any grid, and far enough from the limits of 32 bits that a neighbour cannot wrap.
const FARTHEST: f64 = (1 << 30) as f64;

impl HexLayout {
    /// The `reach` of regular hexes, for [`cell_at`](Self::cell_at).
    pub const REGULAR_REACH: f64 = 2.0 / 3.0;

    /// The cell across a [side](crate::sides), which is taken modulo 6.
    pub fn neighbour(self, cell: impl Into<Point>, side: usize) -> Point {
        // The step depends only on parities, whose sums cannot overflow.
        let (cell, lattice) = (cell.into(), Lattice(Some(self)));
        let parity = Point::new(cell.x & 1, cell.y & 1);
        let (dx, dy) = parity.heading(lattice.advanced(parity, lattice.sides()[side % 6], 1));
        Point::new(cell.x.wrapping_add(dx), cell.y.wrapping_add(dy))
    }

    /// The number of steps between two cells of an empty grid, by which ranges are measured.
    pub fn distance(self, start: impl Into<Point>, end: impl Into<Point>) -> u64 {
        let [start, end] = [start.into(), end.into()].map(|cell| self.as_rows(cell.into()));
        let in_halves = |[along, row]: [i32; 2]| 2 * i64::from(along) + i64::from(self.shift(row));
        let rows = u64::from(start[1].abs_diff(end[1]));
        // Each step to another row also goes half a cell along it.
        rows + in_halves(start).abs_diff(in_halves(end)).saturating_sub(rows) / 2
    }

    /// The centre of a cell, in columns and rows: `(x + 0.5, y + 0.5)`, and half a cell further
    /// along a shifted row or column.
    pub fn centre(self, cell: impl Into<Point>) -> [f64; 2] {
        let [along, row] = self.as_rows(cell.into().into());
        self.as_rows([f64::from(along) + 0.5 + self.indent(row), f64::from(row) + 0.5])
    }

    /// The cell whose outline holds a spot, which is in the units of [`centre`](Self::centre).
    ///
    /// `reach` is the way from a hex's centre to its tip, in rows (or columns): from 0.5 for bricks
    /// to 1 for diamonds. An edge belongs to the later row or cell. Coordinates stop at 2^30 either
    /// way, and one that is not a number gives -2^30.
    pub fn cell_at(self, spot: [f64; 2], reach: f64) -> Point {
        let whole = |value: f64| {
            if value > -FARTHEST { value.min(FARTHEST).floor() } else { -FARTHEST }
        };
        let [along, across] = self.as_rows(spot);
        // The spot lies between the centres of two rows. It is in the first unless it is past the
        // slanted edge, which runs from `reach` under a centre to `1 - reach` between two.
        let first = whole(across - 0.5);
        let in_first = along - self.indent(first as i32);
        let aside = (in_first - whole(in_first) - 0.5).abs();
        let is_past = across - 0.5 - first >= reach - (4.0 * reach - 2.0) * aside;
        let row = whole(first + f64::from(is_past)) as i32;
        self.as_rows([whole(along - self.indent(row)) as i32, row]).into()
    }

    /// Hexes in columns are hexes in rows with x and y swapped.
    fn as_rows<T>(self, [x, y]: [T; 2]) -> [T; 2] {
        if Lattice(Some(self)).is_in_columns() { [y, x] } else { [x, y] }
    }

    /// 1 for a row that is shifted, or else 0.
    fn shift(self, row: i32) -> i32 {
        row & 1 ^ i32::from(matches!(self, Self::EvenRows | Self::EvenColumns))
    }

    fn indent(self, row: i32) -> f64 {
        f64::from(self.shift(row)) / 2.0
    }
}
