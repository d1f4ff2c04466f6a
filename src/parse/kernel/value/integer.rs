//! Decimal integers with no loop, and no branch on the sign or on the exact length.
//!
//! Other parsers lose most of their time to those two mispredicted branches. Here the length only
//! picks one of a few wide classes, and a [`LanePlan`] or a mask does the rest:
//!
//! ```text
//! "-123456789"    - 1 2 3   4 5 6 7   6 7 8 9    lanes that overlap, to stay inside the text
//! kept            0 1 2 3   4 5 0 0   6 7 8 9    each digit once, and no sign
//! weighted           -1234500          -6789     the plan's weights carry the sign
//! scaled          -1234500 × 100 - 6789
//! ```
//!
//! The order of the tests is measured: on mixed input, each class that is split off costs a
//! misprediction for each text in it.

use super::decimal::POWERS_OF_TEN;
use super::digits::Digits;
use super::lane_plan::LanePlan;
use super::load;
use super::sign::Sign;
use super::word::{ZEROS, eight, non_digits};
use crate::number::Number;
use crate::simd::{Window, rarely};
use core::hint::{black_box, select_unpredictable};
use core::num::NonZero;

/// Why [`read`] gave no value.
pub(crate) enum Miss {
    /// The text is no integer of this type.
    Refused,
    /// Not judged: only zero padding could make so long a text fit.
    Overlong,
}

#[inline(always)]
pub(crate) fn read<W: Window, T: Number>(text: &[u8]) -> Result<T, Miss> {
    let (bits, length) = (T::LAYOUT.bits, text.len());
    let value = if bits == 64 && !T::LAYOUT.is_signed() && (4..=20).contains(&length) {
        up_to_20::<W, T>(text)
    } else if let [only] = text {
        only.is_ascii_digit().then(|| T::from_raw_bits((only - b'0').into()))
    } else {
        match length {
            4..=8 if bits <= 16 => up_to_12::<W, T>(text),
            4..=12 if bits == 32 || bits == 64 => up_to_12::<W, T>(text),
            13..=20 if bits == 64 => up_to_20::<W, T>(text),
            2..=3 => two_or_three(text),
            33..=40 if bits == 128 => up_to_40::<W, T>(text),
            19..=32 if bits == 128 => up_to_32::<W, T>(text),
            4..=18 if bits == 128 => up_to_20::<W, T>(text),
            0 => None,
            _ => return Err(Miss::Overlong),
        }
    };
    value.ok_or_else(|| {
        rarely();
        Miss::Refused
    })
}

/// A text that [`read`] finds overlong, if its padding is zeros and its value fits.
#[inline(always)]
pub(crate) fn read_padded<W: Window, T: Number>(text: &[u8]) -> Option<T> {
    let sign = sign_of::<T>(text);
    let digits = text.get(sign.length()..)?;
    sign.checked_apply(match T::LAYOUT.bits {
        ..=16 => up_to_12::<W, u64>(after_zeros::<8>(digits)?)?.into(),
        32 => up_to_12::<W, u64>(after_zeros::<12>(digits)?)?.into(),
        64 => up_to_20::<W, u64>(after_zeros::<20>(digits)?)?.into(),
        _ => up_to_40::<W, u128>(after_zeros::<40>(digits)?)?,
    })
}

/// The last `WIDTH` bytes, if only zeros stand before them and they start with no second sign.
#[inline(always)]
fn after_zeros<const WIDTH: usize>(digits: &[u8]) -> Option<&[u8; WIDTH]> {
    let (padding, rest) = digits.split_last_chunk()?;
    (padding.iter().all(|&byte| byte == b'0') && rest[0].is_ascii_digit()).then_some(rest)
}

/// The number that a text starts with, and its length, if that is below sixteen.
///
/// A caller that walks a text waits for each length, so that comes first, by the shortest way: in
/// general registers, and taking the first byte on trust.
#[inline(always)]
pub(crate) fn prefix<W: Window, T: Number>(text: &[u8]) -> Option<(T, usize)> {
    let sign = Sign::of(*text.first()?, T::LAYOUT.is_signed());
    let [first, second] = load::start(text).map(|word| word ^ ZEROS);
    let (others, first) = (non_digits(first) & !0xFF, sign.clear_from(first));
    let (magnitude, length) = if others != 0 {
        let length = others.trailing_zeros() as usize / 8;
        (eight(first << (64 - 8 * length)).into(), length)
    } else {
        let length = 8 + NonZero::new(non_digits(second))?.trailing_zeros() as usize / 8;
        let digits = Digits(W::from_words([first, second])).keep(load::keep_first(length));
        (digits.value_of_first(length), length)
    };
    if first as u8 > 9 || length == sign.length() {
        return None;
    }
    Some((narrow(sign.apply(magnitude.into()))?, length))
}

#[inline(always)]
fn sign_of<T: Number>(text: &[u8]) -> Sign {
    Sign::at_start(text, T::LAYOUT.is_signed())
}

/// `value` is negative only for a signed `T`.
#[inline(always)]
fn narrow<T: Number>(value: i64) -> Option<T> {
    let raw = if T::LAYOUT.is_signed() { value as u128 } else { (value as u64).into() };
    let narrowed = T::from_raw_bits(raw);
    (narrowed.to_raw_bits() as i64 == value).then_some(narrowed)
}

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
        _ if *first == b'+' => {
            rarely();
            (0, 1)
        }
        _ => (value(first), 1),
    };
    // Of two bytes, the second is also the last.
    let (second, last) = (value(text.get(1)?), value(text.last()?));
    if lead > 9 || second > 9 || last > 9 {
        return None;
    }
    let two = lead * 10 + second;
    let magnitude = select_unpredictable(text.len() == 2, two, two * 10 + last);
    narrow((magnitude as i32 * factor).into())
}

/// Most bad texts end badly, and a branch that waits only for one byte is cheap to mispredict.
#[inline(always)]
fn ends_with_digit(text: &[u8]) -> Option<()> {
    if !text.last()?.is_ascii_digit() {
        rarely();
        return None;
    }
    Some(())
}

#[inline(always)]
fn up_to_12<W: Window, T: Number>(text: &[u8]) -> Option<T> {
    ends_with_digit(text)?;
    let plan = LanePlan::of_three_lanes(text.len(), *text.first()?, T::LAYOUT.is_signed());
    let (first, last) = (load::lane(text, 0), load::lane(text, text.len() - 4));
    let lanes = match T::LAYOUT.bits {
        // Of at most eight bytes, the second lane is the third too, and keeps nothing.
        ..=16 => [first, 0, last, 0],
        _ => [first, load::lane_up_to(text, 8)?, last, 0],
    };
    let digits = Digits::<W>::from_lanes(lanes).keep(plan.keep);
    if !digits.are_valid() {
        return None;
    }
    let [high, low] = digits.halves(plan.weights).map(i64::from);
    narrow(if T::LAYOUT.bits <= 16 { high + low } else { high * plan.high_scale + low })
}

/// `None` for a value beyond 64 bits.
#[inline(always)]
fn up_to_20<W: Window, T: Number>(text: &[u8]) -> Option<T> {
    ends_with_digit(text)?;
    let sign = if T::LAYOUT.is_signed() { sign_of::<T>(text) } else { Sign::Absent };
    let plan = LanePlan::of_five_lanes(text.len(), sign);
    let [a, b, c, d, e] = load::five_lanes(text);
    let mut head = Digits::<W>::from_lanes([a, b, c, d]).keep(plan.keep);
    let mut tail = Digits(W::from_first_lane(e) ^ W::from_lanes([ZEROS as u32, 0, 0, 0]));
    if T::LAYOUT.is_signed() {
        tail = tail.keep(plan.keep_tail);
    }
    if !head.worst(tail).are_valid() {
        // An unsigned number seldom has a plus, which changes only the masks.
        rarely();
        // Without the barrier, LLVM keeps the first byte at hand on the path that succeeds, too.
        let has_plus = !T::LAYOUT.is_signed() && black_box(text.first()) == Some(&b'+');
        let with_plus = LanePlan::of_five_lanes(text.len(), Sign::Plus);
        (head, tail) = (head.keep(with_plus.keep), tail.keep(with_plus.keep_tail));
        if !has_plus || !head.worst(tail).are_valid() {
            return None;
        }
    }
    let tail = tail.0.sum_digits().first_lane();
    let [high, low] = head.halves(plan.weights);
    Some(T::from_raw_bits(if T::LAYOUT.is_signed() {
        let head = i64::from(high) * plan.high_scale + i64::from(low);
        head.checked_mul(plan.tail_scale)?
            .checked_add(i64::from(tail) * i64::from(plan.weights[1]))? as u128
    } else {
        let head = u64::from(high as u32) * plan.high_scale as u64 + u64::from(low as u32);
        head.checked_mul(plan.tail_scale as u64)?.checked_add(tail.into())?.into()
    }))
}

#[inline(always)]
fn up_to_32<W: Window, T: Number>(text: &[u8]) -> Option<T> {
    let (sign, tail_length) = (sign_of::<T>(text), text.len() - 16);
    let head =
        Digits::<W>::from_bytes(load::sixteen(text, 0)).keep(load::keep_last(16 - sign.length()));
    let tail = Digits::<W>::from_bytes(load::sixteen(text, tail_length))
        .keep(load::keep_last(tail_length));
    let scale = u128::from(*POWERS_OF_TEN.get(tail_length)?);
    head.worst(tail)
        .are_valid()
        .then(|| sign.apply(u128::from(head.value()) * scale + u128::from(tail.value())))
}

#[inline(always)]
fn up_to_40<W: Window, T: Number>(text: &[u8]) -> Option<T> {
    const MIDDLE_SCALE: u128 = 10u128.pow(16);
    const HEAD_SCALE: u128 = 10u128.pow(32);
    let (sign, head_length) = (sign_of::<T>(text), text.len() - 32);
    let mut head = load::word(text, 0) ^ ZEROS;
    if T::LAYOUT.is_signed() {
        head = sign.clear_from(head);
    } else if sign == Sign::Plus {
        // The barrier keeps this a branch, which costs an unsigned number less than the mask.
        rarely();
        head = black_box(sign.clear_from(head));
    }
    let head = head << (64 - 8 * head_length);
    let middle = Digits::<W>::from_bytes(load::sixteen(text, head_length));
    let tail = Digits::<W>::from_bytes(load::sixteen(text, head_length + 16));
    if non_digits(head) != 0 || !middle.worst(tail).are_valid() {
        return None;
    }
    let head = Some(u128::from(eight(head))).filter(|&head| head <= u128::MAX / HEAD_SCALE)?;
    let rest = u128::from(middle.value()) * MIDDLE_SCALE + u128::from(tail.value());
    let magnitude = (head * HEAD_SCALE).checked_add(rest)?;
    sign.checked_apply(magnitude)
}
