//! Gives several searches a turn each, with twice the steps in every round.

use knuckle::Draw;

use crate::anneal::{Tile, anneal};
use crate::backtrack::{Failure, Search};
use crate::rules::{Colour, Rules};
use crate::{bands, window};

/// A step is one colour tried by backtracking, or what the others do in about that time.
const SWAPS_PER_STEP: usize = 100;
const STATES_PER_STEP: usize = 30;
/// Bounds the memory that a proof takes.
const MAX_STATES: usize = 1_500_000;

/// Finds a grid that keeps the rules, or proves that there is none, in at most `steps`.
pub fn solve(rules: &Rules, mut steps: usize, rng: &mut impl Draw) -> Result<Vec<Colour>, Failure> {
    let mut turn = rules.rows * rules.columns * 5 / 4;
    while steps > 0 {
        turn = turn.min(steps.div_ceil(4));
        match round(rules, turn, rng) {
            Err(Failure::GaveUp) => steps = steps.saturating_sub(4 * turn),
            verdict => return verdict,
        }
        turn *= 2;
    }
    Err(Failure::GaveUp)
}

fn round(rules: &Rules, steps: usize, rng: &mut impl Draw) -> Result<Vec<Colour>, Failure> {
    match Search::new(rules, steps).run(rng) {
        Err(Failure::GaveUp) => {}
        verdict => return verdict,
    }
    let states = MAX_STATES.min(steps * STATES_PER_STEP);
    if window::is_impossible(rules, states) || bands::is_impossible(rules, states) {
        return Err(Failure::Impossible);
    }
    let swaps = steps * SWAPS_PER_STEP;
    let whole = anneal(rules, Tile::whole(rules), swaps, rng);
    whole.or_else(|| anneal_tiles(rules, swaps, rng)).ok_or(Failure::GaveUp)
}

/// A repeating pattern is the last resort, since it looks least random.
fn anneal_tiles(rules: &Rules, mut swaps: usize, rng: &mut impl Draw) -> Option<Vec<Colour>> {
    while swaps > 0 {
        let tile = Tile::random(rules, rng);
        let share = swaps.min(30 * tile.spots() * tile.spots());
        if let Some(grid) = anneal(rules, tile, share, rng) {
            return Some(grid);
        }
        // Laying a tile out costs a few swaps for each cell.
        swaps = swaps.saturating_sub(share + 4 * rules.rows * rules.columns);
    }
    None
}
