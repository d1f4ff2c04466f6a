//! Which checks the basic and standard suites run, on which bits, and how often.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::TestResult;
use super::alphabet::Alphabet;
use super::checks::{self, Birthday, Check, Layout, LinearComplexity, Need, Rank, Tuples, Weights};

/// The values in a chunk: enough for the largest block of any check.
pub(super) const CHUNK_VALUES: usize = 1 << 19;

/// One line of a report.
pub(super) struct Entry {
    pub(super) check: Box<dyn Check>,
    pub(super) view: View,
    pub(super) pace: Pace,
}

/// What a check is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    /// The fair bits of all values, end to end.
    AllBits,
    /// This many of the lowest bits of each value, end to end.
    Lowest(u32),
    /// The values themselves.
    Values,
}

/// Which chunks a check sees. The costly ones thin out, to keep long runs fast.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Always,
    /// The first eight chunks, then one in every 128 MiB of raw input.
    Sampled,
    /// The first chunk, then numbers 16, 256, 4,096 and so on.
    Rare,
}

pub(super) fn basic() -> Vec<Entry> {
    bit_run_checks().map(|check| Entry { check, view: View::AllBits, pace: Pace::Always }).into()
}

pub(super) fn standard(alphabet: Alphabet) -> Vec<Entry> {
    // A view of the lowest bits has to leave some out, or it would be the whole again.
    let lowest = [8, 4, 1].into_iter().filter(|&bits| alphabet.size() > 1 << bits);
    let mut plan = Vec::new();
    for view in [View::AllBits].into_iter().chain(lowest.map(View::Lowest)) {
        let pace = if view == View::AllBits { Pace::Always } else { Pace::Sampled };
        let quick = bit_run_checks().into_iter().chain([boxed(checks::Gaps), boxed(Weights::<8>)]);
        plan.extend(quick.map(|check| Entry { check, view, pace }));
        let costly = [
            boxed(Weights::<4>),
            boxed(checks::ByteFrequency),
            boxed(Rank::<2>::new()),
            boxed(Rank::<8>::new()),
        ];
        plan.extend(costly.map(|check| Entry { check, view, pace: Pace::Sampled }));
    }
    let view = View::Values;
    let frequencies = [
        boxed(checks::BitBalance(alphabet)),
        boxed(Tuples::<1>::new(alphabet)),
        boxed(Tuples::<2>::new(alphabet)),
        boxed(Tuples::<3>::new(alphabet)),
    ];
    let sampled = frequencies.into_iter().chain(birthdays(alphabet).map(boxed));
    plan.extend(sampled.map(|check| Entry { check, view, pace: Pace::Sampled }));
    plan.extend(complexities(alphabet).map(boxed).map(|check| Entry {
        check,
        view,
        pace: Pace::Rare,
    }));
    plan
}

fn birthdays(alphabet: Alphabet) -> impl Iterator<Item = Birthday> {
    let layout =
        |bits, coordinates, most_points| Layout { bits, coordinates, step: 1, most_points };
    // The fewest whole values that span 2²⁹ cells, and the most that fit in 2⁶⁴.
    let fewest = ((1u128 << 29) - 1).ilog(alphabet.size()) + 1;
    let most = (1u128 << 64).ilog(alphabet.size());
    let layouts = [
        // A lagged sum adds a few repeats to a block of any size, so small blocks show it best.
        layout(None, fewest, 512),
        layout(None, fewest, 4096),
        // LCGs modulo a prime have no weak low bits, but a coarse lattice.
        if most > fewest { layout(None, most, 4096) } else { layout(Some(32), 2, 4096) },
        layout(Some(8), 4, 4096),
        layout(Some(4), 8, 4096),
        layout(Some(1), 32, 4096),
        // These two reach the top half of a 64-bit LCG.
        layout(Some(8), 8, 64_000),
        Layout { step: 128, ..layout(Some(4), 8, 500) },
    ];
    layouts.into_iter().filter_map(move |layout| Birthday::new(alphabet, layout))
}

/// The lowest, a middle and the highest fair bit.
fn complexities(alphabet: Alphabet) -> impl Iterator<Item = LinearComplexity> {
    let fair_bits = alphabet.size().ilog2();
    let mut bits = alloc::vec![(0, 1), (fair_bits / 2, 1), (fair_bits - 1, 1)];
    bits.dedup();
    if alphabet.fills_words() && fair_bits < 64 {
        // The words may be pieces of 64-bit numbers.
        bits.push((0, 64 / fair_bits as usize));
    }
    bits.into_iter().filter_map(move |(bit, step)| LinearComplexity::new(alphabet, bit, step))
}

fn boxed(check: impl Check + 'static) -> Box<dyn Check> {
    Box::new(check)
}

fn bit_run_checks() -> [Box<dyn Check>; 6] {
    [
        boxed(checks::TotalBits),
        boxed(checks::BitRuns),
        boxed(checks::LongestRun),
        boxed(checks::GroupRuns { bits: 2 }),
        boxed(checks::GroupRuns { bits: 4 }),
        boxed(checks::GroupRuns { bits: 8 }),
    ]
}

impl Entry {
    pub(super) fn reads_values(&self) -> bool {
        self.view != View::AllBits
    }

    /// The result before any data.
    pub(super) fn skipped(&self, alphabet: Alphabet) -> TestResult {
        let mut result = self.check.blank();
        if self.view != View::Values {
            result.set_view(self.view.label());
        }
        let bytes = self.values_needed(alphabet) * u64::from(alphabet.width());
        result.skip(bytes.div_ceil(8));
        result
    }

    pub(super) fn judge(&self, tally: &[u64], bytes: u64, result: &mut TestResult) {
        if let Some(p_value) = self.check.p_value(tally) {
            result.record(bytes, p_value);
            if let Some(culprit) =
                self.check.culprit(tally).filter(|_| p_value < TestResult::FAIL_BELOW)
            {
                result.set_view(culprit);
            }
        }
    }

    /// Where the yield of a value varies, this allows for five standard deviations of bad luck.
    fn values_needed(&self, alphabet: Alphabet) -> u64 {
        let mean = match (self.check.need(), self.view) {
            (Need::Values(values), _) => values,
            (Need::Bytes(bytes), View::Lowest(bits)) => {
                let kept = alphabet.fair_in_lowest(bits).map_or(1.0, |fair| alphabet.share(fair));
                (8 * bytes) as f64 / f64::from(bits) / kept
            }
            (Need::Bytes(bytes), _) => (8 * bytes) as f64 / alphabet.fair_bits_per_value(),
        };
        let luck = if alphabet.size().is_power_of_two() { 0.0 } else { 5.0 * libm::sqrt(mean) };
        libm::ceil(mean + luck) as u64
    }
}

impl View {
    pub(super) fn bits<'a>(
        self,
        alphabet: Alphabet,
        raw: &'a [u8],
        values: &[u64],
    ) -> Cow<'a, [u8]> {
        match self {
            View::AllBits => alphabet.fair_bytes(raw),
            View::Lowest(bits) => {
                let fair = alphabet.fair_in_lowest(bits);
                fair.map(|fair| fair.lowest_bits(values, bits)).unwrap_or_default().into()
            }
            View::Values => Cow::default(),
        }
    }

    fn label(self) -> String {
        match self {
            View::Lowest(1) => "lowest bit".into(),
            View::Lowest(bits) => format!("lowest {bits} bits"),
            View::AllBits | View::Values => "all bits".into(),
        }
    }
}

impl Pace {
    pub(super) fn includes(self, chunk: u64, alphabet: Alphabet) -> bool {
        match self {
            Pace::Always => true,
            Pace::Sampled => chunk < 8 || chunk.is_multiple_of(256 / alphabet.stride() as u64),
            Pace::Rare => chunk == 0 || (chunk > 1 && chunk == 16u64.pow(chunk.ilog(16))),
        }
    }
}
