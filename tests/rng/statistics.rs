//! Checks that words are even and unrelated. Each bound is 5.5 standard deviations.

fn is_near_half(count: usize, trials: usize) -> bool {
    (2.0 * count as f64 - trials as f64).abs() < 5.5 * (trials as f64).sqrt()
}

/// Whether each of the 64 bits is set in about half the words.
pub fn bits_are_even(words: impl IntoIterator<Item = u64>) -> bool {
    let words: Vec<u64> = words.into_iter().collect();
    let ones = |bit: u32| words.iter().filter(|&word| word >> bit & 1 == 1).count();
    (0..64).all(|bit| is_near_half(ones(bit), words.len()))
}

/// Whether `words`, one from each of a row of neighbouring streams, look independent.
///
/// Xor shows streams that are linear in bits, and the second difference those linear in numbers.
pub fn are_unrelated(words: &[u64]) -> bool {
    let bend = |w: &[u64]| w[0].wrapping_add(w[2]).wrapping_sub(w[1].wrapping_mul(2));
    bits_are_even(words.iter().copied())
        && bits_are_even(words.windows(2).map(|pair| pair[0] ^ pair[1]))
        && bits_are_even(words.chunks_exact(4).map(|w| w[0] ^ w[1] ^ w[2] ^ w[3]))
        && bits_are_even(words.chunks_exact(3).map(bend))
}

/// Whether the streams `0..count` are unrelated at their first draws and at a later one.
pub fn streams_are_unrelated<R: knuckle::rand_core::Rng>(
    count: u64,
    make: impl FnMut(u64) -> R,
) -> bool {
    let draws = |mut rng: R| [(); 40].map(|()| rng.next_u64());
    let streams: Vec<[u64; 40]> = (0..count).map(make).map(draws).collect();
    [0, 1, 2, 3, 39]
        .into_iter()
        .all(|place| are_unrelated(&streams.iter().map(|s| s[place]).collect::<Vec<_>>()))
}
