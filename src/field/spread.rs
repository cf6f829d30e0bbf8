//! Spreads the costs that have fallen in a sheet through the rest of it.
//!
//! A sweep costs the same however few costs it lowers. So a narrow front, as in a corridor or where
//! a tile is visited again, is followed a position at a time, first in, first out (Moore, "The
//! Shortest Path Through a Maze", 1959). Once it widens, the sweep takes over. Both end where no
//! step can lower a cost, so which of them ran does not show.

use super::Sheet;
use super::snapshot::Snapshot;
use crate::lanes::{Cost, Kernel, Lanes};
use crate::model::direction::each;
use crate::support::memory::{Boxed, Fallible};
use crate::tile::{Flow, Page, Places, SIDE, StepCosts, beside};
use crate::view::rules::StepRules;

/// A sweep is quicker than following more positions than this at once, or in all.
const WIDEST_FRONT: usize = 6;
const LONGEST_WALK: usize = 128;

pub struct Spreader<C> {
    rules: StepRules,
    flow: Flow,
    /// Dearer costs are dropped.
    ceiling: C,
    pub has_passed_ceiling: bool,
    step_costs: Boxed<StepCosts<C>>,
}

impl<C: Cost> Spreader<C> {
    #[inline(always)]
    pub fn new(rules: StepRules, flow: Flow, ceiling: C) -> Fallible<Self> {
        let step_costs = Boxed::with(StepCosts::default)?;
        Ok(Self { rules, flow, ceiling, has_passed_ceiling: false, step_costs })
    }

    /// Gives the sheet's news, which include all that this lowers.
    #[inline]
    pub fn spread(&mut self, sheet: &mut Sheet<C>) -> Places {
        if sheet.fallen.len() > WIDEST_FRONT || !self.walk(sheet) {
            self.sweep(sheet);
        }
        sheet.fallen = Places::NONE;
        std::mem::replace(&mut sheet.news, Places::NONE)
    }

    #[inline]
    fn sweep(&mut self, sheet: &mut Sheet<C>) {
        let Sheet { costs, news, snapshot: Snapshot { steps, zones, .. }, .. } = sheet;
        let mut swept = *costs;
        self.step_costs.load(&self.rules, steps, zones.as_deref(), self.flow);
        self.step_costs.sweep(&mut swept);
        let (lowered, was_too_dear) = C::run(Adopt { costs, swept: &swept, ceiling: self.ceiling });
        self.has_passed_ceiling |= was_too_dear;
        *news = *news | lowered;
    }

    /// Says whether it got to the end.
    #[inline]
    fn walk(&mut self, sheet: &mut Sheet<C>) -> bool {
        let mut queue = [0_u8; LONGEST_WALK + 8];
        let mut head = 0;
        let mut tail = 0;
        sheet.fallen.for_each(|place| {
            queue[tail] = place as u8;
            tail += 1;
        });
        while head < tail {
            if tail - head > WIDEST_FRONT || tail > LONGEST_WALK {
                return false;
            }
            let place = usize::from(queue[head]);
            head += 1;
            let cost = sheet.costs.get(place).widened();
            let is_forward = self.flow == Flow::Forward;
            let snapshot = &sheet.snapshot;
            let downstream =
                if is_forward { snapshot.steps.exits(place) } else { snapshot.entries(place) };
            for direction in each(downstream) {
                let next = beside(place, direction);
                let snapshot = &sheet.snapshot;
                let entered = if is_forward { next } else { place };
                let offer =
                    C::saturating(cost + snapshot.step_cost(&self.rules, direction, entered));
                if offer >= sheet.costs.get(next) {
                    continue;
                } else if offer > self.ceiling {
                    self.has_passed_ceiling = true;
                    continue;
                }
                sheet.lower(next, offer);
                queue[tail] = next as u8;
                tail += 1;
            }
        }
        true
    }
}

/// Takes over the swept costs up to `ceiling`. Gives the places that were lowered, and whether any
/// cost was left out.
struct Adopt<'a, C> {
    costs: &'a mut Page<C>,
    swept: &'a Page<C>,
    ceiling: C,
}

impl<C: Cost> Kernel<C> for Adopt<'_, C> {
    type Output = (Places, bool);

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> Self::Output {
        let (infinite, ceiling) = (L::splat(C::INFINITY), L::splat(self.ceiling));
        let (mut lowered, mut rise) = ([0; SIDE], L::splat(C::ZERO));
        for (y, row) in self.costs.0.iter_mut().enumerate() {
            let swept = L::load(&self.swept.0[y]);
            let kept = swept.min(ceiling).if_equal(swept, swept, infinite);
            lowered[y] = kept.below(L::load(row));
            *row = kept.row();
            rise = rise.max(kept.sub(swept));
        }
        (Places::of_rows(lowered), L::splat(C::ZERO).below(rise) != 0)
    }
}
