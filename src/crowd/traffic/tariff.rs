//! What steps cost a unit that leaves its way, in small numbers that suit every mover.

use crate::model::direction::{Direction, FIRST_DIAGONAL, bit};
use crate::model::geometry::{Point, Rect};
use crate::model::zone::Zone;
use crate::view::View;

/// A straight step onto ground of weight 1.
pub const STEP: u32 = 16;
/// Dearer than any detour, yet a whole course of such steps fits in 31 bits.
pub const BARRED: u32 = 1 << 22;

#[derive(Clone, Copy)]
pub struct Tariff<'a> {
    pub view: &'a View,
    diagonal: u32,
    avoid: &'a [Rect],
    zones: &'a [Zone],
}

impl<'a> Tariff<'a> {
    pub fn new(view: &'a View, avoid: &'a [Rect], zones: &'a [Zone]) -> Self {
        let (straight, diagonal) = (view.rules.straight as u32, view.rules.diagonal as u32);
        Self { view, diagonal: (STEP * diagonal).div_ceil(straight), avoid, zones }
    }

    /// How many rectangles each price looks at.
    pub fn rect_count(&self) -> usize {
        self.avoid.len() + self.zones.len()
    }

    #[inline(always)]
    pub fn allows(&self, from: Point, step: Direction) -> bool {
        self.view.exits(from) & bit(step) != 0
    }

    #[inline(always)]
    pub fn price(&self, step: Direction, to: Point) -> u32 {
        let length = if step < FIRST_DIAGONAL { STEP } else { self.diagonal };
        let surcharge = if self.rect_count() == 0 { 0 } else { self.surcharge(to) };
        length * u32::from(self.view.weight(to)) + surcharge
    }

    #[inline(never)]
    fn surcharge(&self, position: Point) -> u32 {
        let covers = |area: Rect| area.touched_by(self.view.size()).contains(position);
        if self.avoid.iter().any(|&area| covers(area)) {
            return BARRED;
        }
        let zones = self.zones.iter().filter(|zone| covers(zone.area));
        let extra_cost = zones.map(|zone| zone.extra_cost).max().unwrap_or(0);
        (extra_cost * STEP / self.view.rules.straight as u32).min(BARRED)
    }

    /// The price of crossing open ground of weight 1.
    #[inline(always)]
    pub fn distance(&self, from: Point, to: Point) -> u32 {
        if self.view.lattice.is_hex() {
            return STEP * self.view.lattice.steps(from, to) as u32;
        }
        let (dx, dy) = from.gap(to);
        STEP * dx.max(dy) as u32 + (self.diagonal - STEP) * dx.min(dy) as u32
    }
}
