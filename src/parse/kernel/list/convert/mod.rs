//! The second pass: eight fields a step, one to a 32-bit lane.
//!
//! The fields are cut from their ends into *columns* of four bytes, and each column is one vector.
//! A chunk uses as few columns as its longest field needs. For the lane of `-12345`, after a `9`:
//!
//! ```text
//!             column 1     column 0
//! text        9  ⏎  -  1   2  3  4  5
//! digits      0  0  0  1   2  3  4  5     what is not in the field, and the sign, become zeros
//! values               1         2345
//! limb                          12345     two columns
//! ```
//!
//! This takes digits, a leading minus and one point. A group with anything else goes to the
//! portable twin. Closures are avoided throughout, for they would not inherit the CPU's features.

mod floats;
mod integers;
mod lanes;

use alloc::vec::Vec;
use core::mem::MaybeUninit;

use super::index::{Fields, GROUP, Group, MOST_GROUPS};
use super::{Converted, portable};
use crate::Number;
use Style::{Packed, Signed, Unsigned};
pub(super) use lanes::{Lanes, Vectors};

/// How far ahead the output is fetched into the cache, in bytes.
const PREFETCH_DISTANCE: usize = 2048;

/// The columns that hold every value of `T` in its usual notation, as far as 64 bits go.
const fn most_columns<T: Number>() -> u32 {
    match T::LAYOUT.bits {
        _ if T::LAYOUT.is_float() => 6,
        8 => 1,
        16 => 2,
        32 => 3,
        _ => 5,
    }
}

#[inline(always)]
pub(super) fn convert<T: Number>(
    cpu: impl Vectors,
    fields: Fields<'_>,
    out: &mut Vec<T>,
) -> Converted {
    let (longest, style) = survey::<T>(cpu, fields);
    let (before, mut doubts) = (out.len(), [0; MOST_GROUPS]);
    let doubts = &mut doubts[..fields.len() / GROUP];
    let most = const { most_columns::<T>() };
    let is_sure = match (longest.div_ceil(4), style) {
        (1, Packed) => append::<T, 1>(cpu, Packed, fields, out, doubts),
        (1, Unsigned) => append::<T, 1>(cpu, Unsigned, fields, out, doubts),
        (1, Signed) => append::<T, 1>(cpu, Signed, fields, out, doubts),
        (2, Unsigned) if most >= 2 => append::<T, 2>(cpu, Unsigned, fields, out, doubts),
        (2, _) if most >= 2 => append::<T, 2>(cpu, Signed, fields, out, doubts),
        (3, _) if most >= 3 => append::<T, 3>(cpu, Signed, fields, out, doubts),
        (4, _) if most >= 4 => append::<T, 4>(cpu, Signed, fields, out, doubts),
        (5, _) if most >= 5 => append::<T, 5>(cpu, Signed, fields, out, doubts),
        (6, _) if most >= 6 => append::<T, 6>(cpu, Signed, fields, out, doubts),
        _ => return portable::convert(fields, out),
    };
    let mended = if is_sure { 0 } else { mend(fields, doubts, out, before) };
    Converted { count: out.len() - before, mended }
}

/// Shortcuts for short integers. They change only the speed: a field that defies one is in doubt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// No minus, and four fields in every 16 bytes, which one load can fetch.
    Packed,
    /// No minus.
    Unsigned,
    /// A minus wherever the type allows it.
    Signed,
}

/// The length of the longest field, and the style that suits them all.
#[inline(always)]
fn survey<T: Number>(cpu: impl Vectors, fields: Fields<'_>) -> (u32, Style) {
    let (mut longest, mut total) = (cpu.splat(0), cpu.splat(0));
    for group in fields.groups() {
        let lengths = cpu.lengths(group);
        (longest, total) = (longest.max(lengths), total.add(lengths));
    }
    let longest = longest.to_array().into_iter().fold(0, u32::max);
    let gaps = fields.text().len() - total.to_array().into_iter().sum::<u32>() as usize;

    let style =
        if T::LAYOUT.is_float() || longest > 8 || T::LAYOUT.is_signed() && has_minus(fields.text())
        {
            Signed
        } else if longest <= 3 && gaps <= fields.len() + fields.len() / 64 {
            Packed
        } else {
            Unsigned
        };
    (longest, style)
}

#[inline(always)]
fn has_minus(text: &[u8]) -> bool {
    // Without an early exit from each run, the compiler uses vectors.
    for run in text.chunks(1024) {
        if run.iter().fold(false, |any, &byte| any | (byte == b'-')) {
            return true;
        }
    }
    false
}

/// Parses the doubtful groups a field at a time, cuts `out` off at a bad one, and counts the others.
#[inline(never)]
fn mend<T: Number>(fields: Fields<'_>, doubts: &[u32], out: &mut Vec<T>, before: usize) -> usize {
    let doubtful = (0..doubts.len()).filter(|&group| doubts[group] != 0);
    let mut mended = 0;
    for index in doubtful.flat_map(|group| group * GROUP..(group + 1) * GROUP) {
        let Ok(value) = crate::parse(fields.get(index)) else {
            out.truncate(before + index);
            break;
        };
        out[before + index] = value;
        mended += 1;
    }
    mended
}

/// Appends a value for every field of every group, with no branch on what they hold.
///
/// A group's values are right if its entry in `doubts` is zero. Returns whether all are.
#[inline(always)]
#[allow(unsafe_code)]
fn append<T: Number, const COLUMNS: usize>(
    cpu: impl Vectors,
    style: Style,
    fields: Fields<'_>,
    out: &mut Vec<T>,
    doubts: &mut [u32],
) -> bool {
    out.reserve(fields.len());
    let Some(last) = (fields.len() / GROUP).checked_sub(1) else { return true };
    let slots = &mut out.spare_capacity_mut().as_chunks_mut().0[..=last];
    let doubts = &mut doubts[..=last];

    // Each step loads the next group, so that the CPU has work while it waits for those bytes.
    let mut digits = Digits::<_, COLUMNS>::of::<T>(cpu, style, fields.group(0));
    let mut any_doubt = 0;
    for index in 0..last + 1 {
        cpu.prefetch(
            slots.as_ptr().wrapping_add(index).wrapping_byte_add(PREFETCH_DISTANCE).cast(),
        );
        let next = Digits::of::<T>(cpu, style, fields.group(last.min(index + 1)));
        let (values, doubt) =
            if T::LAYOUT.is_float() { floats::convert(digits) } else { integers::convert(digits) };
        (slots[index], doubts[index], digits) = (values.map(MaybeUninit::new), doubt, next);
        any_doubt |= doubt;
    }
    // SAFETY: that many spare slots have just been written.
    unsafe { out.set_len(out.len() + (last + 1) * GROUP) };
    any_doubt == 0
}

/// Eight fields without their signs. Masks have all the bits of a lane set, or none.
struct Digits<V: Vectors, const COLUMNS: usize> {
    cpu: V,
    /// Each byte XOR `b'0'`, and zeros before the field. Column 0 has the last four.
    columns: [V::Lanes; COLUMNS],
    /// How many bytes follow the sign.
    count: V::Lanes,
    negative: V::Lanes,
}

impl<V: Vectors, const COLUMNS: usize> Digits<V, COLUMNS> {
    #[inline(always)]
    fn of<T: Number>(cpu: V, style: Style, group: Group<'_>) -> Self {
        let lengths = cpu.lengths(group);
        let mut columns =
            if style == Packed { [cpu.packed_column(group); COLUMNS] } else { cpu.columns(group) };

        let mut negative = cpu.splat(0);
        if style == Signed && (T::LAYOUT.is_signed() || T::LAYOUT.is_float()) {
            // Only for the column in which the field starts is the shift from 0 to 24.
            let bits = lengths.shift_left(cpu.splat(3));
            let mut first = cpu.splat(0);
            for (column, bits_held) in columns.iter().zip((32..).step_by(32)) {
                first = first.or(column.shift_right(cpu.splat(bits_held).sub(bits)));
            }
            negative = first.and(cpu.splat(0xFF)).equal(cpu.splat(b'-'.into()));
        }

        let count = lengths.add(negative);
        let count_in_bytes = count.repeat_low_byte();
        for (index, column) in columns.iter_mut().enumerate() {
            // The last byte always counts, so that a lone minus is a bad digit.
            let last = cpu.splat(if index == 0 { 0xFF00_0000 } else { 0 });
            let inside = count_in_bytes.bytes_greater(distances(cpu, index).or(last));
            *column = column.xor(cpu.splat_byte(b'0')).and(inside);
        }
        Digits { cpu, columns, count, negative }
    }

    /// The number in base 10⁸, least limb first. Garbage if there is a [`doubt`](Self::doubt).
    #[inline(always)]
    fn limbs(&self) -> [V::Lanes; 3] {
        let mut limbs = [self.cpu.splat(0); 3];
        for (index, column) in self.columns.iter().enumerate() {
            let weight = self.cpu.splat(if index % 2 == 0 { 1 } else { 10_000 });
            limbs[index / 2] = limbs[index / 2].add(column.four_digits().mul(weight));
        }
        limbs
    }

    /// Zero if the mask `refused` is empty and every field has only digits.
    #[inline(always)]
    fn doubt(&self, refused: V::Lanes) -> u32 {
        let mut greatest = refused;
        for &column in &self.columns {
            greatest = greatest.bytes_max(column);
        }
        greatest.bytes_over_nine()
    }
}

/// For each byte of a column, how many bytes of the field follow it.
#[inline(always)]
fn distances<V: Vectors>(cpu: V, column: usize) -> V::Lanes {
    cpu.splat(0x0001_0203 + 0x0404_0404 * column as u32)
}

/// The base of a limb: eight digits, or two columns.
pub(super) const LIMB: u64 = 100_000_000;
