//! Which steps inside a tile bear out its costs: the graph of its cheapest paths, as bit masks.

use super::{Page, Places, SIDE, StepCosts};
use crate::lanes::{Cost, Kernel, Lanes};
use crate::model::direction::HEADINGS;

/// For each direction, the places to which the neighbour there offers their cost, or less.
#[derive(Clone, Copy)]
pub struct Supports(pub [Places; 8]);

impl Supports {
    pub const NONE: Self = Self([Places::NONE; 8]);

    /// The places that one of these supports.
    #[inline(always)]
    pub fn of(&self, places: Places) -> Places {
        // No step leaves the tile, so the rows that wrap round are masked away.
        (0..8).fold(Places::NONE, |all, from| all | self.0[from] & places.seen_towards(from))
    }
}

impl<C: Cost> StepCosts<C> {
    pub fn supports(&self, page: &Page<C>) -> Supports {
        C::run(FindSupports { costs: self, page })
    }
}

struct FindSupports<'a, C> {
    costs: &'a StepCosts<C>,
    page: &'a Page<C>,
}

impl<C: Cost> Kernel<C> for FindSupports<'_, C> {
    type Output = Supports;

    #[inline(always)]
    fn run<L: Lanes<C>>(self) -> Supports {
        let (planes, page) = (&self.costs.planes, &self.page.0);
        let mut supports = [Places::NONE; 8];
        for (direction, &(dx, dy)) in HEADINGS.iter().enumerate() {
            let mut rows = [0; SIDE];
            for (y, row) in rows.iter_mut().enumerate() {
                let line = L::load(&page[y.wrapping_add_signed(dy as isize) % SIDE]);
                let offers = match dx {
                    0 => line,
                    -1 => line.neighbours()[0],
                    _ => line.neighbours()[2],
                };
                *row = !L::load(&page[y]).below(offers.add(L::load(&planes[direction][y])));
            }
            supports[direction] = Places::of_rows(rows);
        }
        Supports(supports)
    }
}
