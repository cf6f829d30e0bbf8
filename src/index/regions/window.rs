//! All of a view that one sector's regions depend on, as rows of bits.
//!
//! Regions rely on one fact about steps. Under the rules that mind corners, a legal diagonal can
//! also be made as two legal straight steps, so only straight ones need be looked at. Under the
//! others, and on hexes, a step does not depend on the positions beside it. Either way a new wall
//! just takes its own positions out of the graph, and changes no step between others.

use crate::model::direction::{Direction, HEADINGS, bit, opposite};
use crate::model::geometry::{Point, Rect};
use crate::support::memory::{Fallible, Grow};
use crate::view::View;

pub const SIDE: usize = 32;
/// The sector's own bits of a row. One position of rim lies on each side.
pub const INNER: u64 = (u32::MAX as u64) << 1;

/// Which ways a passage can be taken.
pub type Ways = u8;
pub const OUT: Ways = 1;
pub const IN: Ways = 2;
pub const BOTH: Ways = OUT | IN;

type Plane = [u64; SIDE + 2];

/// The links between one of the sector's positions and another position.
#[derive(Clone, Copy, PartialEq)]
pub struct LinkEnd {
    pub near: Point,
    pub far: Point,
    pub ways: Ways,
}

#[derive(PartialEq)]
pub struct Window {
    /// The position of bit 0 of row 0, which is on the rim.
    pub origin: Point,
    /// The walkable positions.
    pub open: Plane,
    /// Steps count in the first so many directions.
    pub directions: usize,
    /// The exits in each of them, or none for squares without sides, where all steps are legal.
    exits: Vec<Plane>,
    pub links: Vec<LinkEnd>,
}

impl Default for Window {
    fn default() -> Self {
        let (exits, links) = (Vec::new(), Vec::new());
        Self { origin: Point::default(), open: [0; SIDE + 2], directions: 0, exits, links }
    }
}

/// Gives each bit the value of the one `dx` further on.
#[inline(always)]
pub fn ahead(bits: u64, dx: i32) -> u64 {
    bits << 1 >> (1 + dx)
}

impl Window {
    pub fn copy_from(&mut self, other: &Self) -> Fallible {
        self.origin = other.origin;
        self.open = other.open;
        self.directions = other.directions;
        self.exits.try_assign(other.exits.iter().copied())?;
        self.links.try_assign(other.links.iter().copied())
    }

    fn area(&self) -> Rect {
        Rect::new(self.origin.x, self.origin.y, SIDE as i32 + 2, SIDE as i32 + 2)
    }

    /// `sector` may reach off the grid.
    pub fn read(&mut self, view: &View, sector: Rect) -> Fallible {
        self.origin = sector.inflated(1).corner();
        self.directions = if view.rules.joins_corners() { 8 } else { 4 };
        let area = self.area().intersect(view.bounds().inflated(1));
        let plane = |of_exits: bool, mask: u8| {
            let (mut plane, mut bytes) = ([0; SIDE + 2], [0; 40]);
            for (row, y) in plane.iter_mut().zip(area.rows()) {
                let (weights, exits) = view.row(y, area.columns());
                bytes[..weights.len()].copy_from_slice(if of_exits { exits } else { weights });
                *row = any_bits(&bytes, mask);
            }
            plane
        };
        self.open = plane(false, !0);
        self.exits.clear();
        if view.has_bars() || view.lattice.is_hex() {
            self.exits.try_assign((0..self.directions).map(|to| plane(true, bit(to))))?;
        }
        self.read_links(view, sector)
    }

    /// Two links that are each other's reverse make one end that goes both ways.
    fn read_links(&mut self, view: &View, sector: Rect) -> Fallible {
        self.links.clear();
        for link in view.links.leaving(sector) {
            self.links.try_push(LinkEnd { near: link.from, far: link.to, ways: OUT })?;
        }
        for link in view.links.arriving(sector) {
            self.links.try_push(LinkEnd { near: link.to, far: link.from, ways: IN })?;
        }
        self.links.sort_unstable_by_key(|end| (end.near.y, end.near.x, end.far.y, end.far.x));
        self.links.dedup_by(|end, kept| {
            let is_same = (end.near, end.far) == (kept.near, kept.far);
            kept.ways |= if is_same { end.ways } else { 0 };
            is_same
        });
        Ok(())
    }

    pub fn wall_in(&mut self, positions: Rect) {
        let part = positions.intersect(self.area());
        let mask = ((1 << part.width) - 1) << (part.x - self.origin.x);
        part.rows().for_each(|y| self.open[(y - self.origin.y) as usize] &= !mask);
    }

    /// The positions of a row that have a step in this direction.
    #[inline(always)]
    pub fn steps(&self, to: Direction, row: usize) -> u64 {
        let (dx, dy) = HEADINGS[to];
        let legal = self.exits.get(to).map_or(!0, |plane| plane[row]);
        self.open[row] & ahead(self.open[row.wrapping_add_signed(dy as isize)], dx) & legal
    }

    /// Those that have a step back from there.
    #[inline(always)]
    pub fn returns(&self, to: Direction, row: usize) -> u64 {
        let (dx, dy) = HEADINGS[to];
        ahead(self.steps(opposite(to), row.wrapping_add_signed(dy as isize)), dx)
    }

    #[inline(always)]
    pub fn two_way(&self, to: Direction, row: usize) -> u64 {
        self.steps(to, row) & if self.exits.is_empty() { !0 } else { self.returns(to, row) }
    }
}

/// A bit for each byte that has any bit of `mask`.
#[inline(always)]
fn any_bits(bytes: &[u8; 40], mask: u8) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    bytes.as_chunks().0.iter().rev().fold(0, |bits, &word| {
        let word = u64::from_le_bytes(word) & (ONES * u64::from(mask));
        let flags = (((word & (ONES * 0x7f)) + ONES * 0x7f) | word) >> 7 & ONES;
        // The product gathers bit 0 of each byte in its top byte.
        bits << 8 | flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}
