//! Integers, a digit at a time.

use super::{ErrorKind, ParseError};
use crate::Number;

pub(super) fn prefix<T: Number>(text: &[u8], radix: u32) -> Result<(T, usize), ParseError> {
    let first = *text.first().ok_or(ParseError::new(ErrorKind::Empty, 0))?;
    let negative = first == b'-' && T::LAYOUT.is_signed();
    let start = usize::from(negative || first == b'+');
    let overflow = if negative { ErrorKind::NegOverflow } else { ErrorKind::PosOverflow };
    let (mut magnitude, mut end) = (0u128, start);
    while let Some(digit) = text.get(end).and_then(|&byte| char::from(byte).to_digit(radix)) {
        magnitude = magnitude
            .checked_mul(radix.into())
            .and_then(|shifted| shifted.checked_add(digit.into()))
            .filter(|&sum| sum <= T::LAYOUT.max_magnitude(negative))
            .ok_or(ParseError::new(overflow, end))?;
        end += 1;
    }
    if end == start {
        return Err(ParseError::new(ErrorKind::InvalidDigit, start.min(text.len() - 1)));
    }
    Ok((T::from_raw_bits(if negative { magnitude.wrapping_neg() } else { magnitude }), end))
}
