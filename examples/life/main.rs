//! Conway's Life, from a random soup or from the acorn.
//!
//! `cargo run --release --example life -- --start acorn --border growing`

mod board;
#[path = "../support/mod.rs"]
mod support;
#[cfg(test)]
#[path = "../support/tests.rs"]
mod support_tests;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::process::ExitCode;

use board::{Board, Border, Cell};
use knuckle::Draw;
use support::{Args, Outcome};

/// Seven cells that take 5,206 generations to settle, found by Charles Corderman.
const ACORN: [Cell; 7] = [(-2, -1), (0, 0), (-3, 1), (-2, 1), (1, 1), (2, 1), (3, 1)];

#[derive(Clone, Copy)]
enum Start {
    Soup,
    Acorn,
}

fn main() -> ExitCode {
    support::main(run)
}

fn run(mut args: Args, out: &mut dyn Write) -> Outcome {
    let starts = [("soup", Start::Soup), ("acorn", Start::Acorn)];
    let borders =
        [("wrapping", Border::Wrapping), ("dead", Border::Dead), ("growing", Border::Growing)];
    let seed = args.seed()?;
    let start = args.choice("start", &starts, "the first generation")?;
    let border = args.choice("border", &borders, "what lies past the edge")?;
    let width = args.number("width", 72, 8..=200, "cells across")?;
    let height = args.number("height", 24, 8..=200, "cells down")?;
    let density = args.number("density", 0.35, 0.0..=1.0, "the share of a soup that lives")?;
    let generations = args.number("generations", 6000, 0..=10_000, "steps to run")?;
    args.finish()?;

    let cells = match start {
        Start::Soup => soup(width, height, density, &mut knuckle::seeded(seed)),
        Start::Acorn => ACORN.map(|(x, y)| (x + width / 2, y + height / 2)).to_vec(),
    };
    let mut board = Board::new(width, height, border, cells);
    let mut populations = vec![board.cells().len()];
    for _ in 0..generations {
        board.step();
        populations.push(board.cells().len());
    }

    writeln!(out, "{board}Generation {generations} has {} cells.", board.cells().len())?;
    match settled_at(&populations) {
        Some(at) => writeln!(out, "It settled at generation {at} with {} cells.", populations[at])?,
        None => writeln!(out, "It has not been seen to settle.")?,
    }
    Ok(())
}

fn soup(width: i32, height: i32, density: f64, rng: &mut impl Draw) -> Vec<Cell> {
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    cells.filter(|_| rng.chance(density)).collect()
}

/// The generation from which the population only repeats itself, if it has done so for long.
///
/// Counting cells, not comparing boards, lets escaped gliders fly on.
fn settled_at(populations: &[usize]) -> Option<usize> {
    /// A multiple of the periods that soups leave behind: 1, 2, 3 and, rarely, 15.
    const PERIOD: usize = 30;
    const LONG_ENOUGH: usize = 100;
    let last_change = populations.windows(PERIOD + 1).rposition(|span| span[0] != span[PERIOD]);
    let settled = last_change.map_or(0, |generation| generation + 1);
    (populations.len() - settled > LONG_ENOUGH).then_some(settled)
}
