//! The texts that the kernel declined: two more shortcuts, and then the whole grammar.

use super::affixes::{self, Body};
use super::{Format, convert, scan};
use crate::Number;
use crate::parse::ParseError;
use crate::parse::kernel::grouped::{self, Short};

/// Room for a float's 17 digits with their sign, mark and exponent.
const LONGEST_RESPELT: usize = 32;

#[cold]
#[inline(never)]
pub(super) fn parse<T: Number>(format: &Format, text: &[u8]) -> Result<T, ParseError> {
    if let Some(value) = ungrouped(format, text) {
        return Ok(value);
    }
    let body = affixes::strip(format, text)?;
    match short_body(format, &body).and_then(convert::short_number) {
        Some(value) => Ok(value),
        None => convert::number(&scan::body(format, &body)?),
    }
}

#[cold]
#[inline(never)]
pub(super) fn parse_scaled<T: Number>(
    format: &Format,
    text: &[u8],
    places: u8,
) -> Result<T, ParseError> {
    let body = affixes::strip(format, text)?;
    match short_body(format, &body).and_then(|short| convert::short_scaled(short, places)) {
        Some(value) => Ok(value),
        None => convert::scaled(&scan::body(format, &body)?, places),
    }
}

/// Long numbers mostly come from programs, without groups, and the plain parser is tuned for those.
#[inline(always)]
fn ungrouped<T: Number>(format: &Format, text: &[u8]) -> Option<T> {
    if !text.last()?.is_ascii_digit() {
        return None;
    }
    let value = match (T::LAYOUT.is_float(), format.decimal) {
        (false, _) | (true, '.') => crate::parse(text),
        (true, ',') if text.len() <= LONGEST_RESPELT => {
            let mut respelt = [0; LONGEST_RESPELT];
            respelt[..text.len()].copy_from_slice(text);
            // The two marks differ in one bit. Swapped, a group mark is still no point.
            let respelt = respelt.map(|byte| if byte | 2 == b'.' { byte ^ 2 } else { byte });
            crate::parse(&respelt[..text.len()])
        }
        _ => return None,
    };
    value.ok().filter(|&value| convert::is_finite(value))
}

/// An everyday number that had padding, a currency or an uncommon sign around it.
#[inline(always)]
fn short_body(format: &Format, body: &Body) -> Option<Short> {
    let short = grouped::read(body.text, &format.kernel_marks).filter(|short| !short.negative)?;
    Some(if body.minus.is_some() { short.negated() } else { short })
}
