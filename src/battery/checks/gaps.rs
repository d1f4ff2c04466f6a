//! Gaps between equal 16-bit values (Knuth, volume 2, 3.3.2), for all 65,536 values at once.
//!
//! It catches values that come back too soon or too late, as they do from a small state.
//!
//! A chunk's ends cut gaps short, so the expected counts come from exposure, as in survival
//! analysis: whatever its age, a value comes next with a chance of 2⁻¹⁶. The gaps of some length
//! should therefore number 2⁻¹⁶ times the steps that values spent at that age.

use alloc::vec;

use super::{Check, Need, Sample, Tally};
use crate::battery::TestResult;
use crate::battery::kernel::accelerated;
use crate::battery::plan::CHUNK_VALUES;
use crate::battery::stats::{goodness_of_fit, pooled};

const VALUES: usize = 1 << 16;
const LEAST_STEPS: usize = 4096;
/// Four bins to an octave. Those below this one, for gaps under 2¹⁷, are judged.
const JUDGED_BINS: usize = 4 * 17;
/// Time starts here, so that a value not yet seen has a longer gap than any real one.
const START: u32 = 1 << 22;
const _: () = assert!(CHUNK_VALUES * 4 < START as usize);

/// Its tally is the steps, then the gaps and the exposure of each judged bin.
pub(in crate::battery) struct Gaps;

/// For each bin, the number of gaps above `COUNT_SHIFT` and their sum below: one addition a gap.
struct Bins([u64; 128]);

const COUNT_SHIFT: u32 = 40;

impl Bins {
    #[inline(always)]
    fn add(&mut self, gap: u32) {
        let bin = &mut self.0[bin_of(gap)];
        *bin = bin.wrapping_add(1 << COUNT_SHIFT | u64::from(gap));
    }

    fn count(&self, bin: usize) -> u64 {
        self.0[bin] >> COUNT_SHIFT
    }

    /// The steps that these gaps spent at the ages of `bin`.
    fn exposure(&self, bin: usize) -> u64 {
        let (first, next) = (shortest_in(bin), shortest_in(bin + 1));
        let longer: u64 = (bin + 1..bin_of(START)).map(|bin| self.count(bin)).sum();
        let sum = self.0[bin] % (1 << COUNT_SHIFT);
        sum - self.count(bin) * (first - 1) + longer * (next - first)
    }
}

/// A float's exponent and first two bits of fraction are a cheap logarithm.
#[inline(always)]
fn bin_of(gap: u32) -> usize {
    (((gap as i32 as f32).to_bits() >> 21).wrapping_sub(127 << 2) % 128) as usize
}

fn shortest_in(bin: usize) -> u64 {
    ((4 + bin as u64 % 4) << (bin / 4)).div_ceil(4)
}

impl Check for Gaps {
    fn blank(&self) -> TestResult {
        TestResult::new("gaps", "A 16-bit value comes back too soon, or too late.")
    }

    fn need(&self) -> Need {
        Need::Bytes(2 * LEAST_STEPS as u64)
    }

    fn count(&self, sample: Sample<'_>) -> Tally {
        let mut tally = vec![0; 1 + 2 * JUDGED_BINS];
        let values = sample.bits.as_chunks::<2>().0;
        if values.len() < LEAST_STEPS {
            return tally;
        }
        let (mut closed, mut open) = (Bins([0; 128]), Bins([0; 128]));
        let mut last_seen = vec![0u32; VALUES];
        accelerated(
            #[inline(always)]
            || {
                let last_seen = &mut last_seen[..VALUES];
                let mut now = START;
                for value in values {
                    let last = &mut last_seen[usize::from(u16::from_le_bytes(*value))];
                    closed.add(now.wrapping_sub(core::mem::replace(last, now)));
                    now = now.wrapping_add(1);
                }
                // The value of the last step has spent no time at any age.
                let end = now - 1;
                last_seen
                    .iter()
                    .filter(|&&last| last != end)
                    .for_each(|&last| open.add(end - last));
            },
        );
        tally[0] = values.len() as u64;
        // Longer gaps are possible in too little of the chunk for chi-square to hold.
        for bin in 0..bin_of(values.len() as u32 / 8).min(JUDGED_BINS) {
            tally[1 + 2 * bin] = closed.count(bin);
            tally[2 + 2 * bin] = closed.exposure(bin) + open.exposure(bin);
        }
        tally
    }

    fn p_value(&self, tally: &[u64]) -> Option<f64> {
        let steps = Some(tally[0]).filter(|&steps| steps > 0)? as f64;
        let bins = tally[1..].chunks(2).map(|bin| (bin[0] as f64, bin[1] as f64 / VALUES as f64));
        let mut cells = pooled(bins);
        cells.push(
            cells.iter().fold((steps, steps), |rest, cell| (rest.0 - cell.0, rest.1 - cell.1)),
        );
        Some(goodness_of_fit(&cells))
    }
}
