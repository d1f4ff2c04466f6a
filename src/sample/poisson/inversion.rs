//! Means below 4: adds up the probabilities of 0, 1, 2… until they pass a random fraction.

use crate::sample::math::{INVERSE_FACTORIALS, ROUNDER, exp};

/// Means must lie below this.
pub(super) const MEAN_LIMIT: f64 = 4.0;

/// Keeps the goal within reach of the sum, whichever way both were rounded.
const MARGIN: f64 = 1.0 - 16.0 * f64::EPSILON;

/// e^(i/32), times the margin.
static GROWTH: [f64; 129] = {
    let (mut table, mut index) = ([0.0; 129], 0);
    while index < table.len() {
        table[index] = MARGIN * exp(index as f64 / 32.0);
        index += 1;
    }
    table
};

#[inline]
pub(super) fn count(mean: f64, fraction: f64) -> u64 {
    // The probability of 0 is at least 1 − mean. The first test keeps the branch predictable.
    if mean < 0.4 && fraction < 1.0 - mean { 0 } else { search(mean, fraction) }
}

/// Both sides are scaled by e^mean, so the sums need not wait for the exponential.
fn search(mean: f64, fraction: f64) -> u64 {
    const C: &[f64; 14] = &INVERSE_FACTORIALS;

    // A table and a short series take half the time of `exp`.
    let rounded = mean + ROUNDER / 32.0;
    let r = mean - (rounded - ROUNDER / 32.0);
    let r2 = r * r;
    let series = ((1.0 + r) + r2 * (C[2] + C[3] * r)) + r2 * r2 * ((C[4] + C[5] * r) + C[6] * r2);
    let goal = fraction * GROWTH[usize::from(rounded.to_bits() as u8).min(128)] * series;

    // The first eight counts are tried without a branch.
    let square = mean * mean;
    let (cube, fourth) = (square * mean, square * square);
    let powers = [1.0, mean, square, cube, fourth, fourth * mean, fourth * square, fourth * cube];
    let (mut sum, mut count) = (0.0, 0);
    for (power, inverse_factorial) in powers.iter().zip(C) {
        sum += power * inverse_factorial;
        // Adds `sum <= goal`: floats of one sign are ordered as their bits, and this is faster.
        count += sum.to_bits().wrapping_sub(goal.to_bits() + 1) >> 63;
    }
    let mut term = powers[7] * C[7];
    while sum <= goal && count < 64 {
        term *= mean / count as f64;
        sum += term;
        count += u64::from(sum <= goal);
    }
    count
}
