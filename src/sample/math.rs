//! The logarithm and the exponential that feed frozen values.
//!
//! The last bit of std's and libm's depends on the platform and the version. These use only
//! addition, multiplication and division, which IEEE 754 rounds the same way everywhere, and stay
//! within two units in the last place. Reordering any operation here changes users' streams.

use core::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

/// The leading 32 bits of ln 2, so that its product with any exponent is exact.
const LN_2_HEAD: f64 = f64::from_bits(LN_2.to_bits() >> 21 << 21);
const LN_2_TAIL: f64 = 1.908_214_929_270_587_7e-10;

/// Adding this rounds to an integer, which then stands in the sum's low bits.
pub(super) const ROUNDER: f64 = (3_u64 << 51) as f64;

/// 1/0!, 1/1!, 1/2! and so on.
pub(super) const INVERSE_FACTORIALS: [f64; 14] = {
    let mut table = [1.0; 14];
    let (mut n, mut factorial) = (1, 1.0);
    while n < table.len() {
        factorial *= n as f64;
        table[n] = 1.0 / factorial;
        n += 1;
    }
    table
};

/// eˣ.
#[inline]
pub(crate) const fn exp(x: f64) -> f64 {
    if x > 710.0 {
        return f64::INFINITY;
    }
    if x < -746.0 {
        return 0.0;
    }
    let (doublings, excess) = split_exp(x);
    // Two factors, as 2^doublings alone may overflow or be subnormal.
    (1.0 + excess) * power_of_two(doublings / 2) * power_of_two(doublings - doublings / 2)
}

/// eˣ − 1, accurate also near 0.
#[inline]
pub(crate) const fn exp_m1(x: f64) -> f64 {
    if x.abs() < 36.0 {
        let (doublings, excess) = split_exp(x);
        let scale = power_of_two(doublings);
        (scale - 1.0) + scale * excess
    } else {
        exp(x) - 1.0
    }
}

/// The natural logarithm.
#[inline]
pub(crate) const fn ln(x: f64) -> f64 {
    if !(x > 0.0 && x < f64::INFINITY) {
        return match x {
            0.0 => f64::NEG_INFINITY,
            f64::INFINITY => x,
            _ => f64::NAN,
        };
    }
    let (x, lift) = if x < f64::MIN_POSITIVE { (x * power_of_two(54), 54) } else { (x, 0) };
    // x = 2^exponent × (1 + f), with 1 + f between √½ and √2.
    let exponent = (x.to_bits() as i64 - FRAC_1_SQRT_2.to_bits() as i64) >> 52;
    let f = f64::from_bits((x.to_bits() as i64 - (exponent << 52)) as u64) - 1.0;
    // ln(1 + f) = 2 atanh s, and 2s = f − sf.
    let s = f / (2.0 + f);
    let doublings = (exponent - lift) as f64;
    doublings * LN_2_HEAD + (f - (s * (f - atanh_excess(s)) - doublings * LN_2_TAIL))
}

/// ln(1 + x), accurate also near 0.
#[inline]
pub(crate) const fn ln_1p(x: f64) -> f64 {
    let sum = 1.0 + x;
    if sum > 0.0 && sum < f64::INFINITY { ln(sum) + (x - (sum - 1.0)) / sum } else { ln(sum) }
}

/// Rounds a number of magnitude below 2⁵¹, with ties to even.
#[inline]
pub(super) const fn nearest_integer(x: f64) -> f64 {
    (x + ROUNDER) - ROUNDER
}

/// 2 atanh(s) / s − 2 by its Taylor series, for |s| up to 0.172.
#[inline]
pub(super) const fn atanh_excess(s: f64) -> f64 {
    let z = s * s;
    let z2 = z * z;
    let z4 = z2 * z2;
    let first = (2.0 / 3.0 + 2.0 / 5.0 * z) + (2.0 / 7.0 + 2.0 / 9.0 * z) * z2;
    let second = (2.0 / 11.0 + 2.0 / 13.0 * z) + (2.0 / 15.0 + 2.0 / 17.0 * z) * z2;
    let third = 2.0 / 19.0 + 2.0 / 21.0 * z;
    z * (first + (second + third * z4) * z4)
}

/// Finds eˣ = 2^doublings × (1 + excess), for |x| up to 746 or NaN.
#[inline]
const fn split_exp(x: f64) -> (i32, f64) {
    const C: &[f64; 14] = &INVERSE_FACTORIALS;

    let rounded = x * LOG2_E + ROUNDER;
    let doublings = rounded - ROUNDER;
    let r = (x - doublings * LN_2_HEAD) - doublings * LN_2_TAIL;
    // The Taylor series of eʳ − 1, grouped so that its parts run side by side.
    let r2 = r * r;
    let r4 = r2 * r2;
    let first = (C[2] + C[3] * r) + (C[4] + C[5] * r) * r2;
    let second = (C[6] + C[7] * r) + (C[8] + C[9] * r) * r2;
    let third = (C[10] + C[11] * r) + (C[12] + C[13] * r) * r2;
    (rounded.to_bits() as i32, r + r2 * (first + (second + third * r4) * r4))
}

#[inline]
const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent as i64 + 1023) as u64) << 52)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Draw;

    /// Compares with libm, itself within one unit in the last place, at every magnitude.
    fn assert_close(ours: fn(f64) -> f64, reference: fn(f64) -> f64) {
        let mut rng = crate::seeded(1);
        let edges = [0.0, 1.0, -1.0, 709.78, 709.79, -745.1, -745.2, 5e-324, f64::MAX, f64::MIN];
        let odd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
        let random = (0..100_000).flat_map(|_| {
            let any = f64::from_bits(rng.between(0, u64::MAX));
            [any, rng.between(-2.0, 2.0), rng.between(-40.0, 40.0), rng.between(-750.0, 750.0)]
        });
        for x in edges.into_iter().chain(odd).chain(random) {
            let (got, want) = (ours(x), reference(x));
            let close = got == want || got.to_bits().abs_diff(want.to_bits()) <= 2;
            assert!(close || (got.is_nan() && want.is_nan()), "at {x:e}: {got:e}, not {want:e}");
        }
    }

    #[test]
    fn exponentials_match_libm() {
        assert_close(exp, libm::exp);
        assert_close(exp_m1, libm::expm1);
    }

    #[test]
    fn logarithms_match_libm() {
        assert_close(ln, libm::log);
        assert_close(ln_1p, libm::log1p);
    }
}
