//! A mantissa and a power of ten to the nearest float, where that is quick to prove.
//!
//! One multiplication by the power's top 64 bits decides all but near ties (Lemire, "Number parsing
//! at a gigabyte per second", 2021).

use crate::Number;

/// ±`mantissa` × 10^`exponent`.
#[derive(Clone, Copy)]
pub(crate) struct Decimal {
    pub(crate) negative: bool,
    pub(crate) mantissa: u64,
    pub(crate) exponent: i32,
}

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
    Some(T::from_raw_bits(
        (magnitude | u64::from(decimal.negative) << (T::LAYOUT.bits.min(64) - 1)).into(),
    ))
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
