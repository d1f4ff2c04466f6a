//! Counts lines and columns.

use super::kernel::index::is_line_end;
use crate::simd::{BLOCK, dispatch};

pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Where a byte stands in a text: line and column, both from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
    /// An LF here would only complete a CRLF.
    after_cr: bool,
}

impl Place {
    pub(super) const START: Place = Place { line: 1, column: 1, after_cr: false };

    /// The place just past `text`, which begins here.
    pub(super) fn after(self, text: &[u8]) -> Place {
        let (Some(&first), Some(&last)) = (text.first(), text.last()) else { return self };
        let lines = u64::from(ends_line(self.after_cr, first)) + line_ends_after_first(text);
        let length = text.len() as u64;
        let column = if lines == 0 {
            self.column + length - u64::from(first == b'\n')
        } else {
            1 + text.iter().rev().take_while(|&&byte| !is_line_end(byte)).count() as u64
        };
        Place { line: self.line + lines, column, after_cr: last == b'\r' }
    }
}

/// How many lines end in the text, which does not start inside a CRLF.
pub(super) fn lines_in(text: &[u8]) -> u64 {
    Place::START.after(text).line - 1
}

#[inline(always)]
fn ends_line(after_cr: bool, byte: u8) -> bool {
    (byte == b'\r') | ((byte == b'\n') & !after_cr)
}

fn line_ends_after_first(text: &[u8]) -> u64 {
    // A counter for each byte of a block lets the compiler count whole vectors at once.
    const MOST_BLOCKS: usize = u8::MAX as usize;
    let (blocks, rest) = text[1..].as_chunks::<BLOCK>();
    let (earlier_blocks, earlier_rest) = text.split_at(blocks.len() * BLOCK);
    let ends = |(&earlier, &byte): (&u8, &u8)| u8::from(ends_line(earlier == b'\r', byte));
    dispatch!(|_| {
        let mut total = earlier_rest.iter().zip(rest).map(ends).sum::<u8>().into();
        let earlier_runs = earlier_blocks.as_chunks::<BLOCK>().0.chunks(MOST_BLOCKS);
        for (earlier_run, run) in earlier_runs.zip(blocks.chunks(MOST_BLOCKS)) {
            let mut counts = [0_u8; BLOCK];
            for (earlier, block) in earlier_run.iter().zip(run) {
                for (count, pair) in counts.iter_mut().zip(earlier.iter().zip(block)) {
                    *count += ends(pair);
                }
            }
            total += counts.into_iter().map(u64::from).sum::<u64>();
        }
        total
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_counted_across_blocks_and_past_what_a_byte_holds() {
        for line in ["\n", "\r", "\r\n", "1\r\n", "12345\n"] {
            for count in (0..140).chain([255 * BLOCK, 255 * BLOCK + 1, 40_000]) {
                assert_eq!(lines_in(line.repeat(count).as_bytes()), count as u64, "{line:?}");
            }
        }
    }
}
