//! Lanes as one AVX-512 register.
//!
//! Safety: `Avx512` is private, and only `run` hands it to a kernel, once it has seen that the CPU
//! has these features. A `Row<i32>` is one aligned register of any value.
#![allow(unsafe_code)]

use super::{Kernel, LANES, Lanes, Row, avx2};
use std::arch::x86_64::*;
use std::mem::transmute;

#[inline(always)]
pub fn run<K: Kernel<i32>>(kernel: K) -> K::Output {
    #[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2")]
    fn with_avx512<K: Kernel<i32>>(kernel: K) -> K::Output {
        kernel.run::<Avx512>()
    }
    if crate::support::cpu::has_avx512() {
        unsafe { with_avx512(kernel) }
    } else {
        avx2::run(kernel)
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

macro_rules! at_once {
    ($($name:ident: $instruction:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            unsafe { Self($instruction(self.0, other.0)) }
        }
    )*};
}

impl Lanes<i32> for Avx512 {
    at_once!(add: _mm512_add_epi32, sub: _mm512_sub_epi32, mul: _mm512_mullo_epi32);
    at_once!(min: _mm512_min_epi32, max: _mm512_max_epi32, and: _mm512_and_si512);

    #[inline(always)]
    fn load(row: &Row<i32>) -> Self {
        Self(unsafe { transmute::<Row<i32>, __m512i>(*row) })
    }

    #[inline(always)]
    fn row(self) -> Row<i32> {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn splat(value: i32) -> Self {
        unsafe { Self(_mm512_set1_epi32(value)) }
    }

    #[inline(always)]
    fn widen(bytes: &[u8; LANES]) -> Self {
        unsafe { Self(_mm512_cvtepu8_epi32(_mm_loadu_si128(bytes.as_ptr().cast()))) }
    }

    #[inline(always)]
    fn price(pairs: &[[u8; 2]; LANES], [first, second]: [i16; 2]) -> Self {
        let prices = Self::splat(i32::from(second) << 16 | i32::from(first as u16));
        unsafe {
            let words = _mm512_cvtepu8_epi16(_mm256_loadu_si256(pairs.as_ptr().cast()));
            Self(_mm512_madd_epi16(words, prices.0))
        }
    }

    #[inline(always)]
    fn bit_plane(rows: &[[u8; LANES]; 4], bit: u32) -> u64 {
        unsafe {
            let bytes = _mm512_loadu_si512(rows.as_ptr().cast());
            _mm512_test_epi8_mask(bytes, _mm512_set1_epi8(1 << bit))
        }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        unsafe { Self(_mm512_sllv_epi32(self.0, Self::splat(bits as i32).0)) }
    }

    #[inline(always)]
    fn neighbours(self) -> [Self; 3] {
        unsafe {
            let before = _mm512_alignr_epi32::<15>(self.0, self.0);
            [Self(before), self, Self(_mm512_alignr_epi32::<1>(self.0, self.0))]
        }
    }

    #[inline(always)]
    fn below(self, other: Self) -> u16 {
        unsafe { _mm512_cmplt_epi32_mask(self.0, other.0) }
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        unsafe {
            let equal = _mm512_cmpeq_epi32_mask(self.0, other.0);
            Self(_mm512_mask_blend_epi32(equal, otherwise.0, then.0))
        }
    }

    #[inline(always)]
    fn least(self) -> i32 {
        unsafe { _mm512_reduce_min_epi32(self.0) }
    }

    /// Four columns at a time. Each load takes a quarter of four rows, which saves two shuffles.
    #[inline(always)]
    fn transpose(from: &[Row<i32>; LANES], to: &mut [Row<i32>; LANES]) {
        for left in [0, 4, 8, 12] {
            unsafe {
                let mut rows = [_mm512_setzero_si512(); 4];
                for (n, row) in rows.iter_mut().enumerate() {
                    let quarter = |top: usize| from[top + n][left..].as_ptr().cast();
                    *row = _mm512_castsi128_si512(_mm_loadu_si128(quarter(0)));
                    *row = _mm512_inserti32x4::<1>(*row, _mm_loadu_si128(quarter(4)));
                    *row = _mm512_inserti32x4::<2>(*row, _mm_loadu_si128(quarter(8)));
                    *row = _mm512_inserti32x4::<3>(*row, _mm_loadu_si128(quarter(12)));
                }
                let [a, b, c, d] = rows;
                let (ab, cd) = (_mm512_unpacklo_epi32(a, b), _mm512_unpacklo_epi32(c, d));
                to[left] = Self(_mm512_unpacklo_epi64(ab, cd)).row();
                to[left + 1] = Self(_mm512_unpackhi_epi64(ab, cd)).row();
                let (ab, cd) = (_mm512_unpackhi_epi32(a, b), _mm512_unpackhi_epi32(c, d));
                to[left + 2] = Self(_mm512_unpacklo_epi64(ab, cd)).row();
                to[left + 3] = Self(_mm512_unpackhi_epi64(ab, cd)).row();
            }
        }
    }
}
