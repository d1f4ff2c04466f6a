//! The first pass: where each field starts and ends.
//!
//! With a comma as separator and `#` for comments, and one bit for each byte:
//!
//! ```text
//! text          12, -3 #a,b⏎456,7
//! hidden        .......1111......
//! content       11..11......111.1
//! after field   .11..1.....1.1111    the next byte after content that is not padding
//! after comma   ....1...........1    likewise, after a separator
//! edges         1.1.1.1.....1..11    so the fields are 0..2, 4..6 and 12..15
//! ```
//!
//! The last field that starts is always left for the next call, for only then is it known that all
//! the others are whole.

use core::ops::Range;

use crate::parse::list::Syntax;

/// How far before a field's end the second pass may read.
pub(crate) const LOOK_BACK: usize = 32;
/// How many fields the second pass takes in one step.
pub(super) const GROUP: usize = 8;
/// Bytes in a block: one for each bit of a mask.
pub(super) const BLOCK: usize = 64;
/// The most bytes in one call. No field that is too long fits, and all the work stays in cache.
const CHUNK: usize = 4096;

/// What the first pass needs of an instruction set. Bit `i` of a mask stands for byte `i`.
pub(super) trait Masks: Copy {
    fn equal(self, block: &[u8; BLOCK], byte: u8) -> u64;

    fn line_ends(self, block: &[u8; BLOCK]) -> u64;

    fn white_space(self, block: &[u8; BLOCK]) -> u64;

    /// Writes `base + i` for each set bit `i`, in order. What follows those in `out` is garbage.
    fn write_offsets(self, mask: u64, base: u16, out: &mut [u16; BLOCK]);
}

/// Room for the offsets of one chunk.
#[repr(align(32))]
pub(crate) struct Edges([u16; CHUNK]);

impl Edges {
    #[inline]
    pub(crate) fn new() -> Edges {
        Edges([0; CHUNK])
    }
}

/// A field's start and end.
pub(super) type Span = [u16; 2];

/// Fields of a text. Unsafe code relies on each span being within `LOOK_BACK..text.len()`.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a> {
    text: &'a [u8],
    spans: &'a [Span],
    /// Where the field after these starts.
    next: u16,
}

impl<'a> Fields<'a> {
    #[inline]
    pub(crate) fn len(self) -> usize {
        self.spans.len()
    }

    /// Where field `index` starts; one past the last is the field that was left.
    #[inline]
    pub(crate) fn start_of(self, index: usize) -> usize {
        self.spans.get(index).map_or(self.next, |span| span[0]).into()
    }

    /// Appends what `parse` makes of the fields, up to one that it refuses, and returns how many.
    #[inline(always)]
    pub(crate) fn parse_each<T>(
        self,
        out: &mut alloc::vec::Vec<T>,
        parse: impl Fn(&[u8]) -> Option<T>,
    ) -> usize {
        let before = out.len();
        for &[start, end] in self.spans {
            let Some(value) = parse(&self.text[start.into()..end.into()]) else { break };
            out.push(value);
        }
        out.len() - before
    }

    #[inline(always)]
    pub(super) fn part(self, range: Range<usize>) -> Fields<'a> {
        Fields { next: self.start_of(range.end) as u16, spans: &self.spans[range], text: self.text }
    }

    #[inline(always)]
    pub(super) fn groups(self) -> impl Iterator<Item = Group<'a>> {
        self.spans.as_chunks().0.iter().map(move |spans| Group { text: self.text, spans })
    }
}

/// Eight of [`Fields`], with the same guarantee.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    text: &'a [u8],
    spans: &'a [Span; GROUP],
}

impl<'a> Group<'a> {
    #[inline(always)]
    pub(super) fn text(self) -> &'a [u8] {
        self.text
    }

    #[inline(always)]
    pub(super) fn spans(self) -> &'a [Span; GROUP] {
        self.spans
    }
}

#[inline(always)]
pub(super) fn find<'a>(
    masks: impl Masks,
    syntax: Syntax,
    text: &'a [u8],
    edges: &'a mut Edges,
) -> Fields<'a> {
    // Each arm compiles to a loop without the work that its syntax does not need.
    let found = match (syntax.separator, syntax.comment) {
        (None, None) => find_edges(masks, None, None, text, edges),
        (None, Some(comment)) => find_edges(masks, None, Some(comment), text, edges),
        (Some(separator), None) => find_edges(masks, Some(separator), None, text, edges),
        (Some(separator), Some(comment)) => {
            find_edges(masks, Some(separator), Some(comment), text, edges)
        }
    };
    let whole = found.saturating_sub(1) / 2;
    let count = if whole < GROUP { whole } else { whole - whole % GROUP };
    let next = if count == 0 { LOOK_BACK as u16 } else { edges.0[2 * count] };
    Fields { text, spans: edges.0[..2 * count].as_chunks().0, next }
}

/// Notes where content starts or ends, up to a block with a misplaced or missing separator.
#[inline(always)]
fn find_edges(
    masks: impl Masks,
    separator: Option<u8>,
    comment: Option<u8>,
    text: &[u8],
    edges: &mut Edges,
) -> usize {
    let blocks = text.get(LOOK_BACK..).unwrap_or_default().as_chunks::<BLOCK>().0;
    let [mut in_comment, mut in_field, mut past_field, mut past_separator] = [0; 4];
    let (mut found, mut base) = (0, LOOK_BACK as u16);
    for block in &blocks[..blocks.len().min(CHUNK / BLOCK)] {
        let in_line = !masks.line_ends(block);
        let hidden = match comment {
            None => 0,
            Some(byte) => {
                let marks = masks.equal(block, byte) & in_line;
                ((add(in_line, marks, &mut in_comment) ^ in_line) | marks) & in_line
            }
        };
        let separators = match separator {
            None => 0,
            Some(byte) => masks.equal(block, byte) & in_line & !hidden,
        };
        let blank = masks.white_space(block) | hidden;
        let content = !(blank | separators);
        let changes = content ^ (content << 1 | in_field);
        in_field = content >> 63;

        if separator.is_some() {
            let padding = blank & in_line & !separators;
            let after_field = next_unpadded(content, padding, &mut past_field);
            let after_separator = next_unpadded(separators, padding, &mut past_separator);
            let empty_fields = (separators & !after_field) | (after_separator & !content);
            let inner_padding = changes & content & after_field;
            if empty_fields | inner_padding != 0 {
                break;
            }
        }

        let Some(out) = edges.0[found..].first_chunk_mut() else { break };
        masks.write_offsets(changes, base, out);
        found += changes.count_ones() as usize;
        base += BLOCK as u16;
    }
    found
}

/// Moves each mark to the next byte that is not padding: a carry ripples through a run of ones.
#[inline(always)]
fn next_unpadded(marks: u64, padding: u64, carry: &mut u64) -> u64 {
    add(marks | padding, marks, carry) & !padding
}

#[inline(always)]
fn add(a: u64, b: u64, carry: &mut u64) -> u64 {
    let sum = u128::from(a) + u128::from(b) + u128::from(*carry);
    *carry = (sum >> 64) as u64;
    sum as u64
}
