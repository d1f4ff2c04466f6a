//! Maps blocks of random bytes to values, with AVX2 where the CPU has it.
//!
//! [`portable`] defines every result. Its loops for fractions and integers are written so that the
//! compiler vectorises them, for SSE2 and NEON as they stand and a second time for AVX2. The loops
//! that look up tables have AVX2 twins written by hand.
//!
//! For example, [`fractions`] takes the word `0xC000_0000_0000_0800` to 0.75 + 2⁻⁵³ on either path.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod portable;

#[cfg(feature = "alloc")]
use super::alias;
use super::block::Word;
use super::interval::Interval;
use super::ziggurat::{Bell, Decay, Scaled};
use crate::Number;
pub(super) use portable::Lane;

/// Calls the function of this name in `avx2` if the CPU can run it, and else in `portable`.
macro_rules! fastest {
    ($function:ident($($argument:expr),*)) => {{
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if crate::cpu::Avx2::detect().is_some() {
            // SAFETY: the CPU has AVX2, which is all that the function requires.
            return unsafe { avx2::$function($($argument),*) };
        }
        portable::$function($($argument),*)
    }};
}

/// Writes `finish` of each word's fraction.
pub(super) fn fractions<T>(words: &[Word], out: &mut [T], finish: impl Fn(f64) -> T) {
    fastest!(fractions(words, out, finish))
}

/// Scales each lane to a member of `range`, and returns the least low half of the products.
pub(super) fn integers<L: Lane, T: Number>(lanes: &[L], range: Interval<T>, out: &mut [T]) -> u64 {
    fastest!(integers(lanes, range, out))
}

/// As [`integers`], but faster for under 2³² values. It clears the low 32 bits of what it returns.
pub(super) fn few_integers<T: Number>(words: &[Word], range: Interval<T>, out: &mut [T]) -> u64 {
    fastest!(few_integers(words, range, out))
}

/// As [`integers`], for 64-bit products. AVX2 has none, and its attempt is slower than scalar code.
pub(super) fn many_integers<T: Number>(words: &[Word], range: Interval<T>, out: &mut [T]) -> u64 {
    portable::integers(words, range, out)
}

pub(super) fn normals(curve: Scaled<Bell>, words: &[Word], out: &mut [f64]) {
    fastest!(ziggurat(curve, words, out))
}

pub(super) fn exponentials(curve: Scaled<Decay>, words: &[Word], out: &mut [f64]) {
    fastest!(ziggurat(curve, words, out))
}

/// Writes `least` plus the index that each word picks.
#[cfg(feature = "alloc")]
pub(super) fn picks<T: Number>(table: &alias::Table, least: u64, words: &[Word], out: &mut [T]) {
    fastest!(picks(table.cells(), least, words, out))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Draw;
    use std::{vec, vec::Vec};

    /// Runs both on words of every short length, many of them at the extremes or off the rectangles.
    fn assert_twins<T: Number, R: PartialEq + core::fmt::Debug>(
        fastest: impl Fn(&[Word], &mut [T]) -> R,
        portable: impl Fn(&[Word], &mut [T]) -> R,
    ) {
        let mut rng = crate::seeded(1);
        for length in 0..=256 {
            let mut word = || {
                let (any, last) = (rng.between(0, u64::MAX), rng.between(1016, 1023));
                [any, any, any << 10 | last, last, !0, 0, 1 << 63][rng.between(0, 6)]
            };
            let words: Vec<Word> = (0..length).map(|_| word().to_le_bytes()).collect();
            let (mut got, mut want) = (vec![T::default(); length], vec![T::default(); length]);
            assert_eq!(fastest(&words, &mut got), portable(&words, &mut want));
            assert!(got.into_iter().map(T::to_raw_bits).eq(want.into_iter().map(T::to_raw_bits)));
        }
    }

    #[test]
    fn every_kernel_matches_its_portable_twin() {
        assert_twins(
            |w, out| fractions(w, out, |x| x),
            |w, out| portable::fractions(w, out, |x| x),
        );
        for range in [0..=0, 3..=999, 0..=1 << 31, 0..=u32::MAX - 1] {
            let range = Interval::new(&range).unwrap();
            assert_twins(
                |w, out| integers(w, range, out),
                |w, out| portable::integers(w, range, out),
            );
            assert_twins(
                |w, out| few_integers(w, range, out),
                |w, out| portable::integers(w, range, out) >> 32 << 32,
            );
            let halves =
                |words: &[Word]| words.as_flattened().as_chunks::<4>().0[..words.len()].to_vec();
            assert_twins(
                |w, out| integers(&halves(w), range, out),
                |w, out| portable::integers(&halves(w), range, out),
            );
        }
        for scale in [0.0, 0.3] {
            let (bell, decay) =
                (Scaled::new(-0.0, scale).unwrap(), Scaled::new(0.0, scale).unwrap());
            assert_twins(|w, out| normals(bell, w, out), |w, out| portable::ziggurat(bell, w, out));
            assert_twins(
                |w, out| exponentials(decay, w, out),
                |w, out| portable::ziggurat(decay, w, out),
            );
        }
        #[cfg(feature = "alloc")]
        for count in [1, 5, 3000] {
            let table = alias::Table::new((1..=count).map(f64::from).collect());
            assert_twins::<u64, ()>(
                |w, out| picks(&table, 7, w, out),
                |w, out| portable::picks(table.cells(), 7, w, out),
            );
        }
    }
}
