//! Shares each tick of a simulated clock fairly among creatures that think for random times.
//!
//! `cargo run --release --example scheduler -- --watch 5`

mod account;
#[path = "../support/mod.rs"]
mod support;
#[cfg(test)]
mod tests;
mod world;

use std::io::Write;
use std::process::ExitCode;

use knuckle::sample::Normal;
use support::{Args, Outcome};
use world::{Species, World};

/// How many of the watched creature's turns are shown.
const TURNS_SHOWN: usize = 8;

fn main() -> ExitCode {
    support::main(run)
}

fn run(mut args: Args, out: &mut dyn Write) -> Outcome {
    let seed = args.seed()?;
    let each = args.number("creatures", 4, 1..=200, "creatures of each species")?;
    let ticks = args.number("ticks", 1000, 1..=100_000, "ticks to run")?;
    let species = [
        Species { name: "sloth", thinking: Normal::new(2500.0, 500.0)?, hang_odds: 0.0 },
        Species { name: "owl", thinking: Normal::new(900.0, 800.0)?, hang_odds: 0.0 },
        Species { name: "hare", thinking: Normal::new(400.0, 100.0)?, hang_odds: 0.0 },
        Species { name: "moth", thinking: Normal::new(600.0, 100.0)?, hang_odds: 0.001 },
    ];
    let watched = args.number("watch", 0, 0..=each * species.len() - 1, "the creature to show")?;
    args.finish()?;

    let average =
        Species { name: "average", thinking: Normal::new(1000.0, 200.0)?, hang_odds: 0.0 };
    let quantum = world::time_quantum(&average, seed);
    writeln!(out, "An average creature thinks for {quantum} µs: that is the quantum.\n")?;

    let mut world = World::new(&species, each, quantum, seed);
    let mut shown = 0;
    for tick in 1..=ticks {
        for turn in world.tick() {
            let who = format!("tick {tick}: {} {}", species[turn.species].name, turn.creature);
            match turn.time {
                None => writeln!(out, "{who} hangs, and its species is banned")?,
                Some(time) if turn.creature == watched && shown < TURNS_SHOWN => {
                    writeln!(out, "{who} thinks for {time} µs about {:?}", turn.events)?;
                    shown += 1;
                }
                Some(_) => {}
            }
        }
    }

    writeln!(out, "\nspecies     turns   skipped  share of {:.3} s", world.clock() as f64 / 1e6)?;
    for (Species { name, .. }, record) in species.iter().zip(world.records()) {
        let share = 100.0 * record.time as f64 / world.clock() as f64;
        let note = if record.banned { "  banned" } else { "" };
        writeln!(out, "{name:7}{:10}{:10}{share:9.1}%{note}", record.turns, record.skipped)?;
    }
    Ok(())
}
