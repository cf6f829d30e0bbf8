//! What one query lays over a view: rectangles to avoid, and zones.
//!
//! An overlay only takes steps away or makes them dearer. So whatever bounds costs on the view from
//! below does so under any overlay.

use super::View;
use super::links::Link;
use super::sight::{Enclosure, Shadows};
use crate::model::bins::Bins;
use crate::model::cells::Cells;
use crate::model::direction::{Direction, Directions, bit, direction_of};
use crate::model::geometry::{Point, Rect};
use crate::model::mover::Mover;
use crate::model::zone::Zone;
use crate::support::lock::Lock;
use crate::support::memory::{Fallible, Grow};

/// What the zones that a position is in add up to.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Zoning {
    pub extra_cost: u32,
    pub halts: bool,
    pub pass_only: bool,
}

/// Its rectangles are in positions.
#[derive(Default)]
pub struct Overlay {
    pub walls: Bins,
    zones: Bins,
    zonings: Vec<Zoning>,
    /// All the zones together.
    pub worst: Zoning,
    /// The cells under `walls`, where the mover is so large that they differ.
    avoided: Bins,
    pub(super) lines: Lock<Lines>,
}

/// The working memory of a query's sight and reach.
#[derive(Default)]
pub(super) struct Lines {
    pub shadows: Shadows,
    pub enclosure: Enclosure,
}

impl Zoning {
    fn and(self, other: Self) -> Self {
        Self {
            extra_cost: self.extra_cost.max(other.extra_cost),
            halts: self.halts | other.halts,
            pass_only: self.pass_only | other.pass_only,
        }
    }
}

impl Overlay {
    /// Begins a query. The overlay serves only this view, until its grid is edited.
    #[inline]
    pub fn lay(&mut self, view: &View, avoid: &[Rect], zones: &[Zone]) -> Fallible {
        self.lines.get_mut().shadows.forget();
        if avoid.is_empty() && zones.is_empty() && self.is_empty() {
            self.worst = Zoning::default();
            return Ok(());
        }
        self.walls.fill(view.bounds(), avoid.iter().map(|&area| view.positions_on(area)))?;
        let cells = if view.size() > 1 { avoid } else { &[] };
        self.avoided.fill(view.bounds(), cells.iter().copied())?;
        self.zones.fill(view.bounds(), zones.iter().map(|zone| view.positions_on(zone.area)))?;
        self.zonings.try_assign(zones.iter().map(|zone| Zoning {
            extra_cost: zone.extra_cost,
            halts: zone.flags & Zone::HALT != 0,
            pass_only: zone.flags & Zone::PASS_ONLY != 0,
        }))?;
        self.worst = self.zonings.iter().copied().fold(Zoning::default(), Zoning::and);
        Ok(())
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.walls.rects().is_empty() && self.zones.rects().is_empty()
    }

    pub(super) fn avoided_cells(&self, view: &View) -> &Bins {
        let is_own = view.size() > 1 && !self.walls.rects().is_empty();
        if is_own { &self.avoided } else { &self.walls }
    }

    #[inline]
    pub fn touches(&self, area: Rect) -> bool {
        !self.is_empty() && (self.walls.any(area, |_| true) || self.zones.any(area, |_| true))
    }

    /// Hands `visit` each zone that overlaps `area`.
    #[inline]
    pub fn visit_zones(&self, area: Rect, mut visit: impl FnMut(Rect, Zoning)) {
        self.zones.visit(area, |number| visit(self.zones.rects()[number], self.zonings[number]));
    }

    #[inline(never)]
    fn zoning(&self, position: Point) -> Zoning {
        let mut sum = Zoning::default();
        self.visit_zones(position.into(), |_, zoning| sum = sum.and(zoning));
        sum
    }

    #[inline(never)]
    fn covers(&self, position: Point) -> bool {
        self.walls.any(position.into(), |_| true)
    }

    /// The neighbours that are covered.
    #[inline(never)]
    fn covered_around(&self, position: Point) -> Directions {
        let (near, mut covered) = (Rect::from(position).inflated(1), 0);
        self.walls.visit(near, |number| {
            for point in self.walls.rects()[number].intersect(near).points() {
                covered |=
                    if point == position { 0 } else { bit(direction_of(position.heading(point))) };
            }
        });
        covered
    }
}

/// A view with a query's overlay on it: all that decides what is legal, and what it costs.
#[derive(Clone, Copy)]
pub struct Overlaid<'a> {
    pub view: &'a View,
    pub overlay: &'a Overlay,
    /// For sight and reach, which are a matter of cells and not of positions.
    pub cells: &'a Cells,
    pub mover: &'a Mover,
}

impl Overlaid<'_> {
    #[inline(always)]
    pub fn has_walls(&self) -> bool {
        !self.overlay.walls.rects().is_empty()
    }

    /// 0 where the position is not walkable.
    #[inline]
    pub fn weight(&self, position: Point) -> u8 {
        if self.has_walls() && self.overlay.covers(position) {
            0
        } else {
            self.view.weight(position)
        }
    }

    #[inline]
    pub fn is_walkable(&self, position: Point) -> bool {
        self.weight(position) != 0
    }

    /// As [`View::exits`]. Halts are left to the caller, who knows where the start is.
    #[inline]
    pub fn exits(&self, position: Point) -> Directions {
        match self.has_walls() {
            true => self.view.exits_without(position, self.overlay.covered_around(position)),
            false => self.view.exits(position),
        }
    }

    #[inline]
    pub fn zoning(&self, position: Point) -> Zoning {
        if self.overlay.zones.rects().is_empty() {
            Zoning::default()
        } else {
            self.overlay.zoning(position)
        }
    }

    /// Whether a path may end here, goals aside.
    #[inline]
    pub fn may_end(&self, position: Point) -> bool {
        self.is_walkable(position) && !self.zoning(position).pass_only
    }

    /// Of a legal step.
    #[inline]
    pub fn step_cost(&self, direction: Direction, to: Point) -> u64 {
        self.view.rules.cost(direction, self.view.weight(to))
            + u64::from(self.zoning(to).extra_cost)
    }

    /// Of one of the view's links, if it is legal.
    pub fn cost_of(&self, link: &Link) -> Option<u64> {
        let extra_cost = || u64::from(self.zoning(link.to).extra_cost);
        self.is_walkable(link.to).then(|| u64::from(link.cost) + extra_cost())
    }

    /// If the mover may take the link with this id, and it leads between these positions.
    pub fn link_cost(&self, id: u32, from: Point, to: Point) -> Option<u64> {
        self.cost_of(self.view.links.find(from, id).filter(|link| link.to == to)?)
    }
}
