//! The buffer of generators that compute many numbers at once.

/// `N` words, of which the first `used` have been handed out.
///
/// It is refilled as soon as the last word goes, so `used < N`, and two generators at the same
/// place in one stream are equal however they got there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Block<const N: usize> {
    pub(super) words: [u32; N],
    pub(super) used: usize,
}

impl<const N: usize> Block<N> {
    #[inline]
    pub(super) const fn new(words: [u32; N]) -> Self {
        Self { words, used: 0 }
    }

    #[inline]
    pub(super) fn next(&mut self, refill: impl FnOnce(&mut [u32; N])) -> u32 {
        let word = self.words[self.used];
        self.skip(1, refill);
        word
    }

    /// Moves past `count` words, which must not reach beyond this block.
    #[inline]
    pub(super) fn skip(&mut self, count: usize, refill: impl FnOnce(&mut [u32; N])) {
        self.used += count;
        if self.used == N {
            refill(&mut self.words);
            self.used = 0;
        }
    }
}
