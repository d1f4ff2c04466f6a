//! The NEON kernel.
//!
//! A vector holds one state word of two lanes. If their `a` are 1 and 2 and both `d` are 4, then
//! a + d is 5 and 6. A left shift and a shift-and-insert rotate that, and one store writes the
//! outputs 5 × 2²³ + 1 and 6 × 2²³ + 2. Four sets of vectors make the eight lanes.

#![allow(unsafe_code)]

use super::Line;
use crate::rng::xoshiro::Lanes;
use core::arch::aarch64::*;

#[target_feature(enable = "neon")]
pub(super) fn xoshiro(lanes: &mut Lanes, lines: &mut [Line]) {
    let mut pairs = [[vdupq_n_u64(0); 4]; 4];
    for (pair, state) in pairs.iter_mut().enumerate() {
        for (vector, row) in state.iter_mut().zip(&*lanes) {
            let words: &[u64; 2] = &row.as_chunks().0[pair];
            // SAFETY: `words` is two readable words.
            *vector = unsafe { vld1q_u64(words.as_ptr()) };
        }
    }
    for line in lines {
        for (bytes, state) in line.as_chunks_mut::<16>().0.iter_mut().zip(&mut pairs) {
            let output = vreinterpretq_u8_u64(step(state));
            // SAFETY: `bytes` is 16 writable bytes.
            unsafe { vst1q_u8(bytes.as_mut_ptr(), output) };
        }
    }
    for (pair, state) in pairs.into_iter().enumerate() {
        for (vector, row) in state.into_iter().zip(&mut *lanes) {
            let words: &mut [u64; 2] = &mut row.as_chunks_mut().0[pair];
            // SAFETY: `words` is two writable words.
            unsafe { vst1q_u64(words.as_mut_ptr(), vector) };
        }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn step(state: &mut [uint64x2_t; 4]) -> uint64x2_t {
    let [a, b, c, d] = *state;
    let (a_c, b_d) = (veorq_u64(a, c), veorq_u64(b, d));
    *state = [
        veorq_u64(a, b_d),
        veorq_u64(b, a_c),
        veorq_u64(a_c, vshlq_n_u64::<17>(b)),
        vsriq_n_u64::<19>(vshlq_n_u64::<45>(b_d), b_d),
    ];
    let sum = vaddq_u64(a, d);
    vaddq_u64(vsriq_n_u64::<41>(vshlq_n_u64::<23>(sum), sum), a)
}
