//! Rejection loops that always end, and even words from uneven ranges.

/// Each caller accepts at least half its tries, so all of these fail with probability below 2⁻¹²⁸.
const MAX_TRIES: u32 = 129;

/// The first value that `attempt` accepts, or `None` if its generator is stuck.
#[inline]
pub(super) fn first_accepted<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    (0..MAX_TRIES).find_map(|_| attempt())
}

/// Turns numbers that are even over `0..COUNT` into even 16-bit halves of words.
///
/// The range is cut into 65,536 equal bins, so that a half comes from a number's top, where weak
/// generators are best. The few numbers beyond the last bin are skipped.
pub(super) struct Bins<const COUNT: u32>;

impl<const COUNT: u32> Bins<COUNT> {
    const WIDTH: u32 = COUNT >> 16;

    /// The bin of `number`: above `u16::MAX` if it must be skipped.
    #[inline(always)]
    const fn of(number: u32) -> u32 {
        number / Self::WIDTH
    }

    /// The word of two numbers, unless one must be skipped.
    #[inline]
    pub(super) fn join(low: u32, high: u32) -> Option<u32> {
        let (low, high) = (Self::of(low), Self::of(high));
        (low | high <= u16::MAX.into()).then_some(low | high << 16)
    }

    #[inline]
    pub(super) fn next_half(mut draw: impl FnMut() -> u32) -> u16 {
        first_accepted(|| u16::try_from(Self::of(draw())).ok()).unwrap_or(0)
    }

    /// Writes each number's half. Returns false, with `halves` spoilt, if one must be skipped.
    #[inline(always)]
    pub(super) fn convert(numbers: &[u32], halves: &mut [[u8; 2]]) -> bool {
        let mut all_bits = 0;
        for (half, &number) in halves.iter_mut().zip(numbers) {
            let bin = Self::of(number);
            all_bits |= bin;
            *half = (bin as u16).to_le_bytes();
        }
        all_bits <= u16::MAX.into()
    }
}

/// A word from two halves, the low one first.
#[inline]
pub(super) fn join_halves(mut next_half: impl FnMut() -> u16) -> u32 {
    let low = next_half();
    u32::from(low) | u32::from(next_half()) << 16
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_bins_are_equal<const COUNT: u32>() {
        let width = COUNT / 65_536;
        for bin in 0..65_536 {
            assert_eq!(Bins::<COUNT>::of(bin * width), bin);
            assert_eq!(Bins::<COUNT>::of(bin * width + width - 1), bin);
        }
        let mut numbers = [65_536 * width, COUNT - 1, 7 * width].into_iter();
        assert_eq!(Bins::<COUNT>::next_half(|| numbers.next().unwrap()), 7);
    }

    #[test]
    fn every_half_has_as_many_numbers_as_any_other() {
        assert_bins_are_equal::<1_000_000_000>();
        assert_bins_are_equal::<0x7FFF_FFFF>();
        assert_bins_are_equal::<0x7FFF_FFFE>();
    }

    #[test]
    fn a_stuck_source_ends() {
        assert_eq!(Bins::<1_000_000_000>::next_half(|| 999_999_999), 0);
    }
}
