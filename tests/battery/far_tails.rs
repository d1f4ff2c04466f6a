//! The exact false-alarm rates of the approximate tests on the least data that they accept.
//!
//! No simulation reaches 10⁻¹¹, so these add up the chance of every failing outcome.

use std::iter::repeat_n;

use knuckle::battery::{TestResult, Verdict, bit_runs, longest_run, total_bits};

use crate::support::pack;

/// The margin that the error budget leaves.
const ALLOWED: f64 = 20.0 * TestResult::FAIL_BELOW;

fn choose(n: usize, k: usize) -> f64 {
    (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product()
}

fn chance_if_failed(result: TestResult, chance: f64) -> f64 {
    if result.verdict() == Verdict::Fail { chance } else { 0.0 }
}

#[track_caller]
fn assert_within_budget(false_alarms: f64) {
    assert!(0.0 < false_alarms && false_alarms < ALLOWED, "{false_alarms:e}");
}

#[test]
fn total_bits_on_104_bits() {
    let outcome = |ones| {
        let data = pack((0..104).map(|i| i < ones));
        chance_if_failed(total_bits(&data), choose(104, ones) / 2f64.powi(104))
    };
    assert_within_budget((0..=104).map(outcome).sum());
}

#[test]
fn bit_runs_on_104_bits() {
    let mut false_alarms = 0.0;
    // The sequences that start with a one; their complements double the chance.
    for (ones, zeros) in (1..104usize).map(|ones| (ones, 104 - ones)) {
        for runs in 2..=(2 * ones).min(2 * zeros + 1) {
            let (of_ones, of_zeros) = (runs.div_ceil(2), runs / 2);
            let lengths =
                [ones - of_ones + 1, zeros - of_zeros + 1].into_iter().chain(repeat_n(1, runs - 2));
            let data = pack(lengths.enumerate().flat_map(|(run, len)| repeat_n(run % 2 == 0, len)));
            let ways = choose(ones - 1, of_ones - 1) * choose(zeros - 1, of_zeros - 1);
            false_alarms += chance_if_failed(bit_runs(&data), ways / 2f64.powi(103));
        }
    }
    assert_within_budget(false_alarms);
}

#[test]
fn longest_run_on_20_and_40_bytes() {
    // A byte of each class, and how many bytes the class has.
    let classes = [(1u8, 55.0f64), (3, 94.0), (7, 59.0), (15, 48.0)];
    for len in [20, 40] {
        let mut false_alarms = 0.0;
        for a in 0..=len {
            for (b, c) in (0..=len - a).flat_map(|b| (0..=len - a - b).map(move |c| (b, c))) {
                let counts = classes.iter().zip([a, b, c, len - a - b - c]);
                let data: Vec<u8> =
                    counts.clone().flat_map(|(class, n)| repeat_n(class.0, n)).collect();
                let each: f64 = counts.map(|(class, n)| (class.1 / 256.0).powi(n as i32)).product();
                let ways = choose(len, a) * choose(len - a, b) * choose(len - a - b, c);
                false_alarms += chance_if_failed(longest_run(&data), ways * each);
            }
        }
        assert_within_budget(false_alarms);
    }
}
