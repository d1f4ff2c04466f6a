//! The kernel for AArch64.
//!
//! ```text
//! text           1.234,5
//! slots          1 .  2 3    3 4 , 5    3 4 , 5    3 4 , 5
//! marks            g             d          d          d      the shape expects just these
//! slot weights 100 0 10 1   0 10 0 1    0 0 0 0    0 0 0 0
//! quads             123          45          0          0
//! halves        123 × 100 + 45           0 × 1 + 0
//! mantissa      12345 × 1 + 0, with 1 place
//! ```

#![allow(unsafe_code)]

use super::Marks;
use super::shapes::{self, Found};
use core::arch::aarch64::*;

#[inline(always)]
pub(super) fn magnitude(text: &[u8], marks: &Marks) -> Option<(u64, u8)> {
    let quads = shapes::quads(text)?;
    // SAFETY: the target has NEON, and each load reads at most one array of 16 bytes.
    unsafe {
        let slots = vreinterpretq_u8_u32(vld1q_u32(quads.as_ptr()));
        let digits = vsubq_u8(slots, vdupq_n_u8(b'0'));
        // Three rounds of pairwise sums fold each comparison into 16 bits.
        let bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let slots_with = |mark: &[u8; 16]| vandq_u8(vceqq_u8(slots, vld1q_u8(mark.as_ptr())), bits);
        let non_digits = vandq_u8(vcgtq_u8(digits, vdupq_n_u8(9)), bits);
        let folded = vpaddq_u8(
            vpaddq_u8(slots_with(&marks.decimal), slots_with(&marks.group)),
            vpaddq_u8(non_digits, vdupq_n_u8(0)),
        );
        let folded = vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(folded, folded)), 0);
        let found = Found { non_digits: (folded >> 32) as u32, marks: folded as u32 };
        let shape = shapes::shape_of(text, found, marks)?;

        let [even_weights, odd_weights] =
            shape.slot_weights.each_ref().map(|row| vld1q_u16(row.as_ptr()));
        let digits = vreinterpretq_u16_u8(digits);
        let even = vmulq_u16(vandq_u16(digits, vdupq_n_u16(0xFF)), even_weights);
        let quads = vpaddlq_u16(vmlaq_u16(even, vshrq_n_u16(digits, 8), odd_weights));
        let quad_weights = vmovl_u16(vld1_u16(shape.quad_weights.as_ptr()));
        let halves = vpaddlq_u32(vmulq_u32(quads, quad_weights));
        let (first, second) = (vgetq_lane_u64(halves, 0), vgetq_lane_u64(halves, 1));
        Some((first * u64::from(shape.half_weight) + second, shape.places))
    }
}
