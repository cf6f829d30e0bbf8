//! What jump point search needs to cross even ground without looking at it.
//!
//! A trunk reads one byte of *jump-ahead bits* a step, which says whether anything happens there.
//! Only then does it scan a row of bits for how far a ray goes, as in Harabor and Grastien's
//! "Improving jump point search" (2014). Unlike their table of distances, these follow an edit locally.

use super::cross::Cross;
use super::rays::Rays;
use crate::model::direction::*;
use crate::model::geometry::{Point, Rect};
use crate::support::memory::{Fallible, copied, zeroed};
use crate::view::View;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A ray that crosses a multiple of this has its bit set whatever it ends in, which bounds how far
/// back an edit is felt.
const HORIZON: i32 = 512;
/// From this width on, columns are mended side by side.
const WIDE: i32 = 24;
const MENDS_KEPT: usize = 64;

/// Shares of the walkable positions, up to which jumps are quicker than tiles.
const MOST_ROUGH_PERCENT: u64 = 4;
const MOST_CORNERS_PERCENT: u64 = 10;
/// A search among so few is short, and tiles would mostly be swept.
pub const FEW_CORNERS: usize = 1024;

static MADE: AtomicU64 = AtomicU64::new(0);

fn is_at_most(view: &View, count: usize, percent: u64) -> bool {
    count as u64 * 100 <= view.walkable_count() as u64 * percent
}

/// Like the next two, this follows from the cells alone, as determinism demands.
#[inline]
pub fn has_even_weights(view: &View) -> bool {
    is_at_most(view, view.ground.rough_count, MOST_ROUGH_PERCENT)
}

/// Whether jumping pays for a short trip.
#[inline]
pub fn is_mostly_even(view: &View) -> bool {
    !view.lattice.is_hex() && has_even_weights(view)
}

/// Whether jumping pays for any trip.
#[inline]
pub fn favours_jumps(view: &View) -> bool {
    let corners = view.ground.corner_count.saturating_sub(FEW_CORNERS);
    is_mostly_even(view) && is_at_most(view, corners, MOST_CORNERS_PERCENT)
}

pub struct Jumps {
    /// For a ray: it may end at a jump point. For a trunk: this is one, or can go no further.
    pub ahead: Vec<Directions>,
    /// The directions of arrival after which the position has a forced neighbour, or is rough.
    pub forced: Vec<Directions>,
    /// Where a ray ends: at a jump point, or before a wall.
    stops: Rays,
    /// Whether a trunk may end at a jump point. Most move rules allow that only on rough ground.
    pub trunks_turn: bool,
    /// A ring: for each of the latest mends, the positions whose rays it may have changed.
    mends: [Cross; MENDS_KEPT],
    mend_count: u64,
    /// Tells it from every other index, of any grid.
    pub serial: u64,
}

impl Jumps {
    pub fn blank(view: &View) -> Fallible<Self> {
        let len = view.ground.layout.len();
        let (ahead, forced) = (zeroed(len)?, zeroed(len)?);
        Ok(Self {
            ahead,
            forced,
            stops: Rays::new(view.bounds())?,
            trunks_turn: false,
            mends: [Cross::default(); _],
            mend_count: 0,
            serial: MADE.fetch_add(1, Relaxed),
        })
    }

    pub fn try_clone(&self) -> Fallible<Self> {
        let (ahead, forced) = (copied(&self.ahead)?, copied(&self.forced)?);
        Ok(Self { ahead, forced, stops: self.stops.try_clone()?, ..*self })
    }

    /// How many steps a ray takes whose first one is legal.
    #[inline(always)]
    pub fn ray_length(&self, from: Point, ray: Direction) -> i32 {
        self.stops.bits.clear_run(self.stops.address(ray, from) + 1, usize::MAX) as i32 + 1
    }

    /// Follows a change to the weights inside `changed`.
    pub fn mend(&mut self, view: &View, changed: Rect) {
        if changed.is_empty() {
            return;
        }
        self.trunks_turn = view.ground.rough_count > 0 || view.rules.cuts_corners();
        let area = view.ground.layout.near(changed);
        self.mends[self.mend_count as usize % MENDS_KEPT] =
            Cross::through(area, self.upstream(view, area));
        self.mend_count = self.mend_count.wrapping_add(1);
        self.mark_jump_points(view, area);
        for ray in each(view.rules.pruning.rays) {
            match ray {
                EAST | WEST => area.rows().for_each(|y| self.carry_along(view, area, y, ray)),
                _ if area.width < WIDE => {
                    area.columns().for_each(|x| self.carry_along(view, area, x, ray))
                }
                _ => self.carry_up_columns(view, area, ray),
            }
        }
    }

    pub fn mend_count(&self) -> u64 {
        self.mend_count
    }

    /// `None` where some are no longer known.
    pub fn mended_since(&self, count: u64) -> Option<impl ExactSizeIterator<Item = Cross>> {
        let unseen = self.mend_count.wrapping_sub(count);
        let mend = move |later| self.mends[(count as usize).wrapping_add(later) % MENDS_KEPT];
        (unseen <= MENDS_KEPT as u64).then(|| (0..unseen as usize).map(mend))
    }

    /// Holds `area` and the start of each ray that runs into it.
    pub fn upstream(&self, view: &View, area: Rect) -> Rect {
        let (grid, rays) = (view.bounds(), view.rules.pruning.rays);
        let behind = |ray, first: Point, room: i32| {
            if rays & bit(ray) == 0 {
                return 0;
            }
            let clear =
                self.stops.bits.clear_run_below(self.stops.address(ray, first), room as usize);
            room.min(clear as i32 + 1)
        };
        let across = |ray, x, room| {
            area.rows().map(|y| behind(ray, Point::new(x, y), room)).fold(0, i32::max)
        };
        let down = |ray, y, room| {
            area.columns().map(|x| behind(ray, Point::new(x, y), room)).fold(0, i32::max)
        };
        let (left, top) = (across(EAST, area.x, area.x), down(SOUTH, area.y, area.y));
        let right = across(WEST, area.right() - 1, grid.width - area.right());
        let bottom = down(NORTH, area.bottom() - 1, grid.height - area.bottom());
        Rect::new(
            area.x - left,
            area.y - top,
            left + area.width + right,
            top + area.height + bottom,
        )
    }

    fn mark_jump_points(&mut self, view: &View, area: Rect) {
        let (ground, rules) = (&view.ground, view.rules.pruning);
        self.stops.fill(area, false);
        for (y, span) in area.rows().zip(ground.layout.spans(area)) {
            for (x, index) in area.columns().zip(span) {
                let around = ground.around[index];
                let walkable = u8::from(ground.weight[index] != 0).wrapping_neg();
                let rough = u8::from(ground.rough[index] != 0).wrapping_neg();
                self.forced[index] = (rules.forced[usize::from(around)] | rough) & walkable;

                let ends = (self.forced[index] | !view.exits_at(index)) & walkable;
                self.ahead[index] = self.ahead[index] & rules.rays | ends & rules.trunks;
                for ray in each(ends & rules.rays) {
                    let address = self.stops.address(ray, Point::new(x, y));
                    self.stops.bits.set(address);
                }
            }
        }
    }

    /// Carries jump-ahead bits back along a row or a column: through `area`, and on to the stop before it.
    #[inline(never)]
    fn carry_along(&mut self, view: &View, area: Rect, line: i32, ray: Direction) {
        let (layout, (dx, dy)) = (view.ground.layout, HEADINGS[ray]);
        let (inside, whole) = match dx {
            0 => (area.rows(), layout.area.rows()),
            _ => (area.columns(), layout.area.columns()),
        };
        // `room` ends at the grid's edge, or at the horizon.
        let (head, tail, room) = match dx + dy {
            1 => (inside.end - 1, inside.start, inside.start % HORIZON),
            _ => (
                inside.start,
                inside.end - 1,
                (whole.end - inside.end).min(HORIZON - 1 - inside.end % HORIZON),
            ),
        };
        let point = |at| if dx == 0 { Point::new(line, at) } else { Point::new(at, line) };
        let (ahead, around) = (&mut self.ahead[..], &view.ground.around[..]);
        let mut index = layout.neighbour(layout.index(point(head)), ray);
        let mut carried = ahead[index] | self.forced[index];
        for steps in 0..inside.len() as i32 {
            index = layout.neighbour(index, opposite(ray));
            let own = (carried | at_horizon(head - steps * (dx + dy))) & around[index] & bit(ray);
            ahead[index] = ahead[index] & !bit(ray) | own;
            carried = own | self.forced[index];
        }

        let behind = layout.neighbour(index, opposite(ray));
        if (carried & around[behind] ^ ahead[behind]) & bit(ray) == 0 {
            return;
        }
        // Up to the stop all positions agree. Walls are among them, whose bits are never read.
        let clear =
            self.stops.bits.clear_run_below(self.stops.address(ray, point(tail)), room as usize);
        for steps in 0..(clear + 1).min(room as usize) {
            index = layout.neighbour(index, opposite(ray));
            let own = if steps < clear { carried } else { carried & around[index] };
            ahead[index] = ahead[index] & !bit(ray) | own & bit(ray);
        }
    }

    /// The same for all columns of `area`, a row at a time, as they lie in memory.
    fn carry_up_columns(&mut self, view: &View, area: Rect, ray: Direction) {
        let (layout, forward) = (view.ground.layout, HEADINGS[ray].1);
        let mut y = if ray == SOUTH { area.bottom() - 1 } else { area.y };
        while layout.area.rows().contains(&y) {
            let (row, next) =
                (layout.span(y, area.columns()), layout.span(y + forward, area.columns()));
            let (around, forced) = (&view.ground.around[row.clone()], &self.forced[next.clone()]);
            let Ok([row, next]) = self.ahead.get_disjoint_mut([row, next]) else {
                unreachable!("two rows never overlap")
            };
            let mut changes = 0;
            for ((own, next), (around, forced)) in
                row.iter_mut().zip(next).zip(around.iter().zip(forced))
            {
                let change = ((*next | forced | at_horizon(y)) & around ^ *own) & bit(ray);
                *own ^= change;
                changes |= change;
            }
            if changes == 0 && !area.rows().contains(&y) {
                break;
            }
            y -= forward;
        }
    }
}

fn at_horizon(coordinate: i32) -> Directions {
    if coordinate & (HORIZON - 1) == HORIZON - 1 { !0 } else { 0 }
}
