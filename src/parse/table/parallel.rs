//! Reads a table in memory on several threads.
//!
//! A line end may stand in quotes, so nobody knows where a row starts without reading all before it.
//! Each *segment* therefore starts at a guess, and counts only if the one before it ended exactly
//! there. A *round* of segments is read from both ends. One thread starts at the front, needs no
//! guess, and fills the columns themselves. The others start at the back and fill twins of the
//! columns, which are appended in the next round. A segment that fails is read again from the front,
//! which so meets the same first error.

use alloc::{boxed::Box, vec::Vec};
use core::iter::from_fn;
use std::sync::Mutex;

use rayon::prelude::*;

use super::column::Column;
use super::dialect::Dialect;
use super::error::TableError;
use super::fill::Filler;
use super::key::{Key, Part};
use super::rows::Position;
use super::splitter::Found;
use super::store::{Reading, Store};
use crate::parse::kernel::index::is_line_end;
use crate::threads;

/// Shorter ones spend more on starting, and longer ones on twins that outgrow the caches.
const SEGMENT: usize = 256 * 1024;
const SEGMENTS_PER_THREAD: usize = 4;
/// How far a guess looks for a quote that tells on which side of it the guess stands.
const QUOTE_SEARCH: usize = 1024;

struct Segment {
    filler: Filler,
    twins: Vec<(Box<dyn Store>, Reading)>,
    start: usize,
    end: usize,
    is_sound: bool,
}

/// Reads all but the last rows, or none if threads cannot help.
pub(super) fn read_most(
    filler: &mut Filler,
    dialect: &Dialect,
    text: &[u8],
    columns: &mut [Column<'_>],
) -> Result<(), TableError> {
    // A row's line is not known until all rows before it are.
    if !is_much_left(filler, text) || filler.parts.contains(&Part::NoCell) || threads::count() == 1
    {
        return Ok(());
    }
    // Outside the pool, each round would wait for a thread to wake.
    rayon::scope(|_| read_rounds(filler, dialect, text, columns))
}

fn is_much_left(filler: &Filler, text: &[u8]) -> bool {
    text.len() - filler.splitter.position.offset >= 2 * SEGMENT
}

fn read_rounds(
    filler: &mut Filler,
    dialect: &Dialect,
    text: &[u8],
    columns: &mut [Column<'_>],
) -> Result<(), TableError> {
    let most = (threads::count() * SEGMENTS_PER_THREAD).min(text.len() / SEGMENT);
    let round =
        || -> Vec<Segment> { (0..most).map(|_| Segment::new(filler, dialect, columns)).collect() };
    let (mut reading, mut read, mut ready) = (round(), round(), 0..0);
    while is_much_left(filler, text) {
        let before = filler.splitter.position;
        let mut start = before;
        for segment in &mut reading {
            segment.aim(start, guess_row_start(dialect, text, start.offset + SEGMENT));
            start = Position { offset: segment.end, after_cr: false, ..start };
        }
        let queue = Mutex::new(reading.iter_mut());
        let unread = || queue.lock().expect("taking a segment cannot panic");
        let from_front = || -> Result<usize, TableError> {
            append(columns, &mut read[ready]);
            let mut count = 0;
            for segment in from_fn(|| unread().next()) {
                read_until(filler, dialect, text, segment.end, columns)?;
                count += 1;
            }
            Ok(count)
        };
        let from_back = || {
            (1..threads::count()).into_par_iter().with_max_len(1).for_each(|_| {
                from_fn(|| unread().next_back()).for_each(|segment| segment.read(dialect, text));
            });
        };
        let first_twin = rayon::join(from_front, from_back).0?;
        ready = first_twin..first_twin + accept(filler, &reading[first_twin..]);
        core::mem::swap(&mut reading, &mut read);
        // A row can outgrow the segments.
        if filler.splitter.position.offset == before.offset
            && filler.next(dialect, text, true, columns)? == Found::Nothing
        {
            break;
        }
    }
    append(columns, &mut read[ready]);
    Ok(())
}

/// Reads the rows that end before this offset.
fn read_until(
    filler: &mut Filler,
    dialect: &Dialect,
    text: &[u8],
    end: usize,
    columns: &mut [Column<'_>],
) -> Result<(), TableError> {
    while filler.next(dialect, &text[..end], end == text.len(), columns)? == Found::Rows {}
    Ok(())
}

/// Moves the filler past the leading segments that follow on from it, and returns how many.
fn accept(filler: &mut Filler, segments: &[Segment]) -> usize {
    let (mut position, mut count) = (filler.splitter.position, 0);
    for segment in segments {
        let after = segment.filler.splitter.position;
        if !segment.is_sound || segment.start != position.offset || after.offset == segment.start {
            break;
        }
        position = Position { line: position.line + after.line, ..after };
        (filler.rows, count) = (filler.rows + segment.filler.rows, count + 1);
    }
    filler.splitter.move_to(position);
    count
}

fn append(columns: &mut [Column<'_>], segments: &mut [Segment]) {
    let mut twins: Vec<Vec<&mut dyn Store>> = columns.iter().map(|_| Vec::new()).collect();
    for segment in segments {
        for (twins, (twin, _)) in twins.iter_mut().zip(&mut segment.twins) {
            twins.push(&mut **twin);
        }
    }
    columns.par_iter_mut().zip(twins).for_each(|(column, twins)| {
        twins.into_iter().for_each(|twin| column.store.absorb(twin));
    });
}

impl Segment {
    fn new(main: &Filler, dialect: &Dialect, columns: &[Column<'_>]) -> Segment {
        let mut filler = Filler::new(dialect);
        (filler.width, filler.parts) = (main.width, main.parts.clone());
        let twins = columns.iter().map(|column| (column.store.empty_twin(), column.reading));
        Segment { filler, twins: twins.collect(), start: 0, end: 0, is_sound: false }
    }

    fn aim(&mut self, start: Position, end: usize) {
        (self.start, self.end, self.filler.rows) = (start.offset, end, 0);
        self.filler.splitter.move_to(Position { line: 0, ..start });
    }

    fn read(&mut self, dialect: &Dialect, text: &[u8]) {
        let mut columns: Vec<Column<'_>> = Vec::new();
        for (twin, reading) in &mut self.twins {
            twin.truncate(0);
            columns.push(Column { key: Key::NO_CELL, store: &mut **twin, reading: *reading });
        }
        self.is_sound = read_until(&mut self.filler, dialect, text, self.end, &mut columns).is_ok();
    }
}

/// A line's start after `offset` that is probably not in quotes.
fn guess_row_start(dialect: &Dialect, text: &[u8], mut offset: usize) -> usize {
    let ends_cell = |byte: u8| Some(byte) == dialect.separator() || byte.is_ascii_whitespace();
    for _ in 0..4 {
        let rest = text.get(offset..).unwrap_or_default();
        let Some(length) = rest.iter().position(|&byte| is_line_end(byte)) else { break };
        offset += length + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        // If the next quote looks like a closing one, this line goes on with a quoted cell.
        let is_quote = |byte: u8| Some(byte) == dialect.quote();
        let mut threes = text[offset - 1..].windows(3).take(QUOTE_SEARCH).enumerate();
        match threes
            .find(|(_, three)| is_quote(three[1]) && !is_quote(three[0]) && !is_quote(three[2]))
        {
            Some((at, three)) if !ends_cell(three[0]) && ends_cell(three[2]) => offset += at,
            _ => return offset,
        }
    }
    // An inch mark looks like that too, so give up and take the next line.
    let rest = text.get(offset..).unwrap_or_default();
    rest.iter().position(|&byte| byte == b'\n').map_or(text.len(), |length| offset + length + 1)
}
