//! Floats.

use super::{ErrorKind, ParseError};
use crate::Number;
use crate::number::Primitive;

pub(super) fn prefix<T: Number>(text: &[u8]) -> Result<(T, usize), ParseError> {
    let parsed = if T::LAYOUT.bits == 32 {
        fast_float2::parse_partial::<f32, _>(text).map(|(value, used)| (value.to_raw_bits(), used))
    } else {
        fast_float2::parse_partial::<f64, _>(text).map(|(value, used)| (value.to_raw_bits(), used))
    };
    let kind = if text.is_empty() { ErrorKind::Empty } else { ErrorKind::InvalidDigit };
    parsed.map(|(raw, used)| (T::from_raw_bits(raw), used)).map_err(|_| ParseError::new(kind, 0))
}
