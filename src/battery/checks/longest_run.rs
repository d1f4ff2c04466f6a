//! The longest run of ones in each block.

use alloc::vec;
use alloc::vec::Vec;

use super::{Check, Need, Sample, Tally, run_alone};
use crate::battery::TestResult;
use crate::battery::stats::goodness_of_fit;

/// Tests whether the longest run of ones in each block is as long as it should be: the Longest
/// Run test of NIST SP 800-22.
///
/// It catches a source that cuts streaks short or draws them out. Blocks have 8, 128 or 10,000
/// bits, by the length of the data; fewer than 16 bytes are inconclusive. The probabilities are
/// exact, where those of NIST's program reject sound data in long runs.
///
/// ```
/// use knuckle::battery::{Verdict, longest_run};
///
/// assert_eq!(longest_run(&[0b0011_0011; 1000]).verdict(), Verdict::Fail);
/// ```
pub fn longest_run(data: &[u8]) -> TestResult {
    run_alone(&LongestRun, data)
}

/// A block size, and the chance of each class of longest run in such a block.
struct Scale {
    least_bytes: usize,
    block_bytes: usize,
    /// The first class holds this length and all below; the last holds all above.
    shortest: u32,
    chances: &'static [f64],
}

const MOST_CLASSES: usize = 7;

const SCALES: [Scale; 3] = [
    Scale {
        least_bytes: 16,
        block_bytes: 1,
        shortest: 1,
        chances: &[55.0 / 256.0, 94.0 / 256.0, 59.0 / 256.0, 48.0 / 256.0],
    },
    Scale {
        least_bytes: 784,
        block_bytes: 16,
        shortest: 4,
        chances: &[
            0.11740357883779325,
            0.24295595927745478,
            0.2493634831790782,
            0.17517706034678238,
            0.1027010713040537,
            0.11239884705483771,
        ],
    },
    Scale {
        least_bytes: 93_750,
        block_bytes: 1250,
        shortest: 10,
        chances: &[
            0.08663231107995313,
            0.20820064838760272,
            0.24841858194170252,
            0.19391278674165857,
            0.12145848508900059,
            0.06801108930393829,
            0.0733660974561442,
        ],
    },
];

/// Its tally is the blocks in each class, for each scale in turn.
pub(in crate::battery) struct LongestRun;

impl Check for LongestRun {
    fn blank(&self) -> TestResult {
        TestResult::new("longest run", "The longest streaks of ones are too long, or too short.")
    }

    fn need(&self) -> Need {
        Need::Bytes(SCALES[0].least_bytes as u64)
    }

    fn count(&self, Sample { bits, .. }: Sample<'_>) -> Tally {
        let mut tally = vec![0; SCALES.len() * MOST_CLASSES];
        if let Some(index) = SCALES.iter().rposition(|scale| bits.len() >= scale.least_bytes) {
            let scale = &SCALES[index];
            for block in bits.chunks_exact(scale.block_bytes) {
                let class = match index {
                    2 => excess_run::<true>(block, scale.shortest),
                    _ => excess_run::<false>(block, scale.shortest),
                };
                tally[index * MOST_CLASSES + class.min(scale.chances.len() - 1)] += 1;
            }
        }
        tally
    }

    fn p_value(&self, tally: &[u64]) -> Option<f64> {
        let mut scales = SCALES.iter().zip(tally.chunks(MOST_CLASSES));
        let (scale, counts) = scales.rfind(|(_, counts)| counts.iter().any(|&count| count > 0))?;
        let blocks = counts.iter().sum::<u64>() as f64;
        let classes = counts.iter().zip(scale.chances);
        let cells: Vec<_> = classes.map(|(&seen, chance)| (seen as f64, blocks * chance)).collect();
        Some(goodness_of_fit(&cells))
    }
}

/// By how much the longest run of ones exceeds `shortest`; exact for runs of up to 16.
///
/// Words overlap by 16 bits, so such a run lies whole in one of them. `ELEVEN` says that only runs
/// of 11 and more matter, which few words have.
fn excess_run<const ELEVEN: bool>(block: &[u8], shortest: u32) -> usize {
    let mut longest = 0;
    let mut visit = |word: u64| {
        // Each step leaves the bits at which a run of some length starts.
        let mut starts = if ELEVEN {
            [1, 2, 4, 3].iter().fold(word, |starts, step| starts & starts << step)
        } else {
            (0..shortest).fold(word, |starts, _| starts & starts << 1)
        };
        if starts != 0 {
            let mut excess = 0;
            for _ in 1..MOST_CLASSES {
                excess += usize::from(starts != 0);
                starts &= starts << 1;
            }
            longest = longest.max(excess);
        }
    };
    let mut rest = block;
    while let Some(word) = rest.first_chunk() {
        visit(u64::from_be_bytes(*word));
        rest = &rest[6..];
    }
    visit(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    longest
}
