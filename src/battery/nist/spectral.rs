//! The Discrete Fourier Transform test: 95% of the peaks should stay under a threshold.
//!
//! The block is read as a square, and transformed by columns and then by rows (Cooley and Tukey).
//! Short transforms stay in the cache, and need none of the long tables of a single one.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::TAU;

use realfft::num_complex::Complex64;
use realfft::{RealFftPlanner, RealToComplex};

use super::{BLOCK_BITS, PValue};
use crate::battery::stats::normal_two_sided;

/// ln(1 / 0.05), as the reference program rounds it.
const THRESHOLD: f64 = 2.995_732_274;
/// The variance of the count is 0.95 · 0.05 · n over this.
const REFERENCE_DIVISOR: f64 = 4.0;
/// The peaks' squares have a fixed sum, which takes 0.05² · ln² 20 off each one's variance.
const DIVISOR: f64 = 2.0 / (1.0 - 0.05 * THRESHOLD * THRESHOLD / 0.95);

const SIDE: usize = BLOCK_BITS.isqrt();
/// The transform of real values mirrors itself beyond this many.
const HALF: usize = SIDE / 2 + 1;
const FINE_STEPS: usize = 1024;

/// Tables and buffers that are worth keeping from one block to the next.
pub struct Spectrum {
    plan: Arc<dyn RealToComplex<f64>>,
    scratch: Vec<Complex64>,
    columns: Vec<[Complex64; HALF]>,
    /// Any power of the block's root of unity is a product of one from each.
    coarse_turns: Vec<Complex64>,
    fine_turns: Vec<Complex64>,
}

impl Spectrum {
    pub fn new() -> Spectrum {
        let plan = RealFftPlanner::new().plan_fft_forward(SIDE);
        let turn = |power: usize| {
            let (sine, cosine) = libm::sincos(-TAU * power as f64 / BLOCK_BITS as f64);
            Complex64::new(cosine, sine)
        };
        Spectrum {
            scratch: plan.make_scratch_vec(),
            plan,
            columns: vec![[Complex64::ZERO; HALF]; SIDE],
            coarse_turns: (0..SIDE * HALF).step_by(FINE_STEPS).map(turn).collect(),
            fine_turns: (0..FINE_STEPS).map(turn).collect(),
        }
    }

    pub fn p_value(&mut self, block: &[u8]) -> Option<PValue> {
        self.transform_columns(block)?;
        let low: usize = (0..HALF).map(|row| self.low_peaks(row)).sum::<Option<_>>()?;
        let bits = BLOCK_BITS as f64;
        let excess = low as f64 - 0.95 * bits / 2.0;
        let [reference, corrected] = [REFERENCE_DIVISOR, DIVISOR]
            .map(|divisor| normal_two_sided(excess / (bits * 0.95 * 0.05 / divisor).sqrt()));
        Some(PValue { reference, corrected })
    }

    fn transform_columns(&mut self, block: &[u8]) -> Option<()> {
        let mut levels = [0.0; SIDE];
        for (index, column) in self.columns.iter_mut().enumerate() {
            for (level, row) in levels.iter_mut().zip(block.as_chunks::<{ SIDE / 8 }>().0) {
                *level = [-1.0, 1.0][usize::from(row[index / 8] >> (7 - index % 8) & 1)];
            }
            self.plan.process_with_scratch(&mut levels, column, &mut self.scratch).ok()?;
        }
        Some(())
    }

    /// Counts the low peaks at the frequencies `row`, `row + SIDE` and so on.
    fn low_peaks(&mut self, row: usize) -> Option<usize> {
        let mut parts = [[0.0; SIDE]; 2];
        for (index, column) in self.columns.iter().enumerate() {
            let power = row * index;
            let turn = self.coarse_turns[power / FINE_STEPS] * self.fine_turns[power % FINE_STEPS];
            let value = column[row] * turn;
            (parts[0][index], parts[1][index]) = (value.re, value.im);
        }
        let mut transforms = [[Complex64::ZERO; HALF]; 2];
        for (part, transform) in parts.iter_mut().zip(&mut transforms) {
            self.plan.process_with_scratch(part, transform, &mut self.scratch).ok()?;
        }
        let count = |range: core::ops::Range<usize>, unit: Complex64| {
            let pairs = transforms[0][range.clone()].iter().zip(&transforms[1][range]);
            let squares = pairs.map(|(real, imaginary)| (real + unit * imaginary).norm_sqr());
            squares.filter(|&square| square < THRESHOLD * BLOCK_BITS as f64).count()
        };
        // A row's upper half mirrors the lower half of a row that was left out, unless it is its
        // own mirror image.
        let is_own_mirror = row == 0 || row == SIDE / 2;
        let upper = if is_own_mirror { 0 } else { count(1..HALF, -Complex64::I) };
        Some(count(0..SIDE / 2, Complex64::I) + upper)
    }
}
