//! Floats, in three tiers, cheapest first.
//!
//! 1. [`short`] decimals, inlined.
//! 2. Longer decimals and exponents: [`scan`], then [`round`].
//! 3. fast-float2, for near ties, subnormals and rare shapes, and to find errors.
//!
//! A tier that is unsure passes the text on, so it need only be right about what it takes.

mod round;
mod scan;
mod short;

pub(crate) use round::{Decimal, from_decimal};

use super::sign::Sign;
use super::{ErrorKind, ParseError, digits};
use crate::Number;
use crate::number::Primitive;

#[inline(always)]
pub(super) fn parse<T: Number>(text: &[u8]) -> Result<T, ParseError> {
    match short::read(text) {
        Some(value) => Ok(value),
        None if text.first().is_some_and(|&first| first > b'9') => parse_word(text),
        None => read_longer(text).map_or_else(|| parse_rare(text), Ok),
    }
}

#[inline(never)]
fn read_longer<T: Number>(text: &[u8]) -> Option<T> {
    if text.len() <= 8 {
        from_decimal(scan::bytewise(text)?)
    } else if scan::ends_with_letters(text) {
        read_scientific(text)
    } else {
        from_decimal(scan::plain(text)?)
    }
}

#[inline(never)]
fn read_scientific<T: Number>(text: &[u8]) -> Option<T> {
    let (digits, exponent) = scan::split_exponent(text)?;
    let decimal = scan::plain(digits)?;
    from_decimal(Decimal { exponent: decimal.exponent + exponent, ..decimal })
}

#[inline(never)]
fn parse_rare<T: Number>(text: &[u8]) -> Result<T, ParseError> {
    from_leading_digits(text).map_or_else(|| parse_in_full(text), Ok)
}

/// For more digits than a `u64` holds: the rest do not matter if the first ones round the same way
/// when raised by one.
#[inline(always)]
fn from_leading_digits<T: Number>(text: &[u8]) -> Option<T> {
    let (digits, exponent) = scan::split_exponent(text).unwrap_or((text, 0));
    let (leading, _) = digits.split_at_checked(20).filter(|(_, rest)| digits::only_digits(rest))?;
    // A text of this length is taken only with its point, so the rest are decimal places.
    let decimal = scan::plain(leading)?;
    let round = |mantissa: u64| {
        from_decimal::<T>(Decimal { mantissa, exponent: decimal.exponent + exponent, ..decimal })
    };
    round(decimal.mantissa).filter(|&value| Some(value) == round(decimal.mantissa + 1))
}

/// Missing values are often words, and must not cost more than numbers.
#[inline]
fn parse_word<T: Number>(text: &[u8]) -> Result<T, ParseError> {
    let start = text.first_chunk().map(|start: &[u8; 3]| start.map(|byte| byte | 0x20));
    match start.as_ref() {
        Some(b"nan") if text.len() == 3 => Ok(T::from_raw_bits(if T::LAYOUT.bits == 32 {
            f32::NAN.to_raw_bits()
        } else {
            f64::NAN.to_raw_bits()
        })),
        Some(b"nan" | b"inf") => parse_in_full(text),
        _ => Err(ParseError::new(ErrorKind::InvalidDigit, 0)),
    }
}

fn parse_in_full<T: Number>(text: &[u8]) -> Result<T, ParseError> {
    match prefix_in_full(text)? {
        (value, used) if used == text.len() => Ok(value),
        (_, used) => Err(ParseError::new(ErrorKind::InvalidDigit, used)),
    }
}

#[inline]
pub(super) fn prefix<T: Number>(text: &[u8]) -> Result<(T, usize), ParseError> {
    let sign_at = |at: usize| text.get(at).map_or(0, |&byte| Sign::of(byte, true).length());
    let mut end = digits::end_of_run(text, sign_at(0));
    if text.get(end) == Some(&b'.') {
        end = digits::end_of_run(text, end + 1);
    }
    if matches!(text.get(end), Some(b'e' | b'E')) {
        end = digits::end_of_run(text, end + 1 + sign_at(end + 1));
    }
    match text.get(..end).map(parse) {
        Some(Ok(value)) => Ok((value, end)),
        _ => prefix_in_full(text),
    }
}

#[inline(never)]
fn prefix_in_full<T: Number>(text: &[u8]) -> Result<(T, usize), ParseError> {
    let parsed = if T::LAYOUT.bits == 32 {
        fast_float2::parse_partial::<f32, _>(text).map(|(value, used)| (value.to_raw_bits(), used))
    } else {
        fast_float2::parse_partial::<f64, _>(text).map(|(value, used)| (value.to_raw_bits(), used))
    };
    match (parsed, text) {
        (Ok((raw, used)), _) => Ok((T::from_raw_bits(raw), used)),
        (_, []) => Err(ParseError::new(ErrorKind::Empty, 0)),
        (_, [b'+' | b'-', _, ..]) => Err(ParseError::new(ErrorKind::InvalidDigit, 1)),
        _ => Err(ParseError::new(ErrorKind::InvalidDigit, 0)),
    }
}
