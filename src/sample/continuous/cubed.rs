//! Gamma values of shape 1 or more, as the cubes of normal ones.
//!
//! The method is Marsaglia and Tsang's, "A simple method for generating gamma variables", 2000.
//! With d = shape − ⅓, a normal x gives t = x / √(9d) and the proposal d(1 + t)³. That is accepted
//! with probability e⁻ʰ, where h = 3d ∫₀ᵗ τ³ / (1 + τ) dτ.
//!
//! The paper's squeeze leaves 8% of the proposals to the logarithm. Ours leaves little more than
//! those that fail: 1 / (1 + τ) lies under its chord, so h ≤ ¾dt⁴ (1 + t/10)² / (1 + t).

use crate::sample::bounded::MAX_RETRIES;
use crate::sample::by_word::{map_words, normal, normals, redo_nans};
use crate::sample::kernel::Word;
use crate::sample::math::{moderate_ln, moderate_ln_1p, sqrt};
use crate::sample::words::{open_fraction, partner, retry};
use crate::simd::AnyLevel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::sample) struct Cubed {
    d: f64,
    /// 1 / √(9d).
    spread: f64,
    /// d times the scale.
    centre: f64,
}

impl Cubed {
    /// A shape below 1 is raised by 1. The caller then shrinks each value by e^(−E / shape), for an
    /// exponential E.
    #[inline]
    pub(in crate::sample) fn new(shape: f64, scale: f64) -> Cubed {
        let d = shape + if shape < 1.0 { 2.0 / 3.0 } else { -1.0 / 3.0 };
        Cubed { d, spread: (1.0 / 3.0) / sqrt(d), centre: d * scale }
    }

    /// The value that `word` stands for: from 2⁻¹⁶⁰ to 2 shape + 400, times the scale.
    #[inline(always)]
    pub(in crate::sample) fn value(&self, word: u64) -> f64 {
        let t = self.spread * normal(word);
        if self.in_squeeze(t, word) { self.proposal(t) } else { self.by_exact_test(word) }
    }

    #[inline]
    pub(super) fn values(self, level: AnyLevel, words: &[Word], out: &mut [f64]) {
        normals(words, out);
        map_words!(level, words, out, |word, x| {
            let t = self.spread * x;
            let proposal = self.proposal(t);
            if self.in_squeeze(t, word) { proposal } else { f64::NAN }
        });
        redo_nans(level, words, out, |word| self.by_exact_test(word));
    }

    #[inline(always)]
    fn proposal(&self, t: f64) -> f64 {
        let root = 1.0 + t;
        (self.centre * root) * (root * root)
    }

    /// A proposal is accepted if its slack exceeds 1 − e⁻ʰ, which is less than h.
    #[inline(always)]
    fn in_squeeze(&self, t: f64, word: u64) -> bool {
        let square = (t * t) * (1.0 + 0.1 * t);
        slack(word) * (1.0 + t) > (0.75 * self.d) * (square * square)
    }

    #[inline(always)]
    fn accepts(&self, t: f64, word: u64) -> bool {
        let series = t * (1.0 - t * (0.5 - t * (1.0 / 3.0)));
        (t > -1.0) & !self.is_hopeless(t, word)
            && moderate_ln(1.0 - slack(word)) < self.d * (3.0 * (moderate_ln_1p(t) - series))
    }

    /// By Jensen's inequality h ≥ ¾dt⁴ / (1 + 0.8t), and 1 − e⁻ʰ exceeds h / (1 + h).
    #[inline(always)]
    fn is_hopeless(&self, t: f64, word: u64) -> bool {
        let quartic = (0.75 * self.d) * ((t * t) * (t * t));
        slack(word) * (1.0 + 0.8 * t + quartic) < quartic
    }

    #[cold]
    fn by_exact_test(self, mut word: u64) -> f64 {
        for _ in 0..=MAX_RETRIES {
            let t = self.spread * normal(word);
            if self.in_squeeze(t, word) || self.accepts(t, word) {
                return self.proposal(t);
            }
            word = retry(word);
        }
        self.centre
    }
}

#[inline(always)]
fn slack(word: u64) -> f64 {
    open_fraction(partner(word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rand_core::Rng;

    /// The test as the paper writes it, with libm's logarithm.
    #[test]
    fn the_squeeze_and_the_exact_test_agree_with_the_paper() {
        let mut rng = crate::seeded(1);
        for shape in [1.0, 1.5, 2.5, 30.0, 1e4] {
            let (cubed, d) = (Cubed::new(shape, 1.0), shape - 1.0 / 3.0);
            for x in (-16_000..=16_000).map(|step| f64::from(step) / 1000.0) {
                let (t, word) = (cubed.spread * x, rng.next_u64());
                let v = libm::pow(1.0 + x / libm::sqrt(9.0 * d), 3.0);
                let bound = 0.5 * x * x + d - d * v + d * libm::log(v);
                let paper = v > 0.0 && libm::log(1.0 - slack(word)) < bound;
                assert_eq!(cubed.accepts(t, word), paper, "shape {shape}, x {x}");
                assert!(paper || !cubed.in_squeeze(t, word), "shape {shape}, x {x}");
                assert!(cubed.proposal(t) < 2.0 * shape + 400.0);
            }
        }
    }
}
