//! The safe kernels, which define the results.
//!
//! For example, the 16-bit lane `0xC001` times 6 is `0x4_8006`. [`integers`] adds the high half, 4,
//! to the least value, and reports the low half so that the caller can refuse a biased lane.

use crate::Number;
use crate::sample::block::Word;
use crate::sample::interval::Interval;
use crate::sample::ziggurat::{Curve, Scaled};

#[inline(always)]
pub(super) fn fractions<T>(words: &[Word], out: &mut [T], finish: impl Fn(f64) -> T) {
    const ONE: u64 = 1.0_f64.to_bits();
    /// Bit 11 of this float is worth 2⁻⁵³.
    const CARRIER: f64 = 1.0 / 4096.0;
    for (word, value) in words.iter().zip(out) {
        // x86 has no vector conversion from 64-bit integers before AVX-512. So 52 bits become the
        // mantissa of a number from 1 to 2, and the 53rd is added apart. Every step is exact.
        let word = u64::from_le_bytes(*word);
        let last_bit = f64::from_bits(CARRIER.to_bits() | word & 1 << 11);
        *value = finish((f64::from_bits(ONE | word >> 12) - (1.0 + CARRIER)) + last_bit);
    }
}

/// The little-endian bytes of a random number that is scaled to a range.
pub(in crate::sample) trait Lane: Copy {
    type Half: Copy + Ord + Into<u64>;
    const MAX: Self::Half;

    /// The high and low halves of this number times `span + 1`. The span must fit the lane.
    fn scale(self, span: u64) -> (Self::Half, Self::Half);
}

macro_rules! lanes {
    ($($half:ty: $product:ty),*) => {$(
        impl Lane for [u8; size_of::<$half>()] {
            type Half = $half;
            const MAX: $half = <$half>::MAX;

            #[inline(always)]
            fn scale(self, span: u64) -> ($half, $half) {
                let (lane, count) = (<$half>::from_le_bytes(self), (span as $half).wrapping_add(1));
                let high = ((lane as $product * count as $product) >> <$half>::BITS) as $half;
                (if count == 0 { lane } else { high }, lane.wrapping_mul(count))
            }
        }
    )*};
}
lanes!(u16: u32, u32: u64, u64: u128);

#[inline(always)]
pub(super) fn integers<L: Lane, T: Number>(lanes: &[L], range: Interval<T>, out: &mut [T]) -> u64 {
    let (span, mut least_low) = (range.span() as u64, L::MAX);
    for (lane, value) in lanes.iter().zip(out) {
        let (high, low) = lane.scale(span);
        *value = range.integer_at(high.into().into());
        least_low = least_low.min(low);
    }
    least_low.into()
}

/// As [`integers`], by 32-bit products, which vectors have. The range must have under 2³² values.
#[inline(always)]
pub(super) fn few_integers<T: Number>(words: &[Word], range: Interval<T>, out: &mut [T]) -> u64 {
    let (count, mut least_middle) = (u64::from(range.span() as u32 + 1), u32::MAX);
    for (word, value) in words.iter().zip(out) {
        let word = u64::from_le_bytes(*word);
        let upper = (word >> 32) * count + ((u64::from(word as u32) * count) >> 32);
        *value = range.integer_at((upper >> 32).into());
        least_middle = least_middle.min(upper as u32);
    }
    u64::from(least_middle) << 32
}

#[inline]
pub(super) fn ziggurat<C: Curve>(curve: Scaled<C>, words: &[Word], out: &mut [f64]) {
    for (word, value) in words.iter().zip(out) {
        *value = curve.value(u64::from_le_bytes(*word));
    }
}

#[cfg(feature = "alloc")]
#[inline]
pub(super) fn picks<T: Number>(cells: &[i64], least: u64, words: &[Word], out: &mut [T]) {
    for (word, value) in words.iter().zip(out) {
        let index = crate::sample::alias::pick(cells, u64::from_le_bytes(*word)).unwrap_or(0);
        *value = T::from_raw_bits((least + index).into());
    }
}
