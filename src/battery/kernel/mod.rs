//! Runs the battery's safe counting loops with the best instructions that the CPU has.
//!
//! The loops are written once, in integers, so every CPU gets the same counts.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;

/// Calls `work`. Mark it and what it calls `#[inline(always)]`, or it is compiled only for the
/// target's baseline.
#[inline(always)]
pub(super) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(cpu) = crate::cpu::Avx2::detect() {
        return avx2::run(cpu, work);
    }
    work()
}
