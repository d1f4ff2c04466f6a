//! Means from 4 to 256: a sum of Poisson counts is a Poisson count of the summed means.
//!
//! So a mean of 100.5 takes a count each from fixed tables for 64, 32 and 4, and one by inversion
//! for the remaining 0.5. Unlike rejection, that has no branch which depends on chance.

use super::inversion;
use crate::rng::WyRand;
use crate::sample::{alias, bounded::fraction_of};
use rand_core::Rng;

/// Means must lie below this.
pub(super) const MEAN_LIMIT: f64 = 256.0;

/// Even at a mean of 128, greater counts are rarer than 2⁻⁷⁰.
const COUNTS: usize = 256;

/// Alias tables for the means 4, 8, 16, 32, 64 and 128.
static TABLES: [[i64; COUNTS]; 6] = {
    let (mut tables, mut bit) = ([[0; COUNTS]; 6], 0);
    while bit < tables.len() {
        let (mut weights, mut shares, mut count) = ([1.0; COUNTS], [0; COUNTS], 1);
        while count < COUNTS {
            weights[count] = weights[count - 1] * (4 << bit) as f64 / count as f64;
            count += 1;
        }
        alias::apportion(&weights, &mut shares);
        alias::build(&shares, &mut tables[bit]);
        bit += 1;
    }
    tables
};

/// The tables draw on a private generator seeded with `word`, so the caller spends no other.
pub(super) fn count(mean: f64, word: u64) -> u64 {
    let mut fours = (mean / inversion::MEAN_LIMIT) as u8;
    let rest = mean - f64::from(fours) * inversion::MEAN_LIMIT;
    let (mut rng, mut count) = (WyRand::new(word), 0);
    while let Some(table) = TABLES.get(fours.trailing_zeros() as usize) {
        count += alias::pick(table, rng.next_u64()).unwrap_or(0);
        fours &= fours - 1;
    }
    count + inversion::count(rest, fraction_of(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_hold_the_exact_probabilities() {
        for (table, mean) in TABLES.iter().zip([4.0, 8.0, 16.0, 32.0, 64.0, 128.0]) {
            let mut exact = libm::exp(-mean);
            for (next, odds) in (1..).zip(alias::tests::exact_odds(table)) {
                assert!((odds - exact).abs() < 2f64.powi(-50), "before {next} at mean {mean}");
                exact *= mean / f64::from(next);
            }
        }
    }
}
