//! Checks long text for digits, 256 bytes to a branch.
//!
//! ```text
//! text        "12"  "9x"  "07"     vectors of two bytes, for short
//! xor '0'     1 2   9 72  0 7
//! maximum     9 72                 one byte is above 9, so the answer is no
//! ```

#![allow(unsafe_code)]

use crate::cpu::Avx2;
use core::arch::x86_64::*;

/// Below this length, detection costs more than the wider vectors save.
pub(super) const WORTHWHILE_BYTES: usize = 256;

#[inline]
pub(super) fn all_digits(_: Avx2, text: &[u8]) -> bool {
    // SAFETY: the token proves that the CPU has AVX2.
    unsafe { scan(text) }
}

#[target_feature(enable = "avx2")]
fn scan(text: &[u8]) -> bool {
    let (Some(first), Some(last)) = (text.first_chunk(), text.last_chunk()) else {
        return super::all_digits_by_sixteen(text);
    };
    // The two ends cover what aligning leaves out; aligned loads never straddle cache lines.
    let ends = _mm256_max_epu8(values(first), values(last));
    let aligned = text.get(text.as_ptr().addr().wrapping_neg() % 32..).unwrap_or_default();
    let (blocks, rest) = aligned.as_chunks().0.as_chunks::<8>();
    for block in blocks {
        if !are_valid(ends, block) {
            return false;
        }
    }
    are_valid(ends, rest)
}

#[inline]
#[target_feature(enable = "avx2")]
fn are_valid(mut worst: __m256i, chunks: &[[u8; 32]]) -> bool {
    for chunk in chunks {
        worst = _mm256_max_epu8(worst, values(chunk));
    }
    _mm256_movemask_epi8(_mm256_adds_epu8(worst, _mm256_set1_epi8(127 - 9))) == 0
}

#[inline]
#[target_feature(enable = "avx2")]
fn values(text: &[u8; 32]) -> __m256i {
    // SAFETY: the load takes exactly the array's 32 bytes, at any alignment.
    let text = unsafe { _mm256_loadu_si256(text.as_ptr().cast()) };
    _mm256_xor_si256(text, _mm256_set1_epi8(b'0' as i8))
}
