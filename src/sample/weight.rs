//! What counts as a weight.

use super::interval::to_f64;
use crate::Number;

/// A weight: any primitive number, or a reference to one. Sealed.
pub trait Weight: sealed::ToWeight {}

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
