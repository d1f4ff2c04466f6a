//! What the game tests share.

use knuckle::rand_core::{TryRng, utils};
use std::convert::Infallible;

pub const DRAWS: usize = 10_000_000;

/// A broken generator that repeats a few words.
#[derive(Clone)]
pub struct Stuck(std::iter::Cycle<std::slice::Iter<'static, u64>>);

/// Only zeros, only ones, and the two in turn.
pub fn stuck_generators() -> [Stuck; 3] {
    [&[0][..], &[u64::MAX], &[0, u64::MAX]].map(|words| Stuck(words.iter().cycle()))
}

impl TryRng for Stuck {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.try_next_u64()? as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(*self.0.next().unwrap())
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(out, || self.try_next_u64())
    }
}

/// Asserts that `count` of `tries` is within five standard deviations of independent tries at `rate`.
#[track_caller]
pub fn assert_rate(count: usize, tries: usize, rate: f64) {
    let expected = tries as f64 * rate;
    let allowed = 5.0 * (expected * (1.0 - rate)).sqrt() + 1e-6;
    assert!((count as f64 - expected).abs() <= allowed, "{count} of {tries} at a rate of {rate}");
}

/// How one outcome fared in a series of draws.
#[derive(Clone, Default)]
pub struct Tally {
    pub count: usize,
    /// With the droughts before the first hit and after the last.
    pub longest_drought: u64,
    after_last_hit: u64,
    gap_sum: f64,
    gap_squares: f64,
}

impl Tally {
    /// The standard deviation of the gaps between hits, over their mean.
    pub fn spread(&self) -> f64 {
        let gaps = self.count as f64 - 1.0;
        (gaps * self.gap_squares / self.gap_sum.powi(2) - 1.0).sqrt()
    }
}

/// Tallies `draws` outcomes, each below `outcomes`.
pub fn tally(outcomes: usize, draws: usize, mut draw: impl FnMut() -> usize) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); outcomes];
    for time in 0..draws as u64 {
        let tally = &mut tallies[draw()];
        let drought = time - tally.after_last_hit;
        tally.longest_drought = tally.longest_drought.max(drought);
        if tally.count > 0 {
            let gap = drought as f64 + 1.0;
            tally.gap_sum += gap;
            tally.gap_squares += gap * gap;
        }
        tally.count += 1;
        tally.after_last_hit = time + 1;
    }
    for tally in &mut tallies {
        tally.longest_drought = tally.longest_drought.max(draws as u64 - tally.after_last_hit);
    }
    tallies
}

/// The probability that a run from this state lasts 0, 1, 2… more tries, by `next_odds` alone.
pub fn run_survival(mut chance: knuckle::game::Chance, of_hits: bool) -> Vec<f64> {
    let [mut hits, mut misses, _] = stuck_generators();
    let mut survival = Vec::new();
    let mut reached = 1.0;
    while reached > 1e-15 {
        survival.push(reached);
        reached *= if of_hits { chance.next_odds() } else { 1.0 - chance.next_odds() };
        chance.roll(if of_hits { &mut hits } else { &mut misses });
    }
    survival
}
