//! Thin walls and ledges, as the steps that they bar.

use super::ground::Layout;
use crate::model::cells::Cells;
use crate::model::direction::{Directions, HEADINGS, bit};
use crate::model::geometry::{Point, Rect};
use crate::model::sides::{NO_ENTRY, NO_EXIT};
use crate::support::memory::{Fallible, copied, zeroed};

/// What sides do to the steps from one position.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bars {
    /// The crossings that are barred.
    pub crossings: Directions,
    /// Four bits for the diagonals whose way round by the first straight direction beside them is
    /// not open, and four for the way by the second.
    pub ways: u8,
}

/// Empty until a side bars something, and for a large mover, to which sides are only walls.
#[derive(Default)]
pub struct BarPlane {
    crossings: Vec<Directions>,
    ways: Vec<u8>,
    /// How many positions have a barred crossing.
    pub count: usize,
}

/// Whether the crossing from a cell by this side is barred. None that leaves the grid is.
pub fn is_barred(cells: &Cells, cell: Point, side: usize) -> bool {
    let lattice = cells.lattice;
    let sides = |cell| cells.sides()[cells.index(cell)];
    let next = lattice.advanced(cell, lattice.sides()[side], 1);
    cells.bounds.contains(next)
        && sides(cell) & NO_EXIT << side | sides(next) & NO_ENTRY << lattice.facing(side) != 0
}

impl BarPlane {
    pub fn try_clone(&self) -> Fallible<Self> {
        Ok(Self { crossings: copied(&self.crossings)?, ways: copied(&self.ways)?, ..*self })
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Bars {
        match (self.crossings.get(index), self.ways.get(index)) {
            (Some(&crossings), Some(&ways)) => Bars { crossings, ways },
            _ => Bars::default(),
        }
    }

    /// Reads the sides of `area` again, and returns the positions whose bars changed.
    pub fn refresh(&mut self, cells: &Cells, layout: Layout, area: Rect) -> Fallible<Rect> {
        let mut changed = Rect::default();
        if cells.sides().is_empty() {
            return Ok(changed);
        }
        if self.ways.is_empty() {
            self.crossings = zeroed(layout.len())?;
            self.ways = zeroed(layout.len())?;
        }
        let (lattice, near) = (cells.lattice, layout.near(area));
        for y in near.rows() {
            let rows = Rect { y, height: 1, ..near }.inflated(1).intersect(cells.bounds);
            let sides = |y| &cells.sides()[cells.span(Point::new(rows.x, y), rows.width as usize)];
            let is_bare = rows.rows().all(|y| sides(y).iter().fold(0, |all, own| all | own) == 0);
            let span = layout.span(y, near.columns());
            for (position, own) in
                near.columns().map(|x| Point::new(x, y)).zip(&mut self.crossings[span])
            {
                let headings = lattice.sides().iter().enumerate();
                let barred = headings
                    .take_while(|_| !is_bare)
                    .filter(|&(side, _)| is_barred(cells, position, side));
                let new =
                    barred.fold(0, |set, (_, &to)| set | bit(lattice.direction(position, to)));
                if new != *own {
                    self.count = self.count + usize::from(new != 0) - usize::from(*own != 0);
                    *own = new;
                    changed = changed.union(position.into());
                }
            }
        }
        if lattice.is_hex() || changed.is_empty() {
            return Ok(changed);
        }
        for position in layout.near(changed).points() {
            let crossings = |to: (i32, i32)| self.crossings[layout.index(position.advanced(to, 1))];
            let is_shut = |first: usize, second: usize| {
                (crossings((0, 0)) >> first | crossings(HEADINGS[first]) >> second) & 1
            };
            self.ways[layout.index(position)] = (0..4).fold(0, |ways, n| {
                ways | is_shut(n, (n + 1) % 4) << n | is_shut((n + 1) % 4, n) << (n + 4)
            });
        }
        Ok(layout.near(changed))
    }
}
