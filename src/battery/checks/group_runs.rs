//! The number of runs of equal groups of bits.

use alloc::{format, vec};

use super::{Check, Need, Sample, Tally, run_alone};
use crate::battery::kernel::accelerated;
use crate::battery::stats::binomial_two_sided;
use crate::battery::{BatteryError, TestResult};

const LEAST_GROUPS: u64 = 100;

/// Cuts the bits into groups of `group_bits`, and tests whether a group equals the one before it
/// as often as it should.
///
/// It catches samples that are read twice, and sources that avoid repeats. Fewer than 100 groups
/// are inconclusive, and a last partial group is left out.
///
/// # Errors
///
/// Unless `group_bits` is 1 to 64.
///
/// ```
/// use knuckle::battery::{Verdict, group_runs};
///
/// let doubled_digits: Vec<u8> = (0..200).map(|i| i % 16 * 0x11).collect();
/// assert_eq!(group_runs(&doubled_digits, 4)?.verdict(), Verdict::Fail);
/// assert!(group_runs(&doubled_digits, 0).is_err());
/// # Ok::<(), knuckle::battery::BatteryError>(())
/// ```
pub fn group_runs(data: &[u8], group_bits: u32) -> Result<TestResult, BatteryError> {
    match group_bits {
        bits @ 1..=64 => Ok(run_alone(&GroupRuns { bits }, data)),
        bits => Err(BatteryError::GroupBits { bits }),
    }
}

/// Its tally is the pairs of neighbouring groups, and those that are equal.
pub(in crate::battery) struct GroupRuns {
    pub(in crate::battery) bits: u32,
}

impl Check for GroupRuns {
    fn blank(&self) -> TestResult {
        let meaning = "A group of bits equals the one before it too often, or too seldom.";
        TestResult::new(format!("{}-bit group runs", self.bits), meaning)
    }

    fn need(&self) -> Need {
        Need::Bytes((LEAST_GROUPS * u64::from(self.bits)).div_ceil(8))
    }

    fn count(&self, sample: Sample<'_>) -> Tally {
        let pairs = pairs_in(sample.bits, self.bits);
        vec![pairs, pairs - count_changes(sample.bits, self.bits)]
    }

    fn p_value(&self, tally: &[u64]) -> Option<f64> {
        // The differences of neighbours are independent, so the count is exactly binomial.
        let chance = libm::exp2(-f64::from(self.bits));
        (tally[0] >= LEAST_GROUPS - 1).then(|| binomial_two_sided(tally[1], tally[0], chance))
    }
}

fn pairs_in(data: &[u8], bits: u32) -> u64 {
    (8 * data.len() as u64 / u64::from(bits)).saturating_sub(1)
}

/// How many groups of `bits` bits differ from the next, a word's worth of groups at a time.
pub(super) fn count_changes(data: &[u8], bits: u32) -> u64 {
    let per_word = 64 / bits;
    // With the groups at the top of a word: the highest bit of each, and the other bits.
    let highest = (0..per_word).fold(0u64, |mask, group| mask | 1 << (63 - group * bits));
    let others = highest - (highest >> (bits - 1));
    let nonzero = |groups: u64| ((groups & others).wrapping_add(others) | groups) & highest;

    let (mut changes, mut done) = (0u64, 0);
    if let (1 | 2 | 4 | 8 | 16 | 32, (words @ [_, later @ ..], _)) = (bits, data.as_chunks::<8>()) {
        changes = accelerated(
            #[inline(always)]
            || {
                let mut changes = 0u64;
                for i in 0..later.len() {
                    let (word, next) = (u64::from_be_bytes(words[i]), u64::from_be_bytes(later[i]));
                    let shifted = word.wrapping_shl(bits) | next.wrapping_shr(bits.wrapping_neg());
                    changes = changes.wrapping_add(nonzero(word ^ shifted).count_ones().into());
                }
                changes
            },
        );
        done = later.len() as u64 * u64::from(per_word);
    }
    let pairs = pairs_in(data, bits);
    while done < pairs {
        let (start, groups) = (done * u64::from(bits), (pairs - done).min(per_word.into()));
        let differences = word_at(data, start) ^ word_at(data, start + u64::from(bits));
        changes += u64::from((nonzero(differences) >> (64 - groups as u32 * bits)).count_ones());
        done += groups;
    }
    changes
}

/// The 64 bits from bit number `start`, with zeros past the end.
fn word_at(data: &[u8], start: u64) -> u64 {
    let rest = &data[(start / 8) as usize..];
    let window = rest.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 16];
        padded[..rest.len()].copy_from_slice(rest);
        padded
    });
    (u128::from_be_bytes(window) << (start % 8) >> 64) as u64
}
