//! `Digits` in an SSE2 register. Every x86-64 CPU has SSE2, so this inlines with no dispatch.
//!
//! ```text
//! bytes                1 2 3 4   5 6 7 8
//! pmullw, psrlw        12  34    56  78      SSE2 has no multiply-add of bytes
//! pmaddwd 100, 1       1234      5678
//! packssdw, pmaddwd    12345678              with the weights 10000, 1
//! ```

#![allow(unsafe_code)]

use super::portable::{POINT, ZEROS, five_lane_starts};
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(crate) struct Digits(__m128i);

impl Digits {
    #[inline(always)]
    pub(crate) fn from_lanes([a, b, c, d]: [u32; 4]) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits::from_text(unsafe { _mm_setr_epi32(a as i32, b as i32, c as i32, d as i32) })
    }

    #[inline(always)]
    pub(crate) fn from_bytes(text: &[u8; 16]) -> Digits {
        Digits::from_text(load(text))
    }

    #[inline(always)]
    fn from_text(text: __m128i) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits(unsafe { _mm_xor_si128(text, _mm_set1_epi8(b'0' as i8)) })
    }

    #[inline(always)]
    pub(crate) fn from_values([first, second]: [u64; 2]) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits(unsafe { _mm_set_epi64x(second as i64, first as i64) })
    }

    #[inline(always)]
    pub(crate) fn keep(self, mask: [u8; 16]) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits(unsafe { _mm_and_si128(self.0, load(&mask)) })
    }

    #[inline(always)]
    pub(crate) fn keep_or(self, mask: [u8; 16], other: Digits) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits(unsafe { _mm_or_si128(self.keep(mask).0, _mm_andnot_si128(load(&mask), other.0)) })
    }

    #[inline(always)]
    pub(crate) fn worst(self, other: Digits) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits(unsafe { _mm_max_epu8(self.0, other.0) })
    }

    #[inline(always)]
    pub(crate) fn are_valid(self) -> bool {
        // SAFETY: this file is compiled only with SSE2.
        unsafe {
            let mut flags = _mm_adds_epu8(self.0, _mm_set1_epi8(127 - 9));
            hide(&mut flags);
            _mm_movemask_epi8(flags) == 0
        }
    }

    #[inline(always)]
    pub(crate) fn first_point(self, limit: usize) -> usize {
        // SAFETY: this file is compiled only with SSE2.
        let points =
            unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_set1_epi8(POINT as i8))) };
        (points | 1 << limit).trailing_zeros() as usize
    }

    #[inline(always)]
    pub(crate) fn first_lane(self) -> u32 {
        // SAFETY: this file is compiled only with SSE2.
        unsafe { _mm_cvtsi128_si32(self.lanes()) as u32 }
    }

    #[inline(always)]
    pub(crate) fn halves(self, weights: [i16; 8]) -> [i32; 2] {
        let lanes = self.lanes();
        // SAFETY: this file is compiled only with SSE2, and any 16 bytes are a vector.
        let both = unsafe {
            let weights = core::mem::transmute::<[i16; 8], __m128i>(weights);
            _mm_cvtsi128_si64(_mm_madd_epi16(_mm_packs_epi32(lanes, lanes), weights))
        };
        [both as i32, (both >> 32) as i32]
    }

    #[inline(always)]
    pub(crate) fn around_point(self, weights: &[i16; 4]) -> f64 {
        // SAFETY: this file is compiled only with SSE2, and the load takes exactly `weights`.
        unsafe {
            let lanes =
                _mm_madd_epi16(self.pairs(), _mm_setr_epi16(100, 1, 100, 1, 1000, 10, 100, 1));
            let weights = _mm_loadl_epi64(weights.as_ptr().cast());
            let halves = _mm_madd_epi16(_mm_packs_epi32(lanes, lanes), weights);
            _mm_cvtsd_f64(_mm_cvtepi32_pd(_mm_add_epi32(halves, _mm_shuffle_epi32(halves, 1))))
        }
    }

    #[inline(always)]
    fn pairs(self) -> __m128i {
        // SAFETY: this file is compiled only with SSE2.
        unsafe { _mm_srli_epi16(_mm_mullo_epi16(self.0, _mm_set1_epi16(10 << 8 | 1)), 8) }
    }

    #[inline(always)]
    fn lanes(self) -> __m128i {
        // SAFETY: this file is compiled only with SSE2.
        unsafe { _mm_madd_epi16(self.pairs(), _mm_set1_epi32(1 << 16 | 100)) }
    }
}

#[inline(always)]
fn load(bytes: &[u8; 16]) -> __m128i {
    // A copy keeps what the compiler knows of the alignment, so that table rows fold into operands.
    // SAFETY: any 16 bytes are a vector.
    unsafe { core::mem::transmute::<[u8; 16], __m128i>(*bytes) }
}

/// Stops LLVM from rewriting the instructions on either side into slower ones.
#[inline(always)]
fn hide(vector: &mut __m128i) {
    // SAFETY: the assembly is empty.
    unsafe {
        core::arch::asm!(
            "/* {0} */",
            inout(xmm_reg) * vector,
            options(pure, nomem, nostack, preserves_flags)
        )
    }
}

/// As `checked_five_lanes`, without the three bounds checks that LLVM cannot see through.
#[inline(always)]
pub(crate) fn five_lanes(text: &[u8]) -> Option<(Digits, Digits)> {
    if !(4..=20).contains(&text.len()) {
        return None;
    }
    // SAFETY: for these lengths no lane starts after the last four bytes; a test checks each.
    let lane = |start: usize| unsafe { text.as_ptr().add(start).cast::<u32>().read_unaligned() };
    let [a, b, c, d, e] = five_lane_starts(text.len());
    // SAFETY: this file is compiled only with SSE2.
    let tail = unsafe {
        let mut tail = _mm_cvtsi32_si128(lane(e) as i32);
        hide(&mut tail);
        _mm_xor_si128(tail, _mm_cvtsi32_si128(ZEROS as i32))
    };
    Some((Digits::from_lanes([lane(a), lane(b), lane(c), lane(d)]), Digits(tail)))
}
