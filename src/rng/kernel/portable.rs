//! The safe kernels, which define the results.
//!
//! A congruential generator waits for one multiplication before it can start the next. So for
//! x → 3x + 1 from 0, whose states are 0, 1, 4, 13, 40, 121, .., four lanes start at 0, 1, 4 and 13,
//! and each takes four steps at once, x → 81x + 40. That gives 40, 121, 364 and 1093 side by side.

use super::Line;
use crate::rng::affine::Affine;
use crate::rng::traits::high_half;
use crate::rng::xoshiro::{Lanes, get_lane, set_lane};
use crate::rng::{pcg, philox};

pub(super) fn xoshiro(lanes: &mut Lanes, lines: &mut [Line]) {
    // One lane at a time stays in registers, and a few lines at a time stay in the cache.
    for lines in lines.chunks_mut(64) {
        for lane in 0..8 {
            let mut rng = get_lane(lanes, lane);
            for line in lines.iter_mut() {
                line.as_chunks_mut().0[lane] = rng.next_native().to_le_bytes();
            }
            set_lane(lanes, lane, &rng);
        }
    }
}

pub(super) fn congruential<const PERMUTE: bool>(
    state: u64,
    step: Affine<u64>,
    lines: &mut [Line],
) -> u64 {
    let mut states = step.orbit::<4>(state);
    let leap = step.repeated(4);
    for words in lines.as_flattened_mut().as_chunks_mut::<16>().0 {
        for (word, state) in words.as_chunks_mut().0.iter_mut().zip(&mut states) {
            *word = if PERMUTE { pcg::permute(*state) } else { high_half(*state) }.to_le_bytes();
            *state = leap.apply(*state);
        }
    }
    states[0]
}

pub(super) fn philox(key: [u32; 2], mut counter: u128, lines: &mut [[Line; 2]]) {
    for block in lines.as_flattened_mut().as_flattened_mut().as_chunks_mut::<16>().0 {
        block.copy_from_slice(philox::hash(key, counter).map(u32::to_le_bytes).as_flattened());
        counter = counter.wrapping_add(1);
    }
}
