//! Runs a plan on ever more input, and judges it each time the length has doubled.
//!
//! The input is cut into chunks that are counted on their own. Tallies are integers and add up in
//! any order, so memory stays flat and the number of threads cannot change a report.

use alloc::vec;
use alloc::vec::Vec;

use super::alphabet::Alphabet;
use super::checks::{Sample, Tally};
use super::input::Input;
use super::plan::{CHUNK_VALUES, Entry};
use super::{TestResult, Verdict};

/// The first length that is judged.
const FIRST_VALUES: usize = 256;

pub(super) fn run(
    plan: &[Entry],
    input: &mut Input<'_>,
    progress: &dyn Fn(u64),
) -> Vec<TestResult> {
    let alphabet = input.alphabet;
    let results = plan.iter().map(|entry| entry.skipped(alphabet)).collect();
    let mut run = Run { plan, input, progress, tallies: Vec::new(), results };
    if let Some(buffer) = run.open() {
        run.carry_on(buffer);
    }
    run.results
}

struct Run<'a, 'source> {
    plan: &'a [Entry],
    input: &'a mut Input<'source>,
    progress: &'a dyn Fn(u64),
    tallies: Vec<Tally>,
    results: Vec<TestResult>,
}

impl Run<'_, '_> {
    /// Judges ever longer openings of the first chunk, each counted afresh so that a short file
    /// is seen in one piece. Returns the chunk's buffer unless the run is over.
    fn open(&mut self) -> Option<Vec<u8>> {
        let alphabet = self.input.alphabet;
        let mut chunk = Vec::new();
        while chunk.len() < CHUNK_VALUES * alphabet.stride() {
            let start = chunk.len();
            chunk.resize((2 * start).max(FIRST_VALUES * alphabet.stride()), 0);
            let got = self.read(&mut chunk[start..])?;
            self.tallies = count(self.plan, alphabet, &chunk[..start + got], 0);
            if self.judge() == Verdict::Fail {
                return None;
            }
        }
        Some(chunk)
    }

    /// Adds further chunks until a test fails or the input ends.
    fn carry_on(&mut self, buffer: Vec<u8>) {
        let mut buffers = vec![buffer];
        let mut next = 1;
        loop {
            let start = next;
            while next < 2 * start {
                match self.add_chunks(next..2 * start, &mut buffers) {
                    0 => break,
                    added => next += added,
                }
            }
            if next == start || self.judge() == Verdict::Fail {
                return;
            }
        }
    }

    /// Adds the first of these chunks to the tallies. Returns 1, or 0 at the end of the input.
    #[cfg(not(feature = "rayon"))]
    fn add_chunks(&mut self, indices: core::ops::Range<u64>, buffers: &mut [Vec<u8>]) -> u64 {
        let Some(got) = self.read(&mut buffers[0]) else { return 0 };
        self.add(count(self.plan, self.input.alphabet, &buffers[0][..got], indices.start));
        1
    }

    /// Adds the first few of these chunks to the tallies, and returns how many.
    ///
    /// This thread reads, since the source need not be `Send`, while the pool counts.
    #[cfg(feature = "rayon")]
    fn add_chunks(&mut self, indices: core::ops::Range<u64>, buffers: &mut Vec<Vec<u8>>) -> u64 {
        const BUFFER_BYTES: usize = 64 << 20;
        let (plan, alphabet, len) = (self.plan, self.input.alphabet, buffers[0].len());
        let most = (8 * rayon::current_num_threads()).min(BUFFER_BYTES / len);
        let batch = (indices.end - indices.start).min(most as u64) as usize;
        buffers.resize_with(batch.max(buffers.len()), || vec![0; len]);
        let mut counted = vec![None; batch];
        rayon::in_place_scope(|scope| {
            for ((slot, buffer), index) in counted.iter_mut().zip(buffers).zip(indices) {
                let Some(got) = self.read(buffer) else { break };
                scope.spawn(move |_| *slot = Some(count(plan, alphabet, &buffer[..got], index)));
            }
        });
        let added = counted.iter().flatten().count();
        counted.into_iter().flatten().for_each(|tallies| self.add(tallies));
        added as u64
    }

    /// How many bytes were read; `None` at the end.
    fn read(&mut self, raw: &mut [u8]) -> Option<usize> {
        let got = Some(self.input.read(raw)).filter(|&got| got > 0)?;
        (self.progress)(self.input.bytes());
        Some(got)
    }

    fn add(&mut self, tallies: Vec<Tally>) {
        for (total, tally) in self.tallies.iter_mut().zip(tallies) {
            for (total, count) in total.iter_mut().zip(tally) {
                *total = total.saturating_add(count);
            }
        }
    }

    fn judge(&mut self) -> Verdict {
        let bytes = self.input.bytes();
        for ((entry, tally), result) in self.plan.iter().zip(&self.tallies).zip(&mut self.results) {
            entry.judge(tally, bytes, result);
        }
        let failed = self.results.iter().any(|result| result.verdict() == Verdict::Fail);
        if failed { Verdict::Fail } else { Verdict::Pass }
    }
}

/// Each entry's tally of chunk number `index`; empty for those that sit this chunk out.
fn count(plan: &[Entry], alphabet: Alphabet, raw: &[u8], index: u64) -> Vec<Tally> {
    let is_due = |entry: &Entry| entry.pace.includes(index, alphabet);
    let wants_values = plan.iter().any(|entry| is_due(entry) && entry.reads_values());
    let values = if wants_values { alphabet.decode(raw) } else { Vec::new() };
    let mut tallies = Vec::with_capacity(plan.len());
    for group in plan.chunk_by(|a, b| a.view == b.view) {
        let bits = match group.iter().any(is_due) {
            true => group[0].view.bits(alphabet, raw, &values),
            false => Default::default(),
        };
        let sample = Sample { bits: &bits, values: &values };
        let tally = |entry| if is_due(entry) { entry.check.count(sample) } else { Tally::new() };
        tallies.extend(group.iter().map(tally));
    }
    tallies
}
