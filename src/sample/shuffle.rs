//! Fisher-Yates shuffles, whole and partial.
//!
//! One word yields several indices: the low half of each product is multiplied by the next bound.
//! That equals one draw below the product of the bounds, so one rejection test covers them all
//! (Brackett-Rozinsky and Lemire, "Batched ranged random integer generation", 2024).

use super::bounded::{below, retry_if_biased, wide_mul};
use crate::cpu::rarely;
#[cfg(feature = "alloc")]
use alloc::{collections::BTreeMap, vec::Vec};
use rand_core::Rng;

/// The bounds of one batch multiply to at most this, so few words need the exact test.
const MAX_PRODUCT: u64 = 1 << 56;
const FOUR_A_WORD_UNTIL: usize = 1 << 14;
const TWO_A_WORD_UNTIL: usize = 1 << 28;

/// Swaps each item, first to last, with itself or an earlier one.
#[inline]
pub(super) fn shuffle<T, R: Rng + ?Sized>(rng: &mut R, items: &mut [T]) {
    // A slice of zero-sized items has one order, and may be too long to walk.
    if items.len() < 2 || size_of::<T>() == 0 {
        return;
    }
    swap_in_batches::<4, T, R>(rng, items, 0, FOUR_A_WORD_UNTIL);
    if items.len() > FOUR_A_WORD_UNTIL {
        swap_in_batches::<2, T, R>(rng, items, FOUR_A_WORD_UNTIL, TWO_A_WORD_UNTIL);
        for place in TWO_A_WORD_UNTIL..items.len() {
            items.swap(place, below(rng, place as u64 + 1) as usize);
        }
    }
}

/// Does the swaps of the places in `from..until` that `items` has.
#[inline(always)]
fn swap_in_batches<const N: usize, T, R: Rng + ?Sized>(
    rng: &mut R,
    items: &mut [T],
    from: usize,
    until: usize,
) {
    let end = items.len().min(until);
    let items = &mut items[..end];
    let mut place = from;
    while place + N <= end {
        for (step, partner) in partners::<N, R>(rng, place).into_iter().enumerate() {
            items.swap(place + step, partner);
        }
        place += N;
    }
    if place < end {
        for (place, partner) in (place..end).zip(partners::<N, R>(rng, place)) {
            items.swap(place, partner);
        }
    }
}

/// For each of the `N` places from `first` on, an index no greater than that place.
#[inline(always)]
fn partners<const N: usize, R: Rng + ?Sized>(rng: &mut R, first: usize) -> [usize; N] {
    let bounds: [u64; N] = core::array::from_fn(|step| (first + step + 1) as u64);
    let split = |mut rest: u64| {
        let mut indices = [0; N];
        for (index, bound) in indices.iter_mut().zip(bounds) {
            let (high, low) = wide_mul(rest, bound);
            (*index, rest) = (high as usize, low);
        }
        (indices, rest)
    };
    let word = rng.next_u64();
    match split(word) {
        (indices, MAX_PRODUCT..) => indices,
        _ => {
            rarely();
            split(retry_if_biased(rng, word, bounds.iter().product())).0
        }
    }
}

/// The first `count` items of a shuffle that swaps each place with itself or a later one.
#[cfg(feature = "alloc")]
pub(super) fn pick_many<'a, T, R: Rng + ?Sized>(
    rng: &mut R,
    items: &'a [T],
    count: usize,
) -> Option<Vec<&'a T>> {
    /// Up to this many items per pick, listing them all is faster than noting those that moved.
    const DENSE: usize = 32;

    if count > items.len() {
        return None;
    }
    let mut partner = |place: usize| place + below(rng, (items.len() - place) as u64) as usize;
    let mut picked = Vec::new();
    if items.len() / DENSE < count {
        picked.try_reserve_exact(items.len()).ok()?;
        picked.extend(items);
        (0..count).for_each(|place| picked.swap(place, partner(place)));
        picked.truncate(count);
        picked.shrink_to_fit();
    } else {
        picked.try_reserve_exact(count).ok()?;
        let mut moved = BTreeMap::new();
        for place in 0..count {
            let here = moved.get(&place).copied().unwrap_or(place);
            let there = partner(place);
            picked.push(&items[moved.insert(there, here).unwrap_or(there)]);
        }
    }
    Some(picked)
}
