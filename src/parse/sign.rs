//! The sign that a number may start with.

use crate::Number;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Sign {
    Absent,
    Plus,
    Minus,
}

impl Sign {
    pub(super) const ALL: [Sign; 3] = [Sign::Absent, Sign::Plus, Sign::Minus];

    /// The sign that `first` is. As in std, an unsigned type takes "-" for a bad digit.
    #[inline(always)]
    pub(super) fn of(first: u8, may_be_negative: bool) -> Sign {
        // A table, because signs are random in real data and a compiler may branch on comparisons.
        static SIGNS: [Sign; 256] = {
            let mut signs = [Sign::Absent; 256];
            signs[b'+' as usize] = Sign::Plus;
            signs[b'-' as usize] = Sign::Minus;
            signs
        };
        match (may_be_negative, first) {
            (true, _) => SIGNS[usize::from(first)],
            (false, b'+') => Sign::Plus,
            (false, _) => Sign::Absent,
        }
    }

    /// The bytes that it takes.
    #[inline(always)]
    pub(super) const fn length(self) -> usize {
        !matches!(self, Sign::Absent) as usize
    }

    #[inline(always)]
    pub(super) const fn is_minus(self) -> bool {
        matches!(self, Sign::Minus)
    }

    /// The integer of this sign and magnitude, without a branch. It must fit `T`.
    #[inline(always)]
    pub(super) fn apply<T: Number>(self, magnitude: u128) -> T {
        let flip = u128::from(self.is_minus()).wrapping_neg();
        T::from_raw_bits((magnitude ^ flip).wrapping_sub(flip))
    }

    /// Clears the lowest byte of `word` if that is the sign.
    #[inline(always)]
    pub(super) fn clear_from(self, word: u64) -> u64 {
        const KEEP: &[u64; 3] = &[!0, !0xFF, !0xFF];
        word & KEEP[self as usize]
    }
}
