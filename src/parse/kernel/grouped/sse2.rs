//! The kernel for x86-64. SSE2 is always there, so it inlines with no dispatch.
//!
//! ```text
//! text          12.345,67
//! slots         1 2 . 3   4 5 , 6   5 , 6 7   5 , 6 7
//! probe         - . . .   .                   , , ,
//! matches           ^                           ^        with the length, these name the shape
//! shape         n 9 . 9   9 9 ? 9   9 ? 9 9   9 ? 9 9    n is 1 to 9, and 9 is any digit
//! pairs          12   3    45   6     0   7     0   0    marks and repeats weigh nothing
//! lanes            123       456        7         0
//! halves             123456                  7
//! digits        123456 × 10 + 7, with 2 places
//! ```

#![allow(unsafe_code)]

use super::{Aligned, Marks, Short, shapes};
use core::arch::x86_64::*;

/// Only an aligned load can be part of another SSE2 instruction.
#[inline(always)]
fn load<T: Into<i32>, const N: usize>(integers: &Aligned<[T; N]>) -> __m128i {
    const { assert!(size_of::<[T; N]>() == 16) };
    // SAFETY: the array is 16 bytes of integers, and `Aligned` puts it on a 16-byte boundary.
    unsafe { _mm_load_si128(integers.0.as_ptr().cast()) }
}

#[inline(always)]
pub(crate) fn read(text: &[u8], marks: &Marks) -> Option<Short> {
    // SAFETY: this file is compiled only with SSE2, and nothing here takes a pointer.
    unsafe {
        let slots = match shapes::long_lanes(text) {
            Some([a, b, c, d]) => _mm_setr_epi32(a as i32, b as i32, c as i32, d as i32),
            None => _mm_set1_epi32(shapes::short_lane(text)? as i32),
        };
        let matches = _mm_movemask_epi8(_mm_cmpeq_epi8(slots, load(&marks.probe)));
        let shape = shapes::shape_of(text, matches as u16, marks)?;

        let groups = _mm_and_si128(load(&marks.group), load(&shape.group_slots));
        let excess = _mm_sub_epi8(_mm_sub_epi8(slots, load(&shape.floors)), groups);
        if _mm_movemask_epi8(_mm_cmpgt_epi8(excess, load(&shape.spans))) != 0 {
            return None;
        }

        let digits = _mm_and_si128(slots, _mm_set1_epi8(0x0F));
        let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, load(&shape.digit_weights)), 8);
        let lanes = _mm_madd_epi16(pairs, load(&shape.pair_weights));
        let halves = _mm_madd_epi16(_mm_packs_epi32(lanes, lanes), load(&shape.lane_weights));
        let signed = _mm_cvtsi128_si64(_mm_unpackhi_epi64(halves, halves));
        // Staying in the vector saves two moves between register files. The product is exact.
        let floats = _mm_cvtepi32_pd(halves);
        let (first, second) =
            (_mm_cvtsd_f64(floats), _mm_cvtsd_f64(_mm_unpackhi_pd(floats, floats)));
        Some(Short {
            digits: i64::from(signed as i32) * shape.half_weight + (signed >> 32),
            places: shape.places,
            negative: shape.negative,
            float: (first * shape.half_weight_as_float + second) / shape.divisor,
        })
    }
}
