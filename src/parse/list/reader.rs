//! Lists that arrive through `io::Read`.

use alloc::{boxed::Box, vec, vec::Vec};
use core::fmt;
use std::io;

use super::cursor::{Cursor, Fault, LONGEST_FIELD};
use super::{BYTE_ORDER_MARK, List, ListError, Place, ReadError, bulk};
use crate::{Number, ParseError};

/// Makes system calls rare, and leaves room for a batch of values in the second-level cache.
const BUFFER_SIZE: usize = 64 * 1024;

/// Reads a [`List`] from a source of any size, through one buffer of 64 KiB.
///
/// It gives the same values and errors as [`List::parse_into`], however the source cuts its reads.
/// It asks the source for more only when it holds no whole field, so it suits terminals and
/// sockets, and it retries [`Interrupted`](io::ErrorKind::Interrupted).
///
/// After a bad field or an I/O error the next call carries on, with nothing lost or repeated. The
/// list ends for good when the source first returns no bytes, or once
/// [`ConflictingMarks`](crate::parse::ErrorKind::ConflictingMarks) has been reported.
///
/// ```
/// use knuckle::parse::List;
///
/// let source = "3\n0.5 1.5 2.5\n".as_bytes(); // or a `File`, or `stdin().lock()`
/// let mut reader = List::new().reader(source);
/// let count: Option<usize> = reader.read()?;
/// let mut weights: Vec<f64> = Vec::new();
/// while reader.read_batch(&mut weights)? > 0 {}
/// assert_eq!(count, Some(weights.len()));
/// # Ok::<(), knuckle::parse::ReadError>(())
/// ```
pub struct Reader<R> {
    source: R,
    list: List,
    buffer: Box<[u8]>,
    filled: usize,
    stage: Stage,
    cursor: Cursor,
    lines: LineCounter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The first `held` bytes of the buffer may yet be a byte order mark, and are not `filled`.
    Opening {
        held: usize,
    },
    Flowing,
    Ended,
}

impl<R: io::Read> Reader<R> {
    pub(super) fn new(list: List, source: R) -> Reader<R> {
        Reader {
            source,
            list,
            buffer: vec![0; BUFFER_SIZE].into(),
            filled: 0,
            stage: Stage::Opening { held: 0 },
            cursor: Cursor::default(),
            lines: LineCounter { counted: 0, place: Place::START, dropped_padding: 0 },
        }
    }

    /// The next number, or `None` at the end. The type may change from call to call.
    ///
    /// # Errors
    ///
    /// The source failed, or the field is empty, longer than 4,096 bytes, or not a `T`.
    #[inline]
    pub fn read<T: Number>(&mut self) -> Result<Option<T>, ReadError> {
        let list = self.list;
        self.read_with(
            #[inline(always)]
            |field| list.parse_field(field),
        )
    }

    /// Like [`read`](Reader::read), but `parse` gives the field its meaning.
    ///
    /// It gets the field without padding, never empty. The list's format plays no part in that.
    ///
    /// ```
    /// use knuckle::parse::{self, List};
    ///
    /// let mut reader = List::new().reader("ff 1g".as_bytes());
    /// let hex = |field: &[u8]| parse::radix::<u8>(field, 16);
    /// assert_eq!(reader.read_with(hex)?, Some(255));
    /// let error = reader.read_with(hex).unwrap_err();
    /// assert_eq!(error.to_string(), r#"line 1, column 5: invalid digit: "1g""#);
    /// # Ok::<(), parse::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The source failed, or the field is empty, longer than 4,096 bytes, or refused by `parse`.
    #[inline]
    pub fn read_with<T>(
        &mut self,
        mut parse: impl FnMut(&[u8]) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ReadError> {
        loop {
            let (text, is_last) = (&self.buffer[..self.filled], self.stage == Stage::Ended);
            match self.cursor.read(self.list.syntax, text, is_last, &mut parse) {
                Ok(None) if !is_last => self.refill()?,
                Ok(value) => return Ok(value),
                Err(fault) => return Err(self.report(&fault)),
            }
        }
    }

    /// Appends the numbers that have arrived, at least one, and returns how many: 0 at the end.
    ///
    /// This is the fast way through a stream. A batch has at most 32,768 values and stops before a
    /// bad field, which the next call reports; so a call that fails appends nothing.
    ///
    /// # Errors
    ///
    /// As for [`read`](Reader::read).
    pub fn read_batch<T: Number>(&mut self, out: &mut Vec<T>) -> Result<usize, ReadError> {
        let Some(first) = self.read()? else { return Ok(0) };
        let before = out.len();
        out.push(first);
        let (text, is_last) = (&self.buffer[..self.filled], self.stage == Stage::Ended);
        if let Err(fault) = bulk::read_all(&self.list, text, is_last, &mut self.cursor, out) {
            self.cursor = Cursor::before(&fault);
        }
        Ok(out.len() - before)
    }

    #[cold]
    fn report(&mut self, fault: &Fault) -> ReadError {
        ListError::new(fault, &self.buffer, self.lines.advance(&self.buffer, fault.position)).into()
    }

    /// Asks the source once for more text. The cursor has reached the end of what there is.
    #[inline(never)]
    fn refill(&mut self) -> Result<(), ReadError> {
        if let Stage::Opening { held } = self.stage {
            return self.open(held);
        }
        self.make_room();
        match self.read_source(self.filled)? {
            0 => self.stage = Stage::Ended,
            count => self.filled += count,
        }
        Ok(())
    }

    fn open(&mut self, held: usize) -> Result<(), ReadError> {
        self.list.check_marks().inspect_err(|_| self.stage = Stage::Ended)?;
        let length = held + self.read_source(held)?;
        let text = &self.buffer[..length];
        if length == held {
            (self.stage, self.filled) = (Stage::Ended, length);
        } else if text.starts_with(BYTE_ORDER_MARK) {
            self.buffer.copy_within(BYTE_ORDER_MARK.len()..length, 0);
            (self.stage, self.filled) = (Stage::Flowing, length - BYTE_ORDER_MARK.len());
        } else if BYTE_ORDER_MARK.starts_with(text) {
            self.stage = Stage::Opening { held: length };
        } else {
            (self.stage, self.filled) = (Stage::Flowing, length);
        }
        Ok(())
    }

    /// Drops all but the unfinished field, and of its padding what lies past the longest field.
    fn make_room(&mut self) {
        let start = self.cursor.start();
        let end = self.filled.min(start + KEPT);
        self.lines.advance(&self.buffer, start);
        self.lines.counted = 0;
        self.lines.dropped_padding += (self.filled - end) as u64;
        if start > 0 {
            self.buffer.copy_within(start..end, 0);
        }
        self.cursor.keep(start..end);
        self.filled = end - start;
    }

    fn read_source(&mut self, offset: usize) -> io::Result<usize> {
        let room = &mut self.buffer[offset..];
        loop {
            return match self.source.read(room) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(count) if count > room.len() => {
                    Err(io::Error::other("the source claims more bytes than it was asked for"))
                }
                result => result,
            };
        }
    }
}

impl<R: fmt::Debug> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Reader { source, list, .. } = self;
        f.debug_struct("Reader").field("source", source).field("list", list).finish_non_exhaustive()
    }
}

/// How much of an unfinished field stays in the buffer: any content past it makes it too long.
const KEPT: usize = LONGEST_FIELD + 1;

/// Knows the place of one offset in the buffer, and only moves forward.
struct LineCounter {
    counted: usize,
    place: Place,
    /// Bytes that stood at offset [`KEPT`] and still count as columns.
    dropped_padding: u64,
}

impl LineCounter {
    fn advance(&mut self, buffer: &[u8], offset: usize) -> Place {
        if self.dropped_padding > 0 && offset >= KEPT {
            self.place.column += core::mem::take(&mut self.dropped_padding);
        }
        self.place = self.place.after(&buffer[self.counted..offset]);
        self.counted = offset;
        self.place
    }
}
