//! The functions that read one number.

use super::{ParseError, float, integer};
use crate::{Integer, Number};

/// Whether the text matches `^[0-9]+$`: false for "", "-5" and "½".
#[inline]
pub fn is_numeric(text: impl AsRef<[u8]>) -> bool {
    let text = text.as_ref();
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

/// Reads an `i32`.
#[inline]
pub fn parse_i32(text: impl AsRef<[u8]>) -> Result<i32, ParseError> {
    parse(text)
}

/// Reads a number as [`str::parse`] does.
#[inline]
pub fn parse<T: Number>(text: impl AsRef<[u8]>) -> Result<T, ParseError> {
    let text = text.as_ref();
    if T::LAYOUT.is_float() { whole(text, float::prefix(text)) } else { radix_of(text, 10) }
}

/// Reads the number that the text starts with.
#[inline]
pub fn prefix<T: Number>(text: impl AsRef<[u8]>) -> Result<(T, usize), ParseError> {
    let text = text.as_ref();
    if T::LAYOUT.is_float() { float::prefix(text) } else { integer::prefix(text, 10) }
}

/// Reads an integer as `from_str_radix` does.
#[inline]
pub fn radix<T: Integer>(text: impl AsRef<[u8]>, radix: u32) -> Result<T, ParseError> {
    if !(2..=36).contains(&radix) {
        return Err(ParseError::new(super::ErrorKind::InvalidRadix, 0));
    }
    radix_of(text.as_ref(), radix)
}

fn radix_of<T: Number>(text: &[u8], radix: u32) -> Result<T, ParseError> {
    whole(text, integer::prefix(text, radix))
}

fn whole<T>(text: &[u8], prefix: Result<(T, usize), ParseError>) -> Result<T, ParseError> {
    match prefix? {
        (value, used) if used == text.len() => Ok(value),
        (_, used) => Err(ParseError::new(super::ErrorKind::InvalidDigit, used)),
    }
}
