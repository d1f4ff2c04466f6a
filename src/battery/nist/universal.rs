//! Maurer's Universal test: the logarithm of the distance back to each 7-bit pattern's last use.

use super::{BLOCK_BITS, PValue};
use crate::battery::stats::normal_two_sided;

const PATTERN_BITS: usize = 7;
const WARM_UP: usize = 1280;
const COUNTED: usize = BLOCK_BITS / PATTERN_BITS - WARM_UP;
const MEAN: f64 = 6.196_250_7;
const VARIANCE: f64 = 3.125;
/// How much the dependence between distances shrinks the deviation, by simulation.
const SHRINKAGE: f64 = 0.603;

pub fn p_value(block: &[u8]) -> PValue {
    let mut last_use = [0; 1 << PATTERN_BITS];
    // A logarithm of a product of many distances is far cheaper than one of each.
    let (mut sum, mut product) = (0.0, 1.0);
    for index in 0..WARM_UP + COUNTED {
        let bit = index * PATTERN_BITS;
        let pair = u16::from_be_bytes([block[bit / 8], *block.get(bit / 8 + 1).unwrap_or(&0)]);
        let pattern = usize::from(pair << (bit % 8) >> (16 - PATTERN_BITS));
        let distance = index + 1 - core::mem::replace(&mut last_use[pattern], index + 1);
        if index >= WARM_UP {
            product *= f64::from(distance as u32);
        }
        if product > 1e280 {
            sum += libm::log2(core::mem::replace(&mut product, 1.0));
        }
    }
    let (length, counted) = (PATTERN_BITS as f64, COUNTED as f64);
    let score = ((sum + libm::log2(product)) / counted - MEAN) / (VARIANCE / counted).sqrt();
    let reference_shrinkage =
        0.7 - 0.8 / length + (4.0 + 32.0 / length) * libm::pow(counted, -3.0 / length) / 15.0;
    PValue {
        reference: normal_two_sided(score / reference_shrinkage),
        corrected: normal_two_sided(score / SHRINKAGE),
    }
}
