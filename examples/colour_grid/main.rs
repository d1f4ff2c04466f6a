//! Fills a grid with colours at random, under rules on how many go where and which may touch.
//!
//! `cargo run --release --example colour_grid -- --seed 2 --apart rr,ry`

mod anneal;
mod backtrack;
mod bands;
mod rules;
mod solver;
#[path = "../support/mod.rs"]
mod support;
#[cfg(test)]
mod tests;
mod window;

use std::io::Write;
use std::process::ExitCode;

use backtrack::Failure;
use knuckle::parse::List;
use rules::{Colour, PALETTE, Rules};
use support::{Outcome, within};

/// Fills a grid with colours under counting and adjacency rules.
#[derive(argh::FromArgs)]
#[argh(help_triggers("-h", "--help"))]
struct Args {
    /// the same seed gives the same result [default: 1]
    #[argh(option, default = "1")]
    seed: u64,
    /// cells down, 1 to 48 [default: 24]
    #[argh(option, default = "24")]
    rows: usize,
    /// cells across, 1 to 48 [default: 24]
    #[argh(option, default = "24")]
    columns: usize,
    /// the side of a block (0 for no blocks), 0 to 48 [default: 6]
    #[argh(option, default = "6")]
    block: usize,
    /// parts of r, y, g, b, p, w in each row, column and block [default: 2,3,3,4]
    #[argh(option, default = "\"2,3,3,4\".into()")]
    mix: String,
    /// pairs of colours that may not share an edge, or none [default: rr,yy,gg]
    #[argh(option, default = "\"rr,yy,gg\".into()")]
    apart: String,
    /// steps to search before giving up, 1 to 10000000 [default: 500000]
    #[argh(option, default = "500_000")]
    steps: usize,
    /// the picture to write [default: colour_grid.svg]
    #[argh(option, default = "\"colour_grid.svg\".into()")]
    out: String,
}

fn main() -> ExitCode {
    support::main(run)
}

fn run(args: Args, out: &mut dyn Write) -> Outcome {
    let seed = args.seed;
    let rows = within("rows", args.rows, 1..=48)?;
    let columns = within("columns", args.columns, 1..=48)?;
    let block = within("block", args.block, 0..=48)?;
    let mix = args.mix;
    let apart = args.apart;
    let steps = within("steps", args.steps, 1..=10_000_000)?;
    let path = args.out;

    let parts = read_mix(&mix).map_err(|error| format!("--mix {mix:?}: {error}"))?;
    let pairs = read_pairs(&apart).map_err(|error| format!("--apart {apart:?}: {error}"))?;
    let rules = Rules::new(rows, columns, block, &parts, &pairs)?;

    let grid =
        solver::solve(&rules, steps, &mut knuckle::seeded(seed)).map_err(|why| match why {
            Failure::Impossible => "impossible: no grid keeps all of these rules".to_string(),
            Failure::GaveUp => format!("gave up after {steps} steps: more --steps may find a grid"),
        })?;
    rules.check(&grid)?;
    std::fs::write(&path, svg(&grid, columns)).map_err(|error| format!("{path}: {error}"))?;

    for row in grid.chunks(columns) {
        writeln!(out, "{}", row.iter().map(|&colour| PALETTE[colour].0).collect::<String>())?;
    }
    writeln!(out, "Every rule holds. Wrote {path}.")?;
    Ok(())
}

/// Reads "2,3,3,4".
fn read_mix(text: &str) -> Outcome<Vec<u16>> {
    let mut parts = Vec::new();
    List::new().separator(b',').parse_into(text, &mut parts)?;
    if parts.len() > PALETTE.len() || parts.iter().all(|&part| part == 0) {
        return Err(format!("needs 1 to {} numbers, not all zero", PALETTE.len()).into());
    }
    Ok(parts)
}

/// Reads "rr,yg".
fn read_pairs(text: &str) -> Outcome<Vec<[Colour; 2]>> {
    let colour = |letter| PALETTE.iter().position(|entry| entry.0 == letter);
    let pair = |word: &str| word.chars().map(colour).collect::<Option<Vec<_>>>()?.try_into().ok();
    let words = text.split(',').filter(|_| text != "none");
    words
        .map(|word| Ok(pair(word).ok_or(format!("{word:?} is not two of r, y, g, b, p, w"))?))
        .collect()
}

/// Draws the grid as one path for each colour.
fn svg(grid: &[Colour], columns: usize) -> String {
    let rows = grid.len() / columns;
    let size = format!(r#"width="{}" height="{}""#, 12 * columns, 12 * rows);
    let mut svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>"#);
    for (colour, (_, fill)) in PALETTE.iter().enumerate() {
        let squares: String = (0..grid.len())
            .filter(|&cell| grid[cell] == colour)
            .map(|cell| format!("M{} {}h11v11h-11z", 12 * (cell % columns), 12 * (cell / columns)))
            .collect();
        if !squares.is_empty() {
            svg += &format!("\n<path fill=\"{fill}\" d=\"{squares}\"/>");
        }
    }
    svg + "\n</svg>\n"
}
