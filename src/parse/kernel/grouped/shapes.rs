//! What the vector kernels share: how a text fills 16 slots, and a table of its possible shapes.
//!
//! A text's length, its sign, its first group mark and its decimal mark decide where every other
//! mark must be and what each digit is worth. One comparison finds those three, and a look-up gives
//! the rest with no branch; branches on length are what a byte loop loses its time to.

use super::{
    Aligned, DECIMAL_SLOTS, GROUP_SLOTS, MAX_LENGTH, MAX_PLACES, Marks, SIGN_SLOT, divisor,
};

const SLOTS: usize = 16;

/// A text of 4 to 16 bytes as four lanes of slots, which overlap unless it has 16.
#[inline(always)]
pub(super) fn long_lanes(text: &[u8]) -> Option<[u32; 4]> {
    if !(4..=MAX_LENGTH).contains(&text.len()) {
        return None;
    }
    // Counted from its end, the compiler sees that a lane is inside the text, and checks no bounds.
    let lane = |end: usize| Some(u32::from_le_bytes(*text[..text.len().min(end)].last_chunk()?));
    Some([lane(4)?, lane(8)?, lane(12)?, lane(16)?])
}

/// What each lane holds of a text of 1 to 3 bytes.
#[inline(always)]
pub(super) fn short_lane(text: &[u8]) -> Option<u32> {
    let (first, last) = (*text.first()?, *text.last()?);
    (text.len() < 4).then(|| u32::from_le_bytes([first, text[text.len() / 2], last, last]))
}

/// Which byte of a text lands in a slot.
const fn source(length: usize, slot: usize) -> usize {
    match length {
        ..4 => [0, length / 2, length - 1, length - 1][slot % 4],
        _ if slot / 4 < length / 4 => slot,
        _ => length - 4 + slot % 4,
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Shape {
    /// All ones in the slots for group marks.
    pub(super) group_slots: Aligned<[u8; SLOTS]>,
    /// Each slot's least byte, plus 128, since SSE2 compares only signed bytes. A group mark has
    /// been subtracted by then, so its least is zero.
    pub(super) floors: Aligned<[u8; SLOTS]>,
    /// How far above its least each slot's byte may be, minus 128.
    pub(super) spans: Aligned<[i8; SLOTS]>,
    /// What each digit is worth within its pair, with the pair's two weights swapped, so that a
    /// 16-bit product has their sum in its high byte. Zero for marks, and for repeats of a byte.
    pub(super) digit_weights: Aligned<[u8; SLOTS]>,
    /// What each pair is worth within its lane.
    pub(super) pair_weights: Aligned<[i16; 8]>,
    /// What each lane is worth within its half: first without the number's sign, then with it.
    pub(super) lane_weights: Aligned<[i16; 8]>,
    /// What the first half is worth.
    pub(super) half_weight: i64,
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(super) half_weight_as_float: f64,
    pub(super) divisor: f64,
    pub(super) places: u8,
    pub(super) negative: bool,
}

/// The one shape that a text can have, given the slots in which it equals `marks.probe`.
#[inline(always)]
pub(super) fn shape_of(text: &[u8], matches: u16, marks: &Marks) -> Option<&'static Shape> {
    let numbers = TABLE.numbers.get(text.len().wrapping_sub(1))?;
    TABLE.shapes.get(usize::from(numbers[key(matches & marks.probed_slots)]))
}

const KEYS: usize = 512;

/// Brings the probed slots at both ends of the vector together.
#[inline(always)]
const fn key(matches: u16) -> usize {
    matches.rotate_left(4) as usize % KEYS
}

const SHAPE_COUNT: usize = 164;

#[repr(C)]
struct Table {
    shapes: [Shape; SHAPE_COUNT],
    /// By length and key; `u8::MAX` where there is no shape.
    numbers: [[u8; KEYS]; MAX_LENGTH],
}

static TABLE: Table = {
    let blank = Outline { negative: false, whole: 1, grouped: false, places: 0 }.shape();
    let mut table = Table { shapes: [blank; SHAPE_COUNT], numbers: [[u8::MAX; KEYS]; MAX_LENGTH] };
    let (mut count, mut case) = (0, 0);
    while case < 4 * (MAX_PLACES + 1) * MAX_LENGTH {
        let (places, whole) = (case / 4 % (MAX_PLACES + 1), case / 4 / (MAX_PLACES + 1) + 1);
        let outline = Outline { negative: case & 1 != 0, whole, grouped: case & 2 != 0, places };
        if outline.length() <= MAX_LENGTH && (!outline.grouped || (whole > 4 && whole % 4 != 0)) {
            let number = &mut table.numbers[outline.length() - 1][key(outline.matches())];
            assert!(*number == u8::MAX, "two shapes share a key");
            (*number, table.shapes[count]) = (count as u8, outline.shape());
            count += 1;
        }
        case += 1;
    }
    assert!(count == SHAPE_COUNT);
    table
};

/// A shape in words.
#[derive(Clone, Copy)]
struct Outline {
    negative: bool,
    /// The bytes between the sign and the decimal mark.
    whole: usize,
    grouped: bool,
    places: usize,
}

enum Role {
    Minus,
    Group,
    Decimal,
    Digit { least: u8 },
}

impl Outline {
    const fn length(self) -> usize {
        self.negative as usize + self.whole + (self.places > 0) as usize + self.places
    }

    const fn role(self, slot: usize) -> Role {
        match source(self.length(), slot).checked_sub(self.negative as usize) {
            None => Role::Minus,
            Some(at) if at == self.whole => Role::Decimal,
            Some(at) if self.grouped && at < self.whole && (self.whole - at).is_multiple_of(4) => {
                Role::Group
            }
            Some(at) => Role::Digit { least: if self.grouped && at == 0 { b'1' } else { b'0' } },
        }
    }

    /// The probed slots that hold the mark that is looked for there.
    const fn matches(self) -> u16 {
        let (mut matches, mut slot) = (0, 0);
        while slot < SLOTS {
            matches |= (1 << slot)
                & match self.role(slot) {
                    Role::Minus => SIGN_SLOT,
                    Role::Group => GROUP_SLOTS,
                    Role::Decimal => DECIMAL_SLOTS,
                    Role::Digit { .. } => 0,
                };
            slot += 1;
        }
        matches
    }

    const fn is_repeat(self, slot: usize) -> bool {
        let mut earlier = 0;
        while source(self.length(), earlier) != source(self.length(), slot) {
            earlier += 1;
        }
        earlier < slot
    }

    const fn shape(self) -> Shape {
        let (mut group_slots, mut floors, mut spans) = ([0; SLOTS], [0; SLOTS], [0; SLOTS]);
        let (mut digit_weights, mut pair_scales) = ([0; SLOTS], [1; 8]);
        let mut slot = SLOTS;
        while slot > 0 {
            slot -= 1;
            let (least, span) = match self.role(slot) {
                // The key has vouched for these two.
                Role::Minus | Role::Decimal => (0, u8::MAX),
                Role::Group => {
                    group_slots[slot] = u8::MAX;
                    (0, 0)
                }
                Role::Digit { least } => {
                    if !self.is_repeat(slot) {
                        digit_weights[slot ^ 1] = pair_scales[slot / 2] as u8;
                        pair_scales[slot / 2] *= 10;
                    }
                    (least, b'9' - least)
                }
            };
            (floors[slot], spans[slot]) = (least ^ 0x80, (span ^ 0x80) as i8);
        }
        let [_, b, c, d, e, f, g, h] = pair_scales;
        let (sign, half_weight) = (1 - 2 * self.negative as i16, (e * f) as i64 * (g * h) as i64);
        Shape {
            group_slots: Aligned(group_slots),
            floors: Aligned(floors),
            spans: Aligned(spans),
            digit_weights: Aligned(digit_weights),
            pair_weights: Aligned([b, 1, d, 1, f, 1, h, 1]),
            lane_weights: Aligned([c * d, 1, g * h, 1, sign * c * d, sign, sign * g * h, sign]),
            half_weight,
            half_weight_as_float: half_weight as f64,
            divisor: divisor(self.negative, self.places),
            places: self.places as u8,
            negative: self.negative,
        }
    }
}
