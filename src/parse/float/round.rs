//! A mantissa and a power of ten to the nearest float, where that is quick to prove.
//!
//! Two methods: one exact operation on exact operands (Clinger, "How to read floating point numbers
//! accurately", 1990), and one multiplication by the power's top 64 bits (Lemire, "Number parsing at
//! a gigabyte per second", 2021).

use crate::Number;
use crate::number::Primitive;

/// ±`mantissa` × 10^`exponent`.
#[derive(Clone, Copy)]
pub(crate) struct Decimal {
    pub(crate) negative: bool,
    pub(crate) mantissa: u64,
    pub(crate) exponent: i32,
}

/// x87 rounds twice, so there one operation is not exact.
const ROUNDS_ONCE: bool = !cfg!(all(target_arch = "x86", not(target_feature = "sse2")));

/// The powers of ten that an `f64` holds exactly.
static EXACT_POWERS: [f64; 23] = {
    let mut powers = [1.0; 23];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = powers[exponent - 1] * 10.0;
        exponent += 1;
    }
    powers
};

const LEAST_EXPONENT: i32 = -326;
const GREATEST_EXPONENT: i32 = 308;

/// The top 64 bits of each power of ten, too low by less than two in the last place.
static LEADING_BITS: [u64; (GREATEST_EXPONENT - LEAST_EXPONENT + 1) as usize] = {
    let mut table = [1 << 63; _];
    // Each step loses under 2⁻¹²² of the value, far below the bits that are kept.
    let (mut up, mut down) = (1u128 << 127, 1u128 << 127);
    let mut distance = 1;
    while distance <= -LEAST_EXPONENT {
        (up, down) = ((up >> 3) * 5, down / 5);
        (up, down) = (up << up.leading_zeros(), down << down.leading_zeros());
        table[(-distance - LEAST_EXPONENT) as usize] = (down >> 64) as u64;
        if distance <= GREATEST_EXPONENT {
            table[(distance - LEAST_EXPONENT) as usize] = (up >> 64) as u64;
        }
        distance += 1;
    }
    table
};

/// The correctly rounded float, or `None` near a tie and outside the normal range. `T` is a float.
#[inline(always)]
pub(crate) fn from_decimal<T: Number>(decimal: Decimal) -> Option<T> {
    let magnitude = if decimal.mantissa == 0 { 0 } else { by_leading_bits::<T>(decimal)? };
    Some(with_sign(magnitude.into(), decimal.negative))
}

/// For at most eight digits, or seven and a point.
///
/// Rounding to `f64` and then to `f32` is safe here: an integer is exact in the first, and a
/// quotient of two exact `f32`s survives a first rounding to more than twice their bits.
#[inline(always)]
pub(super) fn from_short<T: Number>(decimal: Decimal) -> Option<T> {
    let power = EXACT_POWERS.get(-decimal.exponent as usize).filter(|_| ROUNDS_ONCE)?;
    let quotient = decimal.mantissa as i64 as f64 / power;
    let magnitude =
        if T::LAYOUT.bits == 32 { (quotient as f32).to_raw_bits() } else { quotient.to_raw_bits() };
    Some(with_sign(magnitude, decimal.negative))
}

#[inline(always)]
fn with_sign<T: Number>(magnitude: u128, negative: bool) -> T {
    T::from_raw_bits(magnitude | u128::from(negative) << (T::LAYOUT.bits - 1))
}

#[inline(always)]
fn by_leading_bits<T: Number>(Decimal { mantissa, exponent, .. }: Decimal) -> Option<u64> {
    let (fraction_bits, bias) = if T::LAYOUT.bits == 32 { (23, 127) } else { (52, 1023) };
    let power = *LEADING_BITS.get(exponent.wrapping_sub(LEAST_EXPONENT) as usize)?;
    let zeros = mantissa.leading_zeros();
    let product = ((u128::from(mantissa << zeros) * u128::from(power)) >> 64) as u64;

    // The product has 63 or 64 bits. Cut to 63, the true value is less than 4 above it.
    let carry = (product >> 63) as u32;
    let product = product >> carry;
    let dropped_bits = 62 - fraction_bits;
    let half = 1 << (dropped_bits - 1);
    if (product & (2 * half - 1)).wrapping_sub(half - 3) <= 3 {
        return None;
    }

    // 217706 / 2¹⁶ is log₂ 10, closely enough for the table's exponents.
    let biased = ((exponent * 217_706) >> 16) + 63 + carry as i32 - zeros as i32 + bias;
    // The rounded product's leading bit adds one to the exponent field, and so does its overflow.
    (1..=2 * bias)
        .contains(&biased)
        .then(|| ((biased as u64 - 1) << fraction_bits) + ((product + half) >> dropped_bits))
}
