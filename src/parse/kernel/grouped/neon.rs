//! The kernel for AArch64.
//!
//! ```text
//! text          -1.234,5
//! slots         - 1 . 2   3 4 , 5   3 4 , 5   3 4 , 5
//! probe         - . . .   .                   , , ,
//! matches       ^   ^                             ^      with the length, these name the shape
//! shape         ? n . 9   9 9 ? 9   9 9 ? 9   9 9 ? 9    n is 1 to 9, and 9 is any digit
//! pairs           1   2    34   5     0   0     0   0    marks and repeats weigh nothing
//! lanes             12       345        0         0
//! halves              12345                   0
//! digits        12345 × 1 + 0, with a minus and 1 place
//! ```

#![allow(unsafe_code)]

use super::{Aligned, Marks, Short, shapes};
use core::arch::aarch64::*;

#[inline(always)]
pub(crate) fn read(text: &[u8], marks: &Marks) -> Option<Short> {
    // SAFETY: this file is compiled only with NEON, and each load reads from one array of 16 bytes.
    unsafe {
        let load = |bytes: &Aligned<[u8; 16]>| vld1q_u8(bytes.0.as_ptr());
        let slots = vreinterpretq_u8_u32(match shapes::long_lanes(text) {
            Some(lanes) => vld1q_u32(lanes.as_ptr()),
            None => vdupq_n_u32(shapes::short_lane(text)?),
        });
        let bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let matches = vandq_u8(vceqq_u8(slots, load(&marks.probe)), bits);
        // With the halves interleaved, each 16-bit element has a bit of either, and they add up.
        let matches =
            vaddvq_u16(vreinterpretq_u16_u8(vzip1q_u8(matches, vextq_u8(matches, matches, 8))));
        let shape = shapes::shape_of(text, matches, marks)?;

        let groups = vandq_u8(load(&marks.group), load(&shape.group_slots));
        let excess = vreinterpretq_s8_u8(vsubq_u8(vsubq_u8(slots, load(&shape.floors)), groups));
        if vmaxvq_u8(vcgtq_s8(excess, vld1q_s8(shape.spans.0.as_ptr()))) != 0 {
            return None;
        }

        let digits = vreinterpretq_u16_u8(vandq_u8(slots, vdupq_n_u8(0x0F)));
        let pairs =
            vshrq_n_u16(vmulq_u16(digits, vreinterpretq_u16_u8(load(&shape.digit_weights))), 8);
        let pairs = vreinterpretq_s16_u16(pairs);
        let lanes = vpaddlq_s16(vmulq_s16(pairs, vld1q_s16(shape.pair_weights.0.as_ptr())));
        let halves =
            vpaddlq_s32(vmulq_s32(lanes, vmovl_s16(vld1_s16(shape.lane_weights.0.as_ptr()))));
        let magnitude = vgetq_lane_s64(halves, 0) * shape.half_weight + vgetq_lane_s64(halves, 1);
        Some(Short {
            digits: if shape.negative { -magnitude } else { magnitude },
            places: shape.places,
            negative: shape.negative,
            float: magnitude as f64 / shape.divisor,
        })
    }
}
