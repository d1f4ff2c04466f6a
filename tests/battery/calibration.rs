//! Sound data passes, and its p-values are as uniform as they claim.

use std::collections::BTreeMap;

use knuckle::battery::{Battery, Report, Suite, Word};

use crate::support::{assert_passes, good_values, standard};

/// The other tests' statistics are discrete, so their p-values are only bounds.
fn is_continuous(name: &str) -> bool {
    let words = ["total bits", "bit runs", "longest run", "gaps", "weights", "frequency", "value "];
    words.iter().any(|word| name.contains(word))
}

/// Holds the last p-values of each test to the uniform law by Kolmogorov and Smirnov's distance.
fn calibrate(runs: u64, run: impl Fn(u64) -> Report) {
    let mut by_test = BTreeMap::<_, Vec<f64>>::new();
    for report in (0..runs).map(run) {
        assert_passes(&report);
        for result in report.results() {
            let test = (result.name().to_owned(), result.view().to_owned());
            by_test.entry(test).or_default().extend(result.p_value());
        }
    }
    // Exceeded by chance once in 100,000 (Dvoretzky, Kiefer and Wolfowitz).
    let allowed = (200_000f64.ln() / (2 * runs) as f64).sqrt();
    for ((name, view), mut p_values) in by_test {
        if p_values.len() as u64 != runs {
            continue;
        }
        p_values.sort_by(f64::total_cmp);
        let excesses = p_values.iter().enumerate().map(|(i, p)| (i as f64 + 0.5) / runs as f64 - p);
        let (too_large, too_small) =
            excesses.fold((0.0, 0.0), |(a, b), e| (f64::max(a, -e), e.max(b)));
        let rare = p_values.partition_point(|&p| p < 0.001);
        println!("{name} ({view}): {too_small:.4} low, {too_large:.4} high, {rare} below 0.001");
        assert!(too_small < allowed, "{name} ({view}) is too small by {too_small}");
        assert!(too_large < allowed || !is_continuous(&name), "{name} ({view}): {too_large}");
        let expected = runs as f64 / 1000.0;
        assert!((rare as f64) < expected + 5.0 * expected.sqrt() + 3.0, "{name} ({view}): {rare}");
    }
}

#[test]
fn words() {
    calibrate(200, |seed| standard().limit(32 << 10).run(&mut knuckle::seeded(seed)));
}

#[test]
fn ranges_that_are_no_power_of_two() {
    for max in [5, 999, 3 << 30] {
        calibrate(100, |seed| {
            standard().run_values(0..=max, good_values(seed, max).take(3000)).unwrap()
        });
    }
}

#[test]
fn streams() {
    let battery = standard().limit(64 << 10);
    calibrate(200, |seed| battery.run_streams(8, |index| knuckle::rng::stream(seed, index)));
}

#[test]
fn tallies_of_several_chunks() {
    let battery = Battery::new(Suite::Basic).word(Word::U8).limit(3_000_000);
    calibrate(100, |seed| battery.run(&mut knuckle::seeded(seed)));
}

#[test]
#[ignore = "takes about three minutes"]
fn ten_thousand_runs() {
    calibrate(10_000, |seed| standard().limit(64 << 10).run(&mut knuckle::seeded(seed)));
}

#[test]
#[ignore = "takes about a minute"]
fn no_drift_in_long_runs() {
    let report = standard().limit(16 << 30).run(&mut knuckle::seeded(1));
    println!("{report}");
    assert_passes(&report);
    for max in [1, 5, 999_999_999] {
        let values = good_values(max, max).take(1 << 29);
        let report = standard().limit(u64::MAX).run_values(0..=max, values).unwrap();
        println!("{report}");
        assert_passes(&report);
    }
}
