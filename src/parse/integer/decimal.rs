//! Decimal integers with no loop, and no branch on the sign or on the exact length.
//!
//! Other parsers lose most of their time to those two mispredicted branches. Here the length only
//! picks one of a few wide classes, and a [`Shape`] or a mask does the rest.

use super::shape::{self, SHAPES, Shape};
use crate::Number;
use crate::parse::kernel::digits::Digits;
use crate::parse::kernel::digits::portable::{ZEROS, checked_four, eight, non_digits};
use crate::parse::load;
use crate::parse::sign::Sign;

const TEN_TO_16: u64 = 10u64.pow(16);

/// The longest text that [`read`] judges: room for every value of `T` with its minus sign.
pub(super) const fn longest<T: Number>() -> usize {
    match T::LAYOUT.bits {
        ..=16 => 8,
        32 => 12,
        64 => 20,
        _ => 40,
    }
}

/// The value, or `None` if the text is refused or is longer than [`longest`].
#[inline(always)]
pub(super) fn read<T: Number>(text: &[u8]) -> Option<T> {
    // Most bad texts end badly, and a branch this early is cheap to mispredict.
    let last = text.last()?.wrapping_sub(b'0');
    if last > 9 {
        return None;
    }
    let length = text.len();
    if length == 1 {
        return Some(T::from_raw_bits(last.into()));
    }
    let sign = Sign::of(*text.first()?, T::LAYOUT.is_signed());
    if (4..=longest::<T>().min(shape::LONGEST)).contains(&length) {
        narrow(up_to_16::<T>(text, &SHAPES[length][sign as usize])?)
    } else if length < 4 {
        narrow(two_or_three::<T>(text, &SHAPES[length][sign as usize])?)
    } else if length > longest::<T>() {
        None
    } else {
        let magnitude = match length {
            _ if T::LAYOUT.bits == 64 => up_to_20(text, sign)?.into(),
            ..=32 => up_to_32(text, sign)?,
            _ => up_to_40(text, sign)?,
        };
        (magnitude <= T::LAYOUT.max_magnitude(sign.is_minus())).then(|| with_sign(magnitude, sign))
    }
}

#[inline(always)]
pub(super) fn with_sign<T: Number>(magnitude: u128, sign: Sign) -> T {
    let flip = u128::from(sign.is_minus()).wrapping_neg();
    T::from_raw_bits((magnitude ^ flip).wrapping_sub(flip))
}

/// `value` is negative only for a signed `T`.
#[inline(always)]
fn narrow<T: Number>(value: i64) -> Option<T> {
    let raw = if T::LAYOUT.is_signed() { value as u128 } else { (value as u64).into() };
    let narrowed = T::from_raw_bits(raw);
    (narrowed.to_raw_bits() as i64 == value).then_some(narrowed)
}

#[inline(always)]
fn two_or_three<T: Number>(text: &[u8], shape: &Shape) -> Option<i64> {
    let lane =
        u32::from(*text.first()?) << 8 | u32::from(u16::from_le_bytes(*text.last_chunk()?)) << 16;
    let magnitude = i64::from(checked_four((lane ^ ZEROS as u32) & load::lane(&shape.keep, 0))?);
    Some(if T::LAYOUT.is_signed() { magnitude * i64::from(shape.weights[1]) } else { magnitude })
}

#[inline(always)]
fn up_to_16<T: Number>(text: &[u8], shape: &Shape) -> Option<i64> {
    let [a, b, c, d] = load::lane_starts(text.len());
    let lane = |start: usize| load::lane(text, start);
    // Narrow types skip the lanes that their shapes drop anyway.
    let lanes = match longest::<T>() {
        8 => [lane(a), lane(d), 0, 0],
        12 => [lane(a), lane(b), lane(d), lane(d)],
        _ => [lane(a), lane(b), lane(c), lane(d)],
    };
    let digits = Digits::from_lanes(lanes).keep(&shape.keep);
    if !digits.are_valid() {
        return None;
    }
    let [high, low] = digits.halves(&shape.weights).map(i64::from);
    Some(if longest::<T>() == 8 { high } else { high * shape.high_scale + low })
}

#[inline(always)]
fn up_to_20(text: &[u8], sign: Sign) -> Option<u64> {
    let head_length = text.len() - 16;
    let head = sign.clear_from(u64::from(load::lane(text, 0)) ^ ZEROS) as u32;
    let head = checked_four(head << (32 - 8 * head_length))?;
    let tail = Digits::from_bytes(load::sixteen(text, head_length));
    if !tail.are_valid() {
        return None;
    }
    u64::from(head).checked_mul(TEN_TO_16)?.checked_add(tail.value())
}

#[inline(always)]
fn up_to_32(text: &[u8], sign: Sign) -> Option<u128> {
    let tail_length = text.len() - 16;
    let head = Digits::from_bytes(load::sixteen(text, 0)).keep(load::keep_last(16 - sign.length()));
    let tail =
        Digits::from_bytes(load::sixteen(text, tail_length)).keep(load::keep_last(tail_length));
    let scale = u128::from(*POWERS_OF_TEN.get(tail_length)?);
    head.worst(tail)
        .are_valid()
        .then(|| u128::from(head.value()) * scale + u128::from(tail.value()))
}

#[inline(always)]
fn up_to_40(text: &[u8], sign: Sign) -> Option<u128> {
    let head_length = text.len() - 32;
    let head = sign.clear_from(load::word(text, 0) ^ ZEROS) << (64 - 8 * head_length);
    let middle = Digits::from_bytes(load::sixteen(text, head_length));
    let tail = Digits::from_bytes(load::sixteen(text, head_length + 16));
    if non_digits(head) != 0 || !middle.worst(tail).are_valid() {
        return None;
    }
    const HEAD_SCALE: u128 = 10u128.pow(32);
    let head = u128::from(eight(head));
    if head > u128::MAX / HEAD_SCALE {
        return None;
    }
    let rest = u128::from(middle.value()) * u128::from(TEN_TO_16) + u128::from(tail.value());
    (head * HEAD_SCALE).checked_add(rest)
}

static POWERS_OF_TEN: [u64; 17] = {
    let mut powers = [1; 17];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};
