//! The role of each byte in a list.

/// The bytes that a list gives a meaning, beyond white space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Syntax {
    /// `None` if any white space ends a field.
    pub(crate) separator: Option<u8>,
    pub(crate) comment: Option<u8>,
}

/// What a byte does. Where it could have two roles, it has the earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    LineEnd,
    Comment,
    Separator,
    Padding,
    Content,
}

impl Syntax {
    #[inline(always)]
    pub(super) fn role(self, byte: u8) -> Role {
        if is_line_end(byte) {
            Role::LineEnd
        } else if Some(byte) == self.comment {
            Role::Comment
        } else if Some(byte) == self.separator {
            Role::Separator
        } else if byte.is_ascii_whitespace() {
            Role::Padding
        } else {
            Role::Content
        }
    }

    /// The first offset from `at` on that holds no content, or the length of the text.
    #[inline(always)]
    pub(super) fn skip_content(self, text: &[u8], mut at: usize) -> usize {
        loop {
            if let Some(word) = text[at..].first_chunk() {
                let suspects = self.suspects(u64::from_le_bytes(*word));
                at += suspects.trailing_zeros() as usize / 8;
                if suspects == 0 {
                    continue;
                }
            }
            match text.get(at) {
                Some(&byte) if self.role(byte) == Role::Content => at += 1,
                _ => return at,
            }
        }
    }

    /// Sets the top bit of the first byte that may not be content, and of none before it.
    #[inline(always)]
    fn suspects(self, word: u64) -> u64 {
        const ONES: u64 = u64::MAX / 255;
        let below = |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word;
        let equal = |byte: Option<u8>| below(word ^ (ONES * u64::from(byte.unwrap_or(0))), 1);
        (below(word, b' ' + 1) | equal(self.separator) | equal(self.comment)) & (ONES << 7)
    }
}

#[inline(always)]
pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
