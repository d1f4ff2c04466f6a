//! Small means: adds up the probabilities of 0, 1, 2… until they pass a random fraction.

use crate::sample::{bounded::fraction_of, math::exp};

/// Means must lie below this.
pub(super) const MEAN_LIMIT: f64 = 16.0;

/// 1/1, 1/2, 1/3… in groups that are summed without a branch. Counts beyond the last are rarer
/// than 2⁻⁷⁰.
const RECIPROCALS: [[f64; 8]; 9] = {
    let mut table = [[0.0; 8]; 9];
    let mut index = 0;
    while index < 72 {
        table[index / 8][index % 8] = 1.0 / (index + 1) as f64;
        index += 1;
    }
    table
};

#[inline]
pub(super) fn count(mean: f64, word: u64) -> u64 {
    /// Keeps the goal within reach of the sum, whichever way both were rounded.
    const MARGIN: f64 = 1.0 - 16.0 * f64::EPSILON;

    // Both sides are scaled by e^mean, so the sum need not wait for the exponential.
    let goal = fraction_of(word) * MARGIN * exp(mean);
    let (mut term, mut sum, mut count) = (1.0, 0.0, 0);
    for group in &RECIPROCALS {
        for reciprocal in group {
            sum += term;
            count += u64::from(sum <= goal);
            term *= mean * reciprocal;
        }
        if sum > goal {
            break;
        }
    }
    count
}
