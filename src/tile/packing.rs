//! A table's costs in two bytes each, since a search mostly waits for them to come from memory.
//!
//! A cost is `straight * a + diagonal * b`, for the sums of the weights that each kind of step
//! enters. Within a tile those mostly fit in a byte each, and one multiply-add widens them again.

use crate::lanes::{Cost, LANES, Row};
use crate::view::rules::StepRules;

pub type Pairs = [[u8; 2]; LANES];

/// Stands for a way that there is not.
const NO_WAY: u32 = 0xffff;

/// What the two bytes of a pair are worth, and how a cost is split into them.
#[derive(Clone, Copy)]
pub struct Packing {
    pub prices: [i16; 2],
    by_first: ExactDivisor,
    second: Second,
}

/// How the second byte follows from a cost.
#[derive(Clone, Copy)]
enum Second {
    /// The step costs have few enough multiples of their common divisor, which is then the first
    /// price. The second is that times two to this power.
    Digit { shift: u32 },
    /// The prices are those of the steps. Only one count of diagonals below `modulus` leaves a
    /// multiple of the straight cost, and cost times `factor` is its share of that, in 2^32 parts.
    Residue { factor: u32, modulus: u32 },
}

/// Divides its own multiples by a multiplication (Granlund and Montgomery, 1994).
#[derive(Clone, Copy)]
struct ExactDivisor {
    shift: u32,
    inverse: u32,
}

impl ExactDivisor {
    fn of(divisor: u32) -> Self {
        let shift = divisor.trailing_zeros();
        let odd = divisor >> shift;
        // Each round of Newton's method doubles the bits that are right.
        let improve =
            |inverse: u32, _| inverse.wrapping_mul(2_u32.wrapping_sub(odd.wrapping_mul(inverse)));
        Self { shift, inverse: (0..4).fold(odd, improve) }
    }

    #[inline(always)]
    fn divide(self, multiple: u32) -> u32 {
        (multiple >> self.shift).wrapping_mul(self.inverse)
    }
}

impl Packing {
    /// `None` where steps are too dear for a price.
    pub fn of(rules: &StepRules) -> Option<Self> {
        let straight = i16::try_from(rules.straight).ok()? as u32;
        let diagonal = i16::try_from(rules.diagonal).ok()? as u32;
        let unit = common_divisor(straight, diagonal);
        let modulus = straight / unit;
        let (prices, second) = if modulus < 256 {
            let shift = (i16::MAX as u32 / unit).ilog2().min(8);
            ([unit, unit << shift], Second::Digit { shift })
        } else {
            let inverse = (1..modulus).find(|n| n * (diagonal / unit) % modulus == 1)?;
            let factor =
                ((u64::from(inverse) << 32) + u64::from(straight / 2)) / u64::from(straight);
            ([straight, diagonal], Second::Residue { factor: factor as u32, modulus })
        };
        let by_first = ExactDivisor::of(prices[0]);
        Some(Self { prices: prices.map(|price| price as i16), by_first, second })
    }

    /// What the pair for no way comes to, which no other does.
    #[inline(always)]
    pub fn no_way(prices: [i16; 2]) -> i32 {
        255 * (i32::from(prices[0]) + i32::from(prices[1]))
    }

    /// Says whether all the costs fit. Each pair is priced again, so nothing rests on the split.
    #[inline(always)]
    pub fn pack(&self, costs: &Row<i32>, pairs: &mut Pairs) -> bool {
        let [first_price, second_price] = self.prices.map(|price| price as u32);
        let (mut seconds, mut misfits) = ([0; LANES], 0);
        for (second, &cost) in seconds.iter_mut().zip(&costs.0) {
            *second = match self.second {
                Second::Digit { shift } => self.by_first.divide(cost as u32) >> shift,
                Second::Residue { factor, modulus } => {
                    let share = (cost as u32).wrapping_mul(factor) >> 16;
                    let count = (share * modulus + (1 << 15)) >> 16;
                    if count == modulus { 0 } else { count }
                }
            } & 0xff;
        }
        for lane in 0..LANES {
            let (cost, second) = (costs[lane] as u32, seconds[lane]);
            let first = self.by_first.divide(cost.wrapping_sub(second * second_price)) & 0xff;
            let (code, has_way) = (second << 8 | first, costs[lane] < i32::INFINITY);
            let fits = (first * first_price + second * second_price == cost) & (code != NO_WAY);
            misfits |= u32::from(has_way & !fits);
            pairs[lane] = (if has_way { code } else { NO_WAY } as u16).to_le_bytes();
        }
        misfits == 0
    }
}

fn common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::lattice::Lattice;
    use crate::model::mover::Mover;

    #[test]
    fn the_costs_of_light_ways_fit_under_the_usual_step_costs_and_come_back_whole() {
        for (straight, diagonal) in
            [(1000, 1414), (10, 14), (100, 141), (1000, 1000), (1000, 2000), (985, 1393)]
        {
            let rules = StepRules::of(&Mover::default(), Lattice(None));
            let packing = Packing::of(&StepRules { straight, diagonal, ..rules }).unwrap();
            let [first, second] = packing.prices.map(i32::from);
            for (a, b) in (0..240).flat_map(|a| (0..10).map(move |n| (a, 16 * n))) {
                let mut costs =
                    Row(std::array::from_fn(|n| (straight * a + diagonal * (b + n as u64)) as i32));
                costs[a as usize % LANES] = i32::INFINITY;
                let mut pairs = Pairs::default();
                assert!(packing.pack(&costs, &mut pairs), "{a} of {straight}, {b} of {diagonal}");
                let priced = pairs.map(|[a, b]| i32::from(a) * first + i32::from(b) * second);
                assert_eq!(priced, costs.map(|cost| cost.min(Packing::no_way(packing.prices))));
            }
            assert!(!packing.pack(&Row([straight as i32 * 70_000; _]), &mut Pairs::default()));
        }
    }
}
