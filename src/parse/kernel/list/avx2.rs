//! Lists with AVX2.
//!
//! For `"12 345\n"`, two shuffles and comparisons give the white space `0b100_0100`. The edges
//! `0b100_1101` pick the row `0, 2, 3, 6` of a table, which one store appends to the index. Later,
//! 16-byte loads that end at offsets 2 and 6 put `"··12"` and `" 345"` into lanes of column 0, and
//! `vpmaddubsw` and `vpmaddwd` make 12 and 345 of their digits.

#![allow(unsafe_code)]

use alloc::vec::Vec;
use core::arch::x86_64::*;
use core::{mem::transmute, ptr::read_volatile};

use super::Converted;
use super::convert::{self, LIMB, Lanes, Vectors};
use super::index::{self, BLOCK, CHUNK, Edges, Fields, GROUP, Group, LOOK_BACK, Masks, Span};
use super::portable::SET_BITS;
use crate::Number;
use crate::cpu::Avx2;
use crate::parse::list::Syntax;

pub(super) fn index<'a>(
    cpu: Avx2,
    syntax: Syntax,
    text: &'a [u8],
    edges: &'a mut Edges,
) -> Fields<'a> {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn run<'a>(cpu: Avx2, syntax: Syntax, text: &'a [u8], edges: &'a mut Edges) -> Fields<'a> {
        index::find(cpu, syntax, text, edges)
    }
    // SAFETY: `cpu` proves these features.
    unsafe { run(cpu, syntax, text, edges) }
}

#[inline]
pub(super) fn convert<T: Number>(cpu: Avx2, fields: Fields<'_>, out: &mut Vec<T>) -> Converted {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn run<T: Number>(cpu: Avx2, fields: Fields<'_>, out: &mut Vec<T>) -> Converted {
        convert::convert(cpu, fields, out)
    }
    // SAFETY: `cpu` proves these features.
    unsafe { run(cpu, fields, out) }
}

impl Avx2 {
    #[inline(always)]
    fn halves(self, block: &[u8; BLOCK]) -> [Vector; 2] {
        // SAFETY: both types are 64 bytes of plain data.
        unsafe { transmute(*block) }
    }

    #[inline(always)]
    fn mask(self, low: Vector, high: Vector) -> u64 {
        // SAFETY: `self` proves AVX2.
        let (low, high) = unsafe { (_mm256_movemask_epi8(low.0), _mm256_movemask_epi8(high.0)) };
        u64::from(low as u32) | u64::from(high as u32) << 32
    }

    /// The bytes that are in the set: each looks up the one member that it could be.
    #[inline(always)]
    fn members(self, block: &[u8; BLOCK], set: [u8; 16]) -> u64 {
        // SAFETY: both types are 32 bytes of plain data.
        let set: Vector = unsafe { transmute([set; 2]) };
        let [low, high] = self.halves(block);
        self.mask(set.shuffle(low).bytes_equal(low), set.shuffle(high).bytes_equal(high))
    }
}

/// Sets out ASCII bytes by their low four bits, which must differ.
const fn by_low_bits(mut members: &[u8]) -> [u8; 16] {
    let mut set = [0x80; 16];
    while let [member, rest @ ..] = members {
        set[(*member % 16) as usize] = *member;
        members = rest;
    }
    set
}

impl Masks for Avx2 {
    #[inline(always)]
    fn equal(self, block: &[u8; BLOCK], byte: u8) -> u64 {
        let ([low, high], wanted) = (self.halves(block), self.splat_byte(byte));
        self.mask(low.bytes_equal(wanted), high.bytes_equal(wanted))
    }

    #[inline(always)]
    fn line_ends(self, block: &[u8; BLOCK]) -> u64 {
        self.members(block, const { by_low_bits(b"\n\r") })
    }

    #[inline(always)]
    fn white_space(self, block: &[u8; BLOCK]) -> u64 {
        self.members(block, const { by_low_bits(b" \t\n\x0C\r") })
    }

    #[inline(always)]
    fn write_offsets(self, masks: &[u64], upcoming: &[u8], out: &mut [u16; CHUNK]) -> usize {
        // SAFETY: `self` proves AVX2. A store of eight offsets starts
        // after at most eight for each earlier byte, and `out` has eight for each byte of masks.
        unsafe {
            let (mut found, mut base) = (0, _mm_set1_epi16(LOOK_BACK as i16));
            for (block, mask) in masks[..masks.len().min(CHUNK / BLOCK)].iter().enumerate() {
                self.prefetch(upcoming.as_ptr().wrapping_add(block * BLOCK));
                for half in transmute::<&u64, &[[u8; 4]; 2]>(mask) {
                    for (byte, table) in half.iter().zip(&SET_BITS) {
                        // Volatile, for a load takes fewer instructions than a shift and a mask.
                        let byte = usize::from(read_volatile(byte));
                        let offsets = _mm_cvtepu8_epi16(_mm_loadu_si64(table[byte].as_ptr()));
                        _mm_storeu_si128(
                            out.as_mut_ptr().add(found).cast(),
                            _mm_add_epi16(offsets, base),
                        );
                        found += byte.count_ones() as usize;
                    }
                    base = _mm_add_epi16(base, _mm_set1_epi16(32));
                }
            }
            found
        }
    }
}

impl Vectors for Avx2 {
    type Lanes = Vector;

    #[inline(always)]
    fn splat(self, value: u32) -> Vector {
        // SAFETY: `self` proves AVX2.
        Vector(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn lengths(self, group: Group<'_>) -> Vector {
        // SAFETY: both types are 32 bytes of plain data.
        let spans = unsafe { transmute::<[Span; GROUP], Vector>(*group.spans()) };
        spans.weigh_halves(self.splat(0x0001_FFFF))
    }

    #[inline(always)]
    fn columns<const COUNT: usize>(self, group: Group<'_>) -> [Vector; COUNT] {
        const { assert!(COUNT.next_multiple_of(4) * 4 <= LOOK_BACK) };
        let mut ends = [group.text().as_ptr(); GROUP];
        for (end, span) in ends.iter_mut().zip(group.spans()) {
            // SAFETY: the read is of a reference. It is volatile, or the compiler would extract
            // each end from a vector, which is slower.
            *end = end.wrapping_add(unsafe { read_volatile(&span[1]) }.into());
        }
        let mut columns = [self.splat(0); COUNT];
        for (index, columns) in columns.chunks_mut(4).enumerate() {
            // SAFETY: `self` proves AVX2. The text has `LOOK_BACK` bytes before each end.
            let four = unsafe { gather_four(ends, 16 * index + 16) };
            columns.copy_from_slice(&four[..columns.len()]);
        }
        columns
    }

    #[inline(always)]
    fn packed_column(self, group: Group<'_>) -> Vector {
        // SAFETY: `self` proves AVX2. The text has `LOOK_BACK` bytes before each end.
        unsafe {
            let (text, spans) = (group.text().as_ptr(), group.spans());
            let low = text.add(usize::from(read_volatile(&spans[3][1])) - 16);
            let high = text.add(usize::from(read_volatile(&spans[7][1])) - 16);
            let spans = _mm256_loadu_si256(spans.as_ptr().cast());
            // How far each field ends before the last of its four. A negative pick gives zero.
            let behind = _mm256_srli_epi32::<16>(_mm256_sub_epi16(
                _mm256_shuffle_epi32::<0xFF>(spans),
                spans,
            ));
            let behind = Vector(_mm256_min_epu32(behind, _mm256_set1_epi32(16))).repeat_low_byte();
            let picks = _mm256_sub_epi8(_mm256_set1_epi32(0x0F0E_0D0C), behind.0);
            Vector(_mm256_shuffle_epi8(_mm256_loadu2_m128i(high.cast(), low.cast()), picks))
        }
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        // SAFETY: the target has SSE, and a prefetch never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }
}

/// The 16 bytes from `back` before each end, as four columns, the last bytes first.
///
/// # Safety
///
/// The CPU has AVX2, and those bytes can be read.
#[inline(always)]
unsafe fn gather_four(ends: [*const u8; GROUP], back: usize) -> [Vector; 4] {
    // SAFETY: the caller's promise.
    unsafe {
        let mut rows = [_mm256_setzero_si256(); 4];
        for (lane, row) in rows.iter_mut().enumerate() {
            *row =
                _mm256_loadu2_m128i(ends[lane + 4].sub(back).cast(), ends[lane].sub(back).cast());
        }
        let [a, b, c, d] = rows;
        let (last_ab, last_cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
        let (first_ab, first_cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
        [
            Vector(_mm256_unpackhi_epi64(last_ab, last_cd)),
            Vector(_mm256_unpacklo_epi64(last_ab, last_cd)),
            Vector(_mm256_unpackhi_epi64(first_ab, first_cd)),
            Vector(_mm256_unpacklo_epi64(first_ab, first_cd)),
        ]
    }
}

/// Made only with an [`Avx2`] at hand, so it too proves that the CPU has AVX2.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Vector(__m256i);

macro_rules! instructions {
    ($($method:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Vector) -> Vector {
            // SAFETY: a `Vector` proves AVX2.
            Vector(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

impl Vector {
    instructions! {
        shuffle: _mm256_shuffle_epi8,
        weigh_bytes: _mm256_maddubs_epi16,
        weigh_halves: _mm256_madd_epi16,
        permute: _mm256_permutevar8x32_epi32,
        zip_low: _mm256_unpacklo_epi32,
        zip_high: _mm256_unpackhi_epi32,
        add_wide: _mm256_add_epi64,
        mul_wide: _mm256_mul_epu32,
        bytes_add_saturating: _mm256_adds_epu8,
    }

    #[inline(always)]
    fn constant(self, lanes: [u32; GROUP]) -> Vector {
        // SAFETY: both types are 32 bytes of plain data, and `self` proves AVX2.
        unsafe { transmute(lanes) }
    }
}

impl Lanes for Vector {
    instructions! {
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        xor: _mm256_xor_si256,
        add: _mm256_add_epi32,
        sub: _mm256_sub_epi32,
        mul: _mm256_mullo_epi32,
        max: _mm256_max_epu32,
        equal: _mm256_cmpeq_epi32,
        greater: _mm256_cmpgt_epi32,
        shift_left: _mm256_sllv_epi32,
        shift_right: _mm256_srlv_epi32,
        bytes_equal: _mm256_cmpeq_epi8,
        bytes_greater: _mm256_cmpgt_epi8,
        bytes_max: _mm256_max_epu8,
    }

    #[inline(always)]
    fn bytes_over_nine(self) -> u32 {
        let top_bits = self.bytes_add_saturating(self.constant([0x7676_7676; GROUP]));
        // SAFETY: a `Vector` proves AVX2.
        unsafe { _mm256_movemask_epi8(top_bits.0) as u32 }
    }

    #[inline(always)]
    fn select(self, if_set: Vector, if_clear: Vector) -> Vector {
        // SAFETY: a `Vector` proves AVX2.
        Vector(unsafe { _mm256_blendv_epi8(if_clear.0, if_set.0, self.0) })
    }

    #[inline(always)]
    fn repeat_low_byte(self) -> Vector {
        let [a, b, c, d] = [0, 0x0404_0404, 0x0808_0808, 0x0C0C_0C0C];
        self.shuffle(self.constant([a, b, c, d, a, b, c, d]))
    }

    #[inline(always)]
    fn four_digits(self) -> Vector {
        let pairs = self.weigh_bytes(self.constant([u32::from_le_bytes([10, 1, 10, 1]); GROUP]));
        pairs.weigh_halves(self.constant([1 << 16 | 100; GROUP]))
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; 8]) -> Vector {
        self.constant(*table).permute(self)
    }

    #[inline(always)]
    fn to_array(self) -> [u32; GROUP] {
        // SAFETY: both types are 32 bytes of plain data.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn join([low, middle, high]: [Vector; 3]) -> [u64; GROUP] {
        // In two halves, 10¹⁶ needs only multiplications of 32 bits by 32.
        let limb = low.constant([LIMB as u32; GROUP]);
        let square = low.constant([(LIMB * LIMB) as u32; GROUP]);
        let upper = high.mul(low.constant([((LIMB * LIMB) >> 32) as u32; GROUP]));
        let first = low.zip_low(upper).add_wide(middle.zip_low(middle).mul_wide(limb));
        let first = first.add_wide(high.zip_low(high).mul_wide(square));
        let second = low.zip_high(upper).add_wide(middle.zip_high(middle).mul_wide(limb));
        let second = second.add_wide(high.zip_high(high).mul_wide(square));
        // SAFETY: both types are 64 bytes of plain data.
        let [a, b, e, f, c, d, g, h]: [u64; GROUP] = unsafe { transmute([first, second]) };
        [a, b, c, d, e, f, g, h]
    }
}
