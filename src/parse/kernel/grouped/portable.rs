//! The twin that defines the kernel's result, a byte at a time.
//!
//! "1.234,56" splits at the decimal mark into "1.234" and "56". The first part has a group mark,
//! so every fourth byte from its end must be one. The other bytes give 123456, with 2 places.

use super::{MAX_LENGTH, Marks};

/// The digits as one integer, and how many of them follow the decimal mark.
#[inline]
pub(super) fn magnitude(text: &[u8], marks: &Marks) -> Option<(u64, u8)> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    let is_decimal = |byte: &u8| *byte == marks.decimal[0] && marks.usable & 1 != 0;
    let is_group = |byte: &u8| *byte == marks.group[0] && marks.usable >> 16 != 0;
    let (whole, fraction) = match text.iter().position(is_decimal) {
        Some(at) if at + 1 == text.len() => return None,
        Some(at) => (&text[..at], &text[at + 1..]),
        None => (text, &[][..]),
    };
    let grouped = whole.iter().any(is_group);
    if whole.is_empty() || (grouped && (whole[0] == b'0' || whole.len() % 4 == 0)) {
        return None;
    }
    let append = |mantissa: u64, byte: &u8| {
        byte.is_ascii_digit().then(|| mantissa * 10 + u64::from(byte - b'0'))
    };
    let mut mantissa = 0;
    for (at, byte) in whole.iter().enumerate() {
        if !grouped || (whole.len() - at) % 4 != 0 {
            mantissa = append(mantissa, byte)?;
        } else if !is_group(byte) {
            return None;
        }
    }
    Some((fraction.iter().try_fold(mantissa, append)?, fraction.len() as u8))
}
