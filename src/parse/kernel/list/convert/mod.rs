//! The second pass: eight fields a step, one to a 32-bit lane.
//!
//! The fields are cut into [`digits`], from which come [`integers`] or [`floats`]. That takes
//! digits, a leading minus and one point. A group with anything else is *in doubt*, and is parsed
//! again a field at a time.
//!
//! No closure calls a vector operation, for it would not inherit the CPU's features.

#![allow(unsafe_code)]

mod digits;
mod floats;
mod integers;
mod lanes;

use alloc::vec::Vec;

use super::index::{Fields, GROUP, MOST_GROUPS};
use super::{Converted, portable};
use crate::Number;
use Style::{Packed, Signed, Unsigned};
use digits::Digits;
pub(super) use digits::LIMB;
pub(super) use lanes::{Lanes, Vectors};

/// How far ahead the output is fetched into the cache, in bytes.
const PREFETCH_DISTANCE: usize = 2048;

/// The columns that hold every value of `T` in its usual notation, as far as 64 bits go.
const fn most_columns<T: Number>() -> u32 {
    match T::LAYOUT.bits {
        _ if T::LAYOUT.is_float() => 6,
        8 => 1,
        16 => 2,
        32 => 3,
        _ => 5,
    }
}

#[inline(always)]
pub(super) fn convert<T: Number>(
    cpu: impl Vectors,
    fields: Fields<'_>,
    out: &mut Vec<T>,
) -> Converted {
    let (longest, style) = survey::<T>(cpu, fields);
    let (before, mut doubts) = (out.len(), [0; MOST_GROUPS]);
    let doubts = &mut doubts[..fields.len() / GROUP];
    let most = const { most_columns::<T>() };
    let is_sure = match (longest.div_ceil(4), style) {
        (1, Packed) => append::<T, 1>(cpu, Packed, fields, out, doubts),
        (1, Unsigned) => append::<T, 1>(cpu, Unsigned, fields, out, doubts),
        (1, Signed) => append::<T, 1>(cpu, Signed, fields, out, doubts),
        (2, Unsigned) if most >= 2 => append::<T, 2>(cpu, Unsigned, fields, out, doubts),
        (2, _) if most >= 2 => append::<T, 2>(cpu, Signed, fields, out, doubts),
        (3, _) if most >= 3 => append::<T, 3>(cpu, Signed, fields, out, doubts),
        (4, _) if most >= 4 => append::<T, 4>(cpu, Signed, fields, out, doubts),
        (5, _) if most >= 5 => append::<T, 5>(cpu, Signed, fields, out, doubts),
        (6, _) if most >= 6 => append::<T, 6>(cpu, Signed, fields, out, doubts),
        _ => return portable::convert(fields, out),
    };
    let mended = if is_sure { 0 } else { mend(fields, doubts, out, before) };
    Converted { count: out.len() - before, mended }
}

/// Shortcuts for short integers. They change only the speed: a field that defies one is in doubt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// No minus, and four fields in every 16 bytes, which one load can fetch.
    Packed,
    /// No minus.
    Unsigned,
    /// A minus wherever the type allows it.
    Signed,
}

/// The length of the longest field, and the style that suits them all.
#[inline(always)]
fn survey<T: Number>(cpu: impl Vectors, fields: Fields<'_>) -> (u32, Style) {
    let (mut longest, mut total) = (cpu.splat(0), cpu.splat(0));
    for group in fields.groups() {
        let lengths = cpu.lengths(group);
        (longest, total) = (longest.max(lengths), total.add(lengths));
    }
    let longest = longest.to_array().into_iter().fold(0, u32::max);
    let gaps = fields.text().len() - total.to_array().into_iter().sum::<u32>() as usize;

    let is_short_integer = !T::LAYOUT.is_float() && longest <= 8;
    // Looking for a minus costs less than handling one. Packing bears a rare gap of two bytes.
    let style = if !is_short_integer || T::LAYOUT.is_signed() && has_minus(fields.text()) {
        Signed
    } else if longest <= 3 && gaps <= fields.len() + fields.len() / 64 {
        Packed
    } else {
        Unsigned
    };
    (longest, style)
}

#[inline(always)]
fn has_minus(text: &[u8]) -> bool {
    // Without an early exit from each run, the compiler uses vectors.
    for run in text.chunks(1024) {
        if run.iter().fold(false, |any, &byte| any | (byte == b'-')) {
            return true;
        }
    }
    false
}

/// Parses the doubtful groups a field at a time, cuts `out` off at a bad one, and counts the others.
#[inline(never)]
fn mend<T: Number>(fields: Fields<'_>, doubts: &[u32], out: &mut Vec<T>, before: usize) -> usize {
    let doubtful = (0..doubts.len()).filter(|&group| doubts[group] != 0);
    let mut mended = 0;
    for index in doubtful.flat_map(|group| group * GROUP..(group + 1) * GROUP) {
        let Ok(value) = crate::parse(fields.get(index)) else {
            out.truncate(before + index);
            break;
        };
        out[before + index] = value;
        mended += 1;
    }
    mended
}

/// Appends a value for every field of every group, with no branch on what they hold.
///
/// A group's values are right if its entry in `doubts` is zero. Returns whether all are.
#[inline(always)]
fn append<T: Number, const COLUMNS: usize>(
    cpu: impl Vectors,
    style: Style,
    fields: Fields<'_>,
    out: &mut Vec<T>,
    doubts: &mut [u32],
) -> bool {
    out.reserve(fields.len());
    let Some(last) = (fields.len() / GROUP).checked_sub(1) else { return true };
    let slots = &mut out.spare_capacity_mut().as_chunks_mut::<GROUP>().0[..=last];
    let doubts = &mut doubts[..=last];

    // Each step loads the next group, so that the CPU has work while it waits for those bytes.
    let mut digits = Digits::<_, COLUMNS>::of::<T>(cpu, style, fields.group(0));
    let mut any_doubt = 0;
    for index in 0..last + 1 {
        let later = slots.as_ptr().wrapping_add(index).wrapping_byte_add(PREFETCH_DISTANCE);
        cpu.prefetch(later.cast());
        let next = Digits::of::<T>(cpu, style, fields.group(last.min(index + 1)));
        let (values, doubt) =
            if T::LAYOUT.is_float() { floats::convert(digits) } else { integers::convert(digits) };
        (doubts[index], digits) = (doubt, next);
        // SAFETY: `MaybeUninit<T>` has the layout of `T`.
        unsafe { slots[index].as_mut_ptr().cast::<[T; GROUP]>().write(values) };
        any_doubt |= doubt;
    }
    // SAFETY: that many spare slots have just been written.
    unsafe { out.set_len(out.len() + (last + 1) * GROUP) };
    any_doubt == 0
}
