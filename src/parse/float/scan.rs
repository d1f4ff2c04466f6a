//! Decimal text to a mantissa and a power of ten, with no loop.
//!
//! Two loads a byte apart close up the point, so that the digits read as one integer:
//!
//! ```text
//! "1234.56789"    1 2 3 4 . 5 6 7 8    from the first byte
//!                 2 3 4 . 5 6 7 8 9    from the second
//!                 1 2 3 4 5 6 7 8 9    the first before the point, the second from it on
//! ```

use super::round::Decimal;
use crate::parse::digits::POWERS_OF_TEN;
use crate::parse::kernel::digits::portable::{ZEROS, checked_four, eight, non_digits};
use crate::parse::kernel::digits::{Digits, EIGHTS};
use crate::parse::load;
use crate::parse::sign::Sign;

/// Bit 6 of a word's last five bytes: set in a letter, and in no digit, sign or point.
const LETTERS: u64 = 0x4040_4040_4000_0000;

/// Whether an exponent of up to four bytes may follow the digits.
#[inline(always)]
pub(super) fn ends_with_letters(text: &[u8]) -> bool {
    load::right_aligned(text) & LETTERS != 0
}

/// The text before the exponent, and its value.
#[inline(always)]
pub(super) fn split_exponent(text: &[u8]) -> Option<(&[u8], i32)> {
    let end = load::right_aligned(text);
    let length = 8 - (end & LETTERS).trailing_zeros() as usize / 8;
    let (mantissa, &[b'e' | b'E', first, ..]) =
        text.split_at_checked(text.len().checked_sub(length)?)?
    else {
        return None;
    };
    let sign = Sign::of(first, true);
    let digit_count = length - 1 - sign.length();
    let keep = u32::MAX.checked_shl(32 - 8 * digit_count as u32)?;
    let magnitude = checked_four(((end ^ ZEROS) >> 32) as u32 & keep)? as i32;
    Some((mantissa, core::hint::select_unpredictable(sign.is_minus(), -magnitude, magnitude)))
}

/// A sign, digits and a point in at most 24 bytes, if the digits fit a `u64`.
#[inline(always)]
pub(super) fn plain(text: &[u8]) -> Option<Decimal> {
    let sign = Sign::of(*text.first()?, true);
    let (mantissa, places) = match text.len() {
        17..=24 => up_to_24(text, sign)?,
        9..=16 => up_to_16(text, sign)?,
        ..=8 => up_to_8(text, sign)?,
        _ => return None,
    };
    Some(Decimal { negative: sign.is_minus(), mantissa, exponent: -(places as i32) })
}

#[inline(always)]
fn up_to_8(text: &[u8], sign: Sign) -> Option<(u64, usize)> {
    let unsigned = text.get(sign.length()..).filter(|&rest| !matches!(rest, b"" | b"."))?;
    let word = (load::right_aligned(text) ^ ZEROS) & !first_bytes(8 - unsigned.len());
    let (word, places) = match Digits::from_values([word, 0]).first_point(8) {
        8 => (word, 0),
        point => ((word & first_bytes(point)) << 8 | word & !first_bytes(point + 1), 7 - point),
    };
    (non_digits(word) == 0).then(|| (eight(word).into(), places))
}

#[inline(always)]
fn up_to_16(text: &[u8], sign: Sign) -> Option<(u64, usize)> {
    let length = text.len();
    let (first, last) = (load::word(text, 0) ^ ZEROS, load::word(text, length - 8) ^ ZEROS);
    let (head, tail, places) = match Digits::from_values([first, last]).first_point(16) {
        16 => (sign.clear_from(first) << (8 * (16 - length)), last, 0),
        place => {
            let point = if place < 8 { place } else { place + length - 16 };
            let (head, tail) = (closed(text, 0, point), closed(text, length - 9, point));
            // Of nine bytes, the sign is in the tail.
            let tail = if length == 9 { sign.clear_from(tail) } else { tail };
            (sign.clear_from(head) << 8 << (8 * (16 - length)), tail, length - 1 - point)
        }
    };
    let digits = Digits::from_values([head, tail]);
    digits.are_valid().then(|| (digits.value(), places))
}

#[inline(always)]
fn up_to_24(text: &[u8], sign: Sign) -> Option<(u64, usize)> {
    let from = |start: usize| Digits::from_bytes(load::sixteen(text, start));
    let point = Some(from(0).first_point(16)).filter(|&point| point < 16)?;
    let head = from(1)
        .keep_or(load::keep_last(16 - point), from(0))
        .keep(load::keep_last(16 - sign.length()));
    let tail_length = text.len() - 17;
    let tail = from(text.len() - 16).keep(load::keep_last(tail_length));
    if !head.worst(tail).are_valid() {
        return None;
    }
    let [_, tail] = tail.halves(EIGHTS);
    let mantissa = head
        .value()
        .checked_mul(POWERS_OF_TEN[tail_length])?
        .checked_add(u64::from(tail as u32))?;
    Some((mantissa, text.len() - 1 - point))
}

/// The eight digits from `start`, counted as if the point were not there.
#[inline(always)]
fn closed(text: &[u8], start: usize, point: usize) -> u64 {
    let before = first_bytes(point.saturating_sub(start));
    (load::word(text, start) & before | load::word(text, start + 1) & !before) ^ ZEROS
}

/// A mask of the first `count` bytes of a word.
#[inline(always)]
fn first_bytes(count: usize) -> u64 {
    const WINDOW: &[u8] = [[255; 8], [0; 8]].as_flattened();
    load::word(WINDOW, 8 - count.min(8))
}

/// Texts like "1e-5", too short to repay the setting up of words. At most 8 bytes, so nothing overflows.
#[inline(always)]
pub(super) fn bytewise(text: &[u8]) -> Option<Decimal> {
    let sign_at = |at: usize| Some(Sign::of(*text.get(at)?, true));
    let digits_from = |mut at: usize, mut value: u32| {
        while let Some(digit @ 0..=9) = text.get(at).map(|byte| byte ^ b'0') {
            (at, value) = (at + 1, value * 10 + u32::from(digit));
        }
        (at, value)
    };
    let sign = sign_at(0)?;
    let (point, whole) = digits_from(sign.length(), 0);
    let (end, mantissa) =
        if text.get(point) == Some(&b'.') { digits_from(point + 1, whole) } else { (point, whole) };
    if point == sign.length() || text.get(end)? | 0x20 != b'e' {
        return None;
    }
    let exponent_sign = sign_at(end + 1)?;
    let (last, magnitude) = digits_from(end + 1 + exponent_sign.length(), 0);
    let exponent = if exponent_sign.is_minus() { -(magnitude as i32) } else { magnitude as i32 }
        - (end - point).saturating_sub(1) as i32;
    (last == text.len() && text.last()?.is_ascii_digit()).then_some(Decimal {
        negative: sign.is_minus(),
        mantissa: mantissa.into(),
        exponent,
    })
}
