//! Large means: transformed rejection with a squeeze.
//!
//! The method and its constants are algorithm PTRS of Hörmann, "The transformed rejection method
//! for generating Poisson random variables", 1993. A uniform `u` in ±½ is stretched into a
//! bell-shaped candidate, and a second uniform `v` accepts it with the odds that make it Poisson.

use crate::sample::bounded::{MAX_RETRIES, fraction_of};
use crate::sample::math::{INVERSE_FACTORIALS, atanh_excess, exp, ln};
use core::f64::consts::TAU;
use rand_core::Rng;

/// With the paper's constants the distribution pokes through the hat, and the squeeze through the
/// distribution, by up to 0.6% at means below 1,000. These margins make the draws exact.
const HAT_MARGIN: f64 = 1.01;
const SQUEEZE_MARGIN: f64 = 0.98;

/// The hat function of one mean, which must be at least 16.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rejection {
    mean: f64,
    /// The paper's a and b: the weight of the hat's tails, and the width of its middle.
    tails: f64,
    width: f64,
}

impl Rejection {
    #[inline]
    pub(super) fn new(mean: f64) -> Rejection {
        let width = 0.931 + 2.53 * libm::sqrt(mean);
        Rejection { mean, tails: -0.059 + 0.02483 * width, width }
    }

    #[inline]
    pub(super) fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> u64 {
        for _ in 0..=MAX_RETRIES {
            let u = fraction_of(rng.next_u64()) - 0.5;
            let v = fraction_of(rng.next_u64());
            let count = self.candidate(u);
            if self.in_squeeze(u, v) || (count >= 0 && v < self.odds(count, u)) {
                return count as u64;
            }
        }
        self.mean as u64
    }

    /// The count that `u` stands for; negative if there is none.
    #[inline]
    fn candidate(&self, u: f64) -> i64 {
        // The mean's whole part is added as an integer, so a huge mean costs no precision.
        let whole = self.mean as i64;
        let shift = self.mean - whole as f64 + 0.43;
        let offset = (2.0 * self.tails / (0.5 - u.abs()) + self.width) * u + shift;
        let truncated = offset as i64;
        whole.wrapping_add(truncated).saturating_sub(i64::from(truncated as f64 > offset))
    }

    /// Whether the point lies in a rectangle that is accepted whole.
    #[inline]
    fn in_squeeze(&self, u: f64, v: f64) -> bool {
        let room = (0.9277 * SQUEEZE_MARGIN - v) * (self.width - 2.0);
        (u.abs() <= 0.43) & (room >= 3.6224 * SQUEEZE_MARGIN)
    }

    /// The probability of `count`, as a share of the hat's height at `u`.
    fn odds(&self, count: i64, u: f64) -> f64 {
        let to_edge = 0.5 - u.abs();
        let slope = self.tails / (to_edge * to_edge) + self.width;
        let hat_area = HAT_MARGIN * (1.1239 + 1.1328 / (self.width - 3.4));
        probability(count, self.mean) * (slope / hat_area)
    }
}

/// The Poisson probability of a count, in the form of Loader, "Fast and accurate computation of
/// binomial probabilities", 2000. The textbook form cancels to noise at large means.
pub(super) fn probability(count: i64, mean: f64) -> f64 {
    if count < INVERSE_FACTORIALS.len() as i64 {
        return exp(count as f64 * ln(mean) - mean) * INVERSE_FACTORIALS[count as usize % 16];
    }
    let count = count as f64;
    let gap = count - mean;
    let s = gap / (count + mean);
    let deviance = if s.abs() < 0.17 {
        s * (gap + count * atanh_excess(s))
    } else {
        count * ln(count / mean) - gap
    };
    // What Stirling's formula leaves out of ln(count!).
    let r = 1.0 / count;
    let z = r * r;
    let late_terms = 1.0 / 1260.0 - z * (1.0 / 1680.0 - z * (1.0 / 1188.0));
    let stirling_error = r * (1.0 / 12.0 - z * (1.0 / 360.0 - z * late_terms));
    exp(-deviance - stirling_error) * libm::sqrt(r * (1.0 / TAU))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The two conditions under which the method is exact, densely where they are tightest.
    #[test]
    fn the_distribution_lies_between_squeeze_and_hat() {
        let small = (0..600).map(|step| 16.0 + f64::from(step) * 0.11);
        let large = (0..=130).map(|step| libm::pow(10.0, 2.0 + f64::from(step) / 10.0));
        for mean in small.chain(large) {
            let hat = Rejection::new(mean);
            for u in (-1999..2000).map(|step| f64::from(step) / 4000.0) {
                let count = hat.candidate(u);
                let odds = if count < 0 { 0.0 } else { hat.odds(count, u) };
                assert!(odds < 0.998, "mean {mean}, u {u}: above the hat");
                assert!(!hat.in_squeeze(u, odds * 0.998), "mean {mean}, u {u}: in the squeeze");
            }
        }
    }

    /// Expected values are from mpmath at 60 digits.
    #[test]
    fn probabilities_are_accurate_at_any_mean() {
        for (count, mean, exact) in [
            (0, 16.0, 1.1253517471925912e-07),
            (15, 16.0, 0.09921753162215582),
            (16, 16.0, 0.09921753162215582),
            (60, 16.0, 2.3895295166673956e-17),
            (140, 100.5, 3.369327494606448e-05),
            (150, 100.5, 8.344886252503651e-07),
            (1_005_000, 1e6, 1.5141581028614221e-09),
            (1_000_000_200_000_000, 1e15, 2.6002850758431553e-17),
        ] {
            let error = probability(count, mean) / exact - 1.0;
            assert!(error.abs() < 1e-13, "{count} at mean {mean}: off by {error:e}");
        }
    }
}
