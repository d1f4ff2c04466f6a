//! Lists with NEON. Eight lanes are two registers.
//!
//! For `"12 345\n"`, a table look-up marks bytes 2 and 6 as white space, and pairwise sums of their
//! bit weights give the mask `0b100_0100`. Later, 16-byte loads that end at those offsets put
//! `"··12"` and `" 345"` into lanes of column 0, where two multiplications make 12 and 345.

#![allow(unsafe_code)]

use core::arch::aarch64::*;
use core::mem::transmute;

use super::convert::{Lanes, Vectors};
use super::index::{BLOCK, CHUNK, GROUP, Group, LOOK_BACK, Masks, Span};
use super::portable::SET_BITS;

#[derive(Clone, Copy)]
pub(super) struct Neon;

/// One bit for each byte that `test` sets to all ones.
#[inline(always)]
fn mask(block: &[u8; BLOCK], test: impl Fn(uint8x16_t) -> uint8x16_t) -> u64 {
    // SAFETY: the target has NEON, and both types are 64 bytes of plain data.
    unsafe {
        let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let [a, b, c, d] = transmute::<[u8; BLOCK], [uint8x16_t; 4]>(*block);
        let bits = |bytes| vandq_u8(test(bytes), weights);
        let sums = vpaddq_u8(vpaddq_u8(bits(a), bits(b)), vpaddq_u8(bits(c), bits(d)));
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)))
    }
}

/// All ones at each of these offsets, which are below 16.
const fn control_bytes(mut members: &[u8]) -> [u8; 16] {
    let mut set = [0; 16];
    while let [member, rest @ ..] = members {
        (set[*member as usize], members) = (0xFF, rest);
    }
    set
}

#[inline(always)]
fn among(bytes: uint8x16_t, set: [u8; 16]) -> uint8x16_t {
    // SAFETY: the target has NEON, and `set` has 16 bytes.
    unsafe { vqtbl1q_u8(vld1q_u8(set.as_ptr()), bytes) }
}

impl Masks for Neon {
    #[inline(always)]
    fn equal(self, block: &[u8; BLOCK], byte: u8) -> u64 {
        // SAFETY: the target has NEON.
        mask(block, |bytes| unsafe { vceqq_u8(bytes, vdupq_n_u8(byte)) })
    }

    #[inline(always)]
    fn line_ends(self, block: &[u8; BLOCK]) -> u64 {
        mask(block, |bytes| among(bytes, const { control_bytes(b"\n\r") }))
    }

    #[inline(always)]
    fn white_space(self, block: &[u8; BLOCK]) -> u64 {
        mask(block, |bytes| {
            let controls = among(bytes, const { control_bytes(b"\t\n\x0C\r") });
            // SAFETY: the target has NEON.
            unsafe { vorrq_u8(controls, vceqq_u8(bytes, vdupq_n_u8(b' '))) }
        })
    }

    #[inline(always)]
    fn write_offsets(self, masks: &[u64], _: &[u8], out: &mut [u16; CHUNK]) -> usize {
        // SAFETY: the target has NEON. A store of eight offsets starts after at most eight for each
        // earlier byte, and `out` has eight for each byte of masks.
        unsafe {
            let (mut found, mut base) = (0, vdupq_n_u16(LOOK_BACK as u16));
            for &mask in &masks[..masks.len().min(CHUNK / BLOCK)] {
                let counts = vget_lane_u64::<0>(vreinterpret_u64_u8(vcnt_u8(vcreate_u8(mask))));
                let steps = mask.to_le_bytes().into_iter().zip(counts.to_le_bytes());
                for (index, (byte, count)) in steps.enumerate() {
                    let offsets = vld1_u8(SET_BITS[index % 4][usize::from(byte)].as_ptr());
                    vst1q_u16(out.as_mut_ptr().add(found), vaddw_u8(base, offsets));
                    found += usize::from(count);
                    if index % 4 == 3 {
                        base = vaddq_u16(base, vdupq_n_u16(32));
                    }
                }
            }
            found
        }
    }
}

impl Vectors for Neon {
    type Lanes = Vector;

    #[inline(always)]
    fn splat(self, value: u32) -> Vector {
        // SAFETY: the target has NEON.
        Vector([unsafe { vdupq_n_u32(value) }; 2])
    }

    #[inline(always)]
    fn lengths(self, group: Group<'_>) -> Vector {
        let spans = spans(group);
        spans.shift_right(self.splat(16)).sub(spans.and(self.splat(0xFFFF)))
    }

    #[inline(always)]
    fn columns<const COUNT: usize>(self, group: Group<'_>) -> [Vector; COUNT] {
        let both = [four_columns::<16>(group), four_columns::<32>(group)];
        let mut columns = [self.splat(0); COUNT];
        columns.copy_from_slice(&both.as_flattened()[..COUNT]);
        columns
    }

    #[inline(always)]
    fn packed_column(self, group: Group<'_>) -> Vector {
        let ends = spans(group).shift_right(self.splat(16));
        // SAFETY: the target has NEON.
        let last = Vector::from_halves(|half| unsafe { vdupq_laneq_u32::<3>(ends.0[half]) });
        // How far each field ends before the last of its four. A pick out of range gives zero.
        let behind = last.sub(ends).min(self.splat(16)).repeat_low_byte();
        row::<16>(group, 3).shuffle(self.splat(0x0F0E_0D0C).bytes_sub(behind))
    }
}

#[inline(always)]
fn spans(group: Group<'_>) -> Vector {
    // SAFETY: both types are 32 bytes of plain data.
    unsafe { transmute::<[Span; GROUP], Vector>(*group.spans()) }
}

/// The 16 bytes from `BACK` before the end of field `lane`, and of the fourth after it.
#[inline(always)]
fn row<const BACK: usize>(group: Group<'_>, lane: usize) -> Vector {
    const { assert!(16 <= BACK && BACK <= LOOK_BACK) };
    Vector::from_halves(|half| {
        let end = usize::from(group.spans()[lane + 4 * half][1]);
        // SAFETY: the target has NEON. The text has `LOOK_BACK` bytes before each end.
        unsafe { vreinterpretq_u32_u8(vld1q_u8(group.text().as_ptr().add(end - BACK))) }
    })
}

/// The same bytes of every field as four columns, the last bytes first.
#[inline(always)]
fn four_columns<const BACK: usize>(group: Group<'_>) -> [Vector; 4] {
    let (a, b) = (row::<BACK>(group, 0), row::<BACK>(group, 1));
    let (c, d) = (row::<BACK>(group, 2), row::<BACK>(group, 3));
    let (last_ac, last_bd) = (a.zip_high(c), b.zip_high(d));
    let (first_ac, first_bd) = (a.zip_low(c), b.zip_low(d));
    [
        last_ac.zip_high(last_bd),
        last_ac.zip_low(last_bd),
        first_ac.zip_high(first_bd),
        first_ac.zip_low(first_bd),
    ]
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Vector([uint32x4_t; 2]);

/// Applies each instruction to both registers, seen as the type that it takes.
macro_rules! instructions {
    ($($method:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        #[allow(clippy::missing_transmute_annotations, clippy::useless_transmute)]
        fn $method(self, other: Vector) -> Vector {
            // SAFETY: the target has NEON, and all its 16-byte vector types are plain data.
            let apply = |a: uint32x4_t, b: uint32x4_t| unsafe {
                transmute($intrinsic(transmute(a), transmute(b)))
            };
            Vector([apply(self.0[0], other.0[0]), apply(self.0[1], other.0[1])])
        }
    )*};
}

impl Vector {
    #[inline(always)]
    fn from_halves(half: impl Fn(usize) -> uint32x4_t) -> Vector {
        Vector([half(0), half(1)])
    }

    instructions! {
        zip_low: vzip1q_u32,
        zip_high: vzip2q_u32,
        min: vminq_u32,
        bytes_sub: vsubq_u8,
        shuffle: vqtbl1q_u8,
        mul_halves: vmulq_u16,
        shift_halves_left: vshlq_u16,
    }
}

impl Lanes for Vector {
    instructions! {
        and: vandq_u32,
        or: vorrq_u32,
        xor: veorq_u32,
        add: vaddq_u32,
        sub: vsubq_u32,
        mul: vmulq_u32,
        max: vmaxq_u32,
        equal: vceqq_u32,
        greater: vcgtq_s32,
        shift_left: vshlq_u32,
        bytes_equal: vceqq_u8,
        bytes_greater: vcgtq_s8,
        bytes_max: vmaxq_u8,
    }

    #[inline(always)]
    fn shift_right(self, bits: Vector) -> Vector {
        // The instruction reads one signed byte of the count, and shifts right if it is negative.
        self.shift_left(Neon.splat(0).sub(bits.min(Neon.splat(32))))
    }

    #[inline(always)]
    fn bytes_over_nine(self) -> u32 {
        let [low, high] = self.0;
        // SAFETY: the target has NEON.
        let greatest =
            unsafe { vmaxvq_u8(vmaxq_u8(vreinterpretq_u8_u32(low), vreinterpretq_u8_u32(high))) };
        u32::from(greatest > 9)
    }

    #[inline(always)]
    fn select(self, if_set: Vector, if_clear: Vector) -> Vector {
        // SAFETY: the target has NEON.
        Vector::from_halves(|half| unsafe {
            vbslq_u32(self.0[half], if_set.0[half], if_clear.0[half])
        })
    }

    #[inline(always)]
    fn repeat_low_byte(self) -> Vector {
        // SAFETY: both types are 32 bytes of plain data.
        self.shuffle(unsafe {
            transmute::<[[[u8; 4]; 4]; 2], Vector>([[[0; 4], [4; 4], [8; 4], [12; 4]]; 2])
        })
    }

    #[inline(always)]
    fn four_digits(self) -> Vector {
        // Times 10 × 2⁸ + 1, the upper byte of a pair holds the pair's value; likewise for halves.
        let pairs =
            self.mul_halves(Neon.splat(0x0A01_0A01)).shift_halves_left(Neon.splat_byte(-8i8 as u8));
        pairs.mul(Neon.splat(100 << 16 | 1)).shift_right(Neon.splat(16))
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; 8]) -> Vector {
        let bytes = self.and(Neon.splat(7)).mul(Neon.splat_byte(4)).add(Neon.splat(0x0302_0100));
        // SAFETY: the target has NEON, and the table has 32 bytes.
        Vector::from_halves(|half| unsafe {
            let table = vld1q_u8_x2(table.as_ptr().cast());
            vreinterpretq_u32_u8(vqtbl2q_u8(table, vreinterpretq_u8_u32(bytes.0[half])))
        })
    }

    #[inline(always)]
    fn to_array(self) -> [u32; GROUP] {
        // SAFETY: both types are 32 bytes of plain data.
        unsafe { transmute(self) }
    }
}
