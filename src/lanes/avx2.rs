//! Lanes as two AVX2 registers.
//!
//! Safety: `Avx2` is private, and only `run` hands it to a kernel, once it has seen that the CPU
//! has AVX2. A `Row<i32>` is two aligned registers of any value.
#![allow(unsafe_code)]

use super::{Kernel, LANES, Lanes, Row, portable};
use std::arch::x86_64::*;
use std::mem::transmute;

#[inline(always)]
pub fn run<K: Kernel<i32>>(kernel: K) -> K::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn with_avx2<K: Kernel<i32>>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }
    if crate::support::cpu::has_avx2() {
        unsafe { with_avx2(kernel) }
    } else {
        portable::run(kernel)
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i, __m256i);

macro_rules! half_by_half {
    ($($name:ident: $instruction:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            unsafe { Self($instruction(self.0, other.0), $instruction(self.1, other.1)) }
        }
    )*};
}

impl Lanes<i32> for Avx2 {
    half_by_half!(add: _mm256_add_epi32, sub: _mm256_sub_epi32, mul: _mm256_mullo_epi32);
    half_by_half!(min: _mm256_min_epi32, max: _mm256_max_epi32, and: _mm256_and_si256);

    #[inline(always)]
    fn load(row: &Row<i32>) -> Self {
        let [low, high] = unsafe { transmute::<Row<i32>, [__m256i; 2]>(*row) };
        Self(low, high)
    }

    #[inline(always)]
    fn row(self) -> Row<i32> {
        unsafe { transmute([self.0, self.1]) }
    }

    #[inline(always)]
    fn splat(value: i32) -> Self {
        unsafe { Self(_mm256_set1_epi32(value), _mm256_set1_epi32(value)) }
    }

    #[inline(always)]
    fn widen(bytes: &[u8; LANES]) -> Self {
        unsafe {
            let low = _mm_loadl_epi64(bytes.as_ptr().cast());
            let high = _mm_loadl_epi64(bytes[LANES / 2..].as_ptr().cast());
            Self(_mm256_cvtepu8_epi32(low), _mm256_cvtepu8_epi32(high))
        }
    }

    #[inline(always)]
    fn price(pairs: &[[u8; 2]; LANES], [first, second]: [i16; 2]) -> Self {
        unsafe {
            let prices = _mm256_set1_epi32(i32::from(second) << 16 | i32::from(first as u16));
            let low = _mm256_cvtepu8_epi16(_mm_loadu_si128(pairs.as_ptr().cast()));
            let high = _mm256_cvtepu8_epi16(_mm_loadu_si128(pairs[LANES / 2..].as_ptr().cast()));
            Self(_mm256_madd_epi16(low, prices), _mm256_madd_epi16(high, prices))
        }
    }

    #[inline(always)]
    fn bit_plane(rows: &[[u8; LANES]; 4], bit: u32) -> u64 {
        unsafe {
            let shift = _mm256_set1_epi32(7 - bit as i32);
            let low = _mm256_sllv_epi32(_mm256_loadu_si256(rows.as_ptr().cast()), shift);
            let high = _mm256_sllv_epi32(_mm256_loadu_si256(rows[2..].as_ptr().cast()), shift);
            u64::from(_mm256_movemask_epi8(high) as u32) << 32
                | u64::from(_mm256_movemask_epi8(low) as u32)
        }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        let bits = Self::splat(bits as i32).0;
        unsafe { Self(_mm256_sllv_epi32(self.0, bits), _mm256_sllv_epi32(self.1, bits)) }
    }

    #[inline(always)]
    fn neighbours(self) -> [Self; 3] {
        unsafe {
            let middle = _mm256_permute2x128_si256::<0x21>(self.0, self.1);
            let ends = _mm256_permute2x128_si256::<0x21>(self.1, self.0);
            [
                Self(
                    _mm256_alignr_epi8::<12>(self.0, ends),
                    _mm256_alignr_epi8::<12>(self.1, middle),
                ),
                self,
                Self(
                    _mm256_alignr_epi8::<4>(middle, self.0),
                    _mm256_alignr_epi8::<4>(ends, self.1),
                ),
            ]
        }
    }

    #[inline(always)]
    fn below(self, other: Self) -> u16 {
        unsafe {
            let low = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(other.0, self.0)));
            let high = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(other.1, self.1)));
            (low | high << 8) as u16
        }
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        unsafe {
            Self(
                _mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpeq_epi32(self.0, other.0)),
                _mm256_blendv_epi8(otherwise.1, then.1, _mm256_cmpeq_epi32(self.1, other.1)),
            )
        }
    }

    #[inline(always)]
    fn least(self) -> i32 {
        unsafe {
            let eight = _mm256_min_epi32(self.0, self.1);
            let four =
                _mm_min_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_min_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
            _mm_cvtsi128_si32(_mm_min_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    /// Four columns of eight rows at a time. The loads pair the rows, which saves a shuffle.
    #[inline(always)]
    fn transpose(from: &[Row<i32>; LANES], to: &mut [Row<i32>; LANES]) {
        for top in [0, 8] {
            for left in [0, 4, 8, 12] {
                unsafe {
                    let mut rows = [_mm256_setzero_si256(); 4];
                    for (n, row) in rows.iter_mut().enumerate() {
                        let (low, high) = (&from[top + n][left..], &from[top + n + 4][left..]);
                        *row = _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast());
                    }
                    let [a, b, c, d] = rows;
                    let (ab, cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
                    rows[0] = _mm256_unpacklo_epi64(ab, cd);
                    rows[1] = _mm256_unpackhi_epi64(ab, cd);
                    let (ab, cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
                    rows[2] = _mm256_unpacklo_epi64(ab, cd);
                    rows[3] = _mm256_unpackhi_epi64(ab, cd);
                    for (n, column) in rows.into_iter().enumerate() {
                        _mm256_storeu_si256(to[left + n][top..].as_mut_ptr().cast(), column);
                    }
                }
            }
        }
    }
}
