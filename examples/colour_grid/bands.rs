//! Proves a grid impossible where a block has few fillings, and they cannot add up to both the
//! rows' counts and the columns'. A band is a line of blocks across the grid, or down it.

use std::collections::HashSet;

use crate::rules::{Colour, Counts, PALETTE, Rules};
use crate::window::fillings;

/// Finding a filling takes about this many states, once the dead ends are known.
const STATES_PER_FILLING: usize = 100;

/// Whether a proof was found with at most that many `states` for each search.
pub fn is_impossible(rules: &Rules, states: usize) -> bool {
    // Two colours that may mix freely give a block too many fillings, so each pair is tried as one.
    let used = || (0..PALETTE.len()).filter(|&colour| rules.row_counts()[colour] > 0);
    let pairs = used().flat_map(|a| used().filter(move |&b| a < b).map(move |b| (a, b)));
    let mut merged = pairs.map(|(a, b)| rules.merged(a, b));
    let fails = |rules: &Rules| usable_fillings(rules, states).is_some_and(|left| left.is_empty());
    fails(rules) || merged.any(|rules| fails(&rules))
}

/// The fillings of a block that fit in a band across, and among those in a band down.
fn usable_fillings(rules: &Rules, states: usize) -> Option<Vec<Vec<Colour>>> {
    let &[row, column, block] = &rules.shapes[..] else { return None };
    let side = block.width;
    if !(rules.rows.is_multiple_of(side) && rules.columns.is_multiple_of(side)) {
        return None;
    }
    let mut left = fillings(rules, block, 0, states / STATES_PER_FILLING, states)?;
    for (stride, line) in [(side, row), (1, column)] {
        let tally = |filling: &Vec<Colour>| {
            let cells = filling.iter().enumerate();
            cells.map(|(at, &colour)| mark(at / stride % side, colour)).fold(0, u64::wrapping_add)
        };
        let tallies = left.iter().map(tally).collect();
        let blocks = line.height * line.width / side;
        let fitting = terms(&tallies, blocks, band_tally(side, line.counts), states)?;
        left.retain(|filling| fitting.contains(&tally(filling)));
    }
    Some(left)
}

/// A tally is the sum of its cells' marks, so one word stands for the counts of all its lines.
/// If two tallies collide, that can only keep a filling too many, and never fakes a proof.
fn mark(line: usize, colour: Colour) -> u64 {
    knuckle::rng::at(0, [line as i64, colour as i64])
}

fn band_tally(lines: usize, counts: Counts) -> u64 {
    let marks = (0..lines).flat_map(|line| {
        (0..PALETTE.len()).map(move |colour| mark(line, colour).wrapping_mul(counts[colour].into()))
    });
    marks.fold(0, u64::wrapping_add)
}

/// The tallies that can be one of `count` that add up to `total`. The others meet in the middle.
fn terms(tallies: &HashSet<u64>, count: usize, total: u64, states: usize) -> Option<HashSet<u64>> {
    let near = sums(tallies, (count - 1) / 2, states)?;
    let far = sums(tallies, count / 2, states)?;
    let is_term = |tally: &u64| {
        near.iter().any(|&sum| far.contains(&total.wrapping_sub(*tally).wrapping_sub(sum)))
    };
    (near.len() * tallies.len() <= states)
        .then(|| tallies.iter().copied().filter(is_term).collect())
}

/// Every sum of `count` tallies, which may repeat.
fn sums(tallies: &HashSet<u64>, count: usize, states: usize) -> Option<HashSet<u64>> {
    (0..count).try_fold(HashSet::from([0u64]), |sums, _| {
        let longer =
            sums.iter().flat_map(|sum| tallies.iter().map(|&tally| sum.wrapping_add(tally)));
        (sums.len() * tallies.len() <= states).then(|| longer.collect())
    })
}
