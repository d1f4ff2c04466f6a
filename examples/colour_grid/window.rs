//! Proves a grid impossible by one row, column or block that cannot be filled even alone.

use std::collections::HashSet;

use crate::rules::{Colour, Counts, PALETTE, Rules, Shape};

/// Whether a proof was found with at most that many `states` for each search.
pub fn is_impossible(rules: &Rules, states: usize) -> bool {
    let (row, column) = (rules.shapes[0], rules.shapes[1]);
    rules.shapes.iter().any(|&shape| is_unfillable(rules, shape, 0, states))
        || lacks_ends(rules, row, column, states)
        || lacks_ends(rules, column, row, states)
}

/// Whether every `line` must start or end in certain colours, of which the two `borders` where the
/// lines end hold too few.
fn lacks_ends(rules: &Rules, line: Shape, borders: Shape, states: usize) -> bool {
    let lines: u32 = borders.counts.iter().sum();
    (1..1 << PALETTE.len()).any(|colours: u32| {
        let among = (0..PALETTE.len()).filter(|colour| colours >> colour & 1 == 1);
        let supply: u32 = among.map(|colour| 2 * borders.counts[colour]).sum();
        supply < lines && is_unfillable(rules, line, colours, states)
    })
}

/// Whether [`fillings`] shows that there are none.
pub fn is_unfillable(rules: &Rules, shape: Shape, not_at_ends: u32, states: usize) -> bool {
    fillings(rules, shape, not_at_ends, 0, states).is_some()
}

/// Every arrangement of the shape's colours that keeps apart those that may not touch, and keeps
/// the set of bits `not_at_ends` off its first and last cell. `None` if there are more than `most`,
/// or finding them takes more than that many `states`.
pub fn fillings(
    rules: &Rules,
    shape: Shape,
    not_at_ends: u32,
    most: usize,
    states: usize,
) -> Option<Vec<Vec<Colour>>> {
    let width = shape.height.min(shape.width);
    let (filled, found, dead_ends) = Default::default();
    let mut window = Window { rules, width, not_at_ends, filled, found, most, dead_ends, states };
    window.fill(shape.counts)?;
    Some(window.found)
}

/// A rectangle that fills line by line, across its short side.
struct Window<'a> {
    rules: &'a Rules,
    width: usize,
    not_at_ends: u32,
    filled: Vec<Colour>,
    found: Vec<Vec<Colour>>,
    most: usize,
    /// What can follow depends only on the last `width` colours and the remaining counts, so each
    /// such state fails only once. The colours are digits in base 6, of which 49 fit.
    dead_ends: HashSet<(u128, [u16; PALETTE.len()])>,
    states: usize,
}

impl Window<'_> {
    fn fill(&mut self, remaining: Counts) -> Option<()> {
        if remaining == Counts::default() {
            self.found.push(self.filled.clone());
            return (self.found.len() <= self.most).then_some(());
        }
        let edge = self.filled[self.filled.len().saturating_sub(self.width)..].iter();
        let digits =
            edge.fold(0, |digits, &colour| digits * PALETTE.len() as u128 + colour as u128);
        let state = (digits, remaining.map(|count| count as u16));
        if self.dead_ends.contains(&state) {
            return Some(());
        }
        self.states = self.states.checked_sub(1)?;
        let found_before = self.found.len();
        for colour in 0..PALETTE.len() {
            if self.may_come_next(colour, remaining) {
                let mut rest = remaining;
                rest[colour] -= 1;
                self.filled.push(colour);
                self.fill(rest)?;
                self.filled.pop();
            }
        }
        if self.found.len() == found_before {
            self.dead_ends.insert(state);
        }
        Some(())
    }

    fn may_come_next(&self, colour: Colour, remaining: Counts) -> bool {
        let at = self.filled.len();
        let left = (!at.is_multiple_of(self.width)).then(|| self.filled[at - 1]);
        let above = at.checked_sub(self.width).map(|at| self.filled[at]);
        let is_end = at == 0 || remaining.iter().sum::<u32>() == 1;
        remaining[colour] > 0
            && !(is_end && self.not_at_ends >> colour & 1 == 1)
            && [left, above].into_iter().flatten().all(|other| self.rules.may_touch(colour, other))
    }
}
