//! Lanes as plain arrays: the twin that the vector code is tested against.

use super::{Cost, Kernel, LANES, Lanes, Row};
use std::array::from_fn;

#[inline(never)]
pub fn run<C: Cost, K: Kernel<C>>(kernel: K) -> K::Output {
    kernel.run::<Row<C>>()
}

#[inline(always)]
fn each_lane<C: Cost>(a: Row<C>, b: Row<C>, operation: impl Fn(C, C) -> C) -> Row<C> {
    let mut result = a;
    for lane in 0..LANES {
        result[lane] = operation(a[lane], b[lane]);
    }
    result
}

macro_rules! lane_by_lane {
    ($($name:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            each_lane(self, other, C::$name)
        }
    )*};
}

impl<C: Cost> Lanes<C> for Row<C> {
    lane_by_lane!(add, sub, mul, min, max);

    #[inline(always)]
    fn load(row: &Row<C>) -> Self {
        *row
    }

    #[inline(always)]
    fn row(self) -> Row<C> {
        self
    }

    #[inline(always)]
    fn splat(value: C) -> Self {
        Row([value; LANES])
    }

    #[inline(always)]
    fn widen(bytes: &[u8; LANES]) -> Self {
        Row(from_fn(|lane| i32::from(bytes[lane]).into()))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each_lane(self, other, C::bitand)
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        each_lane(self, self, |own, _| own << bits)
    }

    #[inline(always)]
    fn neighbours(self) -> [Self; 3] {
        let rotated = |by: usize| Row(from_fn(|lane| self[(lane + by) % LANES]));
        [rotated(LANES - 1), self, rotated(1)]
    }

    #[inline(always)]
    fn below(self, other: Self) -> u16 {
        (0..LANES).fold(0, |mask, lane| mask | u16::from(self[lane] < other[lane]) << lane)
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Row(from_fn(|lane| if self[lane] == other[lane] { then[lane] } else { otherwise[lane] }))
    }

    #[inline(always)]
    fn least(self) -> C {
        self.0.into_iter().fold(self[0], C::min)
    }

    #[inline(never)]
    fn transpose(from: &[Row<C>; LANES], to: &mut [Row<C>; LANES]) {
        for (x, row) in to.iter_mut().enumerate() {
            *row = Row(from_fn(|y| from[y][x]));
        }
    }
}
