//! What the second pass needs of an instruction set.

use super::super::index::{GROUP, Group};
use super::LIMB;

/// Makes vectors. Holding one proves that the CPU runs them.
pub(in super::super) trait Vectors: Copy {
    type Lanes: Lanes;

    fn splat(self, value: u32) -> Self::Lanes;

    #[inline(always)]
    fn splat_byte(self, byte: u8) -> Self::Lanes {
        self.splat(u32::from_ne_bytes([byte; 4]))
    }

    fn lengths(self, group: Group<'_>) -> Self::Lanes;

    /// The bytes before each field's end, four to a column, the last bytes first. At most 8 columns.
    fn columns<const COUNT: usize>(self, group: Group<'_>) -> [Self::Lanes; COUNT];

    /// Column 0, with zeros for what is not in the last 16 bytes of each four fields.
    fn packed_column(self, group: Group<'_>) -> Self::Lanes;

    /// Hints that this address, which need not be valid, will soon be used.
    #[inline(always)]
    fn prefetch(self, _address: *const u8) {}
}

/// Eight 32-bit lanes. Arithmetic wraps, and a comparison gives all ones or all zeros.
pub(in super::super) trait Lanes: Copy {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// Unsigned.
    fn max(self, other: Self) -> Self;
    fn equal(self, other: Self) -> Self;
    /// Signed.
    fn greater(self, other: Self) -> Self;
    /// For fewer than 32 bits.
    fn shift_left(self, bits: Self) -> Self;
    /// Zero for 32 bits or more, unsigned.
    fn shift_right(self, bits: Self) -> Self;

    fn bytes_equal(self, other: Self) -> Self;
    /// Signed.
    fn bytes_greater(self, other: Self) -> Self;
    /// Unsigned.
    fn bytes_max(self, other: Self) -> Self;
    /// Zero if every byte of every lane is at most 9.
    fn bytes_over_nine(self) -> u32;
    /// `self` is a mask of whole bytes.
    fn select(self, if_set: Self, if_clear: Self) -> Self;
    /// Copies each lane's lowest byte into its other three.
    fn repeat_low_byte(self) -> Self;

    /// Reads each lane's bytes as decimal digits, the lowest byte first.
    fn four_digits(self) -> Self;
    /// The table's entry for each lane's lowest three bits.
    fn look_up(self, table: &[u32; 8]) -> Self;
    fn to_array(self) -> [u32; GROUP];

    /// Each lane's three limbs as one number, modulo 2⁶⁴.
    #[inline(always)]
    fn join([low, middle, high]: [Self; 3]) -> [u64; GROUP] {
        let (low, middle, high) = (low.to_array(), middle.to_array(), high.to_array());
        let mut numbers = [0; GROUP];
        for (lane, number) in numbers.iter_mut().enumerate() {
            let upper = u64::from(high[lane]) * LIMB + u64::from(middle[lane]);
            *number = upper.wrapping_mul(LIMB).wrapping_add(low[lane].into());
        }
        numbers
    }
}
