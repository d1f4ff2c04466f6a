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

/// The last eight bytes, or all of a shorter text at the end of a word of zero bytes.
#[inline(always)]
pub(super) fn right_aligned(text: &[u8]) -> u64 {
    let length = text.len();
    match *text {
        _ if length > 8 => word(text, length - 8),
        _ if length >= 4 => {
            u64::from(lane(text, 0)) << (64 - 8 * length) | u64::from(lane(text, length - 4)) << 32
        }
        [.., last] => {
            u64::from(u32::from_le_bytes([text[0], text[length / 2], last, 0])) << (64 - 8 * length)
        }
        [] => 0,
    }
}

/// The sixteen bytes from `start`.
#[inline(always)]
pub(super) fn sixteen(text: &[u8], start: usize) -> &[u8; 16] {
    text.get(start..).and_then(<[u8]>::first_chunk).unwrap_or(&[0; 16])
}

/// Four lanes that together cover a text of 4 to 16 bytes.
#[inline(always)]
pub(super) fn lanes(text: &[u8]) -> [u32; 4] {
    let half = text.len().min(8);
    let (front, back) =
        (text.get(..half).unwrap_or_default(), text.get(text.len() - half..).unwrap_or_default());
    let (a, b, c, d) =
        (lane(text, 0), lane(front, half - 4), lane(back, 0), lane(text, text.len() - 4));
    [a, b, c, d]
}

/// A mask that keeps the last `count` of sixteen bytes.
#[inline(always)]
pub(super) fn keep_last(count: usize) -> [u8; 16] {
    const WINDOW: &[u8] = [[0; 16], [255; 16]].as_flattened();
    *sixteen(WINDOW, count.min(16))
}
