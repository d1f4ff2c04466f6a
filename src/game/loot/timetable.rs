//! Decides which item drops next.
//!
//! **Shares.** Each item cuts an imaginary time line into windows one mean gap `g` long, and is
//! due at one random point of each. A draw takes the item that is due first. One drop per window
//! makes the shares exact; the random points keep the gaps uneven.
//!
//! **Droughts.** Many rare items can fall due together and hold up a common one. So an item is
//! *urgent* for the last ⌈g⌉ draws on which it can drop without passing ⌊3g⌋ misses, and urgent
//! items go first, nearest deadline first. None can be late: to be late, a stretch of L draws
//! would have to hold more than L whole spells of urgency, but it holds at most L/g of each item's,
//! and the 1/g add up to 1. An urgent drop uses up its item's window, so the shares stay exact.

use super::earliest::{Earliest, NEVER};
use crate::Draw;
use crate::game::{GameError, error::Cause};
use alloc::vec::Vec;
use rand_core::Rng;

const MAX_GAP: f64 = 1e12;

/// One item's place in the timetable.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Slot {
    pub weight: f64,
    /// The mean number of draws from one drop to the next.
    pub gap: f64,
    pub max_misses: u64,
    /// The misses after which the item is urgent.
    pub patience: u64,
    /// Where its current window starts, in gaps.
    pub window: f64,
    /// How far into that window it is due, from 0 to 1.
    pub offset: f64,
    /// The number of the draw on which it last dropped.
    pub last_drop: u64,
}

impl Slot {
    fn new(weight: f64, gap: f64) -> Slot {
        let max_misses = (3.0 * gap) as u64;
        let patience = max_misses + 1 - libm::ceil(gap) as u64;
        Slot { weight, gap, max_misses, patience, ..Slot::default() }
    }

    pub fn drops(&self) -> bool {
        self.weight > 0.0
    }

    #[inline]
    pub fn due(&self) -> f64 {
        (self.window + self.offset) * self.gap
    }
}

#[derive(Clone, Debug)]
pub(super) struct Timetable {
    pub slots: Vec<Slot>,
    /// The number of draws so far.
    pub draws: u64,
    total_weight: f64,
    /// Each item's place on the time line. Doubles from 0 up sort as their bits do.
    due: Earliest,
    /// For items that are not urgent, the number of draws after which they will be.
    alarms: Earliest,
    /// For urgent items, the number of draws after which they must be next.
    deadlines: Earliest,
}

/// The trees only index the slots, and a restored table notices its urgent items a draw later.
impl PartialEq for Timetable {
    fn eq(&self, other: &Timetable) -> bool {
        self.draws == other.draws && self.slots == other.slots
    }
}

impl Timetable {
    pub fn new(weights: &[f64]) -> Result<Timetable, GameError> {
        let refuse = |index, problem| Err(Cause::Weight { index, problem }.into_error());
        if let Some(index) = weights.iter().position(|weight| !(0.0..=f64::MAX).contains(weight)) {
            return refuse(index, "is negative, infinite or NaN");
        }
        // A power of two keeps the sum finite and the ratios as they are.
        let overflows = weights.iter().sum::<f64>().is_infinite();
        let scale = if overflows { 1.0 / (1u128 << 64) as f64 } else { 1.0 };
        let total_weight: f64 = weights.iter().map(|weight| weight * scale).sum();
        if total_weight == 0.0 {
            return Err(Cause::TooLittle("a loot table needs a weight above zero").into_error());
        }
        let mut slots = Vec::with_capacity(weights.len());
        for (index, &weight) in weights.iter().enumerate() {
            slots.push(match total_weight / (weight * scale) {
                _ if weight == 0.0 => Slot::default(),
                gap @ ..=MAX_GAP => Slot::new(weight * scale, gap),
                _ => return refuse(index, "is less than 1e-12 of the total: raise it, or use 0"),
            });
        }
        let empty = Earliest::new(slots.len());
        let (due, alarms, deadlines) = (empty.clone(), empty.clone(), empty);
        Ok(Timetable { slots, draws: 0, total_weight, due, alarms, deadlines })
    }

    pub fn share(&self, index: usize) -> Option<f64> {
        Some(self.slots.get(index)?.weight / self.total_weight)
    }

    pub fn longest_drought(&self, index: usize) -> Option<u64> {
        self.slots.get(index).filter(|slot| slot.drops()).map(|slot| slot.max_misses)
    }

    #[inline]
    pub fn draw<R: Rng + ?Sized>(&mut self, rng: &mut R) -> usize {
        let index = if self.draws == 0 {
            self.start(rng)
        } else {
            self.take_urgent().unwrap_or_else(|| self.due.first().index)
        };
        self.record_drop(index, rng.fraction());
        index
    }

    /// Sets the timetable as it would stand at a random drop of a long game, and returns the item
    /// of that drop: one picked by weight, due at time 0, with all windows at random phases.
    #[cold]
    fn start<R: Rng + ?Sized>(&mut self, rng: &mut R) -> usize {
        let mut weight_left = rng.fraction() * self.total_weight;
        let mut first = 0;
        for (index, slot) in self.slots.iter_mut().enumerate().filter(|(_, slot)| slot.drops()) {
            if weight_left >= 0.0 {
                first = index;
            }
            weight_left -= slot.weight;
            (slot.window, slot.offset) = (0.0 - rng.fraction(), rng.fraction());
        }
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let is_past = slot.due() < 0.0;
            if is_past && index != first {
                (slot.window, slot.offset) = (slot.window + 1.0, rng.fraction());
            }
        }
        self.enter_all();
        first
    }

    /// The urgent item with the nearest deadline, which is then no longer urgent.
    #[inline]
    pub fn take_urgent(&mut self) -> Option<usize> {
        let is_calm = self.alarms.first().time > self.draws && self.deadlines.first().time == NEVER;
        if is_calm { None } else { Some(self.take_nearest_deadline()) }
    }

    #[cold]
    fn take_nearest_deadline(&mut self) -> usize {
        while self.alarms.first().time <= self.draws {
            let index = self.alarms.first().index;
            let slot = &self.slots[index];
            self.deadlines.set(index, slot.last_drop + slot.max_misses);
            self.alarms.set(index, NEVER);
        }
        let index = self.deadlines.first().index;
        self.deadlines.set(index, NEVER);
        index
    }

    #[inline]
    pub fn record_drop(&mut self, index: usize, next_offset: f64) {
        self.draws += 1;
        let slot = &mut self.slots[index];
        (slot.window, slot.offset, slot.last_drop) = (slot.window + 1.0, next_offset, self.draws);
        self.enter(index);
    }

    pub fn enter_all(&mut self) {
        for index in 0..self.slots.len() {
            if self.slots[index].drops() {
                self.enter(index);
            }
        }
    }

    #[inline]
    fn enter(&mut self, index: usize) {
        let slot = &self.slots[index];
        // `abs` keeps a −0, or the first item's spent point, from sorting after `NEVER`.
        self.due.set(index, slot.due().abs().to_bits());
        self.alarms.set(index, slot.last_drop + slot.patience);
    }
}
