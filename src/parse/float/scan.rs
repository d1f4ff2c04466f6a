//! Decimal text to a mantissa and a power of ten, a word at a time.
//!
//! The point is closed up, so that the digits on both sides of it read as one integer:
//!
//! ```text
//! "-12.75"    0 0 0 1 2 . 7 5    right-aligned, without the sign
//!             0 0 0 0 1 2 7 5    1275, with two places
//! ```

use super::round::Decimal;
use crate::parse::kernel::digits::Digits;
use crate::parse::kernel::digits::portable::{ZEROS, checked_four, eight, non_digits};
use crate::parse::load;
use crate::parse::sign::Sign;

const POINT: u64 = (b'.' ^ b'0') as u64;
/// Bit 4 of each byte. After xor `'0'` it is set in a point, a sign or an `e`, and in no digit.
const MARKS: u64 = u64::from_le_bytes([0x10; 8]);

/// A word of digits whose first mark, if any, has been taken for the point and removed.
struct Closed {
    /// The bytes before the point have moved up by one, which leaves a zero in the first.
    word: u64,
    /// The bytes after the point; 0 without one.
    places: u32,
}

/// `None` if the first mark is not a point.
#[inline(always)]
fn close_point(word: u64) -> Option<Closed> {
    /// By the point's byte: the point itself, and masks of its byte and of those before it.
    static POINTS: [[u64; 3]; 9] = {
        let mut rows = [[0; 3]; 9];
        let mut byte = 0;
        while byte < 8 {
            rows[byte] = [POINT << (8 * byte), 0xFF << (8 * byte), (1 << (8 * byte)) - 1];
            byte += 1;
        }
        rows
    };
    let byte = (word & MARKS).trailing_zeros() / 8;
    let [point, at_point, before_point] = POINTS[byte as usize];
    let word = word ^ point;
    let before = word & before_point;
    (word & at_point == 0).then_some(Closed {
        word: (word ^ before) | before << 8,
        places: 7u32.wrapping_sub(byte) & if byte == 8 { 0 } else { 7 },
    })
}

/// A plain decimal of at most 8 bytes.
#[inline(always)]
pub(super) fn up_to_8(text: &[u8]) -> Option<Decimal> {
    let length = text.len();
    let first = *text.first()?;
    let sign = Sign::of(first, true);
    let (head, tail) = if length >= 4 {
        (load::lane(text, 0), load::lane(text, length - 4))
    } else {
        // A text this short may lack digits altogether.
        let last = text.last().filter(|last| last.is_ascii_digit())?;
        let middle = *text.get(length / 2)?;
        return short(u32::from_le_bytes([first, middle, *last, 0]).into(), length, sign);
    };
    short(u64::from(head) | u64::from(tail) << (8 * (length - 4)), length, sign)
}

#[inline(always)]
fn short(bytes: u64, length: usize, sign: Sign) -> Option<Decimal> {
    let Closed { word, places } = close_point(sign.clear_from(bytes ^ ZEROS) << (64 - 8 * length))?;
    (non_digits(word) == 0).then(|| Decimal {
        negative: sign.is_minus(),
        mantissa: eight(word).into(),
        exponent: -(places as i32),
    })
}

/// A decimal of at most 24 bytes, and then perhaps an exponent of at most three digits.
#[inline(always)]
pub(super) fn with_exponent(text: &[u8]) -> Option<Decimal> {
    let (text, exponent) = split_exponent(text)?;
    let mut decimal = match text.len() {
        ..=8 => up_to_8(text)?,
        9..=16 => up_to_16(text)?,
        17..=24 => up_to_24(text)?,
        _ => return None,
    };
    decimal.exponent += exponent;
    Some(decimal)
}

/// Splits off the exponent, which is 0 where the last five bytes have no letter.
#[inline(always)]
fn split_exponent(text: &[u8]) -> Option<(&[u8], i32)> {
    const LETTERS: u64 = 0x4040_4040_4000_0000;
    let end = match text.last_chunk() {
        Some(last) => u64::from_le_bytes(*last),
        None => text.iter().fold(0, |end, &byte| end >> 8 | u64::from(byte) << 56),
    };
    if end & LETTERS == 0 {
        return Some((text, 0));
    }
    let length = 8 - (end & LETTERS).trailing_zeros() as usize / 8;
    let (mantissa, &[b'e' | b'E', first, ..]) = text.split_at_checked(text.len() - length)? else {
        return None;
    };
    let sign = Sign::of(first, true);
    let digit_count = length - 1 - sign.length();
    let keep = u32::MAX.checked_shl(32 - 8 * digit_count as u32)?;
    let magnitude = checked_four(((end ^ ZEROS) >> 32) as u32 & keep)? as i32;
    Some((mantissa, core::hint::select_unpredictable(sign.is_minus(), -magnitude, magnitude)))
}

/// The first sixteen bytes or fewer, in two words, and how many of them precede the point.
#[inline(always)]
fn first_mark(text: &[u8], sign: Sign, second_start: usize) -> Option<usize> {
    let first = sign.clear_from(load::word(text, 0) ^ ZEROS) & MARKS;
    let second = (load::word(text, second_start) ^ ZEROS) & MARKS;
    if first != 0 {
        Some(first.trailing_zeros() as usize / 8)
    } else {
        (second != 0).then(|| second_start + second.trailing_zeros() as usize / 8)
    }
}

/// A mask of the first `count` bytes of a word.
#[inline(always)]
fn first_bytes(count: usize) -> u64 {
    load::word([[255; 8], [0; 8]].as_flattened(), 8 - count.min(8))
}

/// The eight digits from `start`, counted as if the point at `point` were not there.
#[inline(always)]
fn digits_from(text: &[u8], start: usize, point: usize) -> u64 {
    let before = first_bytes(point.saturating_sub(start));
    (load::word(text, start) & before | load::word(text, start + 1) & !before) ^ ZEROS
}

#[inline(always)]
fn up_to_16(text: &[u8]) -> Option<Decimal> {
    let length = text.len();
    let sign = Sign::of(*text.first()?, true);
    let (head, tail, digit_count, places) = match first_mark(text, sign, length - 8) {
        Some(point) if text.get(point) == Some(&b'.') => (
            digits_from(text, 0, point),
            digits_from(text, length - 9, point),
            length - 1,
            length - 1 - point,
        ),
        _ => (load::word(text, 0) ^ ZEROS, load::word(text, length - 8) ^ ZEROS, length, 0),
    };
    let head = sign.clear_from(head).unbounded_shl(8 * (16 - digit_count) as u32);
    let digits = Digits::from_values([head, tail]);
    digits.are_valid().then(|| Decimal {
        negative: sign.is_minus(),
        mantissa: digits.value(),
        exponent: -(places as i32),
    })
}

#[inline(always)]
fn up_to_24(text: &[u8]) -> Option<Decimal> {
    let length = text.len();
    let sign = Sign::of(*text.first()?, true);
    let point = first_mark(text, sign, 8).filter(|&point| text.get(point) == Some(&b'.'))?;
    let head_length = length - 17;
    let head =
        sign.clear_from(digits_from(text, 0, point)).unbounded_shl(8 * (8 - head_length) as u32);
    let mut middle = digits_from(text, head_length, point);
    if head_length == 0 {
        middle = sign.clear_from(middle);
    }
    let tail = Digits::from_values([middle, digits_from(text, head_length + 8, point)]);
    if non_digits(head) != 0 || !tail.are_valid() {
        return None;
    }
    let mantissa = u64::from(eight(head)).checked_mul(10u64.pow(16))?.checked_add(tail.value())?;
    Some(Decimal { negative: sign.is_minus(), mantissa, exponent: -((length - 1 - point) as i32) })
}
