//! A table's rows, each with its true line.

use super::tidy::Tidy;
use super::{MAX_ROW_LENGTH, cell};
use crate::parse::encoding;
use csv::{ByteRecord, StringRecord};
use std::io::Read;

/// How many rows may decide the separator and hold the header.
const PREVIEW_ROWS: usize = 500;

pub struct Row {
    pub cells: ByteRecord,
    /// Where the row starts, from 1.
    pub line: u64,
    /// More than `line` if a quoted cell has line breaks.
    last_line: u64,
}

fn line_breaks(bytes: &[u8]) -> u64 {
    bytes.iter().filter(|&&byte| byte == b'\n').count() as u64
}

impl Row {
    pub fn line_of(&self, index: usize) -> u64 {
        if self.line == self.last_line {
            return self.line;
        }
        self.line + self.cells.iter().take(index).map(line_breaks).sum::<u64>()
    }

    /// A code fence, as left around a table that was copied from a chat, counts as blank.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(cell::is_blank)
            || (self.cells.len() == 1 && self.cells[0].starts_with(b"```"))
    }
}

pub struct Rows<R> {
    reader: csv::Reader<Tidy<R>>,
    row: Row,
}

impl<R: Read> Rows<R> {
    pub fn new(text: R, separator: u8) -> Rows<R> {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).terminator(csv::Terminator::Any(b'\n'));
        builder.has_headers(false).flexible(true).buffer_capacity(1 << 16);
        let row = Row { cells: ByteRecord::new(), line: 0, last_line: 0 };
        Rows { reader: builder.from_reader(Tidy::new(text, separator)), row }
    }

    pub fn next(&mut self) -> csv::Result<Option<&Row>> {
        let line_before = self.reader.position().line();
        if !self.reader.read_byte_record(&mut self.row.cells)? {
            return Ok(None);
        }
        // A record's own position lies before the empty lines that were skipped, so count backwards.
        self.row.last_line = self.reader.position().line() - 1;
        let is_one_line = self.row.last_line == line_before;
        let breaks = if is_one_line { 0 } else { line_breaks(self.row.cells.as_slice()) };
        self.row.line = self.row.last_line - breaks;
        Ok(Some(&self.row))
    }
}

/// One of the first rows that are not blank, decoded and trimmed.
pub struct PreviewRow {
    pub cells: StringRecord,
    pub line: u64,
    pub last_line: u64,
    pub has_number: bool,
}

/// The first rows of a text that starts so, and the error that ended them early, if one did.
pub fn preview(start: &[u8], separator: u8) -> (Vec<PreviewRow>, Option<csv::Error>) {
    let is_cut = start.len() > MAX_ROW_LENGTH;
    let (mut rows, mut found) = (Rows::new(start, separator), Vec::new());
    while found.len() < PREVIEW_ROWS {
        match rows.next() {
            Ok(Some(row)) if row.is_blank() => {}
            Ok(Some(row)) => {
                let cells: StringRecord =
                    row.cells.iter().map(|cell| encoding::decode(cell).trim().to_owned()).collect();
                let has_number = cells.iter().any(cell::is_number);
                found.push(PreviewRow {
                    cells,
                    line: row.line,
                    last_line: row.last_line,
                    has_number,
                });
            }
            Ok(None) => break,
            // The cut itself may have left a quote open.
            Err(error) => {
                return if is_cut && !found.is_empty() {
                    (found, None)
                } else {
                    (found, Some(error))
                };
            }
        }
    }
    (found, None)
}
