//! The AVX2 kernels, which map four words a step.
//!
//! For example, in [`ziggurat`] the word `0x4000_0000_0000_0005` of a normal fill goes like this:
//!
//! ```text
//! low 10 bits       5                        the rectangle; its step is loaded from the table
//! word >> 12        0x0004_0000_0000_0000    the place, as 52 bits with a sign
//! ^ bias            0x433C_0000_0000_0000    the float 2⁵² + 2⁵¹ + 2⁵⁰
//! − bias            2⁵⁰                      the place as a float
//! × step            half the rectangle's width
//! ```
//!
//! A part that is no rectangle has NaN for its step, so one comparison finds the rare words that
//! the scalar code must redo. Tables are read one entry at a time, which beats a gather.
#![allow(unsafe_code)]

use super::portable::{self, Lane};
use crate::Number;
use crate::cpu::rarely;
use crate::sample::block::Word;
use crate::sample::interval::Interval;
use crate::sample::ziggurat::{Curve, Scaled};
use core::arch::x86_64::*;

#[target_feature(enable = "avx2")]
pub(super) fn fractions<T>(words: &[Word], out: &mut [T], finish: impl Fn(f64) -> T) {
    portable::fractions(words, out, finish);
}

#[target_feature(enable = "avx2")]
pub(super) fn integers<L: Lane, T: Number>(lanes: &[L], range: Interval<T>, out: &mut [T]) -> u64 {
    portable::integers(lanes, range, out)
}

#[target_feature(enable = "avx2")]
pub(super) fn few_integers<T: Number>(words: &[Word], range: Interval<T>, out: &mut [T]) -> u64 {
    portable::few_integers(words, range, out)
}

#[target_feature(enable = "avx2")]
pub(super) fn ziggurat<C: Curve>(curve: Scaled<C>, words: &[Word], out: &mut [f64]) {
    let bias = _mm256_set1_pd((if C::SYMMETRIC { 3_u64 << 51 } else { 1 << 52 }) as f64);
    let (scale, centre) = (_mm256_set1_pd(curve.scale), _mm256_set1_pd(curve.centre));
    let four_values = |words: &[Word; 4]| {
        let bits = _mm256_castsi256_pd(_mm256_srli_epi64::<12>(load(words)));
        let places = _mm256_sub_pd(_mm256_xor_pd(bits, bias), bias);
        let steps = look_up(&C::table().steps, words, |step| step);
        let scaled = _mm256_mul_pd(_mm256_mul_pd(places, steps), scale);
        if C::SYMMETRIC { _mm256_add_pd(scaled, centre) } else { scaled }
    };
    let (groups, last_words) = words.as_chunks::<8>();
    let (out_groups, last_out) = out.as_chunks_mut::<8>();
    for (words, out) in groups.iter().zip(out_groups) {
        let halves = words.as_chunks().0;
        let (first, second) = (four_values(&halves[0]), four_values(&halves[1]));
        // SAFETY: two vectors of four floats are eight floats, and any bits are a valid float.
        *out = unsafe { core::mem::transmute::<[__m256d; 2], [f64; 8]>([first, second]) };
        let nans = |a, b| _mm256_movemask_pd(_mm256_cmp_pd::<_CMP_UNORD_Q>(a, b));
        if nans(first, second) != 0 {
            rarely();
            let mut redo = nans(first, first) | nans(second, second) << 4;
            while redo != 0 {
                let index = redo.trailing_zeros() as usize % 8;
                out[index] = curve.value(u64::from_le_bytes(words[index]));
                redo &= redo - 1;
            }
        }
    }
    portable::ziggurat(curve, last_words, last_out);
}

#[cfg(feature = "alloc")]
#[target_feature(enable = "avx2")]
pub(super) fn picks<T: Number>(cells: &[i64], least: u64, words: &[Word], out: &mut [T]) {
    let Some(mask) = cells.len().checked_sub(1) else { return };
    let (mask, offset) = (_mm256_set1_epi64x(mask as i64), _mm256_set1_epi64x(least as i64));
    let (groups, last_words) = words.as_chunks::<4>();
    let (out_groups, last_out) = out.as_chunks_mut::<4>();
    for (words, out) in groups.iter().zip(out_groups) {
        let cell = _mm256_castpd_si256(look_up(cells, words, |cell| f64::from_bits(cell as u64)));
        let words = load(words);
        let keep = _mm256_cmpgt_epi64(cell, _mm256_or_si256(words, mask));
        let index = _mm256_and_si256(_mm256_blendv_epi8(cell, words, keep), mask);
        // SAFETY: the vector is four 64-bit lanes, and any bits are a valid integer.
        let values: [u64; 4] = unsafe { core::mem::transmute(_mm256_add_epi64(index, offset)) };
        *out = values.map(|value| T::from_raw_bits(value.into()));
    }
    portable::picks(cells, least, last_words, last_out);
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(words: &[Word; 4]) -> __m256i {
    // SAFETY: `words` is 32 readable bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(words.as_ptr().cast()) }
}

/// The entries that the words' low bits pick, in a table whose length is a power of two.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up<E: Copy>(table: &[E], words: &[Word; 4], bits: impl Fn(E) -> f64) -> __m256d {
    #[repr(C, packed)]
    struct Unaligned(u64);

    let entry = |lane: usize| {
        // Volatile, or the compiler extracts the word from the vector, which is slower than a load.
        // SAFETY: the pointer is to eight readable bytes, and `Unaligned` has an alignment of 1.
        let word = unsafe { words[lane].as_ptr().cast::<Unaligned>().read_volatile().0 };
        _mm256_set1_pd(bits(table[word as usize & (table.len() - 1)]))
    };
    let low = _mm256_blend_pd::<0b0010>(entry(0), entry(1));
    let high = _mm256_blend_pd::<0b1000>(entry(2), entry(3));
    _mm256_blend_pd::<0b1100>(low, high)
}
