//! Sixteen bytes of text at a time: are they digits, and what are they worth?
//!
//! Every instruction set gives the same type, `Digits`. It holds four lanes of four bytes, first
//! byte first, each byte xor `'0'`, so that exactly the digits become 0 to 9. Here is "-123456",
//! loaded as overlapping lanes:
//!
//! ```text
//! from_lanes    - 1 2 3   3 4 5 6   3 4 5 6   3 4 5 6
//! keep          0 1 2 0   0 0 0 0   3 4 5 6   0 0 0 0    the mask drops the sign and the repeats
//! are_valid     true: no byte is above 9
//! halves          120        0       3456        0       each lane as a number,
//!               × -1000   × -1      × -1      × -1       weighted,
//!                    -120000             -3456           and summed in pairs
//! ```
//!
//! Loads take arrays, so that safe code decides what is read. The one exception is `five_lanes`.

pub(crate) mod portable;
#[cfg(test)]
mod tests;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use sse2::{Digits, five_lanes};

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(crate) use neon::Digits;

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
pub(crate) use portable::Digits;

/// The weights that make each half a number of eight digits.
pub(crate) const EIGHTS: [i16; 8] = [10_000, 1, 10_000, 1, 10_000, 1, 10_000, 1];

impl Digits {
    /// The sixteen digits as one number; meaningless unless they are valid.
    #[inline(always)]
    pub(crate) fn value(self) -> u64 {
        let [high, low] = self.halves(EIGHTS);
        u64::from(high as u32) * 100_000_000 + u64::from(low as u32)
    }
}

/// A text of 4 to 20 bytes as four lanes, and a fifth in the first lane of another vector.
#[inline(always)]
#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
pub(crate) fn checked_five_lanes(text: &[u8]) -> Option<(Digits, Digits)> {
    if !(4..=20).contains(&text.len()) {
        return None;
    }
    let [a, b, c, d, e] =
        portable::five_lane_starts(text.len()).map(|start| crate::parse::load::lane(text, start));
    Some((
        Digits::from_lanes([a, b, c, d]),
        Digits::from_values([u64::from(e ^ portable::ZEROS as u32), 0]),
    ))
}
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub(crate) use checked_five_lanes as five_lanes;

/// Whether every byte is a digit. Made for long text.
pub(crate) fn all_digits(text: &[u8]) -> bool {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if text.len() >= avx2::WORTHWHILE_BYTES
        && let Some(cpu) = crate::cpu::Avx2::detect()
    {
        return avx2::all_digits(cpu, text);
    }
    all_digits_by_sixteen(text)
}

fn all_digits_by_sixteen(text: &[u8]) -> bool {
    let Some(last) = text.last_chunk() else {
        return text.iter().all(u8::is_ascii_digit);
    };
    let last = Digits::from_bytes(last);
    let are_valid = |chunks: &[[u8; 16]]| {
        chunks.iter().map(Digits::from_bytes).fold(last, Digits::worst).are_valid()
    };
    let (blocks, rest) = text.as_chunks().0.as_chunks::<4>();
    blocks.iter().all(|block| are_valid(block)) && are_valid(rest)
}
