//! Prepares text for the csv crate, which reads anything and complains of nothing.
//!
//! That crate counts only LF as a line, takes a quote after a space for an ordinary character, and
//! lets an unclosed quote swallow the rest of the file. So here every line gets to end in LF, spaces
//! before a cell are dropped, and a runaway quote is an error.

use super::MAX_ROW_LENGTH;
use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    CellStart,
    Unquoted,
    Quoted,
    AfterQuote,
}

pub struct Tidy<R> {
    source: R,
    separator: u8,
    place: Place,
    follows_cr: bool,
    row_length: usize,
    line: u64,
    /// The line on which the latest quoted cell began.
    quote_line: u64,
    /// Held back until the text before it has been read.
    fault: Option<String>,
}

impl<R: Read> Tidy<R> {
    pub fn new(source: R, separator: u8) -> Tidy<R> {
        Tidy {
            source,
            separator,
            place: Place::CellStart,
            follows_cr: false,
            row_length: 0,
            line: 1,
            quote_line: 1,
            fault: None,
        }
    }

    fn unclosed_quote(&self) -> String {
        format!("line {}: a quote opens a cell and nothing closes it", self.quote_line)
    }

    /// The byte to pass on in place of this one, if any.
    #[inline]
    fn step(&mut self, byte: u8) -> Result<Option<u8>, String> {
        let followed_cr = std::mem::replace(&mut self.follows_cr, byte == b'\r');
        let byte = match byte {
            b'\n' if followed_cr => return Ok(None),
            b' ' if self.place == Place::CellStart => return Ok(None),
            b'\r' => b'\n',
            _ => byte,
        };
        self.row_length += 1;
        self.place = match (self.place, byte) {
            (Place::Quoted, _) if self.row_length > MAX_ROW_LENGTH => {
                return Err(self.unclosed_quote());
            }
            _ if self.row_length > MAX_ROW_LENGTH => {
                return Err(format!("line {}: a row is longer than 1 MiB", self.line));
            }
            (Place::Quoted, b'"') => Place::AfterQuote,
            (Place::Quoted, _) | (Place::AfterQuote, b'"') => Place::Quoted,
            (Place::CellStart, b'"') => {
                self.quote_line = self.line;
                Place::Quoted
            }
            (_, b'\n') => {
                self.row_length = 0;
                Place::CellStart
            }
            _ if byte == self.separator => Place::CellStart,
            // That quote was the start of another cell, some rows further down.
            (Place::AfterQuote, _) if byte != b' ' && self.line > self.quote_line => {
                return Err(self.unclosed_quote());
            }
            _ => Place::Unquoted,
        };
        self.line += u64::from(byte == b'\n');
        Ok(Some(byte))
    }

    /// How many bytes from here change nothing. The last never counts, so that the row's length
    /// is checked at least once a chunk.
    fn ordinary_run(&self, rest: &[u8]) -> usize {
        if self.follows_cr || matches!(self.place, Place::CellStart | Place::AfterQuote) {
            return 0;
        }
        let is_special =
            |&byte: &u8| matches!(byte, b'"' | b'\r' | b'\n') || byte == self.separator;
        rest.iter().position(is_special).unwrap_or(rest.len() - 1)
    }

    /// Tidies a chunk in place, and gives its new length.
    fn tidy(&mut self, chunk: &mut [u8]) -> usize {
        let (mut at, mut kept) = (0, 0);
        while at < chunk.len() {
            let run = self.ordinary_run(&chunk[at..]);
            if kept != at {
                chunk.copy_within(at..at + run, kept);
            }
            self.row_length += run;
            (at, kept) = (at + run + 1, kept + run);
            match self.step(chunk[at - 1]) {
                Ok(None) => {}
                Ok(Some(byte)) => (chunk[kept], kept) = (byte, kept + 1),
                Err(fault) => {
                    self.fault = Some(fault);
                    break;
                }
            }
        }
        kept
    }
}

impl<R: Read> Read for Tidy<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(fault) = &self.fault {
                return Err(io::Error::other(fault.clone()));
            }
            let length = match self.source.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) if buffer.is_empty() || self.row_length == 0 => return Ok(0),
                Ok(0) if self.place == Place::Quoted => {
                    return Err(io::Error::other(self.unclosed_quote()));
                }
                Ok(0) => {
                    buffer[0] = b'\n';
                    1
                }
                length => length?,
            };
            if let kept @ 1.. = self.tidy(&mut buffer[..length]) {
                return Ok(kept);
            }
        }
    }
}
