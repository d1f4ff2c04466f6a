//! The Discrete Fourier Transform test: 95% of the peaks should stay under a threshold.

use super::{BLOCK_BITS, PValue};
use crate::battery::stats::normal_two_sided;
use alloc::vec::Vec;
use realfft::num_complex::Complex;
use realfft::{RealFftPlanner, RealToComplex};
use std::sync::{Arc, LazyLock};

/// ln(1 / 0.05), as the reference program rounds it.
const THRESHOLD: f64 = 2.995_732_274;
/// The variance of the count is 0.95 · 0.05 · n over this.
const REFERENCE_DIVISOR: f64 = 4.0;
/// The peaks' squares have a fixed sum, which takes 0.05² · ln² 20 off each one's variance.
const DIVISOR: f64 = 2.0 / (1.0 - 0.05 * THRESHOLD * THRESHOLD / 0.95);

/// Planning costs more than a transform.
static PLAN: LazyLock<Arc<dyn RealToComplex<f64>>> =
    LazyLock::new(|| RealFftPlanner::new().plan_fft_forward(BLOCK_BITS));

/// Buffers that are worth keeping from one block to the next.
pub struct Spectrum {
    signal: Vec<f64>,
    peaks: Vec<Complex<f64>>,
    scratch: Vec<Complex<f64>>,
}

impl Spectrum {
    pub fn new() -> Spectrum {
        Spectrum {
            signal: PLAN.make_input_vec(),
            peaks: PLAN.make_output_vec(),
            scratch: PLAN.make_scratch_vec(),
        }
    }

    pub fn p_value(&mut self, block: &[u8]) -> Option<PValue> {
        for (levels, byte) in self.signal.chunks_exact_mut(8).zip(block) {
            for (bit, level) in levels.iter_mut().enumerate() {
                *level = [-1.0, 1.0][usize::from(byte >> (7 - bit) & 1)];
            }
        }
        PLAN.process_with_scratch(&mut self.signal, &mut self.peaks, &mut self.scratch).ok()?;
        let bits = BLOCK_BITS as f64;
        let peaks = &self.peaks[..BLOCK_BITS / 2];
        let low = peaks.iter().filter(|peak| peak.norm_sqr() < THRESHOLD * bits).count();
        let excess = low as f64 - 0.95 * bits / 2.0;
        let [reference, corrected] = [REFERENCE_DIVISOR, DIVISOR]
            .map(|divisor| normal_two_sided(excess / (bits * 0.95 * 0.05 / divisor).sqrt()));
        Some(PValue { reference, corrected })
    }
}
