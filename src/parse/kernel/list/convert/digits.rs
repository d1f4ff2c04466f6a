//! The digits of eight fields, one field to a lane.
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

use super::super::index::Group;
use super::Style::{self, Packed, Signed};
use super::{Lanes, Vectors};
use crate::Number;

/// Eight fields without their signs. Masks have all the bits of a lane set, or none.
pub(super) struct Digits<V: Vectors, const COLUMNS: usize> {
    pub(super) cpu: V,
    /// Each byte XOR `b'0'`, and zeros before the field. Column 0 has the last four.
    pub(super) columns: [V::Lanes; COLUMNS],
    /// How many bytes follow the sign.
    pub(super) count: V::Lanes,
    pub(super) negative: V::Lanes,
}

impl<V: Vectors, const COLUMNS: usize> Digits<V, COLUMNS> {
    #[inline(always)]
    pub(super) fn of<T: Number>(cpu: V, style: Style, group: Group<'_>) -> Self {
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
    pub(super) fn limbs(&self) -> [V::Lanes; 3] {
        let mut limbs = [self.cpu.splat(0); 3];
        for (index, column) in self.columns.iter().enumerate() {
            let weight = self.cpu.splat(if index % 2 == 0 { 1 } else { 10_000 });
            limbs[index / 2] = limbs[index / 2].add(column.four_digits().mul(weight));
        }
        limbs
    }

    /// Zero if the mask `refused` is empty and every field has only digits.
    #[inline(always)]
    pub(super) fn doubt(&self, refused: V::Lanes) -> u32 {
        let mut greatest = refused;
        for &column in &self.columns {
            greatest = greatest.bytes_max(column);
        }
        greatest.bytes_over_nine()
    }
}

/// For each byte of a column, how many bytes of the field follow it.
#[inline(always)]
pub(super) fn distances<V: Vectors>(cpu: V, column: usize) -> V::Lanes {
    cpu.splat(0x0001_0203 + 0x0404_0404 * column as u32)
}

/// The base of a limb: eight digits, or two columns.
pub(in super::super) const LIMB: u64 = 100_000_000;
