//! Cheapest costs within one tile, by the fast sweeping method (Zhao, "A fast sweeping method for
//! Eikonal equations", 2005) on a graph.
//!
//! A pass goes through the tile a line at a time, and lowers all sixteen costs of each from the
//! line before. Passes go down and up, taking the diagonal steps too, then right and left on the
//! transposed tile. Between them they try every step, and they stop when none
//! lowers anything: that is the fixed point of Bellman and Ford, so the costs are exact on any map.
//! Open ground takes two or three rounds, and a maze one for every few turns.

use super::{LAST, Page, Place, SIDE, TileSteps, TileZones};
use crate::lanes::{Cost, Kernel, Lanes, Row};
use crate::model::direction::*;
use crate::model::mover::Moves;
use crate::view::rules::StepRules;

/// Which way costs spread.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    /// Along steps: costs are from the seeds.
    Forward,
    /// Against them: costs are to the seeds.
    Backward,
}

type Lines<C> = [Row<C>; SIDE];

/// For each position of a tile, what it costs to spread to it from each neighbour.
pub struct StepCosts<C> {
    /// By the neighbour's direction, then by rows.
    pub(super) planes: [Lines<C>; 8],
    /// Those of the east and of the west again, by columns.
    columns: [Lines<C>; 2],
    has_diagonals: bool,
}

impl<C: Cost> Default for StepCosts<C> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            planes: [[Row::ZERO; SIDE]; 8],
            columns: [[Row::ZERO; SIDE]; 2],
            has_diagonals: false,
        }
    }
}

impl<C: Cost> StepCosts<C> {
    pub fn load(
        &mut self,
        rules: &StepRules,
        steps: &TileSteps,
        zones: Option<&TileZones>,
        flow: Flow,
    ) {
        C::run(Load { costs: self, rules, steps, zones, flow });
    }

    /// Lowers each cost to the least that spreads to it from any other.
    pub fn sweep(&self, page: &mut Page<C>) {
        C::run(Sweep { costs: self, page });
    }

    /// At least `INFINITY` where there is no such step.
    #[inline(always)]
    pub fn from(&self, place: Place, neighbour: Direction) -> C {
        self.planes[neighbour][place / SIDE % SIDE][place % SIDE]
    }

    /// The first direction from which a finite cost spread to this place. Straight ones come
    /// first, so that where a diagonal costs no more, a route still does not wander.
    #[inline(never)]
    pub fn source(&self, page: &Page<C>, place: Place) -> Option<Direction> {
        debug_assert!(page.get(place) < C::INFINITY);
        (0..8).find(|&to| {
            page.get(super::beside(place, to)) + self.from(place, to) == page.get(place)
        })
    }
}

struct Load<'a, C> {
    costs: &'a mut StepCosts<C>,
    rules: &'a StepRules,
    steps: &'a TileSteps,
    zones: Option<&'a TileZones>,
    flow: Flow,
}

impl<C: Cost> Kernel<C> for Load<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<C>>(self) {
        let Self { costs, rules, steps, zones, flow } = self;
        // The columns are written last, and until then hold the prices.
        let prices = &mut costs.columns;
        for (y, weights) in steps.weights.iter().enumerate() {
            let extra = match zones {
                Some(zones) => L::load(&Row(zones.extra_costs[y].map(C::from))),
                None => L::splat(C::ZERO),
            };
            let weights = L::widen(weights);
            prices[0][y] = weights.mul(L::splat(C::saturating(rules.straight))).add(extra).row();
            prices[1][y] = weights.mul(L::splat(C::saturating(rules.diagonal))).add(extra).row();
        }
        for y in 0..SIDE {
            let barred = L::splat(255.into()).sub(L::widen(&steps.exits[y]));
            match flow {
                Flow::Forward => fill::<C, L, true>(&mut costs.planes, prices, barred, y),
                Flow::Backward => fill::<C, L, false>(&mut costs.planes, prices, barred, y),
            }
        }
        for (sideways, columns) in [EAST, WEST].into_iter().zip(&mut costs.columns) {
            L::transpose(&costs.planes[sideways], columns);
        }
        costs.has_diagonals = rules.moves != Moves::Four;
    }
}

/// Writes the steps that start in row `y`, where `barred` has a bit for each that is not legal.
/// `prices` are those of a straight and of a diagonal step into each position.
#[inline(always)]
fn fill<C: Cost, L: Lanes<C>, const FORWARD: bool>(
    planes: &mut [Lines<C>; 8],
    prices: &[Lines<C>; 2],
    barred: L,
    y: usize,
) {
    // Unrolled by hand, which the compiler does not do, so that every shift is a constant.
    macro_rules! for_steps {
        ($($step:literal)*) => {$({
            let (dx, dy) = HEADINGS[$step];
            // Rows wrap round like lanes, which is harmless: no step leaves the tile.
            let end = y.wrapping_add_signed(dy as isize) % SIDE;
            let price = L::load(&prices[$step / FIRST_DIAGONAL][end]);
            let (price, barred, from, row) = match FORWARD {
                true => (price, barred.neighbours()[(1 - dx) as usize], opposite($step), end),
                false => (price.neighbours()[(1 + dx) as usize], barred, $step, y),
            };
            let bar = barred.shl(C::BARRED_BIT - $step).and(L::splat(C::from(1) << C::BARRED_BIT));
            planes[from][row] = price.add(bar).row();
        })*};
    }
    for_steps!(0 1 2 3 4 5 6 7);
}

struct Sweep<'a, C> {
    costs: &'a StepCosts<C>,
    page: &'a mut Page<C>,
}

impl<C: Cost> Kernel<C> for Sweep<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<C>>(self) {
        let StepCosts { planes, columns: [east, west], has_diagonals } = self.costs;
        let (mut lines, mut other) = (&mut self.page.0, &mut [Row::ZERO; SIDE]);
        // A pass that has just run has nothing left to lower, whether or not it lowered anything.
        let (mut settled, mut by_columns) = (0, false);
        while settled < 4 || by_columns {
            let (onward, back) =
                if by_columns { (west, east) } else { (&planes[NORTH], &planes[SOUTH]) };
            let is_slanted = *has_diagonals && !by_columns;
            if settled < 4 {
                let slants = is_slanted.then_some([&planes[NORTH_WEST], &planes[NORTH_EAST]]);
                let lowered = pass::<C, L, false>(lines, onward, slants);
                settled = if lowered { 1 } else { settled + 1 };
            }
            if settled < 4 {
                let slants = is_slanted.then_some([&planes[SOUTH_WEST], &planes[SOUTH_EAST]]);
                let lowered = pass::<C, L, true>(lines, back, slants);
                settled = if lowered { 1 } else { settled + 1 };
            }
            if settled < 4 || by_columns {
                L::transpose(lines, other);
                std::mem::swap(&mut lines, &mut other);
                by_columns = !by_columns;
            }
        }
    }
}

/// Lowers each line from the one before it: from the same lane, and with `slants` from the lanes
/// before and after that too. Says whether it lowered any cost.
#[inline(always)]
fn pass<C: Cost, L: Lanes<C>, const BACK: bool>(
    lines: &mut Lines<C>,
    straight: &Lines<C>,
    slants: Option<[&Lines<C>; 2]>,
) -> bool {
    let zero = L::splat(C::ZERO);
    let (mut previous, mut fall) = (L::load(&lines[if BACK { LAST } else { 0 }]), zero);
    for step in 1..SIDE {
        let line = if BACK { LAST - step } else { step };
        let old = L::load(&lines[line]);
        let mut least = old.min(previous.add(L::load(&straight[line])));
        if let Some([left, right]) = slants {
            let [before, _, after] = previous.neighbours();
            least =
                least.min(before.add(L::load(&left[line])).min(after.add(L::load(&right[line]))));
        }
        previous = least;
        fall = fall.max(old.sub(least));
        lines[line] = least.row();
    }
    zero.below(fall) != 0
}
