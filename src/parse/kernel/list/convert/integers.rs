//! Eight integers from their digits.

use super::{Digits, GROUP, LIMB, Lanes, Vectors};
use crate::Number;

/// The values, which are right if the second result is zero.
#[inline(always)]
pub(super) fn convert<T: Number, V: Vectors, const COLUMNS: usize>(
    digits: Digits<V, COLUMNS>,
) -> ([T; GROUP], u32) {
    let Digits { cpu, negative, .. } = digits;
    let limbs = digits.limbs();

    // A 128-bit type gets this far only with values that its 64-bit relative holds.
    let max = (T::LAYOUT.max_magnitude(false) >> T::LAYOUT.bits.saturating_sub(64)) as u64;
    let mut over = cpu.splat(0);
    if u128::from(max) < 10u128.pow(4 * COLUMNS as u32) {
        // Subtracts from the limit, limb by limb, and keeps only the borrow. A negative number may
        // be greater by one, and no type's greatest value ends in a 9.
        over = limbs[0].greater(cpu.splat((max % LIMB) as u32).sub(negative));
        if COLUMNS > 2 {
            over = limbs[1].sub(over).greater(cpu.splat((max / LIMB % LIMB) as u32));
        }
        if COLUMNS > 4 {
            over = limbs[2].sub(over).greater(cpu.splat((max / LIMB / LIMB) as u32));
        }
    }

    let mut values = [T::default(); GROUP];
    if T::LAYOUT.bits <= 32 || COLUMNS <= 2 {
        let magnitudes = limbs[1].mul(cpu.splat(LIMB as u32)).add(limbs[0]);
        for (value, bits) in
            values.iter_mut().zip(magnitudes.add(negative).xor(negative).to_array())
        {
            *value = extend(if T::LAYOUT.is_signed() { bits as i32 as u64 } else { bits.into() });
        }
    } else {
        let magnitudes = Lanes::join(limbs);
        for (lane, value) in values.iter_mut().enumerate() {
            let sign = negative.to_array()[lane] as i32 as u64;
            *value = extend(magnitudes[lane].wrapping_add(sign) ^ sign);
        }
    }
    (values, digits.doubt(over))
}

#[inline(always)]
fn extend<T: Number>(bits: u64) -> T {
    T::from_raw_bits(if T::LAYOUT.is_signed() { bits as i64 as u128 } else { bits.into() })
}
