//! Reads the everyday shapes of a written number, with marks known only at run time.
//!
//! It takes up to 16 bytes: an optional `-`, ASCII digits that are ungrouped or in threes with no
//! leading zero, and perhaps a decimal mark with one to three digits after it. It declines all
//! else, valid or not. `portable::read` defines the result.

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
pub(crate) use neon::read;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use sse2::read;

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
pub(crate) use portable::read;

const MAX_LENGTH: usize = 16;
const MAX_PLACES: usize = 3;

/// The slots of a vector in which to look for a text's sign, its first group mark and its decimal
/// mark: the first five bytes of the text and its last four.
const SIGN_SLOT: u16 = 0x0001;
const GROUP_SLOTS: u16 = 0x001E;
const DECIMAL_SLOTS: u16 = 0x7000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(16))]
struct Aligned<T>(T);

/// A format's marks, ready for comparing with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    /// The mark to look for in each slot.
    probe: Aligned<[u8; MAX_LENGTH]>,
    group: Aligned<[u8; MAX_LENGTH]>,
    /// The slots whose mark exists and is one byte. No byte could stand for "none", since any byte
    /// may turn up in a text.
    probed_slots: u16,
}

impl Marks {
    pub(crate) const fn new(decimal: char, group: Option<char>) -> Marks {
        let (g, group_slots) = match group {
            Some(mark) if mark.is_ascii() => (mark as u8, GROUP_SLOTS),
            _ => (0, 0),
        };
        let (d, decimal_slots) =
            if decimal.is_ascii() { (decimal as u8, DECIMAL_SLOTS) } else { (0, 0) };
        Marks {
            probe: Aligned([b'-', g, g, g, g, 0, 0, 0, 0, 0, 0, 0, d, d, d, 0]),
            group: Aligned([g; MAX_LENGTH]),
            probed_slots: SIGN_SLOT | group_slots | decimal_slots,
        }
    }
}

/// A number that the kernel took. Once inlined, only the fields that are used cost anything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Short {
    /// All its digits as one integer, with its sign.
    pub(crate) digits: i64,
    pub(crate) places: u8,
    /// Also for "-0".
    pub(crate) negative: bool,
    /// Correctly rounded, except by x87: with decimal places there are 15 digits at most, so only the
    /// division rounds, and without them only the conversion does.
    pub(crate) float: f64,
}

impl Short {
    pub(crate) fn negated(self) -> Short {
        Short { digits: -self.digits, negative: !self.negative, float: -self.float, ..self }
    }
}

/// ±10^`places`, by which the digits' magnitude becomes the number.
const fn divisor(negative: bool, places: usize) -> f64 {
    let power = 10i32.pow(places as u32);
    (if negative { -power } else { power }) as f64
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
                            changed[0] = b'-';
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
                let expected = portable::read(text, &marks);
                assert_eq!(read(text, &marks), expected, "{}", text.escape_ascii());
                taken += usize::from(expected.is_some());
            });
            assert!(taken > 500, "only {taken} texts were taken");
        }
    }
}
