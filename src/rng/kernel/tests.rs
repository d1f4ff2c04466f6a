//! This CPU's kernels against their portable twins. tests/rng checks both against single draws.

use super::*;
use crate::seeded;

const MAX_LINES: usize = 70;

#[test]
fn xoshiro_matches_its_twin() {
    let mut source = seeded(1);
    for count in 0..=MAX_LINES {
        let mut lanes = [[0; 8]; 4].map(|row| row.map(|_| source.next_native()));
        let mut twin_lanes = lanes;
        let (mut lines, mut twin_lines) = ([[0; 64]; MAX_LINES], [[0; 64]; MAX_LINES]);
        xoshiro(&mut lanes, &mut lines[..count]);
        portable::xoshiro(&mut twin_lanes, &mut twin_lines[..count]);
        assert_eq!((lanes, lines), (twin_lanes, twin_lines));
    }
}

fn assert_congruential_matches<const PERMUTE: bool>() {
    let mut source = seeded(2);
    for count in 0..=MAX_LINES {
        let [state, multiplier, increment] = [(); 3].map(|()| source.next_native());
        let step = Affine { multiplier: multiplier | 1, increment };
        let (mut lines, mut twin_lines) = ([[0; 64]; MAX_LINES], [[0; 64]; MAX_LINES]);
        let end = congruential::<PERMUTE>(state, step, &mut lines[..count]);
        let twin_end = portable::congruential::<PERMUTE>(state, step, &mut twin_lines[..count]);
        assert_eq!((end, lines), (twin_end, twin_lines));
    }
}

#[test]
fn congruential_matches_its_twin() {
    assert_congruential_matches::<false>();
    assert_congruential_matches::<true>();
}

#[test]
fn philox_matches_its_twin_across_every_carry() {
    for carry in [1 << 20, 1 << 32, 1 << 64, 1 << 96, 0u128] {
        for before in 0..30 {
            let counter = carry.wrapping_sub(before);
            let (mut lines, mut twin_lines) = ([[[0; 64]; 2]; 3], [[[0; 64]; 2]; 3]);
            philox([7, u32::MAX], counter, &mut lines);
            portable::philox([7, u32::MAX], counter, &mut twin_lines);
            assert_eq!(lines, twin_lines);
        }
    }
}
