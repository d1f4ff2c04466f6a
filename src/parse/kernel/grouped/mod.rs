//! Reads the everyday shapes of a written number, with marks known only at run time.
//!
//! It takes an optional `-` and then up to 16 bytes: ASCII digits, either ungrouped or in threes
//! with no leading zero, and perhaps a decimal mark with digits on both sides. It declines all
//! else, valid or not. [`portable::magnitude`] defines the result.

#[cfg(any(
    test,
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    ))
))]
mod portable;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
))]
mod shapes;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use neon::magnitude;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use sse2::magnitude;

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
use portable::magnitude;

const MAX_LENGTH: usize = 16;

/// A format's marks, ready for comparing with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    decimal: [u8; MAX_LENGTH],
    group: [u8; MAX_LENGTH],
    /// Ones in the low half if the decimal mark is one byte, in the high half if the group mark is.
    /// No byte could stand for "none", since any byte may turn up in a text.
    usable: u32,
}

impl Marks {
    pub(crate) const fn new(decimal: char, group: Option<char>) -> Marks {
        let (group, group_usable) = match group {
            Some(mark) if mark.is_ascii() => (mark as u8, 0xFFFF_0000),
            _ => (0, 0),
        };
        Marks {
            decimal: [decimal as u8; MAX_LENGTH],
            group: [group; MAX_LENGTH],
            usable: group_usable | if decimal.is_ascii() { 0xFFFF } else { 0 },
        }
    }
}

/// The number `mantissa` ÷ 10^`places`, with a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Short {
    pub(crate) negative: bool,
    pub(crate) mantissa: u64,
    pub(crate) places: u8,
}

#[inline(always)]
pub(crate) fn read(text: &[u8], marks: &Marks) -> Option<Short> {
    let negative = *text.first()? == b'-';
    let (mantissa, places) = magnitude(&text[usize::from(negative)..], marks)?;
    Some(Short { negative, mantissa, places })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every shape has at most one decimal mark and has its group marks four bytes apart.
    fn shapes_and_near_misses(mut check: impl FnMut(&[u8])) {
        for length in 0..=MAX_LENGTH + 1 {
            for decimal_at in 0..=length {
                for grouped in [false, true] {
                    let mut text = *b"98765432198765432";
                    for (at, byte) in text.iter_mut().enumerate() {
                        if at == decimal_at {
                            *byte = b',';
                        } else if grouped && at < decimal_at && (decimal_at - at) % 4 == 0 {
                            *byte = b'.';
                        }
                    }
                    for at in 0..length.max(1) {
                        for byte in *b"019/:,.-\0\x6B\xB0\xFF" {
                            let mut changed = text;
                            changed[at] = byte;
                            check(&changed[..length]);
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn agrees_with_the_portable_twin() {
        for (decimal, group) in
            [(',', Some('.')), ('.', Some(',')), (',', None), ('\u{66B}', Some('.'))]
        {
            let (marks, mut taken) = (Marks::new(decimal, group), 0);
            shapes_and_near_misses(|text| {
                let expected = portable::magnitude(text, &marks);
                assert_eq!(magnitude(text, &marks), expected, "{}", text.escape_ascii());
                taken += usize::from(expected.is_some());
            });
            assert!(taken > 500, "only {taken} texts were taken");
        }
    }
}
