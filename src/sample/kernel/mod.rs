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

/// Scales each lane to one of `integers`, and returns the least low half of the products.
pub(super) fn integers<L: Lane, T: Number>(lanes: &[L], range: Interval<T>, out: &mut [T]) -> u64 {
    fastest!(integers(lanes, range, out))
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
