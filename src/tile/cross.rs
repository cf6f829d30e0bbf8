//! From a tile's border to its border by a sweep, for a tile that has no table.
//!
//! Only the passes down and up take diagonal steps. So where the costs come in from the east or the
//! west, the tile is mirrored along its diagonal first. Either way the first pass leads away from
//! where they come in. That saves a third of the passes, and changes no cost.

use super::sweep::Load;
use super::{Border, Flow, LAST, Page, SIDE, StepCosts, TileSteps};
use crate::lanes::{Cost, Kernel, Lanes, Row, select};
use crate::model::direction::{EAST, NORTH, SOUTH, WEST};
use crate::view::rules::StepRules;

/// One tile's ground, and the costs that are to be carried across it.
pub struct Crossing<'a, C> {
    pub rules: &'a StepRules,
    pub steps: &'a TileSteps,
    pub flow: Flow,
    pub border: [&'a Row<C>; 4],
    /// A bit for each port whose cost counts.
    pub seeds: u64,
}

impl<C: Cost> Crossing<'_, C> {
    /// The least cost that spreads to each port. It leaves nothing of use in `costs`.
    pub fn sweep(self, costs: &mut StepCosts<C>) -> Border<C> {
        C::run(Cross { crossing: self, costs })
    }
}

struct Cross<'a, C> {
    crossing: Crossing<'a, C>,
    costs: &'a mut StepCosts<C>,
}

impl<C: Cost> Kernel<C> for Cross<'_, C> {
    type Output = Border<C>;

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> Border<C> {
        let Self { crossing: Crossing { rules, steps, flow, border, seeds }, costs } = self;
        let (infinite, mut sides) = (L::splat(C::INFINITY), [Row::ZERO; 4]);
        let mut lowest = (C::INFINITY, NORTH);
        for side in 0..4 {
            let own = select((seeds >> (side * SIDE)) as u16, L::load(border[side]), infinite);
            lowest = lowest.min((own.least(), side));
            sides[side] = own.row();
        }
        let is_mirrored = matches!(lowest.1, EAST | WEST);
        // The mirror swaps the east with the south, and the west with the north.
        let seen = |side: usize| side ^ usize::from(is_mirrored);
        Load { costs, rules, steps, zones: None, flow, is_mirrored }.start();

        let mut page = Page::INFINITE;
        let rows = &mut page.0;
        for (y, row) in rows.iter_mut().enumerate() {
            let east = select(1 << LAST, L::splat(sides[seen(EAST)][y]), infinite);
            *row = select(1, L::splat(sides[seen(WEST)][y]), east).row();
        }
        for (y, side) in [(0, NORTH), (LAST, SOUTH)] {
            rows[y] = L::load(&rows[y]).min(L::load(&sides[seen(side)])).row();
        }
        let swept = costs.sweep_to_border(&mut page, seen(lowest.1) == SOUTH);
        [swept[seen(EAST)], swept[seen(SOUTH)], swept[seen(WEST)], swept[seen(NORTH)]]
    }
}
