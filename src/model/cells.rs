//! The cells and links as the game set them: the only truth, from which all else is derived.

use super::error::{Result, check_range};
use super::geometry::{Point, Rect};
use super::lattice::Lattice;
use super::layer::{Edit, Value, Values, span};
use super::links::{Link, Links};
use super::log::{Log, Revision};
use crate::support::memory::{Fallible, copied, filled, zeroed};
use std::convert::identity;
use std::ops::Range;

const MAX_SIDE: i64 = 16_384;
const MAX_CELLS: i64 = 1 << 26;

/// A layer of bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Blocked,
    Terrain,
}

pub struct Cells {
    pub bounds: Rect,
    pub lattice: Lattice,
    /// Its revision also advances when a link changes.
    pub log: Log,
    pub links: Links,
    blocked: Vec<u8>,
    terrain: Vec<u8>,
    sides: Vec<u16>,
}

impl Cells {
    pub fn new(width: i32, height: i32, lattice: Lattice) -> Result<Self> {
        check_range("width", width.into(), 1, MAX_SIDE)?;
        check_range("height", height.into(), 1, MAX_SIDE)?;
        check_range("width x height", (width * height).into(), 1, MAX_CELLS)?;
        let bounds = Rect::new(0, 0, width, height);
        let blocked = zeroed(bounds.area())?;
        let terrain = filled(bounds.area(), 1)?;
        let log = Log::new(bounds)?;
        let links = Links::new(log.revision());
        Ok(Self { bounds, lattice, log, links, blocked, terrain, sides: Vec::new() })
    }

    pub fn try_clone(&self) -> Fallible<Self> {
        Ok(Self {
            log: self.log.continued()?,
            links: self.links.try_clone(self.log.revision())?,
            blocked: copied(&self.blocked)?,
            terrain: copied(&self.terrain)?,
            sides: copied(&self.sides)?,
            ..*self
        })
    }

    /// Where a cell lies in a row-major array of the whole grid.
    #[inline(always)]
    pub fn index(&self, cell: Point) -> usize {
        (cell.y * self.bounds.width + cell.x) as usize
    }

    /// Where `len` cells of a row lie in a row-major array of the whole grid.
    pub fn span(&self, first: Point, len: usize) -> Range<usize> {
        span(self.bounds, first.y, first.x..first.x + len as i32)
    }

    pub fn layer(&self, layer: Layer) -> &[u8] {
        if layer == Layer::Blocked { &self.blocked } else { &self.terrain }
    }

    /// Row-major, or empty where all are 0. That it is not empty says nothing of the cells.
    pub fn sides(&self) -> &[u16] {
        &self.sides
    }

    /// Copies `area` out of one of the layers.
    pub fn read<T: Value>(&self, layer: &[T], area: Rect, out: &mut [T]) {
        if layer.is_empty() {
            return out.fill(T::default());
        }
        for (y, row) in area.rows().zip(out.chunks_mut(area.width as usize)) {
            row.copy_from_slice(&layer[span(self.bounds, y, area.columns())]);
        }
    }

    #[inline]
    pub fn write(&mut self, layer: Layer, area: Rect, values: Values<u8>) {
        let (cells, most) = match layer {
            Layer::Blocked => (&mut self.blocked, 1),
            Layer::Terrain => (&mut self.terrain, u8::MAX),
        };
        let stored = move |value: u8| value.min(most);
        Edit { grid: self.bounds, area, values, stored }.apply(cells, &mut self.log);
    }

    pub fn write_sides(&mut self, area: Rect, values: Values<u16>) -> Fallible {
        let is_blank = || match values {
            Values::Same(value) => value == 0,
            Values::Each(_, values) => values.iter().all(|&value| value == 0),
        };
        if self.sides.is_empty() && !is_blank() {
            self.sides = zeroed(self.bounds.area())?;
        }
        self.put_sides(area, values);
        Ok(())
    }

    fn put_sides(&mut self, area: Rect, values: Values<u16>) {
        if !self.sides.is_empty() {
            let edit = Edit { grid: self.bounds, area, values, stored: identity };
            edit.apply(&mut self.sides, &mut self.log);
        }
    }

    pub fn set_link(&mut self, id: u32, link: Option<Link>) -> Fallible {
        if link.is_some() {
            self.links.reserve(id)?;
        }
        self.put_link(id, link);
        Ok(())
    }

    fn put_link(&mut self, id: u32, link: Option<Link>) {
        if self.links.get(id) != link.as_ref() {
            self.links.put(id, link, self.log.advance());
        }
    }

    /// Becomes equal to `source`, by an edit of whatever differs. `agreed` is a revision of
    /// `source` that these cells are known to equal. If this fails, nothing has changed.
    pub fn copy_from(&mut self, source: &Cells, agreed: Option<Revision>) -> Fallible {
        let edited = source.links.since(agreed);
        let limit = self.links.id_limit().max(source.links.id_limit());
        let all = 0..if edited.is_some() { 0 } else { limit };
        let ids = edited.into_iter().flatten().chain(all);
        for id in ids.clone().filter(|&id| source.links.get(id).is_some()) {
            self.links.reserve(id)?;
        }
        if self.sides.is_empty() && !source.sides.is_empty() {
            self.sides = zeroed(self.bounds.area())?;
        }

        ids.for_each(|id| self.put_link(id, source.links.get(id).copied()));
        let sides = match source.sides() {
            [] => Values::Same(0),
            sides => Values::Each(source.bounds, sides),
        };
        for area in source.log.since(agreed) {
            for layer in [Layer::Blocked, Layer::Terrain] {
                self.write(layer, area, Values::Each(source.bounds, source.layer(layer)));
            }
            self.put_sides(area, sides);
        }
        Ok(())
    }

    /// The weight of each cell of a row from `first` on, 0 where it cannot be entered.
    pub fn weigh_row(&self, weights: &[u8; 256], first: Point, out: &mut [u8]) {
        let span = self.span(first, out.len());
        let cells = self.blocked[span.clone()].iter().zip(&self.terrain[span]);
        for (weight, (&blocked, &terrain)) in out.iter_mut().zip(cells) {
            *weight = weights[usize::from(terrain)] & blocked.wrapping_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blank() -> Cells {
        Cells::new(500, 300, Lattice(None)).unwrap()
    }

    #[test]
    fn far_changes_in_one_array_are_logged_apart_and_a_filled_area_as_one() {
        let mut cells = blank();
        let (all, mut array) = (cells.bounds, vec![0; 500 * 300]);
        array[0] = 1;
        array[499] = 7;
        array[500 * 299 + 250] = 255;
        for expected in [&[(250, 299), (499, 0), (0, 0)][..], &[]] {
            let before = Some(cells.log.revision());
            cells.write(Layer::Blocked, all, Values::Each(all, &array));
            assert!(cells.log.since(before).eq(expected.iter().map(|&at| Point::from(at).into())));
        }
        let before = Some(cells.log.revision());
        let area = Rect::new(7, 9, 200, 100);
        cells.write(Layer::Terrain, area, Values::Same(3));
        assert!(cells.log.since(before).eq([area]));
    }

    /// A difference that no log holds is planted, to show what is not read.
    #[test]
    fn a_copy_that_agreed_reads_only_what_was_edited_since() {
        let (mut copy, mut source) = (blank(), blank());
        let link = Some(Link::new((0, 0), (1, 1), 1));
        source.write(Layer::Blocked, Rect::new(0, 0, 1, 1), Values::Same(1));
        source.set_link(1, link).unwrap();
        let agreed = Some(source.log.revision());
        source.write(Layer::Blocked, Rect::new(499, 0, 1, 1), Values::Same(1));
        source.set_link(2, link).unwrap();
        for (agreed, is_read) in [(agreed, false), (None, true)] {
            copy.copy_from(&source, agreed).unwrap();
            assert_eq!([copy.blocked[0], copy.blocked[499]], [is_read.into(), 1]);
            assert_eq!([1, 2].map(|id| copy.links.get(id).is_some()), [is_read, true]);
        }
    }
}
