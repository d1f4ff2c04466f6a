//! Floats, in three tiers, cheapest first.
//!
//! 1. Plain decimals of up to 8 bytes, inlined: one word of digits and one division.
//! 2. Decimals of up to 24 bytes, with or without an exponent: [`scan`], then [`from_decimal`].
//! 3. fast-float2, for more digits, near ties, subnormals, "inf" and "nan", and to find errors.
//!
//! A tier that is unsure passes the text on, so only the last ever refuses one.

mod round;
mod scan;

pub(crate) use round::{Decimal, from_decimal};

use super::sign::Sign;
use super::{ErrorKind, ParseError, digits};
use crate::Number;
use crate::number::Primitive;

#[inline(always)]
pub(super) fn parse<T: Number>(text: &[u8]) -> Result<T, ParseError> {
    if text.len() <= 8
        && let Some(value) = scan::up_to_8(text).and_then(round::from_short)
    {
        return Ok(value);
    }
    parse_longer(text)
}

#[inline(never)]
fn parse_longer<T: Number>(text: &[u8]) -> Result<T, ParseError> {
    match scan::with_exponent(text).and_then(from_decimal) {
        Some(value) => Ok(value),
        None => match prefix_in_full(text)? {
            (value, used) if used == text.len() => Ok(value),
            (_, used) => Err(ParseError::new(ErrorKind::InvalidDigit, used)),
        },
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
