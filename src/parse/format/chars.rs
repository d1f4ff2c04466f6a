//! The kinds of character around and inside a number, in text that may not be valid UTF-8.

use super::currency;

/// The one character that stands for all that look like `mark`, which formatters swap freely.
#[inline]
pub(super) const fn family(mark: char) -> char {
    match mark {
        '\u{A0}' | '\u{1680}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => {
            ' '
        }
        '\u{2019}' => '\'',
        _ => mark,
    }
}

#[inline]
pub(super) const fn is_minus(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{2212}')
}

/// The invisible marks that keep a sign on the proper side in right-to-left text.
#[inline]
pub(super) const fn is_direction_mark(symbol: char) -> bool {
    matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}')
}

/// Whether a character has a meaning of its own, and so cannot be a decimal or group mark.
pub(super) const fn is_reserved(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric()
        || matches!(symbol, '+' | '(' | ')' | '\0'..='\x1F' | '\x7F'..='\u{9F}')
        || matches!(symbol, '\u{2028}' | '\u{2029}')
        || is_minus(symbol)
        || is_direction_mark(symbol)
        || currency::is_sign(symbol)
}

#[inline]
pub(super) fn first(text: &[u8]) -> Option<char> {
    match *text.first()? {
        byte @ ..0x80 => Some(byte.into()),
        lead => str::from_utf8(text.get(..lead.leading_ones() as usize)?).ok()?.chars().next(),
    }
}

#[inline]
pub(super) fn last(text: &[u8]) -> Option<char> {
    let is_continuation = |byte: &&u8| **byte & 0xC0 == 0x80;
    let length = 1 + text.iter().rev().take(3).take_while(is_continuation).count();
    first(text.get(text.len().checked_sub(length)?..)?).filter(|last| last.len_utf8() == length)
}
