//! The 15 tests of NIST SP 800-22, with the parameters that its program has by default.

mod block;
mod linear_complexity;
mod patterns;
mod spectral;
mod templates;
mod universal;
mod walk;

use alloc::vec;
use alloc::vec::Vec;

use super::diehard::fit;
use super::evidence::{Evidence, Tenths, is_checkpoint};
use super::input::Bytes;
use super::stats::chi_square_tail;
use super::{TestResult, Verdict};
use spectral::Spectrum;

const BLOCK_BITS: usize = 1_000_000;
const BLOCK_BYTES: usize = BLOCK_BITS / 8;
pub(super) const DEFAULT_LIMIT: u64 = 100 * BLOCK_BYTES as u64;
/// NIST's level, at which a block counts towards the proportion that passes.
const LEVEL: f64 = 0.01;

/// One statistic of one block.
#[derive(Clone, Copy)]
struct PValue {
    /// As NIST's program computes it.
    reference: f64,
    /// With exact constants and a sound far tail. The verdict rests on this one.
    corrected: f64,
}

impl PValue {
    fn same(p_value: f64) -> PValue {
        PValue { reference: p_value, corrected: p_value }
    }

    fn of_classes(counts: &[u64], reference_odds: &[f64], exact_odds: &[f64]) -> PValue {
        PValue { reference: pearson(counts, reference_odds), corrected: fit(counts, exact_odds) }
    }
}

/// Pearson's test as the reference has it, with no care for the far tail.
fn pearson(counts: &[u64], odds: &[f64]) -> f64 {
    let total = counts.iter().sum::<u64>() as f64;
    let cells = counts.iter().zip(odds).map(|(&count, odds)| (count as f64, odds * total));
    let statistic = cells.map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
    chi_square_tail(statistic, (odds.len() - 1) as f64)
}

/// One statistic over the blocks so far.
#[derive(Clone, Default)]
struct Series {
    evidence: Evidence,
    latest_reference: f64,
    references: Tenths,
    passed: u64,
}

impl Series {
    fn add(&mut self, p_value: PValue) {
        self.evidence.add(p_value.corrected);
        self.latest_reference = p_value.reference;
        self.references.add(p_value.reference);
        self.passed += u64::from(p_value.reference >= LEVEL);
    }

    fn judge(&self, blocks: u64, result: &mut TestResult) {
        let bytes = blocks * BLOCK_BYTES as u64;
        match self.evidence.cautious() {
            // No block's walk had enough cycles. The next may.
            None => result.skip(bytes + BLOCK_BYTES as u64),
            Some(cautious) if blocks == 1 => {
                result.record_judged_by(bytes, self.latest_reference, cautious);
            }
            Some(_) => {
                self.evidence.judge(bytes, result);
                let uniformity = pearson(&self.references.0, &[0.1; 10]);
                result.set_blocks(self.passed, self.references.total(), uniformity);
            }
        }
    }
}

pub(super) fn run(input: &mut Bytes<'_>) -> Vec<TestResult> {
    let mut results = block::blank_results();
    let mut series = vec![Series::default(); results.len()];
    let mut spectra = Vec::new();
    let (mut blocks, mut judged_at) = (0u64, 0);
    loop {
        // A batch ends at a checkpoint, so the thread count cannot change how much is read.
        let wanted = ((blocks + 1).next_power_of_two() - blocks).min(batch_size()) as usize;
        let batch: Vec<Vec<u8>> = (0..wanted).map_while(|_| read_block(input)).collect();
        for p_values in test_batch(&batch, &mut spectra) {
            for (series, p_value) in series.iter_mut().zip(p_values) {
                if let Some(p_value) = p_value {
                    series.add(p_value);
                }
            }
        }
        blocks += batch.len() as u64;
        let is_last = batch.len() < wanted;
        if (is_last || is_checkpoint(blocks)) && judged_at < blocks {
            judged_at = blocks;
            for (series, result) in series.iter().zip(&mut results) {
                series.judge(blocks, result);
            }
        }
        if is_last || results.iter().any(|result| result.verdict() == Verdict::Fail) {
            return results;
        }
    }
}

fn read_block(input: &mut Bytes<'_>) -> Option<Vec<u8>> {
    let mut block = vec![0; BLOCK_BYTES];
    (input.read(&mut block) == BLOCK_BYTES).then_some(block)
}

/// A block takes 8 MB while it is tested.
fn batch_size() -> u64 {
    #[cfg(feature = "rayon")]
    return rayon::current_num_threads().min(16) as u64;
    #[cfg(not(feature = "rayon"))]
    1
}

fn test_batch(batch: &[Vec<u8>], spectra: &mut Vec<Spectrum>) -> Vec<Vec<Option<PValue>>> {
    spectra.resize_with(batch.len().max(spectra.len()), Spectrum::new);
    #[cfg(feature = "rayon")]
    use rayon::prelude::*;
    #[cfg(feature = "rayon")]
    let blocks = batch.par_iter();
    #[cfg(not(feature = "rayon"))]
    let blocks = batch.iter();
    blocks.zip(spectra).map(|(block, spectrum)| block::p_values(block, spectrum)).collect()
}
