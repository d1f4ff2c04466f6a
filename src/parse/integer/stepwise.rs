//! Integers a digit at a time, in any radix, stopping exactly where std does.

use crate::Number;
use crate::parse::sign::Sign;
use crate::parse::{ErrorKind, ParseError};

/// Each byte's value as a digit in radix 36, or 255.
static DIGIT_VALUES: [u8; 256] = {
    let mut values = [u8::MAX; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(36) {
            values[byte] = value as u8;
        }
        byte += 1;
    }
    values
};

/// How far a text reads as a number.
pub(super) struct Reading<T> {
    /// `None` after an overflow, or with no digit.
    value: Option<T>,
    /// Where the reading stopped, and what is wrong there unless the text ends.
    stop: ParseError,
}

#[inline(always)]
pub(super) fn read<T: Number>(text: &[u8], radix: u32) -> Reading<T> {
    let refuse =
        |kind: ErrorKind, at: usize| Reading { value: None, stop: ParseError::new(kind, at) };
    let Some(&first) = text.first() else {
        return refuse(ErrorKind::Empty, 0);
    };
    let sign = Sign::of(first, T::LAYOUT.is_signed());
    let limit = T::LAYOUT.max_magnitude(sign.is_minus());
    let (mut magnitude, mut end) = (0, sign.length());
    while let Some(&byte) = text.get(end) {
        let digit = u32::from(DIGIT_VALUES[usize::from(byte)]);
        if digit >= radix {
            break;
        }
        match append::<T>(magnitude, radix, digit, limit) {
            Some(longer) => magnitude = longer,
            None if sign.is_minus() => return refuse(ErrorKind::NegOverflow, end),
            None => return refuse(ErrorKind::PosOverflow, end),
        }
        end += 1;
    }
    if end == sign.length() {
        // A lone sign is itself the byte at fault.
        return refuse(ErrorKind::InvalidDigit, end.min(text.len() - 1));
    }
    let value = sign.apply(magnitude);
    Reading { value: Some(value), stop: ParseError::new(ErrorKind::InvalidDigit, end) }
}

/// `magnitude * radix + digit` unless that passes `limit`, in the narrowest arithmetic that holds it.
#[inline(always)]
fn append<T: Number>(magnitude: u128, radix: u32, digit: u32, limit: u128) -> Option<u128> {
    let longer = match T::LAYOUT.bits {
        ..=32 => (magnitude as u64 * u64::from(radix) + u64::from(digit)).into(),
        64 => (magnitude as u64).checked_mul(radix.into())?.checked_add(digit.into())?.into(),
        _ => magnitude.checked_mul(radix.into())?.checked_add(digit.into())?,
    };
    (longer <= limit).then_some(longer)
}

impl<T> Reading<T> {
    #[inline(always)]
    pub(super) fn prefix(self) -> Result<(T, usize), ParseError> {
        self.value.map(|value| (value, self.stop.position())).ok_or(self.stop)
    }

    #[inline(always)]
    pub(super) fn whole(self, text: &[u8]) -> Result<T, ParseError> {
        self.value.filter(|_| self.stop.position() == text.len()).ok_or(self.stop)
    }

    /// The error of a text that is known to be refused.
    #[inline(always)]
    pub(super) fn fault(self) -> ParseError {
        self.stop
    }
}
