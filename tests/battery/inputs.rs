//! Readers, ranges, limits, short input and input that repeats.

use std::io::{self, Read};
use std::iter::repeat;
use std::sync::{Arc, Mutex};

use knuckle::battery::{Battery, BatteryError, Suite, Verdict, Word};

use crate::support::*;

const SUITES: &[Suite] = &[
    Suite::Basic,
    Suite::Standard,
    Suite::Diehard,
    #[cfg(feature = "nist")]
    Suite::Nist,
];

struct ReadWith<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for ReadWith<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer)
    }
}

#[test]
fn a_generator_a_reader_and_values_give_one_report() {
    let (data, battery) = (good_bytes(1, 30_000), standard().limit(20_003));
    for word in [Word::U8, Word::U16, Word::U32, Word::U64] {
        let battery = battery.clone().word(word);
        let report = battery.run(&mut knuckle::seeded(1));
        assert_eq!((report.verdict(), report.bytes()), (Verdict::Pass, 20_003));
        assert_eq!(battery.run_reader(&*data).unwrap(), report);
        let words = data.chunks(word.bits() as usize / 8);
        let values = words.map(|word| word.iter().rfold(0, |v, &byte| v << 8 | u64::from(byte)));
        assert_eq!(battery.run_values(0..=u64::MAX >> (64 - word.bits()), values).unwrap(), report);
    }
}

#[test]
fn narrow_values_are_joined_most_significant_bit_first() {
    let data = good_bytes(1, 15 * 63 * 2);
    let expected = knuckle::battery::bit_runs(&data).p_value();
    for width in [1, 3, 15, 63] {
        let bits = unpack(&data);
        let values =
            bits.chunks(width).map(|bits| 10 + bits.iter().fold(0, |v, &b| v << 1 | u64::from(b)));
        let report = Battery::new(Suite::Basic).run_values(10..=9 + (1 << width), values).unwrap();
        assert_eq!(find(&report, "bit runs", "").p_value(), expected, "{width}");
        assert_eq!(report.bytes(), data.len() as u64);
    }
}

#[test]
fn short_and_interrupted_reads_change_nothing() {
    let data = good_bytes(1, 5001);
    let (mut rest, mut calls) = (&data[..], 0);
    let reader = ReadWith(|buffer: &mut [u8]| {
        calls += 1;
        let len = buffer.len().min(calls % 4);
        if len == 0 {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            rest.read(&mut buffer[..len])
        }
    });
    assert_eq!(standard().run_reader(reader).unwrap(), judge(&data));
}

#[test]
fn a_reader_error_is_returned() {
    for &suite in SUITES {
        let data = good_bytes(1, 5000);
        let broken = data.chain(ReadWith(|_: &mut [u8]| Err(io::ErrorKind::TimedOut.into())));
        let error = Battery::new(suite).run_reader(broken).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
        assert!(Battery::new(suite).run_reader(ReadWith(|_: &mut [u8]| Ok(usize::MAX))).is_err());
    }
}

#[test]
fn nothing_is_read_past_the_limit() {
    let data = good_bytes(1, 5000);
    for &suite in SUITES {
        let mut rest = &data[..];
        let report = Battery::new(suite).limit(3001).run_reader(&mut rest).unwrap();
        assert_eq!((report.bytes(), rest.len()), (3001, 1999));
    }
}

#[test]
fn too_little_is_inconclusive() {
    for &suite in SUITES {
        for len in [0, 1, 7, 16, 127] {
            let report = Battery::new(suite).run_reader(&*good_bytes(1, len)).unwrap();
            assert_eq!(report.verdict(), Verdict::Inconclusive, "{report}");
        }
        let report = Battery::new(suite).limit(0).run(&mut knuckle::seeded(1));
        assert_eq!((report.verdict(), report.bytes()), (Verdict::Inconclusive, 0));
        assert_eq!(
            Battery::new(suite).run_values(1..=6, []).unwrap().verdict(),
            Verdict::Inconclusive
        );
    }
    assert_passes(&judge(&good_bytes(1, 128)));
    assert_eq!(judge(&[0; 100]).verdict(), Verdict::Fail);
}

#[test]
fn a_skipped_test_runs_once_it_has_what_it_needs() {
    for max in [1, 5, 999, (1 << 31) - 2, u64::MAX] {
        let run = |bytes| standard().limit(bytes).run_values(0..=max, good_values(1, max)).unwrap();
        let empty = run(0);
        let needs: Vec<u64> =
            empty.results().iter().map(|result| result.needs().unwrap()).collect();
        let lengths = std::collections::BTreeSet::from_iter(needs.iter().filter(|&&n| n < 40_000));
        for &bytes in lengths {
            for (result, &needs) in run(bytes).results().iter().zip(&needs) {
                assert!(result.p_value().is_some() || needs > bytes, "{max}, {bytes}: {result}");
                assert!(
                    result.p_value().is_none() || needs <= 3 * bytes,
                    "{max}, {bytes}: {result}"
                );
            }
        }
    }
}

#[test]
fn awkward_ranges_pass() {
    for max in [2, 16, 256, 65_536, 1 << 28, 1 << 32, 1 << 63, u64::MAX - 1] {
        assert_passes(&standard().run_values(0..=max, good_values(1, max).take(20_000)).unwrap());
    }
    let at_the_top = good_values(1, 5).map(|value| u64::MAX - value).take(1000);
    assert_passes(
        &standard().limit(u64::MAX).run_values(u64::MAX - 5..=u64::MAX, at_the_top).unwrap(),
    );
}

#[test]
fn a_range_that_is_not_filled_fails() {
    let report = standard().run_values(0..=6, good_values(1, 5).map(|value| value + 1)).unwrap();
    assert_caught(&report, "value frequency", "");
}

#[test]
fn a_stray_value_or_a_narrow_range_is_an_error() {
    for &suite in SUITES {
        for stray in [0, 7, u64::MAX] {
            let rolls = good_values(1, 5).map(|value| value + 1).take(1000).chain([stray, 1]);
            let message = Battery::new(suite).run_values(1..=6, rolls).unwrap_err().to_string();
            assert_eq!(message, format!("value number 1001 is {stray}, outside the range 1 to 6"));
        }
    }
    for (min, max) in [(3, 3), (6, 1), (u64::MAX, 0)] {
        let error = standard().run_values(min..=max, repeat(3)).unwrap_err();
        assert!(matches!(error, BatteryError::NarrowRange { .. }));
    }
}

#[test]
fn a_constant_stream_fails_promptly() {
    for &suite in SUITES {
        let battery = Battery::new(suite).limit(u64::MAX);
        for byte in [0, 0x5A, 0xFF] {
            assert_caught(&battery.run_reader(io::repeat(byte)).unwrap(), "repetition", "");
        }
        // The last of five values yields no fair bits at all.
        assert_caught(&battery.run_values(0..=4, repeat(4)).unwrap(), "repetition", "");
        let stuck_later = good_values(1, 4).take(5000).chain(repeat(4));
        assert_eq!(battery.run_values(0..=4, stuck_later).unwrap().verdict(), Verdict::Fail);
    }
    assert_eq!(standard().run_reader(io::repeat(0)).unwrap().bytes(), 1024);
}

#[test]
fn a_file_joined_to_itself_fails() {
    // Among these, the copy starts just before, at and just after the end of a read.
    for len in [50, 1005, 1023, 1024, 1025, 77_777, (4 << 20) - 3] {
        let data = good_bytes(1, len).repeat(2);
        let report = Battery::new(Suite::Basic).run_reader(&*data).unwrap();
        assert_caught(&report, "repetition", &format!("bytes from 1 recur at {}", len + 1));
    }
    let rolls: Vec<u64> = good_values(1, 5).take(333).collect();
    let report = standard().run_values(0..=5, rolls.repeat(2)).unwrap();
    assert_caught(&report, "repetition", "values from 1 recur at 334");
}

#[test]
fn a_cycle_that_starts_late_fails() {
    let data = [good_bytes(1, 50_000), good_bytes(2, 100_003).repeat(9)].concat();
    let report = Battery::new(Suite::Basic).run_reader(&*data).unwrap();
    assert_caught(&report, "repetition", "bytes from");
}

#[test]
fn progress_rises_to_the_length() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&seen);
    let battery = Battery::new(Suite::Basic).limit(9_000_000);
    battery
        .on_progress(move |bytes| shared.lock().unwrap().push(bytes))
        .run(&mut knuckle::seeded(1));
    let seen = seen.lock().unwrap();
    assert!(seen.len() > 10 && seen.is_sorted());
    assert_eq!(seen.last(), Some(&9_000_000));
}
