//! Runs of ASCII digits, whatever their value.
//!
//! ```text
//! text        "12"  "9x"  "07"     vectors of two bytes, for short
//! xor '0'     1 2   9 72  0 7
//! maximum     9 72                 one byte is above 9, so the answer is no
//! ```

use super::digits::Digits;
use super::load;
use super::word::{ABOVE_NINE, ZEROS, are_digits, non_digits};
use crate::simd::{AnyLevel, BaselineWindow, Lanes, Level, TextLanes, Window, dispatch};

/// Below this length, a dispatch costs more than wider vectors save.
const DISPATCHED_BYTES: usize = 128;

/// Whether the text is one or more digits.
#[inline(always)]
pub(crate) fn only_digits<W: Window>(text: &[u8]) -> bool {
    let length = text.len();
    match length {
        // One class for nearly every 64-bit number. The end comes first, as most bad texts end badly.
        4..=20 => {
            let [head @ .., end] = load::five_lanes(text);
            are_digits(end ^ ZEROS as u32) && Digits::<W>::from_lanes(head).are_valid()
        }
        1..=3 => {
            let is_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_digit);
            is_digit(0) & is_digit(length / 2) & is_digit(length - 1)
        }
        21..=32 => {
            let last = Digits::<W>::from_bytes(load::sixteen(text, length - 16));
            Digits::from_bytes(load::sixteen(text, 0)).worst(last).are_valid()
        }
        0 => false,
        _ => long_is_digits(text),
    }
}

/// For sixteen bytes or more.
fn long_is_digits(text: &[u8]) -> bool {
    if text.len() >= DISPATCHED_BYTES {
        return is_digits_on(AnyLevel::best(), text);
    }
    let last =
        Digits::<BaselineWindow>::from_bytes(load::sixteen(text, text.len().wrapping_sub(16)));
    text.as_chunks().0.iter().copied().map(Digits::from_bytes).fold(last, Digits::worst).are_valid()
}

/// For a text of at least one vector.
pub(super) fn is_digits_on(level: AnyLevel, text: &[u8]) -> bool {
    dispatch!(level, |level| is_digits(level, text))
}

#[inline(always)]
fn is_digits<L: Level>(level: L, text: &[u8]) -> bool {
    let width = L::Vector::BYTES;
    let Some(last) = text.len().checked_sub(width) else { return false };
    // The two ends cover what aligning leaves out; aligned loads never straddle cache lines.
    let aligned = &text[text.as_ptr().addr().wrapping_neg() % width..];
    let mut blocks = aligned.chunks_exact(16 * width);
    for block in &mut blocks {
        if !vectors_are_digits(level, block) {
            return false;
        }
    }
    vectors_are_digits(level, blocks.remainder())
        & vectors_are_digits(level, &text[..width])
        & vectors_are_digits(level, &text[last..])
}

/// Judges only whole vectors.
#[inline(always)]
fn vectors_are_digits<L: Level>(level: L, text: &[u8]) -> bool {
    let mut worst = level.splat8(0);
    for part in text.chunks_exact(L::Vector::BYTES) {
        worst = worst.max8(level.load(part) ^ level.splat8(b'0'));
    }
    (worst | worst.add64(level.splat64(ABOVE_NINE))).top_bits8() == 0
}

/// Where the run of digits from `start` ends.
#[inline(always)]
pub(crate) fn end_of_run(text: &[u8], start: usize) -> usize {
    let mut end = start;
    while let Some(bytes) = text.get(end..).and_then(<[u8]>::first_chunk) {
        match non_digits(u64::from_le_bytes(*bytes) ^ ZEROS) {
            0 => end += 8,
            marks => return end + marks.trailing_zeros() as usize / 8,
        }
    }
    while text.get(end).is_some_and(u8::is_ascii_digit) {
        end += 1;
    }
    end
}
