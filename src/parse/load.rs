//! Loads of short text that stay inside the slice and need no branch on its exact length.
//!
//! Callers have checked the length, so the compiler drops the bounds checks. Were one wrong, the
//! load would give zero bytes, which are not digits.

/// The four bytes from `start`, first byte lowest.
#[inline(always)]
pub(super) fn lane(text: &[u8], start: usize) -> u32 {
    text.get(start..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u32::from_le_bytes(*bytes))
}

/// The eight bytes from `start`, first byte lowest.
#[inline(always)]
pub(super) fn word(text: &[u8], start: usize) -> u64 {
    text.get(start..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u64::from_le_bytes(*bytes))
}

/// The sixteen bytes from `start`.
#[inline(always)]
pub(super) fn sixteen(text: &[u8], start: usize) -> &[u8; 16] {
    text.get(start..).and_then(<[u8]>::first_chunk).unwrap_or(&[0; 16])
}

/// Where four lanes start that together cover a text of 4 to 16 bytes.
///
/// The first two alone cover up to 8 bytes, and with the last up to 12.
#[inline(always)]
pub(super) const fn lane_starts(length: usize) -> [usize; 4] {
    let last = length - 4;
    let second = if last < 4 { last } else { 4 };
    [0, second, last - second, last]
}

/// A mask that keeps the last `count` of sixteen bytes.
#[inline(always)]
pub(super) fn keep_last(count: usize) -> &'static [u8; 16] {
    const WINDOW: &[u8] = [[0; 16], [255; 16]].as_flattened();
    sixteen(WINDOW, count.min(16))
}
