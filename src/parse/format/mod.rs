//! Numbers as people write them.
//!
//! The kernel takes the everyday shapes inline, without a loop, and leaves all others to `rare`.
//! That ends in the whole grammar, which alone reports errors: `affixes` strips what surrounds the
//! digits, `scan` checks them, and `convert` makes the value.

mod affixes;
mod chars;
mod convert;
mod currency;
#[cfg(feature = "alloc")]
mod detect;
mod error;
mod locales;
mod rare;
mod scan;

use super::ParseError;
use super::kernel::grouped::{self, Marks};
use crate::{Integer, Number};
use core::fmt::{self, Write};
use error::Cause;
pub use error::FormatError;

/// How a locale writes numbers: its decimal mark, group marks and digits.
///
/// ```
/// use knuckle::{Format, parse::ErrorKind};
///
/// let german = Format::for_locale("de-DE")?;
/// assert_eq!(german.parse("1.299,99"), Ok(1299.99));
/// assert_eq!(german.parse_scaled("1.299,99", 2), Ok(129_999_i64));
///
/// let error = german.parse::<f64>("1.5").unwrap_err();
/// assert_eq!((error.kind(), error.position()), (ErrorKind::MisplacedGroup, 1));
/// # Ok::<(), knuckle::parse::FormatError>(())
/// ```
///
/// Group marks are optional, but where present they must stand in the right places. Every format
/// also takes ASCII digits, `+`, `-` and U+2212 as signs, and white space or direction marks around
/// the number. Nothing here allocates.
///
/// A format displays as a sample, such as `1.234.567,89`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Format {
    decimal: char,
    /// Each stands for its whole family; see [`chars::family`].
    groups: [Option<char>; 2],
    grouping: Grouping,
    /// The first of the locale's own ten digits.
    zero: char,
    accounting: bool,
    kernel_marks: Marks,
}

/// The group sizes that a format takes beside plain threes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Grouping {
    /// The group next to the decimal mark.
    last: u8,
    others: u8,
}

impl Grouping {
    const THREES: Grouping = Grouping { last: 3, others: 3 };
    const INDIAN: Grouping = Grouping { last: 3, others: 2 };
    const TWOS: Grouping = Grouping { last: 2, others: 2 };
}

impl Format {
    /// A decimal point and no group marks: `-1234.5`.
    pub const PLAIN: Format = Format::with_marks('.', None);

    /// A format with these marks and groups of three.
    ///
    /// Any kind of space as `group` stands for all kinds, and either apostrophe for both.
    ///
    /// # Errors
    /// If the marks are alike, or if one has another meaning in a number: an ASCII digit or letter,
    /// a sign, a bracket, a currency sign, a control character, or a space as the decimal mark.
    ///
    /// ```
    /// let format = knuckle::Format::new('.', Some('_'))?;
    /// assert_eq!(format.parse("1_000_000"), Ok(1_000_000));
    /// # Ok::<(), knuckle::parse::FormatError>(())
    /// ```
    pub const fn new(decimal: char, group: Option<char>) -> Result<Format, FormatError> {
        if chars::is_reserved(decimal) || chars::family(decimal) == ' ' {
            return Err(FormatError(Cause::UnfitMark(decimal)));
        }
        match group {
            Some(mark) if chars::is_reserved(mark) => Err(FormatError(Cause::UnfitMark(mark))),
            Some(mark) if chars::family(mark) == chars::family(decimal) => {
                Err(FormatError(Cause::SameMarks(mark)))
            }
            _ => Ok(Format::with_marks(decimal, group)),
        }
    }

    const fn with_marks(decimal: char, group: Option<char>) -> Format {
        let group = match group {
            Some(mark) => Some(chars::family(mark)),
            None => None,
        };
        Format {
            decimal,
            groups: [group, None],
            grouping: Grouping::THREES,
            zero: '0',
            accounting: false,
            kernel_marks: Marks::new(decimal, group),
        }
    }

    /// The format of a locale, by CLDR 48: `"de-DE"`, `"de_DE.UTF-8"` or `"de"`, in either case.
    ///
    /// An unknown region or script falls back to its language. `"C"` and `"POSIX"` are
    /// [`PLAIN`](Format::PLAIN).
    ///
    /// # Errors
    /// If the language is unknown or the tag is malformed.
    pub fn for_locale(tag: &str) -> Result<Format, FormatError> {
        locales::find(tag).ok_or_else(|| FormatError(Cause::UnknownLocale(tag.as_bytes().into())))
    }

    /// This format, taking also a currency on either side, and `(5)` and `5-` as negative.
    ///
    /// A currency is a sign (`€`, `US$`), an ISO 4217 code (`CHF`) or a common short form (`kr`,
    /// `zł`). It is skipped, not converted. `5,-` is refused, for it may mean five or minus five.
    ///
    /// ```
    /// let ledger = knuckle::Format::for_locale("en-US")?.accounting();
    /// assert_eq!(ledger.parse_scaled("($1,250.75)", 2), Ok(-125_075));
    /// # Ok::<(), knuckle::parse::FormatError>(())
    /// ```
    #[must_use]
    pub const fn accounting(self) -> Format {
        Format { accounting: true, ..self }
    }

    /// Whether the text is a number in this format: exactly when `parse::<f64>` succeeds.
    #[inline]
    pub fn accepts(&self, text: impl AsRef<[u8]>) -> bool {
        let text = text.as_ref();
        grouped::read(text, &self.kernel_marks).is_some() || rare::parse::<f64>(self, text).is_ok()
    }

    /// Reads a number. Floats are correctly rounded and may have an exponent, as in `1,5E+03`.
    ///
    /// # Errors
    /// [`MisplacedGroup`](super::ErrorKind::MisplacedGroup), and those of [`parse`](crate::parse()):
    /// an integer has no decimal mark, and an unsigned one no minus. Unlike there, `NaN` and `inf`
    /// are invalid, and a float too large for its type is an overflow.
    #[inline]
    pub fn parse<T: Number>(&self, text: impl AsRef<[u8]>) -> Result<T, ParseError> {
        let text = text.as_ref();
        match grouped::read(text, &self.kernel_marks).and_then(convert::short_number) {
            Some(value) => Ok(value),
            None => rare::parse(self, text),
        }
    }

    /// Reads a number times 10 to the power of `places`, exactly: cents, for two places.
    ///
    /// # Errors
    /// [`Inexact`](super::ErrorKind::Inexact) if a digit other than zero would be dropped, and
    /// otherwise as [`parse`](Format::parse).
    ///
    /// ```
    /// use knuckle::{Format, parse::ErrorKind};
    ///
    /// assert_eq!(Format::PLAIN.parse_scaled("2.5", 2), Ok(250));
    /// assert_eq!(Format::PLAIN.parse_scaled("2.500", 2), Ok(250));
    /// let error = Format::PLAIN.parse_scaled::<i32>("2.505", 2).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::Inexact);
    /// ```
    #[inline]
    pub fn parse_scaled<T: Integer>(
        &self,
        text: impl AsRef<[u8]>,
        places: u8,
    ) -> Result<T, ParseError> {
        let text = text.as_ref();
        let short = grouped::read(text, &self.kernel_marks);
        match short.and_then(|short| convert::short_scaled(short, places)) {
            Some(value) => Ok(value),
            None => rare::parse_scaled(self, text, places),
        }
    }

    /// Checks a number and displays it in Rust's notation, with every digit kept: the way into a
    /// big-number or decimal type.
    ///
    /// # Errors
    /// As [`parse`](Format::parse) for a float, except that no number is too large.
    ///
    /// ```
    /// let french = knuckle::Format::for_locale("fr")?.accounting();
    /// assert_eq!(french.to_plain("(1 234,50 €)")?.to_string(), "-1234.50");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_plain<'a, Text: AsRef<[u8]> + ?Sized>(
        &self,
        text: &'a Text,
    ) -> Result<impl fmt::Display + fmt::Debug + use<'a, Text>, ParseError> {
        scan::number(self, text.as_ref())
    }

    /// Whether splitting a list at this byte could cut through a mark.
    #[cfg(feature = "alloc")]
    pub(crate) fn uses_byte(&self, byte: u8) -> bool {
        let mark = char::from(byte);
        !byte.is_ascii() || mark == self.decimal || self.groups.contains(&Some(mark))
    }
}

impl Default for Format {
    /// [`Format::PLAIN`].
    fn default() -> Format {
        Format::PLAIN
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sample = match self.grouping {
            Grouping::INDIAN => "12,34,567.89",
            Grouping::TWOS => "1,23,45,67.89",
            _ => "1,234,567.89",
        };
        let mut written = sample.chars().filter_map(|symbol| match symbol {
            ',' => self.groups[0],
            '.' => Some(self.decimal),
            digit => char::from_u32(self.zero as u32 + digit.to_digit(10)?),
        });
        written.try_for_each(|symbol| f.write_char(symbol))
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Format")
            .field("decimal", &self.decimal)
            .field("groups", &self.groups)
            .field("grouping", &self.grouping)
            .field("zero", &self.zero)
            .field("accounting", &self.accounting)
            .finish()
    }
}
