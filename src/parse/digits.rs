//! Runs of ASCII digits, whatever their value.

use super::kernel::digits::portable::{ZEROS, non_digits};
use super::kernel::digits::{Digits, all_digits};
use super::load;

/// What a number is multiplied by to make room for up to sixteen more digits.
pub(super) static POWERS_OF_TEN: [u64; 17] = {
    let mut powers = [1; 17];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};

/// Whether the text is one or more digits.
#[inline(always)]
pub(super) fn only_digits(text: &[u8]) -> bool {
    let length = text.len();
    match length {
        4..=16 => Digits::from_lanes(load::lanes(text)).are_valid(),
        1..=3 => {
            let is_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_digit);
            is_digit(0) & is_digit(length / 2) & is_digit(length - 1)
        }
        17..=32 => {
            let last = Digits::from_bytes(load::sixteen(text, length - 16));
            Digits::from_bytes(load::sixteen(text, 0)).worst(last).are_valid()
        }
        0 => false,
        _ => all_digits(text),
    }
}

/// Where the run of digits from `start` ends.
#[inline(always)]
pub(super) fn end_of_run(text: &[u8], start: usize) -> usize {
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
