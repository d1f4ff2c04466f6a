//! The kernel for x86-64. SSE2 is always there, so it inlines with no dispatch.
//!
//! ```text
//! text           12.345,67
//! slots          1  2 . 3    4  5 , 6    5 , 6 7    5 , 6 7
//! marks              g            d        d          d        the shape expects just these
//! slot weights 100 10 0 1  100 10 0 1    0 0 0 1    0 0 0 0
//! quads             123         456            7          0
//! halves        123 × 1000 + 456          7 × 1 + 0
//! mantissa      123456 × 10 + 7, with 2 places
//! ```

#![allow(unsafe_code)]

use super::Marks;
use super::shapes::{self, Found};
use core::arch::x86_64::*;

#[inline(always)]
pub(super) fn magnitude(text: &[u8], marks: &Marks) -> Option<(u64, u8)> {
    let [a, b, c, d] = shapes::quads(text)?.map(u32::cast_signed);
    // SAFETY: the target has SSE2, and each load reads one whole array of 16 bytes.
    unsafe {
        let slots = _mm_setr_epi32(a, b, c, d);
        let slots_with = |mark: &[u8; 16]| {
            _mm_movemask_epi8(_mm_cmpeq_epi8(slots, _mm_loadu_si128(mark.as_ptr().cast()))) as u32
        };
        let digits = _mm_xor_si128(slots, _mm_set1_epi8(b'0' as i8));
        let found = Found {
            non_digits: _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(0x7F - 9))) as u32,
            marks: slots_with(&marks.decimal) | slots_with(&marks.group) << 16,
        };
        let shape = shapes::shape_of(text, found, marks)?;

        let weigh = |values: __m128i, weights: &[u16; 8]| {
            _mm_madd_epi16(values, _mm_loadu_si128(weights.as_ptr().cast()))
        };
        let quads = _mm_add_epi32(
            weigh(_mm_and_si128(digits, _mm_set1_epi16(0xFF)), &shape.slot_weights[0]),
            weigh(_mm_srli_epi16(digits, 8), &shape.slot_weights[1]),
        );
        let halves = weigh(_mm_packs_epi32(quads, quads), &shape.quad_weights);
        let halves = _mm_cvtsi128_si64(halves) as u64;
        Some(((halves & 0xFFFF_FFFF) * u64::from(shape.half_weight) + (halves >> 32), shape.places))
    }
}
