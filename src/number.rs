//! The sealed traits that name the primitive number types.

use core::fmt::{Debug, Display};

/// A primitive number: any integer type, `f32` or `f64`. Sealed.
pub trait Number:
    Primitive + Copy + Default + PartialOrd + Debug + Display + Send + Sync + 'static
{
}

/// A primitive integer, from `u8` and `i8` to `u128` and `i128`. Sealed.
pub trait Integer: Number + Ord {}

/// What generic code needs to know of a number type. Users cannot name it, which seals [`Number`].
///
/// Generic code branches on `T::LAYOUT`; the compiler keeps only the branch that applies.
pub trait Primitive: Sized {
    #[doc(hidden)]
    const LAYOUT: Layout;

    /// An integer's value, sign-extended, or a float's bits.
    #[doc(hidden)]
    fn to_raw_bits(self) -> u128;

    /// The inverse of `to_raw_bits`; drops the bits that do not fit.
    #[doc(hidden)]
    fn from_raw_bits(raw: u128) -> Self;
}

/// How a number type stores its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) class: Class,
    pub(crate) bits: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Unsigned,
    Signed,
    Float,
}

impl Layout {
    #[inline(always)]
    pub(crate) const fn is_float(self) -> bool {
        matches!(self.class, Class::Float)
    }

    /// Whether this is a signed integer type.
    #[inline(always)]
    pub(crate) const fn is_signed(self) -> bool {
        matches!(self.class, Class::Signed)
    }

    /// The greatest distance from zero that an integer type holds on the given side.
    #[inline(always)]
    pub(crate) const fn max_magnitude(self, negative: bool) -> u128 {
        let all_ones = u128::MAX >> (128 - self.bits);
        match (self.is_signed(), negative) {
            (true, _) => all_ones / 2 + negative as u128,
            (false, false) => all_ones,
            (false, true) => 0,
        }
    }
}

macro_rules! integers {
    ($class:ident: $($type:ty),*) => {$(
        impl Number for $type {}
        impl Integer for $type {}
        impl Primitive for $type {
            const LAYOUT: Layout = Layout { class: Class::$class, bits: <$type>::BITS };

            #[inline(always)]
            fn to_raw_bits(self) -> u128 {
                self as u128
            }

            #[inline(always)]
            fn from_raw_bits(raw: u128) -> Self {
                raw as $type
            }
        }
    )*};
}
integers!(Unsigned: u8, u16, u32, u64, u128, usize);
integers!(Signed: i8, i16, i32, i64, i128, isize);

macro_rules! floats {
    ($($type:ty: $bits:ty),*) => {$(
        impl Number for $type {}
        impl Primitive for $type {
            const LAYOUT: Layout = Layout { class: Class::Float, bits: <$bits>::BITS };

            #[inline(always)]
            fn to_raw_bits(self) -> u128 {
                self.to_bits().into()
            }

            #[inline(always)]
            fn from_raw_bits(raw: u128) -> Self {
                <$type>::from_bits(raw as $bits)
            }
        }
    )*};
}
floats!(f32: u32, f64: u64);
