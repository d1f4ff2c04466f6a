//! Reads all the fields of a text: with the kernels where they can, else with the cursor.

use alloc::vec::Vec;

use super::List;
use super::cursor::{Cursor, Fault};
use crate::Number;
use crate::parse::kernel::list::{Converted, Edges, Kernel, LOOK_BACK};

/// Below this many bytes, setting up the kernels costs more than they save.
const SHORTEST_RUN: usize = 192;
/// How far the cursor goes alone after the kernels have stopped. It doubles while they keep
/// stopping, so that such a text does not pay for a new start at every field.
const DETOUR: usize = 256;
const LONGEST_DETOUR: usize = 16 * 1024;
/// How many chunks go without vectors after one in which they could read almost nothing.
const PAUSE: u32 = 15;

/// Appends every whole field from the cursor on, up to a bad one, which the cursor passes.
pub(super) fn read_all<T: Number>(
    list: &List,
    text: &[u8],
    is_last: bool,
    cursor: &mut Cursor,
    out: &mut Vec<T>,
) -> Result<(), Fault> {
    let last_run = text.len().saturating_sub(SHORTEST_RUN);
    // A reader resumes in mid-text after an error, which may well be one of many.
    let mut next_run = cursor.start() + if cursor.start() < LOOK_BACK { LOOK_BACK } else { DETOUR };
    let mut detour = DETOUR;
    loop {
        if (next_run..last_run).contains(&cursor.start())
            && let Ok(Some(field)) = { *cursor }.enter_field(list.syntax, text, is_last)
        {
            let stop = run_kernels(list, text, field.start, out);
            detour =
                if stop - field.start < DETOUR { LONGEST_DETOUR.min(2 * detour) } else { DETOUR };
            (*cursor, next_run) = (Cursor::at_field(stop), stop + detour);
        }
        match cursor.read(
            list.syntax,
            text,
            is_last,
            #[inline(always)]
            |field| list.parse_field(field),
        )? {
            Some(value) => out.push(value),
            None => return Ok(()),
        }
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
