//! Turns the bounds that callers give into intervals to draw from.

use super::bounded::{fraction_of, up_to};
use crate::Number;
use core::ops::{Bound, RangeBounds};
use rand_core::Rng;

/// A nonempty set of numbers. The variant follows from `T`, so matching on it costs nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Interval<T> {
    Integers(Integers<T>),
    Floats(Floats<T>),
}

/// Why a range has nothing to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BadRange {
    Empty,
    NotFinite,
}

impl<T: Number> Interval<T> {
    #[inline(always)]
    pub(super) fn new(range: &impl RangeBounds<T>) -> Result<Self, BadRange> {
        let (start, end) = (range.start_bound().cloned(), range.end_bound().cloned());
        if T::LAYOUT.is_float() {
            Floats::new(start, end).map(Interval::Floats)
        } else {
            Integers::new(start, end).map(Interval::Integers).ok_or(BadRange::Empty)
        }
    }

    #[inline(always)]
    pub(super) fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
        match self {
            Interval::Integers(integers) => integers.draw(rng),
            Interval::Floats(floats) => floats.at(fraction_of(rng.next_u64())),
        }
    }
}

/// The integers from `least` to `greatest`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Integers<T> {
    pub(super) least: T,
    pub(super) greatest: T,
}

impl<T: Number> Integers<T> {
    #[inline(always)]
    fn new(start: Bound<T>, end: Bound<T>) -> Option<Self> {
        let min = T::from_raw_bits(T::LAYOUT.max_magnitude(true).wrapping_neg());
        let max = T::from_raw_bits(T::LAYOUT.max_magnitude(false));
        let least = match start {
            Bound::Included(start) => start,
            Bound::Excluded(start) => (start < max).then(|| wrapping_add(start, 1))?,
            Bound::Unbounded => min,
        };
        let greatest = match end {
            Bound::Included(end) => end,
            Bound::Excluded(end) => (end > min).then(|| wrapping_add(end, u128::MAX))?,
            Bound::Unbounded => max,
        };
        (least <= greatest).then_some(Integers { least, greatest })
    }

    /// One less than the number of values.
    #[inline(always)]
    pub(super) fn span(&self) -> u128 {
        // The mask changes nothing, but shows the compiler that narrow types have narrow spans.
        let mask = u128::MAX >> (128 - T::LAYOUT.bits);
        self.greatest.to_raw_bits().wrapping_sub(self.least.to_raw_bits()) & mask
    }

    #[inline(always)]
    pub(super) fn at(&self, offset: u128) -> T {
        wrapping_add(self.least, offset)
    }

    #[inline(always)]
    pub(super) fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
        self.at(up_to(rng, self.span()))
    }
}

#[inline(always)]
fn wrapping_add<T: Number>(integer: T, offset: u128) -> T {
    T::from_raw_bits(integer.to_raw_bits().wrapping_add(offset))
}

/// A stretch of the real line, whose points round to the floats from `least` to `greatest`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Floats<T> {
    /// The start and the width are measured in this: 1, or 4 where the width would overflow.
    unit: f64,
    start: f64,
    width: f64,
    least: T,
    greatest: T,
}

impl<T: Number> Floats<T> {
    #[inline(always)]
    fn new(start: Bound<T>, end: Bound<T>) -> Result<Self, BadRange> {
        let (start, least) = finite_bound(start, f32::next_up, f64::next_up)?;
        // Fractions stop one step short of 1, so an included end needs one step more.
        let stretch = if matches!(end, Bound::Included(_)) { 1.0 + f64::EPSILON } else { 1.0 };
        let (end, greatest) = finite_bound(end, f32::next_down, f64::next_down)?;
        if least > greatest {
            return Err(BadRange::Empty);
        }
        let width = (end - start) * stretch;
        Ok(if width.is_finite() {
            Floats { unit: 1.0, start, width, least, greatest }
        } else {
            let (start, end) = (start / 4.0, end / 4.0);
            Floats { unit: 4.0, start, width: (end - start) * stretch, least, greatest }
        })
    }

    /// The member nearest to the point `fraction` of the way along.
    #[inline(always)]
    pub(super) fn at(&self, fraction: f64) -> T {
        let value: T = narrow((self.start + self.width * fraction) * self.unit);
        // Not `clamp`, `min` or `max`, which may pick either zero depending on the platform.
        let value = if value < self.least { self.least } else { value };
        if value > self.greatest { self.greatest } else { value }
    }
}

/// Where the bound lies, and the outermost float that it admits.
#[inline(always)]
fn finite_bound<T: Number>(
    bound: Bound<T>,
    inward_f32: fn(f32) -> f32,
    inward_f64: fn(f64) -> f64,
) -> Result<(f64, T), BadRange> {
    let (Bound::Included(edge) | Bound::Excluded(edge)) = bound else {
        return Err(BadRange::NotFinite);
    };
    let place = to_f64(edge);
    match bound {
        _ if !place.is_finite() => Err(BadRange::NotFinite),
        Bound::Included(_) => Ok((place, edge)),
        _ if T::LAYOUT.bits == 32 => Ok((place, narrow(inward_f32(place as f32).into()))),
        _ => Ok((place, narrow(inward_f64(place)))),
    }
}

/// The `f64` nearest to any number.
#[inline(always)]
pub(super) fn to_f64<T: Number>(number: T) -> f64 {
    let raw = number.to_raw_bits();
    match (T::LAYOUT.is_float(), T::LAYOUT.bits) {
        (true, 32) => f32::from_bits(raw as u32).into(),
        (true, _) => f64::from_bits(raw as u64),
        _ if T::LAYOUT.is_signed() => raw as i128 as f64,
        _ => raw as f64,
    }
}

/// Rounds to the float type `T`.
#[inline(always)]
pub(super) fn narrow<T: Number>(value: f64) -> T {
    let bits = if T::LAYOUT.bits == 32 { (value as f32).to_bits().into() } else { value.to_bits() };
    T::from_raw_bits(bits.into())
}
