//! Eight floats from their digits and points.
//!
//! The digits before the point move up to close the gap, so `0 0 1 2 . 7 5` becomes
//! `0 0 0 1 2 7 5` with two places, and the value is 1275 / 10².

use super::digits::{Digits, LIMB, distances};
use super::{GROUP, Lanes, Vectors};
use crate::Number;

const POWERS: [u32; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The values, which are right if the second result is zero.
#[inline(always)]
pub(super) fn convert<T: Number, V: Vectors, const COLUMNS: usize>(
    mut digits: Digits<V, COLUMNS>,
) -> ([T; GROUP], u32) {
    let places = remove_points(&mut digits);
    let limbs = digits.limbs();
    let (doubles, mut doubts) = if COLUMNS <= 4 {
        (divide(&digits, limbs, places), 0)
    } else {
        multiply(limbs, places, digits.negative)
    };

    let mut values = [T::default(); GROUP];
    for (value, double) in values.iter_mut().zip(doubles) {
        *value = if T::LAYOUT.bits == 64 {
            T::from_raw_bits(double.to_bits().into())
        } else {
            // A second rounding errs only if the first has landed halfway between two `f32`s. Eight
            // bytes cannot come that close without being exactly there.
            doubts |= u64::from(COLUMNS > 2 && double.to_bits() << 35 == 1 << 63);
            T::from_raw_bits((double as f32).to_bits().into())
        };
    }
    let over_20_digits = limbs[2].greater(digits.cpu.splat(9999));
    let no_digits = digits.count.equal(digits.cpu.splat(0));
    (values, digits.doubt(over_20_digits.or(no_digits)) | u32::from(doubts != 0))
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
fn divide<V: Vectors, const COLUMNS: usize>(
    &Digits { cpu, negative, .. }: &Digits<V, COLUMNS>,
    limbs: [V::Lanes; 3],
    places: V::Lanes,
) -> [f64; GROUP] {
    let (low, high) = (limbs[0].to_array(), limbs[1].to_array());
    // The divisor carries the sign, which also makes "-0" negative.
    let power = places.look_up(&POWERS).add(negative).xor(negative).to_array();
    let more = places.greater(cpu.splat(7)).select(cpu.splat(LIMB as u32), cpu.splat(1)).to_array();

    let mut quotients = [0.0; GROUP];
    for (lane, quotient) in quotients.iter_mut().enumerate() {
        let (mut dividend, mut divisor) = (float(low[lane]), float(power[lane]));
        if COLUMNS > 2 {
            dividend += float(high[lane]) * LIMB as f64;
            divisor *= float(more[lane]);
        }
        *quotient = dividend / divisor;
    }
    quotients
}

/// 10⁻ⁿ as its leading 26 bits and the rest.
static RECIPROCALS: [[f64; 2]; 32] = {
    let mut table = [[0.0; 2]; 32];
    let mut places = 0;
    while places < table.len() {
        let fives = 5u128.pow(places as u32);
        let scale = 1 << (26 + fives.ilog2());
        let unit = 1.0 / scale as f64 / (1u64 << places) as f64;
        table[places] =
            [(scale / fives) as f64 * unit, (scale % fives) as f64 / fives as f64 * unit];
        places += 1;
    }
    table
};

/// For up to 20 digits. The second result is zero if every lane is sure to be correctly rounded.
///
/// The digits and the power of ten are each split into a head of 26 bits and a tail, after Dekker.
/// The product of the heads is exact. The rest is 2²⁴ times smaller, so its few rounding errors
/// stay below 2⁻⁷⁴ of the value. If a wider margin on either side rounds alike, so does the truth.
#[inline(always)]
fn multiply<L: Lanes>(limbs: [L; 3], places: L, negative: L) -> ([f64; GROUP], u64) {
    const MARGIN: f64 = 1.0 / (1u128 << 70) as f64;
    let [low, middle, high] = [limbs[0].to_array(), limbs[1].to_array(), limbs[2].to_array()];
    let (places, negative) = (places.to_array(), negative.to_array());

    let (mut products, mut doubts) = ([0.0; GROUP], 0);
    for (lane, product) in products.iter_mut().enumerate() {
        // All exact, but for the sum that only picks the head.
        let high = float(high[lane]) * (LIMB * LIMB) as f64;
        let (middle, low) = (float(middle[lane]) * LIMB as f64, float(low[lane]));
        let head = f64::from_bits((high + middle + low).to_bits() >> 27 << 27);
        let tail = high - head + middle + low;

        let [power_head, power_tail] = RECIPROCALS[places[lane] as usize % RECIPROCALS.len()];
        let (exact, rest) =
            (head * power_head, head * power_tail + tail * (power_head + power_tail));
        let below = (exact + (rest - exact * MARGIN)).to_bits();
        let above = (exact + (rest + exact * MARGIN)).to_bits();
        doubts |= below ^ above;
        *product = f64::from_bits(above | u64::from(negative[lane]) << 63);
    }
    (products, doubts)
}

/// Signed, for that conversion is one instruction.
#[inline(always)]
fn float(lane: u32) -> f64 {
    f64::from(lane as i32)
}
