//! The first pass: where each field starts and ends.
//!
//! With a comma as separator and `#` for comments, and one bit for each byte:
//!
//! ```text
//! text          12, -3 #a,b⏎456,7
//! hidden        .......1111......
//! content       11..11......111.1
//! after field   .11..1.....1.111.    the next byte after content that is not padding
//! after comma   ....1...........1    likewise, after a separator
//! edges         1.1.1.1.....1..11    so the fields are 0..2, 4..6 and 12..15
//! ```
//!
//! The last field that starts is always left for the next call, for only then is it known that all
//! the others are whole.

use crate::parse::list::Syntax;

/// How far before a field's end the second pass may read.
pub(crate) const LOOK_BACK: usize = 32;
/// How many fields the second pass takes in one step.
pub(super) const GROUP: usize = 8;
/// Bytes in a block: one for each bit of a mask.
pub(super) const BLOCK: usize = 64;
/// The most bytes in one call. No field that is too long fits, and all the work stays in cache.
pub(super) const CHUNK: usize = 4096;
pub(super) const MOST_GROUPS: usize = CHUNK / 2 / GROUP;

/// What the first pass needs of an instruction set. Bit `i` of a mask stands for byte `i`.
pub(super) trait Masks: Copy {
    fn equal(self, block: &[u8; BLOCK], byte: u8) -> u64;

    fn line_ends(self, block: &[u8; BLOCK]) -> u64;

    fn white_space(self, block: &[u8; BLOCK]) -> u64;

    /// Writes the offset of each set bit, counted from [`LOOK_BACK`], and returns how many.
    ///
    /// What follows those in `out` is garbage. `upcoming` is text that is worth prefetching.
    fn write_offsets(self, masks: &[u64], upcoming: &[u8], out: &mut [u16; CHUNK]) -> usize;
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

/// Whole groups of fields, or less than one.
///
/// Unsafe code relies on each span being within `LOOK_BACK..text.len()`.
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

    /// From the first field's start to that of the one that was left.
    #[inline(always)]
    pub(super) fn text(self) -> &'a [u8] {
        self.text.get(LOOK_BACK..self.next.into()).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn get(self, index: usize) -> &'a [u8] {
        let [start, end] = self.spans[index];
        &self.text[start.into()..end.into()]
    }

    #[inline(always)]
    pub(super) fn group(self, index: usize) -> Group<'a> {
        Group { text: self.text, spans: &self.spans.as_chunks().0[index] }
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
    let mut changes = [0; CHUNK / BLOCK];
    let blocks = text.get(LOOK_BACK..).unwrap_or_default().as_chunks::<BLOCK>().0;
    let (blocks, out) = (&blocks[..blocks.len().min(CHUNK / BLOCK)], &mut changes);
    let regular = match (syntax.separator, syntax.comment) {
        (None, None) => find_changes::<true>(masks, None, None, blocks, out),
        (None, comment @ Some(_)) => find_changes::<true>(masks, None, comment, blocks, out),
        (separator @ Some(_), None) => {
            match find_changes::<false>(masks, separator, None, blocks, out) {
                all if all == blocks.len() => all,
                _ => find_changes::<true>(masks, separator, None, blocks, out),
            }
        }
        (separator, comment) => find_changes::<true>(masks, separator, comment, blocks, out),
    };

    // In a loop of its own, these stores need not wait for the masks that give their addresses.
    let upcoming = text.get(LOOK_BACK + CHUNK..).unwrap_or_default();
    let found = masks.write_offsets(&changes[..regular], upcoming, &mut edges.0);
    let whole = found.saturating_sub(1) / 2;
    let count = if whole < GROUP { whole } else { whole - whole % GROUP };
    let next = if count == 0 { LOOK_BACK as u16 } else { edges.0[2 * count] };
    Fields { text, spans: edges.0[..2 * count].as_chunks().0, next }
}

/// Marks where content starts or ends, and returns in how many blocks: it stops before one with a
/// misplaced or missing separator, or with padding that it may not have.
#[inline(always)]
fn find_changes<const MAY_PAD: bool>(
    masks: impl Masks,
    separator: Option<u8>,
    comment: Option<u8>,
    blocks: &[[u8; BLOCK]],
    out: &mut [u64; CHUNK / BLOCK],
) -> usize {
    let [mut in_comment, mut in_field, mut past_field, mut past_separator] = [0; 4];
    for (index, (block, out)) in blocks.iter().zip(out).enumerate() {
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
        let follows_content = shift(content, &mut in_field);
        *out = content ^ follows_content;

        if separator.is_some() {
            let padding = blank & in_line & !separators;
            let faults = if MAY_PAD {
                let after_field = next_unpadded(content, padding, &mut past_field);
                let after_separator = next_unpadded(separators, padding, &mut past_separator);
                let inner_padding = content & !follows_content & after_field;
                (separators & !after_field) | (after_separator & !content) | inner_padding
            } else {
                let after_separator = shift(separators, &mut past_separator);
                (separators & !follows_content) | (after_separator & !content) | padding
            };
            if faults != 0 {
                return index;
            }
        }
    }
    blocks.len()
}

/// Moves each mark to the next byte.
#[inline(always)]
fn shift(marks: u64, carry: &mut u64) -> u64 {
    marks << 1 | core::mem::replace(carry, marks >> 63)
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
