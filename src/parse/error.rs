//! Why a text is not a number.

use core::fmt;

/// Why and where a text was refused.
///
/// ```
/// use knuckle::parse::ErrorKind;
///
/// let error = knuckle::parse_i32("1234M").unwrap_err();
/// assert_eq!((error.kind(), error.position()), (ErrorKind::InvalidDigit, 4));
/// assert_eq!(error.to_string(), "invalid digit at byte 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseError {
    kind: ErrorKind,
    position: usize,
}

impl ParseError {
    #[inline]
    pub(crate) const fn new(kind: ErrorKind, position: usize) -> ParseError {
        ParseError { kind, position }
    }

    /// What is wrong with the text.
    #[inline]
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The offset, from 0, of the byte at fault: for an overflow, the digit that no longer fits.
    #[inline]
    pub const fn position(&self) -> usize {
        self.position
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            ErrorKind::Empty | ErrorKind::InvalidRadix => self.kind.fmt(f),
            _ => write!(f, "{} at byte {}", self.kind, self.position),
        }
    }
}

impl core::error::Error for ParseError {}

/// What is wrong with a text. The first four match [`core::num::IntErrorKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text, or a field of a list, is empty.
    Empty,
    /// A byte cannot be part of the number where it stands.
    InvalidDigit,
    /// The number is above the type's greatest value.
    PosOverflow,
    /// The number is below the type's least value.
    NegOverflow,
    /// The radix is not in `2..=36`.
    InvalidRadix,
    /// A group mark stands where the format has none, as in "1.5" in German.
    MisplacedGroup,
    /// The number has more decimal places than were asked for, and they are not all zero.
    Inexact,
    /// A field of a list is longer than 4,096 bytes.
    TooLong,
    /// A list's separator is also one of its format's marks.
    ConflictingMarks,
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ErrorKind::Empty => "empty text where a number should be",
            ErrorKind::InvalidDigit => "invalid digit",
            ErrorKind::PosOverflow => "number too large for its type",
            ErrorKind::NegOverflow => "number too small for its type",
            ErrorKind::InvalidRadix => "the radix must be from 2 to 36",
            ErrorKind::MisplacedGroup => "misplaced group mark",
            ErrorKind::Inexact => "too many decimal places",
            ErrorKind::TooLong => "field longer than 4096 bytes",
            ErrorKind::ConflictingMarks => "the separator is also a mark of the number format",
        })
    }
}
