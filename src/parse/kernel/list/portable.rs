//! The safe twin that defines the result: masks from whole words, and one field at a time.
//!
//! In the word `"7,-12,5\n"`, the commas become `00 01 00 00 00 01 00 00`, and one multiplication
//! gathers those bits into the mask `0b0010_0010`.

use alloc::vec::Vec;

use super::Converted;
use super::index::{BLOCK, CHUNK, Fields, LOOK_BACK, Masks};
use crate::Number;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Masks for Portable {
    #[inline(always)]
    fn equal(self, block: &[u8; BLOCK], wanted: u8) -> u64 {
        mask(block, |byte| byte == wanted)
    }

    #[inline(always)]
    fn line_ends(self, block: &[u8; BLOCK]) -> u64 {
        mask(block, |byte| (byte == b'\n') | (byte == b'\r'))
    }

    #[inline(always)]
    fn white_space(self, block: &[u8; BLOCK]) -> u64 {
        mask(block, |byte| (byte == b' ') | ((byte.wrapping_sub(b'\t') < 5) & (byte != 0x0B)))
    }

    #[inline(always)]
    fn write_offsets(self, masks: &[u64], _: &[u8], out: &mut [u16; CHUNK]) -> usize {
        let (mut found, mut base) = (0, LOOK_BACK as u16);
        for mask in masks {
            for byte in mask.to_le_bytes().into_iter().map(usize::from) {
                for (slot, &offset) in out[found..found + 8].iter_mut().zip(&SET_BITS[0][byte]) {
                    *slot = base + u16::from(offset);
                }
                found += usize::from(BIT_COUNTS[byte]);
                base += 8;
            }
        }
        found
    }
}

#[inline(always)]
fn mask(block: &[u8; BLOCK], test: impl Fn(u8) -> bool) -> u64 {
    let mut flags = [0; BLOCK];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        *flag = u8::from(test(byte));
    }
    let gather = |word: &[u8; 8]| u64::from_le_bytes(*word).wrapping_mul(0x0102_0408_1020_4080);
    flags.as_chunks().0.iter().fold(0, |mask, word| mask >> 8 | gather(word) & 0xFF << 56)
}

/// For each of a 32-bit word's bytes and each value, the positions of its set bits, lowest first.
pub(super) static SET_BITS: [[[u8; 8]; 256]; 4] = {
    let mut table = [[[0; 8]; 256]; 4];
    let mut row = 0;
    while row < 4 * 256 {
        let (place, byte) = (row / 256, row % 256);
        let (mut rest, mut found) = (byte << (8 * place), 0);
        while rest != 0 {
            table[place][byte][found] = rest.trailing_zeros() as u8;
            (rest, found) = (rest & (rest - 1), found + 1);
        }
        row += 1;
    }
    table
};

/// `count_ones`, for CPUs without that instruction.
static BIT_COUNTS: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

#[inline(never)]
pub(super) fn convert<T: Number>(fields: Fields<'_>, out: &mut Vec<T>) -> Converted {
    let count = fields.parse_each(
        out,
        #[inline(always)]
        |field| crate::parse(field).ok(),
    );
    Converted { count, mended: 0 }
}
