//! The counter-based generator Philox.

use super::block::Block;
use super::kernel;
use super::traits::{high_half, impl_rng, impl_seedable};
use rand_core::Rng;

pub(super) const ROUNDS: usize = 10;
pub(super) const MULTIPLIERS: [u32; 2] = [0xD251_1F53, 0xCD9E_8D57];
const KEY_STRIDES: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];

/// Philox4x32-10: each block of four numbers is a keyed hash of a counter, so any is quick to reach.
///
/// - **Recurrence:** the 128-bit counter grows by 1 for each block. Ten rounds map its words
///   (a, b, c, d) to (hi(q) ^ b ^ k₀, lo(q), hi(p) ^ d ^ k₁, lo(p)), with p = 0xD2511F53 a and
///   q = 0xCD9E8D57 c; the key (k₀, k₁) grows by a constant after each.
/// - **Period:** 2¹³⁰ for each key.
/// - **Source:** Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3", 2011.
/// - **Pitfalls:** single draws are slow. The Python package randomgen adds 1 to the counter before
///   the first block, so add 1 to replay it.
/// - **Bad seeds:** none.
///
/// ```
/// use knuckle::rng::Philox4x32;
///
/// let mut rng = Philox4x32::new([0; 2], [0; 4]); // Random123: philox4x32(counter, key)
/// assert_eq!(rng.next_native(), 0x6627E8D5);     //            .v[0]
/// assert_eq!(rng.next_native(), 0xE169C58D);     //            .v[1]
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Philox4x32 {
    pub(super) key: [u32; 2],
    /// The counter that gave `block`.
    pub(super) counter: u128,
    pub(super) block: Block<4>,
}

impl Philox4x32 {
    /// Starts at the block of `counter`, whose lowest word comes first.
    #[inline]
    pub fn new(key: [u32; 2], counter: [u32; 4]) -> Self {
        let counter = counter.iter().rfold(0, |high, &word| high << 32 | u128::from(word));
        Self { key, counter, block: Block::new(hash(key, counter)) }
    }

    /// The next 32 bits: the same as `next_u32`.
    #[inline]
    pub fn next_native(&mut self) -> u32 {
        self.block.next(|words| {
            self.counter = self.counter.wrapping_add(1);
            *words = hash(self.key, self.counter);
        })
    }

    /// Skips `count` native numbers, four to a block, in constant time.
    ///
    /// ```
    /// use knuckle::rng::Philox4x32;
    ///
    /// let mut rng = Philox4x32::new([1, 2], [0; 4]);
    /// rng.advance(4_000);
    /// assert_eq!(rng, Philox4x32::new([1, 2], [1_000, 0, 0, 0]));
    /// ```
    pub fn advance(&mut self, count: u128) {
        let used = self.block.used + (count % 4) as usize;
        self.counter = self.counter.wrapping_add(count / 4 + used as u128 / 4);
        self.block = Block { words: hash(self.key, self.counter), used: used % 4 };
    }

    fn fill_lines(&mut self, bytes: &mut [u8]) -> usize {
        // The kernels start at the beginning of a block.
        let (head, rest) = bytes.split_at_mut(4 * (self.block.used.wrapping_neg() % 4));
        head.as_chunks_mut().0.fill_with(|| self.next_native().to_le_bytes());
        let (pairs, _) = rest.as_chunks_mut().0.as_chunks_mut();
        kernel::philox(self.key, self.counter, pairs);
        self.advance(size_of_val(pairs) as u128 / 4);
        head.len() + size_of_val(pairs)
    }
}

impl_rng!(Philox4x32, u32: Self::next_native, bulk: Self::fill_lines);
impl_seedable!(Philox4x32, |source| {
    let key = core::array::from_fn(|_| source.next_u32());
    Self::new(key, core::array::from_fn(|_| source.next_u32()))
});

#[inline(always)]
pub(super) fn round_key(key: [u32; 2], round: usize) -> [u32; 2] {
    [0, 1].map(|i: usize| key[i].wrapping_add(KEY_STRIDES[i].wrapping_mul(round as u32)))
}

#[inline(always)]
pub(super) fn counter_words(counter: u128) -> [u32; 4] {
    core::array::from_fn(|word| (counter >> (32 * word)) as u32)
}

/// The block of `counter`.
#[inline]
pub(super) fn hash(key: [u32; 2], counter: u128) -> [u32; 4] {
    (0..ROUNDS).fold(counter_words(counter), |[a, b, c, d], round| {
        let [k0, k1] = round_key(key, round);
        let p = u64::from(a) * u64::from(MULTIPLIERS[0]);
        let q = u64::from(c) * u64::from(MULTIPLIERS[1]);
        [high_half(q) ^ b ^ k0, q as u32, high_half(p) ^ d ^ k1, p as u32]
    })
}
