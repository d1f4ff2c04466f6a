//! `Digits` in an SSE2 register. Every x86-64 CPU has SSE2, so this inlines with no dispatch.
//!
//! ```text
//! bytes                1 2 3 4   5 6 7 8
//! pmullw, psrlw        12  34    56  78      SSE2 has no multiply-add of bytes
//! pmaddwd 100, 1       1234      5678
//! packssdw, pmaddwd    12345678              with the weights 10000, 1
//! ```

#![allow(unsafe_code)]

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
    pub(crate) fn keep(self, mask: &[u8; 16]) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits(unsafe { _mm_and_si128(self.0, load(mask)) })
    }

    #[inline(always)]
    pub(crate) fn worst(self, other: Digits) -> Digits {
        // SAFETY: this file is compiled only with SSE2.
        Digits(unsafe { _mm_max_epu8(self.0, other.0) })
    }

    #[inline(always)]
    pub(crate) fn are_valid(self) -> bool {
        // SAFETY: this file is compiled only with SSE2.
        unsafe { _mm_movemask_epi8(_mm_adds_epu8(self.0, _mm_set1_epi8(127 - 9))) == 0 }
    }

    #[inline(always)]
    pub(crate) fn halves(self, weights: &[i16; 4]) -> [i32; 2] {
        // SAFETY: this file is compiled only with SSE2, and the load takes the 8 bytes of `weights`.
        let both = unsafe {
            let pairs = _mm_srli_epi16(_mm_mullo_epi16(self.0, _mm_set1_epi16(10 << 8 | 1)), 8);
            let lanes = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
            let weights = _mm_loadl_epi64(weights.as_ptr().cast());
            _mm_cvtsi128_si64(_mm_madd_epi16(_mm_packs_epi32(lanes, lanes), weights))
        };
        [both as i32, (both >> 32) as i32]
    }
}

#[inline(always)]
fn load(bytes: &[u8; 16]) -> __m128i {
    // SAFETY: the load takes exactly the array's 16 bytes, at any alignment.
    unsafe { _mm_loadu_si128(bytes.as_ptr().cast()) }
}
