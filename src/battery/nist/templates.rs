//! Non-overlapping and Overlapping Template Matching, with templates of nine bits.

use super::{BLOCK_BITS, BLOCK_BYTES, PValue};
use crate::battery::stats::{chi_square_tail, deviance};

const TEMPLATE_BITS: usize = 9;
const PATTERNS: usize = 1 << TEMPLATE_BITS;
const PARTS: usize = 8;

/// The 148 templates that cannot overlap themselves, in rising order.
pub fn aperiodic() -> impl Iterator<Item = usize> {
    (0..PATTERNS).filter(|template| {
        (1..TEMPLATE_BITS).all(|shift| template >> shift != template % (PATTERNS >> shift))
    })
}

/// No two matches of an aperiodic template overlap, so one count of all windows serves all 148.
pub fn non_overlapping(block: &[u8]) -> impl Iterator<Item = PValue> {
    let mut counts = [[0u32; PATTERNS]; PARTS];
    for (part, counts) in block.chunks_exact(BLOCK_BYTES / PARTS).zip(&mut counts) {
        for pair in part.windows(2) {
            let bits = usize::from(u16::from_be_bytes([pair[0], pair[1]]));
            for shift in 0..8 {
                counts[(bits >> shift) % PATTERNS] += 1;
            }
        }
    }
    let (length, odds) = ((BLOCK_BITS / PARTS) as f64, 1.0 / PATTERNS as f64);
    let mean = (length - 8.0) * odds;
    let variance = length * (odds - 17.0 * odds * odds);
    aperiodic().map(move |template| {
        let matches = counts.iter().map(|part| f64::from(part[template]));
        let squares: f64 = matches.clone().map(|count| (count - mean).powi(2)).sum();
        let deviances: f64 = matches.map(|count| deviance(count, mean)).sum();
        PValue {
            reference: chi_square_tail(squares / variance, PARTS as f64),
            corrected: chi_square_tail(deviances * mean / variance, PARTS as f64),
        }
    })
}

const STRETCH_BYTES: usize = 1032 / 8;
/// The odds of 0 to 4 and of more matches in a stretch, as the reference program approximates them.
const REFERENCE_ODDS: [f64; 6] = [
    0.367_879_441_171_442_33,
    0.183_939_720_585_721_17,
    0.137_954_790_439_290_88,
    0.099_634_015_317_265_62,
    0.069_935_414_597_696_06,
    0.140_656_617_888_583_97,
];
const EXACT_ODDS: [f64; 6] = [
    0.364_091_053_216_727_4,
    0.185_658_900_106_240_2,
    0.139_381_130_459_032_78,
    0.100_571_143_998_778_13,
    0.070_432_326_346_398_48,
    0.139_865_445_872_822_6,
];

/// Counts the places where nine ones begin, in each stretch of 1,032 bits.
pub fn overlapping(block: &[u8]) -> PValue {
    let mut classes = [0u64; 6];
    for stretch in block.chunks_exact(STRETCH_BYTES) {
        let matches = stretch.windows(2).map(|pair| {
            // Nine ones always cross from one byte into the next.
            (pair[0].trailing_ones() + pair[1].leading_ones()).saturating_sub(8)
        });
        classes[matches.sum::<u32>().min(5) as usize] += 1;
    }
    PValue::of_classes(&classes, &REFERENCE_ODDS, &EXACT_ODDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exact_odds_follow_from_the_markov_chain() {
        // By the ones that end the stretch so far (up to eight), then by matches.
        let mut odds = [[0.0; 6]; 9];
        odds[0][0] = 1.0;
        for _ in 0..8 * STRETCH_BYTES {
            let mut next = [[0.0; 6]; 9];
            for (ones, matches) in (0..9).flat_map(|ones| (0..6).map(move |count| (ones, count))) {
                let half = odds[ones][matches] / 2.0;
                next[0][matches] += half;
                next[(ones + 1).min(8)][(matches + ones / 8).min(5)] += half;
            }
            odds = next;
        }
        for (matches, stated) in EXACT_ODDS.iter().enumerate() {
            assert!((odds.iter().map(|row| row[matches]).sum::<f64>() - stated).abs() < 1e-12);
        }
    }
}
