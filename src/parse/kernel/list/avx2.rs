//! Lists with AVX2.
//!
//! For `"12 345\n"`, two shuffles and comparisons give the white space `0b100_0100`. The edges
//! `0b100_1101` pick the row `0, 2, 3, 6` of a table, which one store appends to the index. Later,
//! 16-byte loads that end at offsets 2 and 6 put `"··12"` and `" 345"` into lanes of column 0, and
//! `vpmaddubsw` and `vpmaddwd` make 12 and 345 of their digits.

#![allow(unsafe_code)]

use alloc::vec::Vec;
use core::arch::x86_64::*;
use core::mem::transmute;

use super::convert::{self, Lanes, Vectors};
use super::index::{self, BLOCK, Edges, Fields, GROUP, Group, LOOK_BACK, Masks, Span};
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
pub(super) fn convert<T: Number>(cpu: Avx2, fields: Fields<'_>, out: &mut Vec<T>) -> usize {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn run<T: Number>(cpu: Avx2, fields: Fields<'_>, out: &mut Vec<T>) -> usize {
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
    fn write_offsets(self, mask: u64, base: u16, out: &mut [u16; BLOCK]) {
        // SAFETY: `self` proves AVX2. Each row of the table is 16 aligned bytes. Before a store, at
        // most 56 bits have been counted, so its eight offsets fit into `out`.
        unsafe {
            let (mut base, mut out) = (_mm_set1_epi16(base as i16), out.as_mut_ptr());
            for byte in mask.to_le_bytes() {
                let offsets = _mm_load_si128(SET_BITS.0[usize::from(byte)].as_ptr().cast());
                _mm_storeu_si128(out.cast(), _mm_add_epi16(offsets, base));
                base = _mm_add_epi16(base, _mm_set1_epi16(8));
                out = out.add(byte.count_ones() as usize);
            }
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
    fn columns<const BACK: usize>(self, group: Group<'_>) -> [Vector; 4] {
        const { assert!(16 <= BACK && BACK <= LOOK_BACK) };
        // SAFETY: `self` proves AVX2. Each end is within `LOOK_BACK..text.len()`, so the 16 bytes
        // from `BACK` before it are in the text.
        unsafe {
            let mut rows = [_mm256_setzero_si256(); 4];
            for (lane, row) in rows.iter_mut().enumerate() {
                let (text, spans) = (group.text().as_ptr(), group.spans());
                let low = text.add(usize::from(spans[lane][1]) - BACK);
                let high = text.add(usize::from(spans[lane + 4][1]) - BACK);
                *row = _mm256_loadu2_m128i(high.cast(), low.cast());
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
    fn bytes_are_digits(self) -> bool {
        let top_bits = self.bytes_add_saturating(self.constant([0x7676_7676; GROUP]));
        // SAFETY: a `Vector` proves AVX2.
        unsafe { _mm256_movemask_epi8(top_bits.0) == 0 }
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
}
