//! What the code knows of the CPU. Nothing else detects its features.
//!
//! SSE2 and NEON belong to their targets' baselines, so `cfg` selects them at compile time.

/// Marks the calling branch as rare, so that the compiler lays the others out with fewer jumps.
#[cold]
#[inline(always)]
pub(crate) fn rarely() {}

/// Proof that this CPU runs AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
impl Avx2 {
    /// Asks the CPU; without `std`, goes by the build's target features.
    #[inline]
    pub(crate) fn detect() -> Option<Avx2> {
        #[cfg(feature = "std")]
        let present = {
            use std::is_x86_feature_detected as has;
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
        };
        #[cfg(not(feature = "std"))]
        let present = cfg!(all(
            target_feature = "avx2",
            target_feature = "bmi1",
            target_feature = "bmi2",
            target_feature = "lzcnt",
            target_feature = "popcnt"
        ));
        present.then_some(Avx2(()))
    }
}
