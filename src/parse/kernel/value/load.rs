//! Loads of short text that stay inside the slice and need no branch on its exact length.
//!
//! Callers have checked the length, so the compiler drops the bounds checks. Were one wrong, the
//! load would give zero bytes, which are not digits.

#![allow(unsafe_code)]

use crate::simd::{Window, rarely};

/// The four bytes from `start`, first byte lowest.
#[inline(always)]
pub(crate) fn lane(text: &[u8], start: usize) -> u32 {
    text.get(start..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u32::from_le_bytes(*bytes))
}

/// The eight bytes from `start`, first byte lowest.
#[inline(always)]
pub(super) fn word(text: &[u8], start: usize) -> u64 {
    text.get(start..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u64::from_le_bytes(*bytes))
}

/// The sixteen bytes from `start`.
#[inline(always)]
pub(super) fn sixteen(text: &[u8], start: usize) -> [u8; 16] {
    *text.get(start..).and_then(<[u8]>::first_chunk).unwrap_or(&[0; 16])
}

/// The last eight bytes, or all of a shorter text at the end of a word of zero bytes.
#[inline(always)]
pub(crate) fn right_aligned(text: &[u8]) -> u64 {
    let length = text.len();
    match *text {
        _ if length >= 8 => word(text, length - 8),
        _ if length >= 4 => {
            u64::from(lane(text, 0)) << (64 - 8 * length) | u64::from(lane(text, length - 4)) << 32
        }
        [first, ..] => {
            let bytes = [first, text[length / 2], text[length - 1], 0];
            u64::from(u32::from_le_bytes(bytes)) << (64 - 8 * length)
        }
        [] => 0,
    }
}

/// A text of up to sixteen bytes, and then zero bytes.
#[inline(always)]
pub(super) fn left_aligned(text: &[u8]) -> [u64; 2] {
    match text.len() {
        length @ 9..=16 => [word(text, 0), word(text, length - 8) >> (128 - 8 * length)],
        length @ 1..=8 => [right_aligned(text) >> (64 - 8 * length), 0],
        _ => [0; 2],
    }
}

/// The first sixteen bytes of a text that likely goes on, with zero bytes past its end.
#[inline(always)]
pub(super) fn start(text: &[u8]) -> [u64; 2] {
    if text.len() < 16 {
        rarely();
        return left_aligned(text);
    }
    [word(text, 0), word(text, 8)]
}

/// A text of 1 to 16 bytes in sixteen *slots*, some of its bytes more than once: see [`byte_in_slot`].
#[inline(always)]
pub(super) fn slots<W: Window>(text: &[u8]) -> Option<W> {
    let length = text.len();
    if (4..=16).contains(&length) {
        let (b, c) = (lane_up_to(text, 8)?, lane_up_to(text, 12)?);
        return Some(W::from_lanes([lane(text, 0), b, c, lane(text, length - 4)]));
    }
    rarely();
    let (first, last) = (*text.first()?, *text.last()?);
    if length > 3 {
        return None;
    }
    Some(W::from_lanes([u32::from_le_bytes([first, text[length / 2], last, last]); 4]))
}

/// The lane that ends at `end`, or with the text if that is shorter. Counted from its end, the
/// compiler sees that a lane is inside the text, and checks no bounds.
#[inline(always)]
pub(crate) fn lane_up_to(text: &[u8], end: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*text[..text.len().min(end)].last_chunk()?))
}

/// Which byte of a text [`slots`] puts in a slot. A lane that would pass the text's end stops there.
pub(super) const fn byte_in_slot(length: usize, slot: usize) -> usize {
    match length {
        ..4 => [0, length / 2, length - 1, length - 1][slot % 4],
        _ if slot / 4 < length / 4 => slot,
        _ => length - 4 + slot % 4,
    }
}

/// Where five lanes start that cover a text of 4 to 20 bytes. The fifth is its end.
#[inline(always)]
pub(super) const fn five_lane_starts(length: usize) -> [usize; 5] {
    let (step, last) = ((length - 2) / 4, length - 4);
    [0, step, 2 * step, last - step, last]
}

/// The lanes at [`five_lane_starts`], or zeros for a text of another length.
#[inline(always)]
pub(super) fn five_lanes(text: &[u8]) -> [u32; 5] {
    if !(4..=20).contains(&text.len()) {
        return [0; 5];
    }
    let mut lanes = [0; 5];
    for (lane, start) in lanes.iter_mut().zip(five_lane_starts(text.len())) {
        debug_assert!(start + 4 <= text.len());
        // SAFETY: for these lengths no lane starts after the last four bytes; a test checks each.
        // LLVM cannot see that, and would check the bounds.
        *lane = u32::from_le(unsafe { text.as_ptr().add(start).cast::<u32>().read_unaligned() });
    }
    lanes
}

const EDGES: &[[u8; 16]; 3] = &[[0; 16], [255; 16], [0; 16]];

/// A mask that keeps the last `count` of sixteen bytes.
#[inline(always)]
pub(super) fn keep_last(count: usize) -> [u8; 16] {
    sixteen(EDGES.as_flattened(), count.min(16))
}

/// A mask that keeps the first `count` of sixteen bytes.
#[inline(always)]
pub(super) fn keep_first(count: usize) -> [u8; 16] {
    sixteen(EDGES.as_flattened(), 32 - count.min(16))
}
