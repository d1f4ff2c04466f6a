//! The twin that defines the kernel's result, a byte at a time.
//!
//! "1.234,56" splits at the decimal mark into "1.234" and "56". The first part has a group mark,
//! so every fourth byte from its end must be one. The other bytes give 123456, with 2 places.

use super::{DECIMAL_SLOTS, GROUP_SLOTS};
use super::{MAX_LENGTH, MAX_PLACES, Marks, Short, divisor};

#[inline]
pub(crate) fn read(text: &[u8], marks: &Marks) -> Option<Short> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    let negative = *text.first()? == b'-';
    let text = &text[usize::from(negative)..];
    let decimal = marks.probe.0[DECIMAL_SLOTS.trailing_zeros() as usize];
    let is_decimal = |byte: &u8| *byte == decimal && marks.probed_slots & DECIMAL_SLOTS != 0;
    let is_group = |byte: &u8| *byte == marks.group.0[0] && marks.probed_slots & GROUP_SLOTS != 0;
    let (whole, fraction) = match text.iter().position(is_decimal) {
        Some(at) if !(1..=MAX_PLACES).contains(&(text.len() - at - 1)) => return None,
        Some(at) => (&text[..at], &text[at + 1..]),
        None => (text, &[][..]),
    };
    let grouped = whole.iter().any(is_group);
    if whole.is_empty() || (grouped && (whole[0] == b'0' || whole.len().is_multiple_of(4))) {
        return None;
    }
    let append = |digits: i64, byte: &u8| {
        byte.is_ascii_digit().then(|| digits * 10 + i64::from(byte - b'0'))
    };
    let mut digits = 0;
    for (at, byte) in whole.iter().enumerate() {
        if !grouped || !(whole.len() - at).is_multiple_of(4) {
            digits = append(digits, byte)?;
        } else if !is_group(byte) {
            return None;
        }
    }
    let digits = fraction.iter().try_fold(digits, append)?;
    Some(Short {
        digits: if negative { -digits } else { digits },
        places: fraction.len() as u8,
        negative,
        float: digits as f64 / divisor(negative, fraction.len()),
    })
}
