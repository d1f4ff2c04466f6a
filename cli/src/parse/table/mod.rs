//! Reads one column of a table as a spreadsheet exports it.
//!
//! The first rows decide the `separator` and the `header`. Then all `rows` stream by, and the
//! column's cells go to `values`.

pub mod cell;
mod detector;
mod header;
mod rows;
mod separator;
mod tidy;
mod values;

use super::{Job, encoding, quoted};
use crate::outcome::Failure;
use header::{Column, Wanted};
use rows::{Row, Rows};
use std::io::Read;
use values::{Entry, Values};

/// The most bytes in a row. An unclosed quote would otherwise draw the whole file into memory.
const MAX_ROW_LENGTH: usize = 1 << 20;

pub fn read(mut text: impl Read, wanted: &str, job: &mut Job) -> Result<(), Failure> {
    let name = job.name;
    let mut start = Vec::new();
    let mut head = text.by_ref().take(MAX_ROW_LENGTH as u64 + 1);
    head.read_to_end(&mut start).map_err(|error| Failure::at(name, error))?;

    let wanted = Wanted::new(wanted);
    let separator = separator::find(&start, &wanted, job);
    let (first_rows, stop) = rows::preview(&start, separator);
    let column = header::find(&first_rows, &wanted)
        .map_err(|cause| Failure::at(name, stop.map_or(cause, |error| error.to_string())))?;
    drop(first_rows);

    let mut rows = Rows::new(start.as_slice().chain(text), separator);
    let mut values = Values::new(job, column.to_string(), wanted.index.is_some());
    let mut short_rows = Occurrences::default();
    while let Some(row) = rows.next().map_err(|error| Failure::at(name, error))? {
        if row.line < column.first_line || row.is_blank() {
            continue;
        }
        check_not_shifted(row, &column, separator).map_err(|cause| Failure::at(name, cause))?;
        if row.cells.len() < column.named_width {
            short_rows.add(row.line);
        }
        let text = encoding::decode(row.cells.get(column.index).unwrap_or_default());
        let label = row
            .cells
            .iter()
            .enumerate()
            .find(|&(index, cell)| index != column.index && !cell::is_blank(cell));
        values.add(Entry {
            line: row.line_of(column.index),
            text: cell::content(&text).into(),
            is_labelled_total: label.is_some_and(|(_, label)| cell::is_total_label(label)),
        })?;
    }
    let numbers = values.finish()?;
    let (separator, first_line) = (separator::describe(separator), column.first_line);
    job.notes.insert(0, format!("{column} from line {first_line}, {separator}, {numbers}"));
    job.notes
        .extend(short_rows.note("fewer cells than the first row; absent ones count as missing"));
    Ok(())
}

/// A separator inside an unquoted cell moves every later cell to the wrong column.
fn check_not_shifted(row: &Row, column: &Column, separator: u8) -> Result<(), String> {
    let width = row.cells.len();
    if width <= column.width || row.cells.iter().skip(column.named_width).all(cell::is_blank) {
        return Ok(());
    }
    Err(format!(
        "line {}: {width} cells where the table has {}; a cell with {} in it needs quotes",
        row.line,
        column.width,
        quoted(&char::from(separator).to_string()),
    ))
}

/// Lines with something that the user should hear of, once.
#[derive(Default)]
struct Occurrences {
    count: u64,
    first_line: u64,
}

impl Occurrences {
    fn add(&mut self, line: u64) {
        if self.count == 0 {
            self.first_line = line;
        }
        self.count += 1;
    }

    fn note(&self, what: &str) -> Option<String> {
        match self.count {
            0 => None,
            1 => Some(format!("line {}: {what}", self.first_line)),
            count => Some(format!("line {} and {} more: {what}", self.first_line, count - 1)),
        }
    }
}
