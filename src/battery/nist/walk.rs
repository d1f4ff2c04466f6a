//! The tests that read the bits as a walk, a step up for a one and down for a zero: Cumulative
//! Sums, Random Excursions and its Variant.

use super::{BLOCK_BITS, PValue};
use crate::battery::stats::{chi_square_tail, normal_two_sided};

pub const EXCURSION_STATES: [i32; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];
pub const VARIANT_STATES: [i32; 18] =
    [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/// The excursion tests apply to a block only if its walk has this many cycles; about 62% do.
const MIN_CYCLES: u64 = 500;
const REACH: i32 = 9;
const STATES: usize = 2 * REACH as usize + 1;

#[derive(Default)]
pub struct Walk {
    end: i32,
    lowest: i32,
    highest: i32,
    /// A cycle ends at each return to zero, and at the end of the block.
    cycles: u64,
    visits: [u64; STATES],
    visits_this_cycle: [u64; STATES],
    /// For each state, the cycles that visited it 0, 1, 2, 3, 4 and more times.
    cycles_by_visits: [[u64; 6]; STATES],
}

impl Walk {
    pub fn new(block: &[u8]) -> Walk {
        let mut walk = Walk::default();
        for &byte in block {
            let is_far = walk.end.abs() > REACH + 8;
            if is_far && (walk.lowest + 8..=walk.highest - 8).contains(&walk.end) {
                walk.end += 2 * byte.count_ones() as i32 - 8;
            } else {
                (0..8).rev().for_each(|bit| walk.step(2 * i32::from(byte >> bit & 1) - 1));
            }
        }
        if walk.end != 0 {
            walk.end_cycle();
        }
        walk
    }

    fn step(&mut self, step: i32) {
        self.end += step;
        self.lowest = self.lowest.min(self.end);
        self.highest = self.highest.max(self.end);
        if self.end == 0 {
            self.end_cycle();
        } else if self.end.abs() <= REACH {
            self.visits_this_cycle[slot(self.end)] += 1;
        }
    }

    fn end_cycle(&mut self) {
        self.cycles += 1;
        for (state, visits) in core::mem::take(&mut self.visits_this_cycle).into_iter().enumerate()
        {
            self.visits[state] += visits;
            self.cycles_by_visits[state][visits.min(5) as usize] += 1;
        }
    }

    /// Ones less zeros.
    pub fn lead(&self) -> i32 {
        self.end
    }

    /// Forward, then in reverse.
    pub fn cumulative_sums(&self) -> [PValue; 2] {
        [0, self.end].map(|start| {
            PValue::same(farthest_tail((self.highest - start).max(start - self.lowest)))
        })
    }

    pub fn excursions(&self, state: i32) -> Option<PValue> {
        let reach = reach_odds(state);
        let mut odds = [1.0 - reach; 6];
        let mut at_least = reach;
        for class in &mut odds[1..5] {
            *class = at_least * reach;
            at_least -= *class;
        }
        odds[5] = at_least;
        let counts = &self.cycles_by_visits[slot(state)];
        (self.cycles >= MIN_CYCLES).then(|| PValue::of_classes(counts, &odds, &odds))
    }

    /// The visits are far too skewed for the reference's normal tail, so the corrected p-value
    /// comes from their likelihood ratio.
    pub fn excursions_variant(&self, state: i32) -> Option<PValue> {
        let (visits, cycles) = (self.visits[slot(state)] as f64, self.cycles as f64);
        let variance = cycles * f64::from(4 * state.abs() - 2);
        (self.cycles >= MIN_CYCLES).then(|| PValue {
            reference: normal_two_sided((visits - cycles) / variance.sqrt()),
            corrected: chi_square_tail(2.0 * cycles * surprise(state, visits / cycles), 1.0),
        })
    }
}

fn slot(state: i32) -> usize {
    (state + REACH) as usize
}

/// The odds that a walk from zero reaches `state` before zero, and the other way round.
fn reach_odds(state: i32) -> f64 {
    0.5 / f64::from(state.abs())
}

/// Cramér's rate: how unlikely `mean` visits to `state` are, per cycle.
fn surprise(state: i32, mean: f64) -> f64 {
    // A cycle's visits have the generating function (b + cs) / (1 − bs).
    let a = reach_odds(state);
    let (b, c) = (1.0 - a, 2.0 * a - 1.0);
    if mean == 0.0 {
        return -libm::log(b);
    }
    // The s that tilts their mean to `mean` is a root of a quadratic.
    let linear = a * a + mean * (b * b - c);
    let s = 2.0 * mean * b / (linear + (linear * linear + 4.0 * c * (mean * b).powi(2)).sqrt());
    (mean * libm::log(s) - libm::log((b + c * s) / (1.0 - b * s))).max(0.0)
}

/// The odds that a walk strays this far, by reflection in both bounds.
fn farthest_tail(farthest: i32) -> f64 {
    let score = f64::from(farthest) / (BLOCK_BITS as f64).sqrt();
    let terms =
        (0..).map(|k| normal_two_sided(f64::from(2 * k + 1) * score)).take_while(|&p| p > 0.0);
    let alternating: f64 = terms.zip([2.0, -2.0].iter().cycle()).map(|(p, sign)| p * sign).sum();
    alternating.clamp(0.0, 1.0)
}
