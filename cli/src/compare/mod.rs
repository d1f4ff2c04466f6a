//! The `compare` command.

use crate::outcome::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Outcome {
    Err(Failure::Input("this command is not available yet".into()))
}
