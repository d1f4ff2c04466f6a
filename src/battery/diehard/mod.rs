//! Marsaglia's Diehard tests, on blocks of 2²¹ words of 32 bits.
//!
//! Every test reads all of a block, as each of Marsaglia's reads the same file, and gives one
//! p-value for it. A last, short block goes to the tests that it is long enough for.

mod birthdays;
mod closest_pair;
mod count_ones;
mod craps;
mod list;
mod monkey;
mod parking_lot;
mod permutations;
mod quadratic_form;
pub(super) mod ranks;
mod runs;
mod squeeze;

use alloc::vec;
use alloc::vec::Vec;

use super::evidence::{Evidence, is_checkpoint};
use super::input::Bytes;
use super::stats::{goodness_of_fit, incomplete_gamma, least_of};
use super::{TestResult, Verdict};
use list::{TESTS, Test};

const BLOCK_WORDS: usize = monkey::KEYSTROKES;
/// DNA reaches every bit of a word in eight blocks.
pub(super) const DEFAULT_LIMIT: u64 = 8 * 4 * BLOCK_WORDS as u64;

pub(super) fn run(input: &mut Bytes<'_>) -> Vec<TestResult> {
    let mut results: Vec<TestResult> = TESTS.iter().map(Test::blank).collect();
    let mut evidence = [Evidence::default(); TESTS.len()];
    let mut words = Vec::new();
    let mut judged_at = 0;
    for round in 0.. {
        read_block(input, &mut words);
        for (evidence, p_value) in evidence.iter_mut().zip(p_values(&words, round)) {
            if let Some(p_value) = p_value {
                evidence.add(p_value);
            }
        }
        let is_last = words.len() < BLOCK_WORDS;
        if (is_last || is_checkpoint(round + 1)) && judged_at < input.position() {
            judged_at = input.position();
            for (evidence, result) in evidence.iter().zip(&mut results) {
                evidence.judge(judged_at, result);
            }
        }
        if is_last || results.iter().any(|result| result.verdict() == Verdict::Fail) {
            break;
        }
    }
    results
}

fn read_block(input: &mut Bytes<'_>, words: &mut Vec<u32>) {
    let mut piece = vec![0; 1 << 16];
    words.clear();
    while words.len() < BLOCK_WORDS {
        let got = input.read(&mut piece);
        words.extend(piece[..got].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
        if got < piece.len() {
            break;
        }
    }
}

fn p_values(words: &[u32], round: u64) -> Vec<Option<f64>> {
    #[cfg(feature = "rayon")]
    use rayon::prelude::*;
    #[cfg(feature = "rayon")]
    let tests = TESTS.par_iter();
    #[cfg(not(feature = "rayon"))]
    let tests = TESTS.iter();
    tests.map(|test| (words.len() >= test.min_words).then(|| (test.run)(words, round))).collect()
}

/// For a statistic that a weak generator can make too small as well as too large.
fn two_sided_chi_square(statistic: f64, freedom: f64) -> f64 {
    let (lower, upper) = incomplete_gamma(freedom / 2.0, statistic / 2.0);
    2.0 * lower.min(upper)
}

/// One p-value for a test that ran on several separate parts of the data.
fn worst_of<const N: usize>(p_values: [f64; N]) -> f64 {
    least_of(p_values.into_iter().fold(1.0, f64::min), N as f64)
}

/// How well the counts of some classes fit their odds.
pub(super) fn fit(counts: &[u64], odds: &[f64]) -> f64 {
    let total = counts.iter().sum::<u64>() as f64;
    let cells = counts.iter().zip(odds).map(|(&count, odds)| (count as f64, odds * total));
    goodness_of_fit(&cells.collect::<Vec<_>>())
}

/// Prints and returns the mean and the deviation of a statistic of sound words.
#[cfg(test)]
fn simulate<const WORDS: usize>(samples: u32, statistic: fn(&[u32; WORDS]) -> f64) -> (f64, f64) {
    use rand_core::Rng;
    let mut rng = crate::seeded(1);
    let values: Vec<f64> =
        (0..samples).map(|_| statistic(&core::array::from_fn(|_| rng.next_u32()))).collect();
    let mean = values.iter().sum::<f64>() / f64::from(samples);
    let variance =
        values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / f64::from(samples);
    std::println!("mean {mean:.4}, deviation {:.4}", variance.sqrt());
    (mean, variance.sqrt())
}
