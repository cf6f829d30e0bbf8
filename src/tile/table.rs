//! A tile's table: the cheapest cost within it between each two ports of its border, and the way.
//!
//! This is the local distance database of Block A* (Yap and others, "Block A*: database-driven
//! search with applications in any-angle path-planning", 2011), made from the map as it is. A table
//! is only a memo: it holds just what sweeping the tile gives, so no result shows whether one was used.

use super::bundle::{Bundle, spread};
use super::packing::{Packing, Pairs};
use super::{Flow, Place, Port, SIDE, StepCosts, TileSteps, beside, place_of};
use crate::lanes::{Cost, Kernel, Lanes, Row};
use crate::model::direction::Direction;
use crate::support::bits::ones;
use crate::support::cpu::{prefetch, prefetch_far};
use crate::support::memory::{Boxed, Fallible, Zeroable, filled};
use crate::support::tally::{self, Work};
use crate::view::rules::StepRules;

const PORTS: usize = 4 * SIDE;
/// The positions on the border.
const STOPS: usize = PORTS - 4;
/// A direction takes three bits, so three bytes hold those of so many places.
const PLACES_PER_GROUP: usize = 8;
const GROUPS: usize = SIDE * SIDE / PLACES_PER_GROUP;

/// For each side, a bit for each row that it lies in.
const SEEDED_ROWS: [u16; 4] = [u16::MAX, 1 << (SIDE - 1), u16::MAX, 1];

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

/// By the stop at which the way starts, and the side on which it ends.
type Costs = [[Pairs; 4]; STOPS];

/// What the two bytes of half a cost are worth.
const HALF: [i16; 2] = [1, 256];

/// What every table keeps.
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct TableBody {
    /// For each side and port: its weight if the port before it can step to it, else 0; and the same
    /// for the port after it.
    along: [[[u8; SIDE]; 2]; 4],
    /// Packed or, where they do not fit, their low halves.
    costs: Costs,
    /// By the stop at which it ends: the next step from each place.
    steps: [[[u8; 3]; GROUPS]; STOPS],
}

/// The rest of a table whose costs cannot be packed.
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub struct HighHalves(Costs);

#[allow(unsafe_code)]
// SAFETY: it is nothing but integers.
unsafe impl Zeroable for TableBody {}
#[allow(unsafe_code)]
// SAFETY: as above.
unsafe impl Zeroable for HighHalves {}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub body: &'a TableBody,
    pub high_halves: Option<&'a HighHalves>,
    /// Those of the packing.
    pub prices: [i16; 2],
}

/// The working memory of filling a table, which is too large for a game's stack.
#[derive(Default)]
pub struct Workbench {
    costs: StepCosts<i32>,
    bundle: Vec<Row<i32>>,
}

impl Workbench {
    pub fn new() -> Fallible<Boxed<Self>> {
        let mut bench = Boxed::with(Self::default)?;
        bench.bundle = filled(SIDE * SIDE, Row::INFINITE)?;
        Ok(bench)
    }
}

impl TableBody {
    /// If the costs cannot be packed, it has `with_halves` find room for their high halves and pass
    /// that on, and say whether it could. Says whether there is a table.
    pub fn fill(
        &mut self,
        rules: &StepRules,
        steps: &TileSteps,
        bench: &mut Workbench,
        packing: Option<Packing>,
        with_halves: impl FnOnce(&mut dyn FnMut(&mut HighHalves) -> bool) -> bool,
    ) -> bool {
        tally::count(Work::Table);
        bench.costs.load(rules, steps, None, Flow::Backward);
        for (side, along) in self.along.iter_mut().enumerate() {
            *along = [(SIDE - 1, 1 - side % 2), (1, 3 - side % 2)].map(|(turn, step)| {
                std::array::from_fn(|to| {
                    let [from, to] =
                        [(to + turn) % SIDE, to].map(|lane| place_of(side * SIDE + lane));
                    steps.weight(to) * (steps.exits(from) >> step & 1)
                })
            });
        }
        packing.is_some_and(|packing| self.fill_sides(bench, Form::Packed(packing)))
            || with_halves(&mut |high| self.fill_sides(bench, Form::Halved(high)))
    }

    /// Says whether all costs fit the form.
    #[inline(never)]
    fn fill_sides(&mut self, bench: &mut Workbench, mut form: Form) -> bool {
        let costs = &bench.costs;
        let bundle: &mut Bundle = bench.bundle.first_chunk_mut().expect("a row for each place");
        for side in 0..4 {
            bundle.fill(Row::INFINITE);
            (0..SIDE).for_each(|lane| bundle[place_of(side * SIDE + lane)][lane] = 0);
            spread(costs, bundle, SEEDED_ROWS[side]);
            if !i32::run(KeepCosts { costs: &mut self.costs, bundle, side, form: &mut form }) {
                return false;
            }
            i32::run(NextSteps { costs, bundle, side, steps: &mut self.steps });
        }
        true
    }
}

/// Writes the costs to one side, and says whether they fit the form.
struct KeepCosts<'a, 'b> {
    costs: &'a mut Costs,
    bundle: &'a Bundle,
    side: Direction,
    form: &'a mut Form<'b>,
}

impl Kernel<i32> for KeepCosts<'_, '_> {
    type Output = bool;

    /// The compiler makes the vector code.
    #[inline(always)]
    fn run<L: Lanes<i32>>(self) -> bool {
        let Self { costs, bundle, side, form } = self;
        let mut fits = true;
        for from in 0..PORTS {
            let (whole, own) = (&bundle[place_of(from)], &mut costs[stop(from)][side]);
            match form {
                Form::Packed(packing) => fits &= packing.pack(whole, own),
                Form::Halved(high) => {
                    *own = whole.map(|cost| (cost as u16).to_le_bytes());
                    high.0[stop(from)][side] =
                        whole.map(|cost| ((cost >> 16) as u16).to_le_bytes());
                }
            }
        }
        fits
    }
}

enum Form<'a> {
    Packed(Packing),
    Halved(&'a mut HighHalves),
}

impl Table<'_> {
    #[inline(always)]
    pub fn cost<C: Cost>(&self, from: Port, to: Port) -> C {
        let price = |costs: &Costs, [first, second]: [i16; 2]| {
            let [a, b] = costs[stop(from)][to / SIDE % 4][to % SIDE];
            i32::from(a) * i32::from(first) + i32::from(b) * i32::from(second)
        };
        let (cost, no_way) = match self.high_halves {
            None => (price(&self.body.costs, self.prices), Packing::no_way(self.prices)),
            Some(high) => {
                (price(&high.0, HALF) << 16 | price(&self.body.costs, HALF), i32::INFINITY)
            }
        };
        if cost == no_way { C::INFINITY } else { cost.into() }
    }

    /// The step that [`StepCosts::source`] gives after a backward sweep from `to`.
    #[inline(always)]
    pub fn step(&self, from: Place, to: Port) -> Direction {
        let [a, b, c] = self.body.steps[stop(to)][from / PLACES_PER_GROUP % GROUPS];
        (u32::from_le_bytes([a, b, c, 0]) >> (from % PLACES_PER_GROUP * 3)) as Direction % 8
    }

    /// The ports of a side that no step along it reaches as cheaply. The others need not be carried
    /// into the tile beyond, which has that step too.
    #[inline(always)]
    pub fn own_entries<C: Cost, L: Lanes<C>>(&self, side: Direction, g: L, straight: C) -> u16 {
        let ([before, _, after], zero) = (g.neighbours(), L::splat(C::ZERO));
        let mut entries = u16::MAX;
        for (neighbours, weights) in [before, after].into_iter().zip(&self.body.along[side]) {
            let step = L::widen(weights).mul(L::splat(straight));
            entries &= g.below(neighbours.add(step)) | !zero.below(step);
        }
        entries
    }

    /// Asks for what `forward` will read. Waiting for memory is most of a search's time.
    #[inline(always)]
    pub fn prefetch(&self, seeds: u64) {
        if seeds & seeds.wrapping_sub(1) != 0 {
            (0..2).for_each(|half| prefetch_far(&self.body.along[2 * half]));
        }
        for seed in ones(seeds) {
            for costs in [&self.body.costs].into_iter().chain(self.high_halves.map(|high| &high.0))
            {
                costs[stop(seed)].iter().step_by(2).for_each(prefetch_far);
            }
        }
    }

    #[inline(always)]
    pub fn prefetch_steps(&self, to: Port) {
        [0, GROUPS / 2, GROUPS - 1]
            .into_iter()
            .for_each(|group| prefetch(&self.body.steps[stop(to)], group));
    }

    /// The least cost to each port, given those to the `seeds`.
    #[inline(always)]
    pub fn forward<C: Cost, L: Lanes<C>>(&self, border: [&Row<C>; 4], seeds: u64) -> [L; 4] {
        let mut least = [L::splat(C::INFINITY); 4];
        let (costs, infinite) = (&self.body.costs, L::splat(C::INFINITY));
        if let Some(high) = self.high_halves {
            for seed in ones(seeds) {
                let cost = L::splat(border[seed / SIDE % 4][seed % SIDE]);
                for (side, least) in least.iter_mut().enumerate() {
                    let upper = L::price(&high.0[stop(seed)][side], HALF).shl(16);
                    let onward = upper.add(L::price(&costs[stop(seed)][side], HALF));
                    let no_way = L::splat(i32::INFINITY.into());
                    *least = least.min(onward.if_equal(no_way, infinite, cost.add(onward)));
                }
            }
            return least;
        }
        let no_way = L::splat(Packing::no_way(self.prices).into());
        for seed in ones(seeds) {
            let cost = L::splat(border[seed / SIDE % 4][seed % SIDE]);
            for (least, pairs) in least.iter_mut().zip(&costs[stop(seed)]) {
                let onward = L::price(pairs, self.prices);
                *least = least.min(onward.if_equal(no_way, infinite, cost.add(onward)));
            }
        }
        least
    }
}

#[cfg(test)]
impl Table<'_> {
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
                assert_eq!(self.cost::<i32>(from, to), cost, "from port {from} to {to}");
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
