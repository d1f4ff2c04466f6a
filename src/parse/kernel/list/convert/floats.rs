//! Eight floats from their digits and points.
//!
//! The digits before the point move up to close the gap, so `0 0 1 2 . 7 5` becomes
//! `0 0 0 1 2 7 5` with two places, and the value is 1275 / 10².

use super::{Digits, GROUP, LIMB, Lanes, Vectors, distances, join};
use crate::Number;
use crate::parse::float::{Decimal, from_decimal};

const POWERS: [u32; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

#[inline(always)]
pub(super) fn convert<T: Number, V: Vectors, const COLUMNS: usize>(
    mut digits: Digits<V, COLUMNS>,
) -> Option<[T; GROUP]> {
    let places = remove_points(&mut digits);
    let limbs = digits.limbs();
    let wraps = limbs[2].greater(digits.cpu.splat((u64::MAX / LIMB / LIMB) as u32 - 1));
    digits.refused = digits.refused.or(wraps);
    if !digits.is_sound() {
        None
    } else if COLUMNS <= 4 {
        divide(&digits, limbs, places)
    } else {
        round_each(join(limbs), places.to_array(), digits.negative.to_array())
    }
}

/// Returns how many digits followed each point. A second point stays, and is no digit.
#[inline(always)]
fn remove_points<V: Vectors, const COLUMNS: usize>(digits: &mut Digits<V, COLUMNS>) -> V::Lanes {
    let Digits { cpu, columns, .. } = *digits;
    let mut marks = cpu.splat(0);
    for (index, column) in columns.iter().enumerate() {
        let is_point = column.bytes_equal(cpu.splat_byte(b'.' ^ b'0'));
        marks = marks.or(is_point.and(distances(cpu, index).add(cpu.splat_byte(1))));
    }
    // The sum of a lane's bytes: one more than the places, or zero without a point.
    let from_point = marks.mul(cpu.splat_byte(1)).shift_right(cpu.splat(24));
    let has_point = from_point.greater(cpu.splat(0));
    let places = from_point.add(has_point);

    let staying = has_point.select(places, digits.count).repeat_low_byte();
    for (index, column) in digits.columns.iter_mut().enumerate() {
        let mut moved = column.shift_left(cpu.splat(8));
        if let Some(before) = columns.get(index + 1) {
            moved = moved.or(before.shift_right(cpu.splat(24)));
        }
        *column = staying.bytes_greater(distances(cpu, index)).select(*column, moved);
    }
    digits.count = digits.count.add(has_point);
    places
}

/// For up to 16 bytes. Either there is a point, and the division of two exact numbers rounds once,
/// or there is none, and only the addition rounds.
#[inline(always)]
fn divide<T: Number, V: Vectors, const COLUMNS: usize>(
    &Digits { cpu, negative, .. }: &Digits<V, COLUMNS>,
    limbs: [V::Lanes; 3],
    places: V::Lanes,
) -> Option<[T; GROUP]> {
    let (low, high) = (limbs[0].to_array(), limbs[1].to_array());
    // The divisor carries the sign, which also makes "-0" negative.
    let power = places.look_up(&POWERS).add(negative).xor(negative).to_array();
    let more = places.greater(cpu.splat(7)).select(cpu.splat(LIMB as u32), cpu.splat(1)).to_array();

    let (mut values, mut on_tie) = ([T::default(); GROUP], false);
    for (lane, value) in values.iter_mut().enumerate() {
        let (mut dividend, mut divisor) = (float(low[lane]), float(power[lane]));
        if COLUMNS > 2 {
            dividend += float(high[lane]) * LIMB as f64;
            divisor *= float(more[lane]);
        }
        let quotient = dividend / divisor;
        *value = if T::LAYOUT.bits == 64 {
            T::from_raw_bits(quotient.to_bits().into())
        } else {
            // A second rounding errs only if the first has landed halfway between two `f32`s. Eight
            // bytes cannot come that close without being exactly there.
            on_tie |= COLUMNS > 2 && quotient.to_bits() << 35 == 1 << 63;
            T::from_raw_bits((quotient as f32).to_bits().into())
        };
    }
    if on_tie { None } else { Some(values) }
}

/// Signed, for that conversion is one instruction.
#[inline(always)]
fn float(lane: u32) -> f64 {
    f64::from(lane as i32)
}

#[inline(always)]
fn round_each<T: Number>(
    mantissas: [u64; GROUP],
    places: [u32; GROUP],
    negative: [u32; GROUP],
) -> Option<[T; GROUP]> {
    let mut values = [T::default(); GROUP];
    for (lane, value) in values.iter_mut().enumerate() {
        let (negative, exponent) = (negative[lane] != 0, -(places[lane] as i32));
        *value = from_decimal(Decimal { negative, mantissa: mantissas[lane], exponent })?;
    }
    Some(values)
}
