//! Large means: transformed rejection with a squeeze.
//!
//! The method and its constants are algorithm PTRS of Hörmann, "The transformed rejection method
//! for generating Poisson random variables", 1993. A uniform `u` in ±½ is stretched into a
//! bell-shaped candidate, and a second uniform `v` accepts it with the odds that make it Poisson.

use crate::sample::bounded::{MAX_RETRIES, fraction_of};
use crate::sample::math::{INVERSE_FACTORIALS, atanh_excess, exp, ln};
use core::f64::consts::TAU;
use rand_core::Rng;

/// The hat function of one mean, which must be at least 10.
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
            if self.in_squeeze(u, v) || (count >= 0 && self.accepts(count, u, v)) {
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
        (u.abs() <= 0.43) & ((0.9277 - v) * (self.width - 2.0) >= 3.6224)
    }

    fn accepts(&self, count: i64, u: f64, v: f64) -> bool {
        v < self.odds(count, u)
    }

    /// The probability of `count`, as a share of the hat's height at `u`.
    fn odds(&self, count: i64, u: f64) -> f64 {
        let to_edge = 0.5 - u.abs();
        let slope = self.tails / (to_edge * to_edge) + self.width;
        let hat_area = 1.1239 + 1.1328 / (self.width - 3.4);
        probability(count, self.mean) * (slope / hat_area)
    }
}

/// The Poisson probability of a count, in the form of Loader, "Fast and accurate computation of
/// binomial probabilities", 2000. The textbook form cancels to noise at large means.
fn probability(count: i64, mean: f64) -> f64 {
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
