//! Reads all the fields of a text.

use alloc::vec::Vec;

use super::List;
use super::cursor::{Cursor, Fault};
use crate::Number;

/// Appends every whole field from the cursor on, and leaves the cursor before a bad one.
pub(super) fn read_all<T: Number>(
    list: &List,
    text: &[u8],
    is_last: bool,
    cursor: &mut Cursor,
    out: &mut Vec<T>,
) -> Result<(), Fault> {
    loop {
        let mut ahead = *cursor;
        let value = ahead.read(list.syntax, text, is_last, |field| list.parse_field(field))?;
        *cursor = ahead;
        let Some(value) = value else { return Ok(()) };
        out.push(value);
    }
}
