//! The four tests of a slice, against NIST's program and bit-by-bit counts.

use knuckle::battery::{Battery, Suite, TestResult, Verdict};
use knuckle::battery::{bit_runs, group_runs, longest_run, total_bits};
use serde_json::Value;

use crate::support::{find, good_bytes, pack, unpack};

const E: &[u8] = include_bytes!("../data/nist/e.bin");
const PI: &[u8] = include_bytes!("../data/nist/pi.bin");

#[track_caller]
fn assert_p(result: &TestResult, expected: f64) {
    assert!((result.p_value().unwrap() - expected).abs() < 1e-6, "{result}, not {expected}");
}

#[test]
fn e_and_pi_give_the_reference_p_values() {
    let expected: Value = serde_json::from_str(include_str!("../data/nist/expected.json")).unwrap();
    for (name, data) in [("e", E), ("pi", PI)] {
        let input = &expected["inputs"][name];
        let report = Battery::new(Suite::Basic).run_reader(data).unwrap();
        for (result, p_value) in [
            (total_bits(data), &input["p_values"]["Frequency"][0]),
            (bit_runs(data), &input["p_values"]["Runs"][0]),
            (longest_run(data), &input["corrected_not_from_sts"]["LongestRun"]["p"]),
        ] {
            assert_p(&result, p_value.as_f64().unwrap());
            assert_eq!(find(&report, result.name(), "").p_value(), result.p_value());
        }
    }
}

/// The chance that `bits` random bits have no run of ones longer than `longest`.
fn chance_of_no_longer_run(bits: usize, longest: usize) -> f64 {
    let mut by_current_run = vec![0.0; longest + 1];
    by_current_run[0] = 1.0;
    for _ in 0..bits {
        let total = by_current_run.iter().sum();
        by_current_run.rotate_right(1);
        by_current_run[0] = total;
        by_current_run.iter_mut().for_each(|chance| *chance /= 2.0);
    }
    by_current_run.iter().sum()
}

#[test]
fn longest_run_equals_a_count_bit_by_bit_at_each_block_size() {
    for (len, block, shortest, classes) in
        [(783, 8, 1, 4), (784, 128, 4, 6), (93_750, 10_000, 10, 7)]
    {
        let data = good_bytes(2, len);
        let mut counts = vec![0.0; classes];
        for block in unpack(&data).chunks_exact(block) {
            let longest = block.split(|bit| !bit).map(<[bool]>::len).max().unwrap();
            counts[longest.saturating_sub(shortest).min(classes - 1)] += 1.0;
        }
        let (blocks, mut below, mut x) = (counts.iter().sum::<f64>(), 0.0, 0.0);
        for (class, count) in counts.iter().enumerate() {
            let last = class == classes - 1;
            let up_to = if last { 1.0 } else { chance_of_no_longer_run(block, shortest + class) };
            let expected = blocks * (up_to - std::mem::replace(&mut below, up_to));
            x += (count - expected).powi(2) / expected / 2.0;
        }
        let odd = |more: f64| {
            libm::erfc(x.sqrt()) + 2.0 * (x / std::f64::consts::PI).sqrt() * (-x).exp() * more
        };
        let tail = match classes - 1 {
            3 => odd(1.0),
            5 => odd(1.0 + 2.0 * x / 3.0),
            _ => (-x).exp() * (1.0 + x + x * x / 2.0),
        };
        assert_p(&longest_run(&data), tail);
    }
}

#[test]
fn bit_runs_equals_a_count_bit_by_bit_at_any_length() {
    for len in 13..300 {
        let data = good_bytes(len as u64, len);
        let bits = unpack(&data);
        let (n, ones) = (bits.len() as f64, bits.iter().filter(|&&bit| bit).count() as f64);
        let runs = bits.chunk_by(|a, b| a == b).count() as f64;
        let spread = 2.0 * ones / n * (1.0 - ones / n);
        assert_p(
            &bit_runs(&data),
            libm::erfc((runs - n * spread).abs() / (spread * (2.0 * n).sqrt())),
        );
        assert_p(&total_bits(&data), libm::erfc((2.0 * ones - n).abs() / (2.0 * n).sqrt()));
    }
}

/// The p-value depends on the number of equal neighbours alone, wherever they stand.
#[test]
fn group_runs_counts_equal_neighbours_of_every_size() {
    const GROUPS: usize = 2400;
    for size in 1..=64 {
        let p_value = |repeats: &dyn Fn(usize) -> bool| {
            let mut group = vec![false; size];
            let bits = (0..GROUPS).flat_map(|i| {
                group[i * 7 % size] ^= !repeats(i);
                group.clone()
            });
            group_runs(&pack(bits), size as u32).unwrap().p_value().unwrap()
        };
        let count = if size > 10 { 5 } else { (GROUPS >> size) + 20 };
        let at_start = p_value(&|i| (1..=count).contains(&i));
        assert_eq!(at_start, p_value(&|i| i >= GROUPS - count), "{size}");
        assert_eq!(at_start, p_value(&|i| (1..=count).contains(&(i * 77 % GROUPS))), "{size}");
        assert!(p_value(&|i| (1..=count + 1).contains(&i)) < at_start, "{size}");
    }
}

#[test]
fn group_runs_matches_the_normal_law_in_bulk() {
    let equal = E.windows(2).filter(|pair| pair[0] == pair[1]).count() as f64;
    let mean = (E.len() - 1) as f64 / 256.0;
    let normal = libm::erfc((equal - mean).abs() / (2.0 * mean * 255.0 / 256.0).sqrt());
    assert!((group_runs(E, 8).unwrap().p_value().unwrap() - normal).abs() < 0.05);
}

#[test]
fn short_data_is_inconclusive_and_says_what_it_needs() {
    let tests: [fn(&[u8]) -> TestResult; 5] = [
        total_bits,
        bit_runs,
        longest_run,
        |data| group_runs(data, 3).unwrap(),
        |data| group_runs(data, 64).unwrap(),
    ];
    for test in tests {
        let needs = test(&[]).needs().unwrap() as usize;
        for len in [0, 1, needs - 1] {
            let result = test(&E[..len]);
            assert_eq!((result.verdict(), result.p_value()), (Verdict::Inconclusive, None));
        }
        assert_eq!(test(&E[..needs]).verdict(), Verdict::Pass);
        for byte in [0, 0xFF] {
            let result = test(&[byte; 1000]);
            assert_eq!(result.verdict(), Verdict::Fail, "{result}");
            assert!(result.p_value().unwrap() >= 0.0);
        }
    }
}

#[test]
fn a_bad_group_size_is_an_error() {
    for bits in [0, 65, u32::MAX] {
        let message = group_runs(E, bits).unwrap_err().to_string();
        assert_eq!(message, format!("a group must have 1 to 64 bits, not {bits}"));
    }
}
