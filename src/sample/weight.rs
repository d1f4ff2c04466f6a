//! What counts as a weight, and one choice among weights that builds no table.

use super::interval::to_f64;
use crate::Number;

/// A weight: any primitive number, or a reference to one. Sealed.
pub trait Weight: Copy + sealed::ToWeight {}

pub(crate) mod sealed {
    /// Users cannot name this trait, which seals [`Weight`](super::Weight).
    pub trait ToWeight {
        /// The nearest `f64`.
        #[doc(hidden)]
        fn to_weight(self) -> f64;
    }
}

impl<T: Number> Weight for T {}

impl<T: Number> sealed::ToWeight for T {
    #[inline]
    fn to_weight(self) -> f64 {
        to_f64(self)
    }
}

// One impl for every `&T` would overlap the one above.
macro_rules! references {
    ($($type:ty),*) => {$(
        impl Weight for &$type {}

        impl sealed::ToWeight for &$type {
            #[inline]
            fn to_weight(self) -> f64 {
                to_f64(*self)
            }
        }
    )*};
}
references!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64);

/// Whether a weight is finite and not negative.
#[inline]
pub(super) fn is_usable(weight: f64) -> bool {
    (0.0..f64::INFINITY).contains(&weight)
}

/// The index at which the running sum of `weights` passes `fraction` of their total.
#[inline]
pub(super) fn index_at<W: Weight>(weights: &[W], fraction: f64) -> Option<usize> {
    const HUGE: f64 = (1_u128 << 120) as f64;
    if !weights.iter().all(|weight| is_usable(weight.to_weight())) {
        return None;
    }
    let sums = |scale: f64| {
        weights.iter().scan(0.0, move |sum, weight| {
            *sum += weight.to_weight() * scale;
            Some(*sum)
        })
    };
    // A power of two brings a total that overflows, or is nearly subnormal, back into range.
    let (scale, total) = match sums(1.0).last()? {
        f64::INFINITY => (1.0 / HUGE, sums(1.0 / HUGE).last()?),
        total @ ..1e-280 => (HUGE, total * HUGE),
        total => (1.0, total),
    };
    sums(scale).position(|sum| sum > fraction * total)
}
