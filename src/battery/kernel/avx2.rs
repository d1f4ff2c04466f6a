//! A second compilation of a safe loop, for CPUs with AVX2 and POPCNT.
//!
//! Given `|| 0b1011u64.count_ones()`, the baseline build adds up the bits with a dozen shifts and
//! masks. Inlined into `with_features`, the same closure is one `popcnt`. Both return 3.

#![allow(unsafe_code)]

use crate::cpu::Avx2;

#[inline(always)]
pub(super) fn run<T>(_: Avx2, work: impl FnOnce() -> T) -> T {
    // SAFETY: an `Avx2` proves that the CPU has every feature that `with_features` enables.
    unsafe { with_features(work) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_features<T>(work: impl FnOnce() -> T) -> T {
    work()
}
