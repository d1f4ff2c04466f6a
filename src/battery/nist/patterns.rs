//! Serial and Approximate Entropy: the counts of all overlapping patterns, the block read as a ring.

use super::{BLOCK_BITS, PValue};
use crate::battery::stats::chi_square_tail;
use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::LN_2;

const SERIAL_BITS: usize = 16;
const ENTROPY_BITS: usize = 10;

pub struct Patterns {
    /// At index m, the count of each pattern of m bits.
    by_length: Vec<Vec<u32>>,
}

impl Patterns {
    pub fn new(block: &[u8]) -> Patterns {
        let mut counts = vec![0u32; 1 << SERIAL_BITS];
        let append = |bits: u32, &byte: &u8| bits << 8 | u32::from(byte);
        let mut bits = block[block.len() - 2..].iter().fold(0, append);
        for byte in block {
            bits = append(bits, byte);
            for shift in 0..8 {
                counts[usize::from((bits >> shift) as u16)] += 1;
            }
        }
        let shorten = |counts: &Vec<u32>| {
            (counts.len() > 1)
                .then(|| counts.chunks_exact(2).map(|ends| ends[0] + ends[1]).collect())
        };
        let mut by_length: Vec<_> = core::iter::successors(Some(counts), shorten).collect();
        by_length.reverse();
        Patterns { by_length }
    }

    /// From the first and the second difference of ψ².
    pub fn serial(&self) -> [PValue; 2] {
        let [long, middle, short] = [0, 1, 2].map(|less| {
            let counts = &self.by_length[SERIAL_BITS - less];
            let squares: u64 = counts.iter().map(|&count| u64::from(count).pow(2)).sum();
            squares as f64 * counts.len() as f64 / BLOCK_BITS as f64
        });
        let freedom = f64::from(1 << (SERIAL_BITS - 1));
        [(long - middle, freedom), (long - 2.0 * middle + short, freedom / 2.0)]
            .map(|(statistic, freedom)| PValue::same(chi_square_tail(statistic, freedom)))
    }

    pub fn approximate_entropy(&self) -> PValue {
        let [short, long] = [ENTROPY_BITS, ENTROPY_BITS + 1].map(|length| {
            let counts = self.by_length[length].iter().filter(|&&count| count > 0);
            counts.map(|&count| f64::from(count) * libm::log(count.into())).sum::<f64>()
        });
        let statistic = 2.0 * (BLOCK_BITS as f64 * LN_2 - (short - long));
        PValue::same(chi_square_tail(statistic, f64::from(1 << ENTROPY_BITS)))
    }
}
