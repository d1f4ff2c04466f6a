//! Reads all the fields of a text: with the kernels where they can, else with the cursor.

use alloc::vec::Vec;

use super::List;
use super::cursor::{Cursor, Fault};
use crate::Number;
use crate::parse::kernel::list::{Converted, Edges, Kernel, LOOK_BACK};

/// Below this many bytes, setting up the kernels costs more than they save.
const SHORTEST_RUN: usize = 160;
/// How far the cursor goes alone after the kernels have stopped, so that a text on which they
/// always stop does not pay for a new start at every field.
const DETOUR: usize = 256;
/// How many chunks go without vectors after one in which they could read almost nothing.
const PAUSE: u32 = 15;

/// Appends every whole field from the cursor on, and leaves the cursor before a bad one.
pub(super) fn read_all<T: Number>(
    list: &List,
    text: &[u8],
    is_last: bool,
    cursor: &mut Cursor,
    out: &mut Vec<T>,
) -> Result<(), Fault> {
    let mut next_run = cursor.start() + LOOK_BACK;
    loop {
        let mut ahead = *cursor;
        if let Some(field) = ahead.enter_field(list.syntax, text, is_last)?
            && field.start >= next_run
            && text.len() - field.start >= SHORTEST_RUN
        {
            let stop = run_kernels(list, text, field.start, out);
            next_run = stop + DETOUR;
            ahead = Cursor::at_field(stop);
            *cursor = ahead;
        }
        let value = ahead.read(
            list.syntax,
            text,
            is_last,
            #[inline(always)]
            |field| list.parse_field(field),
        )?;
        *cursor = ahead;
        let Some(value) = value else { return Ok(()) };
        out.push(value);
    }
}

/// Appends fields from the one at `start` on, and returns where the first that it leaves starts.
#[inline(never)]
fn run_kernels<T: Number>(list: &List, text: &[u8], mut start: usize, out: &mut Vec<T>) -> usize {
    let (kernel, mut edges, mut paused) = (Kernel::fastest(), Edges::new(), 0);
    loop {
        let origin = start - LOOK_BACK;
        let fields = kernel.index(list.syntax, &text[origin..], &mut edges);
        let done = match &list.format {
            None if paused > 0 => {
                paused -= 1;
                Kernel::Portable.convert(fields, out).count
            }
            None => {
                let Converted { count, mended } = kernel.convert(fields, out);
                paused = if mended > count - count / 4 { PAUSE } else { 0 };
                count
            }
            Some(format) => fields.parse_each(
                out,
                #[inline(always)]
                |field| format.parse(field).ok(),
            ),
        };
        start = origin + fields.start_of(done);
        if done == 0 || done < fields.len() {
            return start;
        }
    }
}
