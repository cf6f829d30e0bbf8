//! A tile's table: the cheapest cost within it between each two ports of its border, and the way.
//!
//! This is the local distance database of Block A* (Yap and others, "Block A*: database-driven
//! search with applications in any-angle path-planning", 2011), made from the map as it is. A table
//! is only a memo: it holds just what sweeping the tile gives, so no result shows whether one was used.

use super::bundle::{Bundle, spread};
use super::{Border, Flow, Place, Port, SIDE, StepCosts, TileSteps, beside, place_of};
use crate::lanes::{Cost, Kernel, Lanes, Row};
use crate::model::direction::Direction;
use crate::support::bits::ones;
use crate::support::cpu::{prefetch, prefetch_far};
use crate::support::memory::Zeroable;
use crate::support::tally::{self, Work};
use crate::view::rules::StepRules;

const PORTS: usize = 4 * SIDE;
/// The positions on the border.
const STOPS: usize = PORTS - 4;
/// A direction takes three bits, so three bytes hold those of so many places.
const PLACES_PER_GROUP: usize = 8;
const GROUPS: usize = SIDE * SIDE / PLACES_PER_GROUP;

/// For each port, the number of its position: the two ports of a corner share one.
static STOP_OF: [u8; PORTS] = {
    let (mut stops, mut by_place, mut count, mut port) = ([0; PORTS], [0; SIDE * SIDE], 0, 0);
    while port < PORTS {
        if by_place[place_of(port)] == 0 {
            count += 1;
            by_place[place_of(port)] = count;
        }
        stops[port] = by_place[place_of(port)] - 1;
        port += 1;
    }
    stops
};

#[inline(always)]
fn stop(port: Port) -> usize {
    usize::from(STOP_OF[port % PORTS])
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Table {
    /// For each side and port: its weight if the port before it can step to it, else 0; and the same
    /// for the port after it.
    along: [[[u8; SIDE]; 2]; 4],
    /// By the stop at which the way starts.
    costs: [Border<i32>; STOPS],
    /// By the stop at which it ends: the next step from each place.
    steps: [[[u8; 3]; GROUPS]; STOPS],
}

#[allow(unsafe_code)]
// SAFETY: it is nothing but integers.
unsafe impl Zeroable for Table {}

impl Table {
    pub fn fill(&mut self, rules: &StepRules, steps: &TileSteps) {
        tally::count(Work::Table);
        let mut costs = StepCosts::default();
        costs.load(rules, steps, None, Flow::Backward);
        for side in 0..4 {
            let mut bundle = [Row::INFINITE; SIDE * SIDE];
            (0..SIDE).for_each(|lane| bundle[place_of(side * SIDE + lane)][lane] = 0);
            spread(&costs, &mut bundle);
            (0..PORTS).for_each(|from| self.costs[stop(from)][side] = bundle[place_of(from)]);
            self.along[side] = [(SIDE - 1, 1 - side % 2), (1, 3 - side % 2)].map(|(turn, step)| {
                std::array::from_fn(|to| {
                    let [from, to] =
                        [(to + turn) % SIDE, to].map(|lane| place_of(side * SIDE + lane));
                    steps.weight(to) * (steps.exits(from) >> step & 1)
                })
            });
            i32::run(NextSteps { costs: &costs, bundle: &bundle, side, steps: &mut self.steps });
        }
    }

    #[inline(always)]
    pub fn cost(&self, from: Port, to: Port) -> i32 {
        self.costs[stop(from)][to / SIDE % 4][to % SIDE]
    }

    /// The step that [`StepCosts::source`] gives after a backward sweep from `to`.
    #[inline(always)]
    pub fn step(&self, from: Place, to: Port) -> Direction {
        let [a, b, c] = self.steps[stop(to)][from / PLACES_PER_GROUP % GROUPS];
        (u32::from_le_bytes([a, b, c, 0]) >> (from % PLACES_PER_GROUP * 3)) as Direction % 8
    }

    /// The ports of a side that no step along it reaches as cheaply. The others need not be carried
    /// into the tile beyond, which has that step too.
    #[inline(always)]
    pub fn own_entries<C: Cost, L: Lanes<C>>(&self, side: Direction, g: L, straight: C) -> u16 {
        let ([before, _, after], zero) = (g.neighbours(), L::splat(C::ZERO));
        let mut entries = u16::MAX;
        for (neighbours, weights) in [before, after].into_iter().zip(&self.along[side]) {
            let step = L::widen(weights).mul(L::splat(straight));
            entries &= g.below(neighbours.add(step)) | !zero.below(step);
        }
        entries
    }

    /// Asks for what `forward` will read. Waiting for memory is most of a search's time.
    #[inline(always)]
    pub fn prefetch(&self, seeds: u64) {
        if seeds & seeds.wrapping_sub(1) != 0 {
            (0..2).for_each(|half| prefetch_far(&self.along[2 * half]));
        }
        for seed in ones(seeds) {
            self.costs[stop(seed)].iter().for_each(prefetch_far);
        }
    }

    #[inline(always)]
    pub fn prefetch_steps(&self, to: Port) {
        [0, GROUPS / 2, GROUPS - 1]
            .into_iter()
            .for_each(|group| prefetch(&self.steps[stop(to)], group));
    }

    /// The least cost to each port, given those to the `seeds`.
    #[inline(always)]
    pub fn forward<C: Cost, L: Lanes<C>>(&self, border: [&Row<C>; 4], seeds: u64) -> [L; 4] {
        let mut least = [L::splat(C::INFINITY); 4];
        for seed in ones(seeds) {
            let cost = L::splat(border[seed / SIDE % 4][seed % SIDE]);
            for (least, onward) in least.iter_mut().zip(&self.costs[stop(seed)]) {
                *least = least.min(cost.add(L::load(&C::of_narrow(onward))));
            }
        }
        least
    }
}

#[cfg(test)]
impl Table {
    /// Holds it against what a sweep of these steps gives.
    pub fn validate(&self, rules: &StepRules, steps: &TileSteps) {
        let mut costs = StepCosts::default();
        costs.load(rules, steps, None, Flow::Backward);
        for to in 0..PORTS {
            let mut page = super::Page::INFINITE;
            page.lower(place_of(to), 0);
            costs.sweep(&mut page);
            for from in 0..PORTS {
                let (place, cost) = (place_of(from), page.get(place_of(from)));
                assert_eq!(self.cost(from, to), cost, "from port {from} to {to}");
                if cost > 0 && cost < i32::INFINITY {
                    assert_eq!(Some(self.step(place, to)), costs.source(&page, place));
                }
            }
        }
    }
}

struct NextSteps<'a> {
    costs: &'a StepCosts<i32>,
    bundle: &'a Bundle,
    side: Direction,
    steps: &'a mut [[[u8; 3]; GROUPS]; STOPS],
}

impl Kernel<i32> for NextSteps<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<i32>>(self) {
        for group in 0..GROUPS {
            let mut packed = L::splat(0);
            for place in (group * PLACES_PER_GROUP..(group + 1) * PLACES_PER_GROUP).rev() {
                // Where no other step fits, the last one does, or none is ever asked for.
                let (own, mut step) = (L::load(&self.bundle[place]), L::splat(7));
                for to in [6, 5, 4, 3, 2, 1, 0] {
                    let rest = L::load(&self.bundle[beside(place, to)]);
                    let cost = rest.add(L::splat(self.costs.from(place, to)));
                    step = cost.if_equal(own, L::splat(to as i32), step);
                }
                packed = packed.shl(3).add(step);
            }
            for (lane, packed) in packed.row().0.into_iter().enumerate() {
                let [a, b, c, _] = packed.to_le_bytes();
                self.steps[stop(self.side * SIDE + lane)][group] = [a, b, c];
            }
        }
    }
}
