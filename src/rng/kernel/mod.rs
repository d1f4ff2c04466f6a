//! Bulk generation: picks the fastest kernel that this CPU runs. All give the values of `portable`.

#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use super::affine::Affine;
use super::xoshiro::Lanes;

/// What a kernel writes in one step.
pub(super) type Line = [u8; 64];

/// Returns what the AVX2 kernel gives, if this CPU runs it.
macro_rules! prefer_avx2 {
    ($call:expr) => {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if crate::cpu::Avx2::detect().is_some() {
            // SAFETY: the CPU has AVX2, which is all that these kernels need.
            return unsafe { $call };
        }
    };
}

/// Steps all eight lanes once for each line, which gets their outputs in order.
#[inline]
pub(super) fn xoshiro(lanes: &mut Lanes, lines: &mut [Line]) {
    prefer_avx2!(avx2::xoshiro(lanes, lines));
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    if !lines.is_empty() {
        // SAFETY: NEON is part of this target.
        return unsafe { neon::xoshiro(lanes, lines) };
    }
    portable::xoshiro(lanes, lines);
}

/// Writes 32 bits for `state` and for each state after it, and returns the first one not used.
///
/// They are PCG's permutation of the state if `PERMUTE`, or else its top half.
#[inline]
pub(super) fn congruential<const PERMUTE: bool>(
    state: u64,
    step: Affine<u64>,
    lines: &mut [Line],
) -> u64 {
    prefer_avx2!(avx2::congruential::<PERMUTE>(state, step, lines));
    portable::congruential::<PERMUTE>(state, step, lines)
}

/// Writes the Philox blocks of `counter` and the counters after it, four to a line.
#[inline]
pub(super) fn philox(key: [u32; 2], counter: u128, lines: &mut [[Line; 2]]) {
    // The vector kernel counts in 64 bits, without a carry.
    if (counter as u64).checked_add(8 * lines.len() as u64).is_some() {
        prefer_avx2!(avx2::philox(key, counter, lines));
    }
    portable::philox(key, counter, lines);
}

/// Runs plain loops with the widest vectors that the compiler can find for this CPU.
///
/// `work` and all that it calls must be `#[inline(always)]`, or they keep the baseline's vectors.
#[inline]
pub(super) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    prefer_avx2!(avx2::run(work));
    work()
}
