//! Decimal integers with no loop, and no branch on the sign or on the exact length.
//!
//! Other parsers lose most of their time to those two mispredicted branches. Here the length only
//! picks one of a few wide classes, and a [`Shape`] or a mask does the rest. The order of the tests
//! is measured: each class that is split off costs a misprediction per text in it, on mixed input.

use super::shape::Shape;
use crate::Number;
use crate::cpu::rarely;
use crate::parse::digits::POWERS_OF_TEN;
use crate::parse::kernel::digits::portable::{ZEROS, eight, non_digits};
use crate::parse::kernel::digits::{Digits, five_lanes};
use crate::parse::load;
use crate::parse::sign::Sign;

/// Why [`read`] gave no value.
pub(super) enum Miss {
    Refused,
    /// Not judged: the text is overlong, or unsigned with a plus sign.
    Unusual,
}

#[inline(always)]
pub(super) fn read<T: Number>(text: &[u8]) -> Result<T, Miss> {
    let (bits, length) = (T::LAYOUT.bits, text.len());
    let value = if bits == 64 && !T::LAYOUT.is_signed() && (4..=20).contains(&length) {
        up_to_20(text)
    } else if let [only] = text {
        only.is_ascii_digit().then(|| T::from_raw_bits((only - b'0').into()))
    } else if !text.last().is_some_and(u8::is_ascii_digit) {
        // Most bad texts end badly, and a branch this early is cheap to mispredict.
        rarely();
        return Err(Miss::Refused);
    } else {
        match length {
            ..=3 => two_or_three(text),
            ..=8 if bits <= 16 => up_to_12(text),
            ..=12 if bits == 32 => up_to_12(text),
            ..=20 if bits == 64 => up_to_20(text),
            33..=40 if bits == 128 => up_to_40(text),
            19..=32 if bits == 128 => up_to_32(text),
            ..=18 if bits == 128 => up_to_20(text),
            _ => return Err(Miss::Unusual),
        }
    };
    value.ok_or_else(|| {
        rarely();
        // Without the barrier, LLVM keeps the first byte at hand on the paths that succeed, too.
        let has_plus = || core::hint::black_box(text.first()) == Some(&b'+');
        if !T::LAYOUT.is_signed() && has_plus() { Miss::Unusual } else { Miss::Refused }
    })
}

#[inline(always)]
fn sign_of<T: Number>(text: &[u8]) -> Sign {
    match text.first() {
        Some(&first) if T::LAYOUT.is_signed() => Sign::of(first, true),
        _ => Sign::Absent,
    }
}

/// `value` is negative only for a signed `T`.
#[inline(always)]
fn narrow<T: Number>(value: i64) -> Option<T> {
    let raw = if T::LAYOUT.is_signed() { value as u128 } else { (value as u64).into() };
    let narrowed = T::from_raw_bits(raw);
    (narrowed.to_raw_bits() as i64 == value).then_some(narrowed)
}

/// The last byte is known to be a digit.
#[inline(always)]
fn two_or_three<T: Number>(text: &[u8]) -> Option<T> {
    /// For a first byte: its value as a digit, which is 0 for a sign, and the sign's factor.
    static LEADS: [(u8, i8); 256] = {
        let mut leads = [(u8::MAX, 1); 256];
        let mut digit = 0;
        while digit <= 9 {
            leads[(b'0' + digit) as usize].0 = digit;
            digit += 1;
        }
        (leads[b'+' as usize], leads[b'-' as usize]) = ((0, 1), (0, -1));
        leads
    };
    let value = |byte: &u8| u32::from(*byte).wrapping_sub(b'0'.into());
    let first = text.first()?;
    let (lead, factor) = match LEADS[usize::from(*first)] {
        (lead, factor) if T::LAYOUT.is_signed() => (lead.into(), factor.into()),
        _ => (value(first), 1),
    };
    let has_middle = text.len() as u32 - 2;
    let middle = value(text.get(1)?) * has_middle;
    if lead > 9 || middle > 9 {
        return None;
    }
    let magnitude = (lead * (1 + 9 * has_middle) + middle) * 10 + value(text.last()?);
    narrow((magnitude as i32 * factor).into())
}

#[inline(always)]
fn up_to_12<T: Number>(text: &[u8]) -> Option<T> {
    let shape = Shape::of_three_lanes(text.len(), sign_of::<T>(text));
    let (first, last) = (load::lane(text, 0), load::lane(text, text.len() - 4));
    let lanes = [
        first,
        if T::LAYOUT.bits <= 16 { last } else { load::lane(text, 4.min(text.len() - 4)) },
        last,
        last,
    ];
    let digits = Digits::from_lanes(lanes).keep(shape.keep);
    if !digits.are_valid() {
        return None;
    }
    let [high, low] = digits.halves(shape.weights).map(i64::from);
    narrow(if T::LAYOUT.bits <= 16 { high + low } else { high * shape.high_scale + low })
}

/// `None` for a value beyond 64 bits.
#[inline(always)]
fn up_to_20<T: Number>(text: &[u8]) -> Option<T> {
    let shape = Shape::of_five_lanes(text.len(), sign_of::<T>(text));
    let (head, tail) = five_lanes(text)?;
    let head = head.keep(shape.keep);
    let tail = if T::LAYOUT.is_signed() { tail.keep(shape.keep_tail) } else { tail };
    if !head.worst(tail).are_valid() {
        return None;
    }
    let [high, low] = head.halves(shape.weights);
    Some(T::from_raw_bits(if T::LAYOUT.is_signed() {
        let head = i64::from(high) * shape.high_scale + i64::from(low);
        head.checked_mul(shape.tail_scale)?
            .checked_add(i64::from(tail.first_lane()) * i64::from(shape.weights[1]))?
            as u128
    } else {
        let head = u64::from(high as u32) * shape.high_scale as u64 + u64::from(low as u32);
        head.checked_mul(shape.tail_scale as u64)?.checked_add(tail.first_lane().into())?.into()
    }))
}

#[inline(always)]
fn up_to_32<T: Number>(text: &[u8]) -> Option<T> {
    let (sign, tail_length) = (sign_of::<T>(text), text.len() - 16);
    let head = Digits::from_bytes(load::sixteen(text, 0)).keep(load::keep_last(16 - sign.length()));
    let tail =
        Digits::from_bytes(load::sixteen(text, tail_length)).keep(load::keep_last(tail_length));
    let scale = u128::from(*POWERS_OF_TEN.get(tail_length)?);
    head.worst(tail)
        .are_valid()
        .then(|| sign.apply(u128::from(head.value()) * scale + u128::from(tail.value())))
}

#[inline(always)]
fn up_to_40<T: Number>(text: &[u8]) -> Option<T> {
    const MIDDLE_SCALE: u128 = 10u128.pow(16);
    const HEAD_SCALE: u128 = 10u128.pow(32);
    let (sign, head_length) = (sign_of::<T>(text), text.len() - 32);
    let head = sign.clear_from(load::word(text, 0) ^ ZEROS) << (64 - 8 * head_length);
    let middle = Digits::from_bytes(load::sixteen(text, head_length));
    let tail = Digits::from_bytes(load::sixteen(text, head_length + 16));
    if non_digits(head) != 0 || !middle.worst(tail).are_valid() {
        return None;
    }
    let head = Some(u128::from(eight(head))).filter(|&head| head <= u128::MAX / HEAD_SCALE)?;
    let rest = u128::from(middle.value()) * MIDDLE_SCALE + u128::from(tail.value());
    let magnitude = (head * HEAD_SCALE).checked_add(rest)?;
    (magnitude <= T::LAYOUT.max_magnitude(sign.is_minus())).then(|| sign.apply(magnitude))
}
