//! Each tail against a closed form or a sum of exact probabilities.

use super::*;

fn assert_close(got: f64, expected: f64, tolerance: f64) {
    assert!((got / expected - 1.0).abs() < tolerance, "{got:e} is not {expected:e}");
}

fn poisson_chance(count: u64, mean: f64) -> f64 {
    exp(count as f64 * log(mean) - mean - lgamma(count as f64 + 1.0))
}

fn binomial_chance(hits: u64, trials: u64, chance: f64) -> f64 {
    let (hits, misses) = (hits as f64, (trials - hits) as f64);
    let ways = lgamma(hits + misses + 1.0) - lgamma(hits + 1.0) - lgamma(misses + 1.0);
    exp(ways + hits * log(chance) + misses * log1p(-chance))
}

#[test]
fn gamma_equals_its_closed_forms_far_into_the_tail() {
    for x in [1e-9, 0.3, 1.0, 1.5, 2.0, 9.0, 80.0, 600.0] {
        assert_close(gamma_q(1.0, x), exp(-x), 1e-12);
        assert_close(gamma_q(0.5, x), erfc(sqrt(x)), 1e-12);
    }
    assert_eq!((gamma_q(3.0, 0.0), gamma_q(3.0, f64::INFINITY)), (1.0, 0.0));
}

#[test]
fn gamma_equals_poisson_sums() {
    for (a, x) in [(7, 0.01), (7, 50.0), (500, 350.0), (500, 501.0), (40_000, 41_500.0)] {
        let (lower, upper) = incomplete_gamma(a as f64, x);
        assert_close(upper, (0..a).map(|count| poisson_chance(count, x)).sum(), 1e-8);
        assert_close(lower, (a..a + 9000).map(|count| poisson_chance(count, x)).sum(), 1e-8);
    }
}

#[test]
fn poisson_doubles_the_nearer_tail() {
    assert_close(poisson_two_sided(0, 30.0, 0.0), 2.0 * exp(-30.0), 1e-12);
    assert_close(poisson_two_sided(1, 1e-9, 0.0), 2e-9, 1e-8);
    assert_eq!(poisson_two_sided(0, 1e-9, 0.0), 1.0);
    assert_eq!(poisson_two_sided(1_010_000_000, 1e9, 0.02), 1.0);
    assert!(poisson_two_sided(1_030_000_000, 1e9, 0.02) < 1e-99);
}

#[test]
fn the_binomial_bound_lies_between_neighbouring_exact_tails() {
    for (trials, chance) in [(99, 1.0 / 256.0), (99, 0.5), (1000, 0.0625), (700, 0.999)] {
        let tail = |hits: core::ops::RangeInclusive<u64>| -> f64 {
            hits.map(|hits| binomial_chance(hits, trials, chance)).sum()
        };
        for hits in 1..trials {
            let bound = binomial_two_sided(hits, trials, chance);
            let (exact, looser) = match hits as f64 > trials as f64 * chance {
                true => (tail(hits..=trials), tail(hits - 1..=trials)),
                false => (tail(0..=hits), tail(0..=hits + 1)),
            };
            if (1e-200..0.01).contains(&exact) {
                assert!(bound >= 2.0 * exact * 0.999_999, "{hits} of {trials}");
                assert!(bound == 1.0 || bound <= 2.0 * looser * 1.000_001, "{hits} of {trials}");
            }
        }
    }
}

#[test]
fn the_bound_on_a_sum_is_safe_and_not_far_off() {
    for sum in [0, 20, 60, 140, 170, 200] {
        let exact: f64 = (0..=sum.min(200 - sum)).map(|k| 2.0 * binomial_chance(k, 200, 0.5)).sum();
        let bound = sum_two_sided(sum, 200, &[0.5, 0.5]);
        assert!((0.999_999 * exact..20.0 * exact).contains(&bound), "{sum}: {bound:e} {exact:e}");
    }
}

/// Pearson's test alone exceeds the threshold more than a thousandfold on the first of these.
#[test]
fn goodness_of_fit_keeps_its_margin_with_the_smallest_cells() {
    for (trials, chance) in [(10_000, 0.001), (60, 1.0 / 6.0), (60, 0.5)] {
        let (all, expected) = (trials as f64, trials as f64 * chance);
        let fails = |&hits: &u64| {
            goodness_of_fit(&[(hits as f64, expected), (all - hits as f64, all - expected)]) < 1e-11
        };
        let failing = (0..=trials).filter(fails);
        let false_alarms: f64 = failing.map(|hits| binomial_chance(hits, trials, chance)).sum();
        assert!((1e-15..5e-11).contains(&false_alarms), "{trials}: {false_alarms:e}");
    }
}

#[test]
fn pooling_keeps_the_totals() {
    let cells = [(1.0, 4.0), (2.0, 7.0), (3.0, 10.0), (4.0, 1.0)];
    assert_eq!(pooled(cells), [(3.0, 11.0), (7.0, 11.0)]);
}

/// SP 800-22, section 3.5.
#[test]
fn rank_chances_are_the_published_ones() {
    assert_close(rank_chance(32, 32, 32), 0.2888, 1e-4);
    assert_close(rank_chance(32, 32, 31), 0.5776, 1e-4);
    assert_close((0..=6).map(|rank| rank_chance(6, 8, rank)).sum(), 1.0, 1e-12);
}
