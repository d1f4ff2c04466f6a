//! The tests of the basic and standard suites, one to a file.

mod birthday;
mod bit_balance;
mod bit_runs;
mod frequencies;
mod gaps;
mod group_runs;
mod linear_complexity;
mod longest_run;
mod rank;
mod total_bits;
mod weights;

use alloc::string::String;
use alloc::vec::Vec;

pub(super) use birthday::{Birthday, Layout};
pub(super) use bit_balance::BitBalance;
pub(super) use bit_runs::BitRuns;
pub use bit_runs::bit_runs;
pub(super) use frequencies::{ByteFrequency, Tuples};
pub(super) use gaps::Gaps;
pub(super) use group_runs::GroupRuns;
pub use group_runs::group_runs;
pub(super) use linear_complexity::LinearComplexity;
pub(super) use longest_run::LongestRun;
pub use longest_run::longest_run;
pub(super) use rank::Rank;
pub(super) use total_bits::TotalBits;
pub use total_bits::total_bits;
pub(super) use weights::Weights;

use super::TestResult;

/// A check's counts. They have a fixed length, and those of separate chunks add up.
pub(super) type Tally = Vec<u64>;

/// One chunk of the input. A check reads the one field that its [`Need`] names.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    pub(super) bits: &'a [u8],
    pub(super) values: &'a [u64],
}

/// The least data that gives a p-value.
#[derive(Clone, Copy)]
pub(super) enum Need {
    Bytes(u64),
    /// A mean, where the check drops some values.
    Values(f64),
}

/// A statistical test, in two steps: count, then judge the counts.
pub(super) trait Check: Sync {
    /// The name, the meaning and perhaps the view, without an outcome.
    fn blank(&self) -> TestResult;

    fn need(&self) -> Need;

    fn count(&self, sample: Sample<'_>) -> Tally;

    /// `None` while there is too little data.
    fn p_value(&self, tally: &[u64]) -> Option<f64>;

    /// The part of the view that is to blame for a failure, if the check can tell.
    fn culprit(&self, _tally: &[u64]) -> Option<String> {
        None
    }
}

/// Runs one check of bits on a slice.
fn run_alone(check: &impl Check, bits: &[u8]) -> TestResult {
    let mut result = check.blank();
    if let Some(p_value) = check.p_value(&check.count(Sample { bits, values: &[] })) {
        result.record(bits.len() as u64, p_value);
    } else if let Need::Bytes(bytes) = check.need() {
        result.skip(bytes);
    }
    result
}
