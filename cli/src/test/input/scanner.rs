//! Splits text into fields of any length, a byte at a time.

use std::fmt::{self, Display};
use std::io::{self, BufReader, Bytes, Read};

pub const COMMENT: u8 = b'#';
/// These start like comments, but stand where a value should be.
pub const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

/// White space, and the punctuation of CSV files and JSON arrays.
pub fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b'"' | b'[' | b']')
}

/// A line and a byte within it, both from 1.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    line: u64,
    column: u64,
}

impl Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}

pub enum Token {
    /// One byte of a field.
    Byte(u8),
    EndOfField,
    EndOfText,
}

pub struct Scanner<R> {
    bytes: Bytes<BufReader<R>>,
    heading_lines: u64,
    place: Place,
    field_start: Place,
    previous: u8,
    in_field: bool,
    /// The start of this line's comment, as far as a spreadsheet error could reach.
    comment: Vec<u8>,
}

impl<R: Read> Scanner<R> {
    /// Ignores the first `heading_lines` lines.
    pub fn new(source: R, heading_lines: u64) -> Scanner<R> {
        let place = Place { line: 1, column: 0 };
        Scanner {
            bytes: BufReader::new(source).bytes(),
            heading_lines,
            place,
            field_start: place,
            previous: 0,
            in_field: false,
            comment: Vec::new(),
        }
    }

    /// Where the last byte stood.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Where the last field began.
    pub fn field_start(&self) -> Place {
        self.field_start
    }

    #[inline]
    pub fn next_token(&mut self) -> io::Result<Token> {
        while let Some(byte) = self.bytes.next().transpose()? {
            self.advance(byte);
            let in_comment = byte == COMMENT || !self.comment.is_empty();
            if in_comment {
                self.extend_comment(byte)?;
            }
            let hidden = in_comment || self.place.line <= self.heading_lines;
            if !hidden && !is_separator(byte) {
                if !std::mem::replace(&mut self.in_field, true) {
                    self.field_start = self.place;
                }
                return Ok(Token::Byte(byte));
            }
            if std::mem::take(&mut self.in_field) {
                return Ok(Token::EndOfField);
            }
        }
        Ok(if std::mem::take(&mut self.in_field) { Token::EndOfField } else { Token::EndOfText })
    }

    fn extend_comment(&mut self, byte: u8) -> io::Result<()> {
        if SPREADSHEET_ERRORS.iter().any(|error| error.len() > self.comment.len()) {
            self.comment.push(byte);
        }
        match SPREADSHEET_ERRORS.iter().find(|error| error.as_bytes() == self.comment) {
            Some(error) => {
                let start =
                    Place { column: self.place.column + 1 - error.len() as u64, ..self.place };
                Err(super::invalid(
                    start,
                    format!("`{error}` is a spreadsheet's error, not a value"),
                ))
            }
            None => Ok(()),
        }
    }

    #[inline]
    fn advance(&mut self, byte: u8) {
        match (std::mem::replace(&mut self.previous, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => {
                self.place = Place { line: self.place.line + 1, column: 0 };
                self.comment.clear();
            }
            _ => self.place.column += 1,
        }
    }
}
