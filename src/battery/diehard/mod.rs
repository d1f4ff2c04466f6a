//! The diehard suite.

use alloc::vec::Vec;

use super::TestResult;
use super::input::Bytes;

pub(super) const DEFAULT_LIMIT: u64 = 0;

pub(super) fn run(input: &mut Bytes<'_>) -> Vec<TestResult> {
    input.read(&mut []);
    Vec::new()
}
