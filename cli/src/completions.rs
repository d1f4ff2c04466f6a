//! `knuckle completions`

use crate::outcome::{Outcome, Status};
use clap::CommandFactory;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write the script for
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Outcome {
    // clap_complete panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Command::command(), "knuckle", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}
