//! What the vector kernels share: how a text fills 16 slots, and a table of its possible shapes.
//!
//! A text's length, the place of its decimal mark and whether it has a group mark at all decide
//! where every other mark must be and what each digit is worth. Looking that up costs no branch,
//! and branches on length are what a byte loop loses its time to.

use super::{MAX_LENGTH, Marks};

const SLOTS: usize = 16;

/// The text as four quads of slots, which overlap unless it has 16 bytes; see [`source`].
#[inline(always)]
pub(super) fn quads(text: &[u8]) -> Option<[u32; 4]> {
    let last = text.len().wrapping_sub(4);
    if last <= MAX_LENGTH - 4 {
        let quad = |at: usize| Some(u32::from_le_bytes(*text.get(at..)?.first_chunk()?));
        return Some([quad(0)?, quad(last.min(4))?, quad(last.min(8))?, quad(last)?]);
    }
    if text.len() > MAX_LENGTH {
        return None;
    }
    let (first, last) = (*text.first()?, *text.last()?);
    Some([u32::from_le_bytes([first, text[text.len() / 2], last, last]); 4])
}

/// Which byte of a text lands in a slot.
const fn source(length: usize, slot: usize) -> usize {
    if length < 4 {
        return [0, length / 2, length - 1, length - 1][slot % 4];
    }
    let start = slot / 4 * 4;
    (if start < length - 4 { start } else { length - 4 }) + slot % 4
}

/// What a text has in its slots, a bit for each.
pub(super) struct Found {
    pub(super) non_digits: u32,
    /// Decimal marks in the low half, group marks in the high half.
    pub(super) marks: u32,
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Shape {
    /// What the digit in each even slot, then in each odd slot, is worth within its quad. Zero for a
    /// mark, and for a byte that an earlier slot holds too.
    pub(super) slot_weights: [[u16; 8]; 2],
    /// What each quad is worth within its half. Only the first four count.
    pub(super) quad_weights: [u16; 8],
    /// What the first half is worth.
    pub(super) half_weight: u32,
    marks: u32,
    non_digits: u32,
    /// A grouped number starts with no zero.
    least_first_byte: u8,
    pub(super) places: u8,
}

/// The shape of a text, if it has the marks of one and digits everywhere else.
#[inline(always)]
pub(super) fn shape_of(text: &[u8], found: Found, marks: &Marks) -> Option<&'static Shape> {
    let found_marks = found.marks & marks.usable;
    let decimal_slot = (found_marks | 1 << SLOTS).trailing_zeros() as usize;
    let grouped = usize::from(found_marks >> SLOTS != 0);
    let number = TABLE.numbers.get(text.len().wrapping_sub(1))?[decimal_slot][grouped];
    let shape = TABLE.shapes.get(usize::from(number))?;
    let fits = shape.marks == found_marks
        && shape.non_digits == found.non_digits
        && *text.first()? >= shape.least_first_byte;
    fits.then_some(shape)
}

/// 121 shapes without groups and 54 with.
const SHAPE_COUNT: usize = 175;

struct Table {
    shapes: [Shape; SHAPE_COUNT],
    /// By length, first slot with a decimal mark, and grouping; `u8::MAX` where there is no shape.
    numbers: [[[u8; 2]; SLOTS + 1]; MAX_LENGTH],
}

static TABLE: Table = {
    let mut table = Table {
        shapes: [shape(1, 1, false); SHAPE_COUNT],
        numbers: [[[u8::MAX; 2]; SLOTS + 1]; MAX_LENGTH],
    };
    let (mut count, mut case) = (0, 0);
    while case < MAX_LENGTH * MAX_LENGTH * 2 {
        let (length, whole) = (case / 2 / MAX_LENGTH + 1, case / 2 % MAX_LENGTH + 1);
        let grouped = case % 2 == 1;
        if (whole == length || whole + 1 < length) && (!grouped || (whole > 4 && whole % 4 != 0)) {
            table.shapes[count] = shape(length, whole, grouped);
            let decimal_slot = (table.shapes[count].marks as u16).trailing_zeros() as usize;
            table.numbers[length - 1][decimal_slot][grouped as usize] = count as u8;
            count += 1;
        }
        case += 1;
    }
    assert!(count == SHAPE_COUNT);
    table
};

/// The shape of `length` bytes, of which `whole` come before the decimal mark, if there is one.
const fn shape(length: usize, whole: usize, grouped: bool) -> Shape {
    let (mut slot_weights, mut quad_scales, mut marks) = ([[0; 8]; 2], [1; 4], 0);
    let mut slot = SLOTS;
    while slot > 0 {
        slot -= 1;
        let at = source(length, slot);
        if at == whole {
            marks |= 1 << slot;
        } else if grouped && at < whole && (whole - at) % 4 == 0 {
            marks |= 1 << (SLOTS + slot);
        } else if first_slot(length, at) == slot {
            slot_weights[slot % 2][slot / 2] = quad_scales[slot / 4];
            quad_scales[slot / 4] *= 10;
        }
    }
    Shape {
        slot_weights,
        quad_weights: [quad_scales[1], 1, quad_scales[3], 1, 0, 0, 0, 0],
        half_weight: quad_scales[2] as u32 * quad_scales[3] as u32,
        marks,
        non_digits: (marks | marks >> SLOTS) & 0xFFFF,
        least_first_byte: b'0' + grouped as u8,
        places: length.saturating_sub(whole + 1) as u8,
    }
}

const fn first_slot(length: usize, at: usize) -> usize {
    let mut slot = 0;
    while source(length, slot) != at {
        slot += 1;
    }
    slot
}
