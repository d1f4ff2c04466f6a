//! `Digits` in a NEON register. Every AArch64 CPU has NEON, so this inlines with no dispatch.
//!
//! ```text
//! bytes             1 2 3 4   5 6 7 8
//! mul, ushr         12  34    56  78
//! mul, ushr         1234      5678
//! smull, addp       12345678              with the weights 10000, 1
//! ```

#![allow(unsafe_code)]

use super::portable::POINT;
use core::arch::aarch64::*;

#[derive(Clone, Copy)]
pub(crate) struct Digits(uint8x16_t);

impl Digits {
    #[inline(always)]
    pub(crate) fn from_lanes(lanes: [u32; 4]) -> Digits {
        // SAFETY: this file is compiled only with NEON, and the load takes exactly the array.
        Digits::from_text(unsafe { vreinterpretq_u8_u32(vld1q_u32(lanes.as_ptr())) })
    }

    #[inline(always)]
    pub(crate) fn from_bytes(text: &[u8; 16]) -> Digits {
        Digits::from_text(load(text))
    }

    #[inline(always)]
    fn from_text(text: uint8x16_t) -> Digits {
        // SAFETY: this file is compiled only with NEON.
        Digits(unsafe { veorq_u8(text, vdupq_n_u8(b'0')) })
    }

    #[inline(always)]
    pub(crate) fn from_values(words: [u64; 2]) -> Digits {
        // SAFETY: this file is compiled only with NEON, and the load takes exactly the array.
        Digits(unsafe { vreinterpretq_u8_u64(vld1q_u64(words.as_ptr())) })
    }

    #[inline(always)]
    pub(crate) fn keep(self, mask: [u8; 16]) -> Digits {
        // SAFETY: this file is compiled only with NEON.
        Digits(unsafe { vandq_u8(self.0, load(&mask)) })
    }

    #[inline(always)]
    pub(crate) fn keep_or(self, mask: [u8; 16], other: Digits) -> Digits {
        // SAFETY: this file is compiled only with NEON.
        Digits(unsafe { vbslq_u8(load(&mask), self.0, other.0) })
    }

    #[inline(always)]
    pub(crate) fn worst(self, other: Digits) -> Digits {
        // SAFETY: this file is compiled only with NEON.
        Digits(unsafe { vmaxq_u8(self.0, other.0) })
    }

    #[inline(always)]
    pub(crate) fn are_valid(self) -> bool {
        // SAFETY: this file is compiled only with NEON.
        unsafe { vmaxvq_u8(self.0) <= 9 }
    }

    #[inline(always)]
    pub(crate) fn first_point(self, limit: usize) -> usize {
        // SAFETY: this file is compiled only with NEON.
        let nibbles = unsafe {
            let points = vreinterpretq_u16_u8(vceqq_u8(self.0, vdupq_n_u8(POINT)));
            vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(points, 4)), 0)
        };
        limit.min(nibbles.trailing_zeros() as usize / 4)
    }

    #[inline(always)]
    pub(crate) fn first_lane(self) -> u32 {
        // SAFETY: this file is compiled only with NEON.
        unsafe { vget_lane_u16(self.lanes(), 0).into() }
    }

    #[inline(always)]
    pub(crate) fn halves(self, weights: [i16; 8]) -> [i32; 2] {
        // SAFETY: this file is compiled only with NEON, and the load takes half of `weights`.
        unsafe {
            let weighted =
                vmull_s16(vreinterpret_s16_u16(self.lanes()), vld1_s16(weights.as_ptr()));
            let sums = vpaddq_s32(weighted, weighted);
            [vgetq_lane_s32(sums, 0), vgetq_lane_s32(sums, 1)]
        }
    }

    #[inline(always)]
    pub(crate) fn around_point(self, weights: &[i16; 4]) -> f64 {
        // SAFETY: this file is compiled only with NEON, and the loads take exactly their arrays.
        unsafe {
            let lanes =
                vmul_s16(vreinterpret_s16_u16(self.lanes()), vld1_s16([1, 1, 10, 1].as_ptr()));
            vaddvq_s32(vmull_s16(lanes, vld1_s16(weights.as_ptr()))).into()
        }
    }

    #[inline(always)]
    fn lanes(self) -> uint16x4_t {
        // SAFETY: this file is compiled only with NEON.
        unsafe {
            let pairs = vshrq_n_u16(vmulq_n_u16(vreinterpretq_u16_u8(self.0), 10 << 8 | 1), 8);
            vshrn_n_u32(vmulq_n_u32(vreinterpretq_u32_u16(pairs), 100 << 16 | 1), 16)
        }
    }
}

#[inline(always)]
fn load(bytes: &[u8; 16]) -> uint8x16_t {
    // SAFETY: the load takes exactly the array's 16 bytes.
    unsafe { vld1q_u8(bytes.as_ptr()) }
}
