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

use super::index::{Fields, GROUP, Group};
use super::portable;
use crate::Number;
pub(super) use lanes::{Lanes, Vectors};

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
pub(super) fn convert<T: Number>(cpu: impl Vectors, fields: Fields<'_>, out: &mut Vec<T>) -> usize {
    let mut longest = cpu.splat(0);
    for group in fields.groups() {
        longest = longest.max(cpu.lengths(group));
    }
    let longest = longest.to_array().into_iter().fold(0, u32::max);
    let done = match longest.div_ceil(4).min(most_columns::<T>()) {
        0 => 0,
        1 => convert_groups::<T, 1>(cpu, fields, out),
        2 if const { most_columns::<T>() >= 2 } => convert_groups::<T, 2>(cpu, fields, out),
        3 if const { most_columns::<T>() >= 3 } => convert_groups::<T, 3>(cpu, fields, out),
        4 if const { most_columns::<T>() >= 4 } => convert_groups::<T, 4>(cpu, fields, out),
        5 if const { most_columns::<T>() >= 5 } => convert_groups::<T, 5>(cpu, fields, out),
        6 if const { most_columns::<T>() >= 6 } => convert_groups::<T, 6>(cpu, fields, out),
        _ => 0,
    };
    done + portable::convert(fields.part(done..fields.len()), out)
}

/// Stops at a bad field, or when most groups turn out to need the portable twin.
#[inline(always)]
fn convert_groups<T: Number, const COLUMNS: usize>(
    cpu: impl Vectors,
    fields: Fields<'_>,
    out: &mut Vec<T>,
) -> usize {
    let (mut done, mut missed) = (0, 0);
    for group in fields.groups() {
        let digits = Digits::<_, COLUMNS>::of::<T>(cpu, group);
        let values =
            if T::LAYOUT.is_float() { floats::convert(digits) } else { integers::convert(digits) };
        if let Some(values) = values {
            out.extend_from_slice(&values);
        } else {
            let parsed = portable::convert(fields.part(done..done + GROUP), out);
            missed += GROUP;
            if parsed < GROUP || missed > GROUP + done / 2 {
                return done + parsed;
            }
        }
        done += GROUP;
    }
    done
}

/// Eight fields without their signs. Masks have all the bits of a lane set, or none.
struct Digits<V: Vectors, const COLUMNS: usize> {
    cpu: V,
    /// Each byte XOR `b'0'`, and zeros before the field. Column 0 has the last four.
    columns: [V::Lanes; COLUMNS],
    /// How many bytes follow the sign.
    count: V::Lanes,
    negative: V::Lanes,
    /// A mask of the fields that are known to be beyond this pass.
    refused: V::Lanes,
}

impl<V: Vectors, const COLUMNS: usize> Digits<V, COLUMNS> {
    #[inline(always)]
    fn of<T: Number>(cpu: V, group: Group<'_>) -> Self {
        let lengths = cpu.lengths(group);
        let near_and_far = [cpu.columns::<16>(group), cpu.columns::<32>(group)];
        let mut columns = [cpu.splat(0); COLUMNS];
        columns.copy_from_slice(&near_and_far.as_flattened()[..COLUMNS]);

        let mut negative = cpu.splat(0);
        if T::LAYOUT.is_signed() || T::LAYOUT.is_float() {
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
            let inside = count_in_bytes.bytes_greater(distances(cpu, index));
            *column = column.xor(cpu.splat_byte(b'0')).and(inside);
        }
        let refused = lengths.greater(cpu.splat(4 * COLUMNS as u32));
        Digits { cpu, columns, count, negative, refused }
    }

    /// The number in base 10⁸, least limb first. Garbage unless it [`is_sound`](Self::is_sound).
    #[inline(always)]
    fn limbs(&self) -> [V::Lanes; 3] {
        let mut limbs = [self.cpu.splat(0); 3];
        for (index, column) in self.columns.iter().enumerate() {
            let weight = self.cpu.splat(if index % 2 == 0 { 1 } else { 10_000 });
            limbs[index / 2] = limbs[index / 2].add(column.four_digits().mul(weight));
        }
        limbs
    }

    /// Whether no field is refused, and each has digits and nothing else.
    #[inline(always)]
    fn is_sound(&self) -> bool {
        let mut greatest = self.refused.or(self.count.equal(self.cpu.splat(0)));
        for &column in &self.columns {
            greatest = greatest.bytes_max(column);
        }
        greatest.bytes_are_digits()
    }
}

/// For each byte of a column, how many bytes of the field follow it.
#[inline(always)]
fn distances<V: Vectors>(cpu: V, column: usize) -> V::Lanes {
    cpu.splat(0x0001_0203 + 0x0404_0404 * column as u32)
}

const LIMB: u64 = 100_000_000;

/// Each lane's limbs as one number, modulo 2⁶⁴.
#[inline(always)]
fn join<L: Lanes>([low, middle, high]: [L; 3]) -> [u64; GROUP] {
    let (low, middle, high) = (low.to_array(), middle.to_array(), high.to_array());
    let mut numbers = [0; GROUP];
    for (lane, number) in numbers.iter_mut().enumerate() {
        let top = u64::from(high[lane]).wrapping_mul(LIMB * LIMB);
        *number = top.wrapping_add(u64::from(middle[lane]) * LIMB + u64::from(low[lane]));
    }
    numbers
}
