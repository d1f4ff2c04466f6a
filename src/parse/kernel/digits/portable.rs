//! Digits a word at a time, in safe code. This defines what the vector kernels return.
//!
//! A word holds its first byte lowest. Multiplying by `10 << 8 | 1` adds ten times each byte to the
//! next, so `1 2 3 4` becomes `_ 12 _ 34`; the same with 100 and 16 bits gives 1234.

/// Eight `'0'`s. Text xor this has the digits' values in its bytes.
pub(crate) const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
pub(crate) const POINT: u8 = b'.' ^ b'0';
pub(crate) const HIGH_BITS: u64 = u64::from_le_bytes([0x80; 8]);
/// Added to a byte, carries into its high bit from 10 up.
pub(crate) const ABOVE_NINE: u64 = u64::from_le_bytes([0x80 - 10; 8]);

/// Zero if no byte is above 9. Otherwise its lowest set bit lies in the first such byte.
#[inline(always)]
pub(crate) fn non_digits(word: u64) -> u64 {
    (word.wrapping_add(ABOVE_NINE) | word) & HIGH_BITS
}

/// The value of four digits, or `None` if a byte is above 9.
#[inline(always)]
pub(crate) fn checked_four(lane: u32) -> Option<u32> {
    let valid = (lane.wrapping_add(ABOVE_NINE as u32) | lane) & HIGH_BITS as u32 == 0;
    let pairs = (lane.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF;
    valid.then_some(pairs.wrapping_mul(100 << 16 | 1) >> 16)
}

/// The value of eight digits.
#[inline(always)]
pub(crate) fn eight(word: u64) -> u32 {
    (fours(word).wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}

/// The value of each half's four digits, in that half.
#[inline(always)]
fn fours(word: u64) -> u64 {
    let pairs = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF
}

/// Where five lanes start that cover a text of 4 to 20 bytes. The fifth is its end.
#[inline(always)]
pub(crate) const fn five_lane_starts(length: usize) -> [usize; 5] {
    let (step, last) = ((length - 2) / 4, length - 4);
    [0, step, 2 * step, last - step, last]
}

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only tests use the twin where a vector kernel stands in")]
pub(crate) struct Digits([u64; 2]);

#[allow(dead_code, reason = "only tests use the twin where a vector kernel stands in")]
impl Digits {
    /// From four little-endian loads of text.
    #[inline(always)]
    pub(crate) fn from_lanes(lanes: [u32; 4]) -> Digits {
        let [a, b, c, d] = lanes.map(u64::from);
        Digits([(a | b << 32) ^ ZEROS, (c | d << 32) ^ ZEROS])
    }

    #[inline(always)]
    pub(crate) fn from_bytes(text: &[u8; 16]) -> Digits {
        Digits(words(text).map(|word| word ^ ZEROS))
    }

    /// From words that are already xor [`ZEROS`].
    #[inline(always)]
    pub(crate) fn from_values(words: [u64; 2]) -> Digits {
        Digits(words)
    }

    /// Turns the bytes where `mask` is 0 into zeros, and keeps those where it is 255.
    #[inline(always)]
    pub(crate) fn keep(self, mask: [u8; 16]) -> Digits {
        let mask = words(&mask);
        Digits([self.0[0] & mask[0], self.0[1] & mask[1]])
    }

    /// Like `keep`, with the bytes of `other` for zeros.
    #[inline(always)]
    pub(crate) fn keep_or(self, mask: [u8; 16], other: Digits) -> Digits {
        let mask = words(&mask);
        Digits([0, 1].map(|half| self.0[half] & mask[half] | other.0[half] & !mask[half]))
    }

    /// Something that is valid exactly if both are.
    #[inline(always)]
    pub(crate) fn worst(self, other: Digits) -> Digits {
        Digits([self.0[0] | non_digits(other.0[0]), self.0[1] | non_digits(other.0[1])])
    }

    #[inline(always)]
    pub(crate) fn are_valid(self) -> bool {
        non_digits(self.0[0]) | non_digits(self.0[1]) == 0
    }

    /// The place of the first decimal point, or `limit` if that is less. `limit` is at most 16.
    #[inline(always)]
    pub(crate) fn first_point(self, limit: usize) -> usize {
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        // Subtracting one borrows first in the first byte that is zero.
        let [first, second] = self
            .0
            .map(|word| word ^ (ONES * u64::from(POINT)))
            .map(|word| word.wrapping_sub(ONES) & !word & HIGH_BITS);
        let points = u128::from(first) | u128::from(second) << 64;
        limit.min(points.trailing_zeros() as usize / 8)
    }

    /// The first four digits as a number; meaningless unless valid.
    #[inline(always)]
    pub(crate) fn first_lane(self) -> u32 {
        fours(self.0[0]) as u32
    }

    /// The weighted sum of all four lanes, the third times ten; meaningless unless valid.
    ///
    /// The third lane must be below 1,000, and the sum must fit an `i32`.
    #[inline(always)]
    pub(crate) fn around_point(self, weights: &[i16; 4]) -> f64 {
        let [first, second] = self.0.map(fours);
        let lanes = [first as u32, (first >> 32) as u32, 10 * second as u32, (second >> 32) as u32];
        let terms = lanes
            .iter()
            .zip(weights)
            .map(|(&lane, &weight)| (lane as i32).wrapping_mul(weight.into()));
        terms.fold(0, i32::wrapping_add).into()
    }

    /// The weighted sum of the first two lanes, and of the last two; meaningless unless valid.
    ///
    /// The last four weights are unused. They make a table row a whole vector, which saves a load.
    #[inline(always)]
    pub(crate) fn halves(self, weights: [i16; 8]) -> [i32; 2] {
        let weigh = |word: u64, first: i16, second: i16| {
            let lanes = fours(word);
            (lanes as i32 * i32::from(first)).wrapping_add((lanes >> 32) as i32 * i32::from(second))
        };
        [weigh(self.0[0], weights[0], weights[1]), weigh(self.0[1], weights[2], weights[3])]
    }
}

#[inline(always)]
fn words(bytes: &[u8; 16]) -> [u64; 2] {
    let both = u128::from_le_bytes(*bytes);
    [both as u64, (both >> 64) as u64]
}
