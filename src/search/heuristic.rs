//! The heuristic that needs no preparation: the cost to a goal if nothing were in the way, and all
//! ground were as light as the lightest.
//!
//! That is the octile distance, or on hexes the steps, to the nearest of a few *anchors*: boxes
//! round the goals, and the starts of links that are shortcuts, each with a lower bound on what is
//! left from there. Distances obey the triangle inequality, so it is admissible and consistent.

use crate::lanes::{Cost, Lanes, Row};
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::model::lattice::Lattice;
use crate::support::memory::{Fallible, Grow};
use crate::view::View;
use crate::view::links::{Link, Shortcuts};

/// More goals than this share a box for each direction from the start.
const GOAL_BOXES: usize = 8;
const MOST_ANCHORS: usize = 32;

/// A box on the axes of axial coordinates and, for hexes, their sum.
#[derive(Clone, Copy)]
struct Anchor {
    low: [i32; 3],
    high: [i32; 3],
    rest: u64,
}

#[derive(Default)]
pub struct Heuristic {
    lattice: Lattice,
    /// What a step costs on the lightest ground, and how much more a diagonal one does.
    straight: u64,
    slant: u64,
    anchors: Vec<Anchor>,
    /// No way through a link that has no anchor costs less.
    cap: u64,
    /// Working memory: links that may yet get an anchor, with their bounds.
    candidates: Vec<(u64, Link)>,
}

/// The usual heuristic, in a form that stays in registers: one box on squares.
#[derive(Clone, Copy)]
pub struct Octile {
    area: Rect,
    straight: u64,
    slant: u64,
}

impl Octile {
    #[inline(always)]
    pub fn at(self, position: Point) -> u64 {
        let (dx, dy) = self.area.gap(position.into());
        self.straight * dx.max(dy) as u64 + self.slant * dx.min(dy) as u64
    }
}

impl Heuristic {
    /// `base` is taken off every goal's cost. Without goals the estimate is 0.
    pub fn aim(&mut self, view: &View, start: Point, goals: Goals, base: u64) -> Fallible {
        let rules = view.rules.at_weight(view.lightest());
        self.lattice = view.lattice;
        self.straight = rules.straight;
        self.slant = rules.diagonal - rules.straight;
        self.cap = if goals.len() == 0 { 0 } else { u64::MAX };
        self.anchors.clear();
        self.anchors.try_hold(MOST_ANCHORS)?;
        if goals.len() <= GOAL_BOXES {
            goals.iter().for_each(|goal| self.add(goal.bounds(), goal.cost - base));
        } else {
            let mut groups = [(Rect::default(), u64::MAX); GOAL_BOXES];
            for goal in goals.iter() {
                let (area, cost) = &mut groups[octant(start, goal.core.corner())];
                *area = area.union(goal.bounds());
                *cost = goal.cost.min(*cost);
            }
            for (area, cost) in groups.into_iter().filter(|(area, _)| !area.is_empty()) {
                self.add(area, cost - base);
            }
        }
        if view.links.is_empty() || goals.len() == 0 {
            Ok(())
        } else {
            self.add_links(view, start, goals)
        }
    }

    #[inline(never)]
    fn add(&mut self, area: Rect, rest: u64) {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let corners = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        let [a, b, c, d] = corners.map(|corner| self.axes(corner.into()));
        let low = std::array::from_fn(|n| a[n].min(b[n]).min(c[n]).min(d[n]));
        let high = std::array::from_fn(|n| a[n].max(b[n]).max(c[n]).max(d[n]));
        self.anchors.push(Anchor { low, high, rest });
    }

    /// Dijkstra's algorithm from the goals back over the links, with nothing in the way between
    /// them. A link that is no better than walking from its start needs no anchor.
    #[inline(never)]
    fn add_links(&mut self, view: &View, start: Point, goals: Goals) -> Fallible {
        let shortcuts = &view.shortcuts;
        // Ways that cost more than this are too far off for a sharper bound on them to matter.
        let horizon = 2 * self.at(start);
        if shortcuts.count > Shortcuts::FEW {
            // With so many, only the cheapest way through any is worked out.
            let all = goals.iter().fold(Rect::default(), |all, goal| all.union(goal.bounds()));
            let mut radius = 4;
            loop {
                let near = view.links.arriving(all.inflated(radius).intersect(view.bounds()));
                let near = near.filter(|link| view.is_shortcut(link));
                let within = near.map(|link| u64::from(link.cost) + self.at(link.to)).min();
                let beyond = shortcuts.cheapest + radius as u64 * self.straight;
                if within.unwrap_or(u64::MAX).min(horizon) <= beyond || radius > 1 << 14 {
                    self.cap = within.unwrap_or(u64::MAX).min(beyond);
                    return Ok(());
                }
                radius *= 2;
            }
        }
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.try_assign(shortcuts.few.iter().map(|&link| (u64::MAX, link)))?;
        let mut known = 0;
        loop {
            let new = &self.anchors[std::mem::replace(&mut known, self.anchors.len())..];
            for (bound, link) in &mut candidates {
                *bound = (u64::from(link.cost) + self.nearest(new, link.to)).min(*bound);
            }
            let Some(best) = (0..candidates.len()).min_by_key(|&n| candidates[n].0) else { break };
            let (bound, link) = candidates.swap_remove(best);
            if bound >= horizon || known == MOST_ANCHORS {
                self.cap = bound;
                break;
            }
            if bound < self.at(link.from) {
                self.add(link.from.into(), bound);
            }
        }
        self.candidates = candidates;
        Ok(())
    }

    #[inline(always)]
    fn axes(&self, position: Point) -> [i32; 3] {
        let Point { x, y } = self.lattice.axial(position);
        [x, y, if self.lattice.is_hex() { x + y } else { 0 }]
    }

    #[inline(always)]
    fn nearest(&self, anchors: &[Anchor], position: Point) -> u64 {
        let own = self.axes(position);
        anchors.iter().fold(1 << 62, |least, anchor| {
            let [x, y, sum] = std::array::from_fn(|n| {
                (anchor.low[n] - own[n]).max(own[n] - anchor.high[n]).max(0) as u64
            });
            least.min(self.straight * x.max(y).max(sum) + self.slant * x.min(y) + anchor.rest)
        })
    }

    #[inline(never)]
    pub fn at(&self, position: Point) -> u64 {
        self.nearest(&self.anchors, position).min(self.cap)
    }

    pub fn as_octile(&self) -> Option<Octile> {
        let [Anchor { low, high, rest: 0 }] = self.anchors[..] else { return None };
        let area = Rect::spanning(low[0]..high[0] + 1, low[1]..high[1] + 1);
        let is_plain = self.cap == u64::MAX && !self.lattice.is_hex();
        is_plain.then_some(Octile { area, straight: self.straight, slant: self.slant })
    }

    /// About how many steps are left from a position.
    #[inline(never)]
    pub fn steps_from(&self, position: Point) -> u64 {
        self.nearest(&self.anchors, position) / self.straight
    }

    /// The same, up to `most`, for sixteen positions from `first` on.
    #[inline(always)]
    pub fn along<C: Cost, L: Lanes<C>>(&self, first: Point, heading: (i32, i32), most: u64) -> L {
        let mut own = [Row::ZERO; 3];
        if self.lattice.is_hex() {
            for lane in 0..own[0].len() {
                let axes = self.axes(first.advanced(heading, lane as i32));
                (0..3).for_each(|n| own[n][lane] = axes[n].into());
            }
        } else {
            let lanes = L::widen(&std::array::from_fn(|lane| lane as u8));
            own[0] = if heading.0 == 0 {
                L::splat(first.x.into())
            } else {
                lanes.add(L::splat(first.x.into()))
            }
            .row();
            own[1] = if heading.1 == 0 {
                L::splat(first.y.into())
            } else {
                lanes.add(L::splat(first.y.into()))
            }
            .row();
        }
        // More steps than this cost more than `most`, and might overflow.
        let enough = L::splat(C::saturating(most / self.straight));
        let (straight, slant) =
            (L::splat(C::saturating(self.straight)), L::splat(C::saturating(self.slant)));
        let mut least = L::splat(C::saturating(self.cap.min(most)));
        for anchor in &self.anchors {
            let mut gaps = [L::splat(C::ZERO); 3];
            for n in 0..if self.lattice.is_hex() { 3 } else { 2 } {
                let below = L::splat(anchor.low[n].into()).sub(L::load(&own[n]));
                let above = L::load(&own[n]).sub(L::splat(anchor.high[n].into()));
                gaps[n] = gaps[n].max(below).max(above).min(enough);
            }
            let [x, y, sum] = gaps;
            let distance = x.max(y).max(sum).mul(straight).add(x.min(y).mul(slant));
            least = least.min(distance.add(L::splat(C::saturating(anchor.rest.min(most)))));
        }
        least
    }
}

fn octant(from: Point, to: Point) -> usize {
    let (dx, dy) = from.gap(to);
    usize::from(to.x < from.x) * 4 + usize::from(to.y < from.y) * 2 + usize::from(dx < dy)
}
