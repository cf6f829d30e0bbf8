//! Sixteen sweeps of one tile at once, a lane each.

use super::{SIDE, StepCosts, beside};
use crate::lanes::{Cost, Kernel, Lanes, Row};
use crate::model::direction::{Direction, EAST, NORTH, SOUTH, WEST, direction_of};

/// Sixteen costs for each place.
pub type Bundle = [Row<i32>; SIDE * SIDE];

/// What [`StepCosts::sweep`] does for a page, in every lane. `rows` has a bit for each row that
/// has any cost.
pub fn spread(costs: &StepCosts<i32>, bundle: &mut Bundle, rows: u16) {
    i32::run(Spread { costs, bundle, rows });
}

struct Spread<'a> {
    costs: &'a StepCosts<i32>,
    bundle: &'a mut Bundle,
    rows: u16,
}

impl Kernel<i32> for Spread<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<i32>>(mut self) {
        // The rows that have yet to hear from the one above, and from the one below.
        let (mut from_above, mut from_below) = (self.rows | self.rows << 1, self.rows >> 1);
        while from_above | from_below != 0 {
            for y in 0..SIDE {
                if from_above >> y & 1 != 0 && self.lower_row::<L, NORTH>(y) {
                    from_above |= 1 << y << 1;
                    from_below |= 1 << y >> 1;
                }
            }
            from_above = 0;
            for y in (0..SIDE).rev() {
                if from_below >> y & 1 != 0 && self.lower_row::<L, SOUTH>(y) {
                    from_above |= 1 << y << 1;
                    from_below |= 1 << y >> 1;
                }
            }
            from_below = 0;
        }
    }
}

impl Spread<'_> {
    /// From the row on one side, and then along the row both ways. Says whether any cost fell.
    #[inline(always)]
    fn lower_row<L: Lanes<i32>, const FROM: Direction>(&mut self, y: usize) -> bool {
        let (dy, first) = (if FROM == NORTH { -1 } else { 1 }, y % SIDE * SIDE);
        let (mut row, mut previous) = ([L::splat(0); SIDE], L::splat(i32::INFINITY));
        for (place, new) in (first..first + SIDE).zip(&mut row) {
            let mut least = L::load(&self.bundle[place]);
            for to in [direction_of((-1, dy)), FROM, direction_of((1, dy))] {
                let cost = L::splat(self.costs.from(place, to));
                least = least.min(cost.add(L::load(&self.bundle[beside(place, to)])));
            }
            previous = least.min(previous.add(L::splat(self.costs.from(place, WEST))));
            *new = previous;
        }
        let mut fall = L::splat(0);
        for x in (0..SIDE).rev() {
            previous = row[x].min(previous.add(L::splat(self.costs.from(first + x, EAST))));
            fall = fall.max(L::load(&self.bundle[first + x]).sub(previous));
            self.bundle[first + x] = previous.row();
        }
        L::splat(0).below(fall) != 0
    }
}
