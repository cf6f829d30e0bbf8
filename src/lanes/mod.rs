//! Sixteen costs side by side, in whatever vector registers the CPU has.
//!
//! A kernel is written once, over [`Lanes`], and compiled for AVX-512, AVX2, NEON and a portable
//! twin. Every operation is exact, so they all give the same results.

#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
mod avx2;
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", not(feature = "portable")))]
mod neon;
mod portable;

use std::fmt::Debug;
use std::ops::{Add, BitAnd, Deref, DerefMut, Mul, Shl, Sub};

pub const LANES: usize = 16;

/// What lanes hold in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Row<C>(pub [C; LANES]);

impl<C: Cost> Row<C> {
    pub const INFINITE: Self = Self([C::INFINITY; LANES]);
    pub const ZERO: Self = Self([C::ZERO; LANES]);
}

impl<C> Deref for Row<C> {
    type Target = [C; LANES];
    #[inline(always)]
    fn deref(&self) -> &[C; LANES] {
        &self.0
    }
}

impl<C> DerefMut for Row<C> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [C; LANES] {
        &mut self.0
    }
}

/// A cost in a lane: `i32`, or `i64` where that is too narrow.
///
/// Stored costs saturate at `INFINITY`, so those below it are exact. A step that is not legal
/// costs `1 << BARRED_BIT` more than it otherwise would, and no step costs 2^26. So the sum of two
/// stored costs, or of one and a step, never overflows.
pub trait Cost:
    Copy
    + Debug
    + Ord
    + Send
    + Sync
    + From<i32>
    + Into<i64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + Shl<u32, Output = Self>
    + 'static
{
    const ZERO: Self;
    const INFINITY: Self;
    const BARRED_BIT: u32;

    fn saturating(cost: u64) -> Self;

    /// The same numbers: what has saturated there is not infinite here.
    fn of_narrow(row: &Row<i32>) -> Row<Self>;

    /// Runs a kernel on the best lanes that this CPU has.
    fn run<K: Kernel<Self>>(kernel: K) -> K::Output;

    #[inline(always)]
    fn widened(self) -> u64 {
        debug_assert!(self >= Self::ZERO);
        self.into() as u64
    }
}

impl Cost for i32 {
    const ZERO: Self = 0;
    const INFINITY: Self = 7 << 27;
    const BARRED_BIT: u32 = 30;

    #[inline(always)]
    fn saturating(cost: u64) -> Self {
        cost.min(Self::INFINITY as u64) as Self
    }

    #[inline(always)]
    fn of_narrow(row: &Row<i32>) -> Row<Self> {
        *row
    }

    #[inline(always)]
    #[allow(unreachable_code)]
    fn run<K: Kernel<Self>>(kernel: K) -> K::Output {
        #[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
        return avx512::run(kernel);
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", not(feature = "portable")))]
        return neon::run(kernel);
        portable::run(kernel)
    }
}

impl Cost for i64 {
    const ZERO: Self = 0;
    const INFINITY: Self = 7 << 59;
    const BARRED_BIT: u32 = 62;

    #[inline(always)]
    fn saturating(cost: u64) -> Self {
        cost.min(Self::INFINITY as u64) as Self
    }

    #[inline(always)]
    fn of_narrow(row: &Row<i32>) -> Row<Self> {
        Row(row.map(Self::from))
    }

    #[inline(always)]
    fn run<K: Kernel<Self>>(kernel: K) -> K::Output {
        crate::support::cpu::at_its_best(
            #[inline(always)]
            || kernel.run::<Row<Self>>(),
        )
    }
}

/// Vector code. `run`, and all that it calls with lanes, must be `#[inline(always)]` and no
/// closure: only then is it compiled with the CPU's features.
pub trait Kernel<C> {
    type Output;
    fn run<L: Lanes<C>>(self) -> Self::Output;
}

pub trait Lanes<C>: Copy {
    fn load(row: &Row<C>) -> Self;
    fn row(self) -> Row<C>;
    fn splat(value: C) -> Self;
    fn widen(bytes: &[u8; LANES]) -> Self;
    /// Each lane's two bytes, times their prices.
    #[inline(always)]
    fn price(pairs: &[[u8; 2]; LANES], [first, second]: [i16; 2]) -> Self
    where
        C: Cost,
    {
        let mut prices = Row::ZERO;
        for (price, &pair) in prices.iter_mut().zip(pairs) {
            let pair = i32::from(u16::from_le_bytes(pair));
            *price = ((pair & 0xff) * i32::from(first) + (pair >> 8) * i32::from(second)).into();
        }
        Self::load(&prices)
    }
    /// One bit of each byte of four rows, the first one lowest.
    #[inline(always)]
    fn bit_plane(rows: &[[u8; LANES]; 4], bit: u32) -> u64 {
        let words = rows.as_flattened().as_chunks::<8>().0.iter().rev();
        words.fold(0, |plane, &bytes| {
            // The product gathers bit 0 of each byte in its top byte.
            let flags = u64::from_le_bytes(bytes) >> bit & 0x0101_0101_0101_0101;
            plane << 8 | flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
        })
    }
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn shl(self, bits: u32) -> Self;
    /// Each lane gets the value of the one before it, of itself, and of the one after it.
    /// The first and the last lane count as neighbours.
    fn neighbours(self) -> [Self; 3];
    /// A bit for each lane that is less than the other's.
    fn below(self, other: Self) -> u16;
    /// `then` in each lane where the two are equal, and `otherwise` in the rest.
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;
    fn least(self) -> C;
    fn transpose(from: &[Row<C>; LANES], to: &mut [Row<C>; LANES]);
}

/// `then` in the lanes whose bit is set, and `otherwise` in the rest.
#[inline(always)]
pub fn select<C: Cost, L: Lanes<C>>(mask: u16, then: L, otherwise: L) -> L {
    let mut bits = Row::ZERO;
    for lane in 0..LANES {
        bits[lane] = C::from(1 << lane);
    }
    let bits = L::load(&bits);
    L::splat(i32::from(mask).into()).and(bits).if_equal(bits, then, otherwise)
}

#[inline(always)]
pub fn load<C, L: Lanes<C>>(rows: &[Row<C>; 4]) -> [L; 4] {
    [L::load(&rows[0]), L::load(&rows[1]), L::load(&rows[2]), L::load(&rows[3])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy)]
    struct Everything([Row<i32>; LANES]);

    impl Kernel<i32> for Everything {
        type Output = (Vec<Row<i32>>, u16, i32, u64);

        fn run<L: Lanes<i32>>(self) -> Self::Output {
            let [a, b, c] = [0, 1, 2].map(|n| L::load(&self.0[n]));
            let mut rows = [Row::ZERO; LANES];
            L::transpose(&self.0, &mut rows);
            let bytes = L::widen(&self.0[3].map(|value| value as u8));
            let lanes = [a.add(b), a.sub(b), a.mul(b), a.min(b), a.max(b), a.and(b), a.shl(5)];
            let priced =
                L::price(&self.0[5].map(|value| (value as u16).to_le_bytes()), [1000, i16::MAX]);
            let plane = L::bit_plane(
                &[6, 7, 8, 9].map(|n| self.0[n].map(|value| value as u8)),
                self.0[10][0] as u32 % 8,
            );
            let more =
                [bytes, priced, a.if_equal(a.min(b), b, c), select(self.0[4][0] as u16, a, b)];
            let all = lanes.into_iter().chain(more).chain(a.neighbours()).map(L::row);
            (all.chain(rows).collect(), a.below(b), a.least(), plane)
        }
    }

    #[test]
    fn the_vector_code_agrees_with_its_portable_twin() {
        let mut state = 1_u64;
        let mut random = |_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state as i64 >> 49) as i32
        };
        for _ in 0..1000 {
            let kernel = Everything([(); LANES].map(|()| Row(std::array::from_fn(&mut random))));
            assert_eq!(i32::run(kernel), portable::run(kernel));
            #[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
            assert_eq!(avx2::run(kernel), portable::run(kernel));
        }
    }
}
