//! Lists a field's positions row by row.

use super::Sheets;
use crate::lanes::Cost;
use crate::model::geometry::{Point, Sample};
use crate::support::memory::{Fallible, Grow, with_capacity};
use crate::tile::{Flow, Places, SIDE, Tile};

pub struct Cells {
    /// Row by row. A position is only in the tile that `Tiling::holder` names.
    tiles: Vec<(Tile, Places)>,
    /// The first of the tiles that lie side by side, the next one to list, and its line.
    first: usize,
    next: usize,
    line: usize,
    /// What is left of the latest line, and where that begins.
    columns: u16,
    origin: Point,
}

impl<C: Cost> Sheets<C> {
    pub(super) fn cells(&self) -> Fallible<Cells> {
        let mut tiles = with_capacity(self.sheets.len())?;
        for number in 0..self.sheets.len() {
            let (tile, sheet) = (self.sheets.tile(number), &self.sheets[number]);
            let (ends, reached) = (sheet.snapshot.possible_ends(), sheet.costs.finite());
            tiles.try_push((tile, ends & reached & Places::held_by(tile)))?;
            if self.flow == Flow::Forward {
                continue;
            }
            // A halt may have a cost only as a start, and then its holder may have no sheet.
            let halts = ends & !reached & sheet.snapshot.halts();
            tiles.try_reserve(halts.len())?;
            halts.for_each(|place| {
                let position = tile.position(place);
                let holder = self.tiling.holder(tile.position(place));
                if self.sample(position).cost != Sample::UNREACHABLE {
                    let mut only = Places::NONE;
                    only.insert(holder.place(position));
                    tiles.push((holder, only));
                }
            });
        }
        Ok(Cells::of(tiles))
    }
}

impl Cells {
    fn of(mut tiles: Vec<(Tile, Places)>) -> Self {
        tiles.sort_unstable_by_key(|(tile, _)| u32::from(tile.row) << 16 | u32::from(tile.column));
        tiles.dedup_by(|later, kept| {
            (later.0 == kept.0).then(|| kept.1 = kept.1 | later.1).is_some()
        });
        Self { tiles, first: 0, next: 0, line: 0, columns: 0, origin: Point::default() }
    }

    fn next_line(&mut self) -> Option<()> {
        let row = self.tiles.get(self.first)?.0.row;
        match self.tiles.get(self.next) {
            Some(&(tile, places)) if tile.row == row => {
                self.columns = places.row(self.line);
                self.origin = tile.position(self.line * SIDE);
                self.next += 1;
            }
            _ if self.line + 1 < SIDE => {
                self.next = self.first;
                self.line += 1;
            }
            _ => {
                self.first = self.next;
                self.line = 0;
            }
        }
        Some(())
    }
}

impl Iterator for Cells {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.columns == 0 {
            self.next_line()?;
        }
        let x = self.origin.x + self.columns.trailing_zeros() as i32;
        self.columns &= self.columns - 1;
        Some(Point::new(x, self.origin.y))
    }
}
