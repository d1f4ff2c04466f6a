//! Finds the fields of a list one at a time, in a text that may arrive in pieces.

use core::ops::Range;

use super::syntax::{Role, Syntax, is_line_end};
use crate::parse::{ErrorKind, ParseError};

/// The most bytes in a field, without the padding around it.
pub(super) const LONGEST_FIELD: usize = 4096;

/// A refused field, in offsets into the text.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) kind: ErrorKind,
    pub(super) field: Range<usize>,
    pub(super) position: usize,
}

impl Fault {
    fn whole(kind: ErrorKind, field: Range<usize>) -> Fault {
        Fault { kind, position: field.start, field }
    }
}

/// How far a text has been read. No byte is looked at twice, however the text is cut.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    at: usize,
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    /// Between fields, where the line may end.
    #[default]
    Gap,
    /// Between fields, where one more must come on this line.
    AfterSeparator,
    Comment,
    /// In a field whose content so far is `start..end`; padding lies between `end` and the cursor.
    Field {
        start: usize,
        end: usize,
    },
    /// In a field that has been refused as too long.
    Overlong,
}

impl Cursor {
    /// A cursor on the first byte of a field.
    pub(super) fn at_field(start: usize) -> Cursor {
        Cursor { at: start, state: State::Field { start, end: start } }
    }

    /// The offset from which the text is still needed.
    #[inline(always)]
    pub(super) fn start(&self) -> usize {
        match self.state {
            State::Field { start, .. } => start,
            _ => self.at,
        }
    }

    /// Parses the next field and moves past it, also if it is bad.
    ///
    /// `None` if the text has no further whole field. `is_last` tells that no more text will come.
    #[inline(always)]
    pub(super) fn read<T>(
        &mut self,
        syntax: Syntax,
        text: &[u8],
        is_last: bool,
        parse: impl FnOnce(&[u8]) -> Result<T, ParseError>,
    ) -> Result<Option<T>, Fault> {
        let Some(field) = self.next_field(syntax, text, is_last)? else { return Ok(None) };
        parse(&text[field.clone()]).map(Some).map_err(|error| Fault {
            kind: error.kind(),
            position: field.start + error.position().min(field.len()),
            field,
        })
    }

    /// Moves past the next field and returns its content.
    #[inline(always)]
    pub(super) fn next_field(
        &mut self,
        syntax: Syntax,
        text: &[u8],
        is_last: bool,
    ) -> Result<Option<Range<usize>>, Fault> {
        let Some(Range { start, end }) = self.enter_field(syntax, text, is_last)? else {
            return Ok(None);
        };
        let (end, is_whole) = self.leave_field(syntax, text, is_last, end);
        if end - start > LONGEST_FIELD {
            if !is_whole {
                self.state = State::Overlong;
            }
            return Err(Fault::whole(ErrorKind::TooLong, start..start + LONGEST_FIELD));
        }
        if !is_whole {
            self.state = State::Field { start, end };
        }
        Ok(is_whole.then_some(start..end))
    }

    /// Moves into the next field, unless it is in one, and returns the content seen so far.
    #[inline(always)]
    pub(super) fn enter_field(
        &mut self,
        syntax: Syntax,
        text: &[u8],
        is_last: bool,
    ) -> Result<Option<Range<usize>>, Fault> {
        match self.state {
            State::Gap | State::AfterSeparator => {}
            State::Field { start, end } => return Ok(Some(start..end)),
            State::Comment => self.skip_comment(text),
            State::Overlong => self.skip_overlong(syntax, text, is_last),
        }
        loop {
            let at = self.at;
            let role = text.get(at).map(|&byte| syntax.role(byte));
            match role {
                Some(Role::Content) => {
                    *self = Cursor::at_field(at);
                    return Ok(Some(at..at));
                }
                Some(Role::Padding) => self.at += 1,
                Some(Role::Separator) => {
                    *self = Cursor { at: at + 1, state: State::AfterSeparator };
                    return Err(Fault::whole(ErrorKind::Empty, at..at));
                }
                None if !is_last => return Ok(None),
                _ if self.state == State::AfterSeparator => {
                    self.state = State::Gap;
                    return Err(Fault::whole(ErrorKind::Empty, at..at));
                }
                Some(Role::LineEnd) => self.at += 1,
                Some(Role::Comment) => self.skip_comment(text),
                None => return Ok(None),
            }
        }
    }

    /// Moves past a field and its separator. Returns where its content ends, and if it is whole.
    #[inline(always)]
    fn leave_field(
        &mut self,
        syntax: Syntax,
        text: &[u8],
        is_last: bool,
        mut end: usize,
    ) -> (usize, bool) {
        self.state = State::Gap;
        loop {
            let stop = syntax.skip_content(text, self.at);
            if stop > self.at {
                (self.at, end) = (stop, stop);
            }
            match text.get(stop).map(|&byte| syntax.role(byte)) {
                None => return (end, is_last),
                Some(Role::Padding) if syntax.separator.is_some() => self.at += 1,
                Some(Role::Separator) => {
                    *self = Cursor { at: stop + 1, state: State::AfterSeparator };
                    return (end, true);
                }
                Some(_) => return (end, true),
            }
        }
    }

    #[inline]
    fn skip_comment(&mut self, text: &[u8]) {
        *self = match text[self.at..].iter().position(|&byte| is_line_end(byte)) {
            Some(length) => Cursor { at: self.at + length, state: State::Gap },
            None => Cursor { at: text.len(), state: State::Comment },
        };
    }

    #[inline]
    fn skip_overlong(&mut self, syntax: Syntax, text: &[u8], is_last: bool) {
        if let (_, false) = self.leave_field(syntax, text, is_last, self.at) {
            self.state = State::Overlong;
        }
    }

    /// Follows a text that has been read to its end, and of which only `kept` remains.
    #[cfg(feature = "std")]
    pub(super) fn keep(&mut self, kept: Range<usize>) {
        self.at = kept.len();
        if let State::Field { start, end } = self.state {
            self.state = State::Field { start: start - kept.start, end: end - kept.start };
        }
    }
}
