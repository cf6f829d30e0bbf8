//! Cheapest costs within one tile, by the fast sweeping method (Zhao, "A fast sweeping method for
//! Eikonal equations", 2005) on a graph.
//!
//! A pass goes through the tile a line at a time, and lowers all sixteen costs of each from the
//! line before. Passes go down and up, taking the diagonal steps too, then right and left on the
//! transposed tile. Between them they try every step, and they stop when none
//! lowers anything: that is the fixed point of Bellman and Ford, so the costs are exact on any map.
//! Open ground takes two or three rounds, and a maze one for every few turns.

use super::{Border, LAST, Page, Place, SIDE, TileSteps, TileZones};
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
        Load { costs: self, rules, steps, zones, flow, is_mirrored: false }.start();
    }

    /// Lowers each cost to the least that spreads to it from any other.
    pub fn sweep(&self, page: &mut Page<C>) {
        self.sweep_to_border(page, false);
    }

    /// The same, and gives the border. The first pass goes down unless it `starts_up`.
    #[inline(never)]
    pub fn sweep_to_border(&self, page: &mut Page<C>, starts_up: bool) -> Border<C> {
        let (rows, columns) = (&mut page.0, &mut [Row::ZERO; SIDE]);
        C::run(Sweep { costs: self, rows, columns, starts_up });
        [columns[LAST], rows[LAST], columns[0], rows[0]]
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

pub(super) struct Load<'a, C> {
    pub costs: &'a mut StepCosts<C>,
    pub rules: &'a StepRules,
    pub steps: &'a TileSteps,
    pub zones: Option<&'a TileZones>,
    pub flow: Flow,
    /// Whether x and y are to change places. There must then be no zones.
    pub is_mirrored: bool,
}

impl<C: Cost> Load<'_, C> {
    #[inline(never)]
    pub fn start(self) {
        debug_assert!(self.zones.is_none() || !self.is_mirrored);
        C::run(self);
    }
}

/// Each direction, and what the mirror makes of it.
const DIRECTIONS: [[Direction; 8]; 2] = [
    [EAST, SOUTH, WEST, NORTH, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST],
    [SOUTH, EAST, NORTH, WEST, SOUTH_EAST, NORTH_EAST, NORTH_WEST, SOUTH_WEST],
];

impl<C: Cost> Kernel<C> for Load<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<C>>(self) {
        let Self { costs, rules, steps, zones, flow, is_mirrored } = self;
        // The columns are written last, and until then hold the prices.
        let prices = &mut costs.columns;
        // Each position's weight, below a bit for each step that is not legal.
        let (byte, mut places) = (L::splat(255.into()), [Row::ZERO; SIDE]);
        let unmirrored = if is_mirrored { &mut prices[0] } else { &mut places };
        for (y, row) in unmirrored.iter_mut().enumerate() {
            let barred = byte.sub(L::widen(&steps.exits[y]));
            *row = barred.shl(u8::BITS).add(L::widen(&steps.weights[y])).row();
        }
        if is_mirrored {
            L::transpose(&prices[0], &mut places);
        }
        let straight = L::splat(C::saturating(rules.straight));
        let diagonal = L::splat(C::saturating(rules.diagonal));
        for (y, row) in places.iter().enumerate() {
            let extra = match zones {
                Some(zones) => L::load(&Row(zones.extra_costs[y].map(C::from))),
                None => L::splat(C::ZERO),
            };
            let weights = L::load(row).and(byte);
            prices[0][y] = weights.mul(straight).add(extra).row();
            prices[1][y] = weights.mul(diagonal).add(extra).row();
        }
        let shifts = DIRECTIONS[usize::from(is_mirrored)]
            .map(|direction| C::BARRED_BIT - u8::BITS - direction as u32);
        for (y, row) in places.iter().enumerate() {
            let (planes, barred) = (&mut costs.planes, L::load(row));
            match flow {
                Flow::Forward => fill::<C, L, true>(planes, prices, barred, &shifts, y),
                Flow::Backward => fill::<C, L, false>(planes, prices, barred, &shifts, y),
            }
        }
        for (sideways, columns) in [EAST, WEST].into_iter().zip(&mut costs.columns) {
            L::transpose(&costs.planes[sideways], columns);
        }
        costs.has_diagonals = rules.moves != Moves::Four;
    }
}

/// Writes the steps that start in row `y`, where `barred` has a bit for each that is not legal,
/// which its shift makes the barred bit. `prices` are those of a straight and of a diagonal step
/// into each position.
#[inline(always)]
fn fill<C: Cost, L: Lanes<C>, const FORWARD: bool>(
    planes: &mut [Lines<C>; 8],
    prices: &[Lines<C>; 2],
    barred: L,
    shifts: &[u32; 8],
    y: usize,
) {
    // Unrolled by hand, which the compiler does not do, so that every heading is a constant.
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
            let bar = barred.shl(shifts[$step]).and(L::splat(C::from(1) << C::BARRED_BIT));
            planes[from][row] = price.add(bar).row();
        })*};
    }
    for_steps!(0 1 2 3 4 5 6 7);
}

struct Sweep<'a, C> {
    costs: &'a StepCosts<C>,
    rows: &'a mut Lines<C>,
    columns: &'a mut Lines<C>,
    starts_up: bool,
}

impl<C: Cost> Kernel<C> for Sweep<'_, C> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<C>>(self) {
        let StepCosts { planes, columns: [east, west], has_diagonals } = self.costs;
        let (mut lines, mut other) = (self.rows, self.columns);
        // A pass that has just run has nothing left to lower, whether or not it lowered anything.
        // Any four passes in a row use both layouts, so both hold the final costs.
        let (mut settled, mut by_columns) = (0, false);
        loop {
            let (onward, back) =
                if by_columns { (west, east) } else { (&planes[NORTH], &planes[SOUTH]) };
            let is_slanted = *has_diagonals && !by_columns;
            for is_back in [self.starts_up, !self.starts_up] {
                let lowered = if is_back {
                    let slants = is_slanted.then_some([&planes[SOUTH_WEST], &planes[SOUTH_EAST]]);
                    pass::<C, L, true>(lines, back, slants)
                } else {
                    let slants = is_slanted.then_some([&planes[NORTH_WEST], &planes[NORTH_EAST]]);
                    pass::<C, L, false>(lines, onward, slants)
                };
                settled = if lowered { 1 } else { settled + 1 };
                if settled == 4 {
                    return;
                }
            }
            L::transpose(lines, other);
            std::mem::swap(&mut lines, &mut other);
            by_columns = !by_columns;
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
