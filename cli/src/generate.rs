//! The `gen` command, and how every command names and seeds a generator.

use crate::outcome::{Failure, Outcome, Status, note};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use knuckle::Draw;
use knuckle::rand_core::Rng;
use knuckle::rng::{self, AnyRng, Kind};
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

/// How many numbers a terminal gets when no count is given.
const TERMINAL_COUNT: u64 = 10;

/// A multiple of every word size, so that the pieces of raw output join into one stream.
const BUFFER_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// The generator; `knuckle list` describes them
    #[arg(value_name = "NAME", value_parser = kind_parser(), ignore_case = true)]
    kind: Kind,

    /// The seed [default: a new one, shown on standard error]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i128>,

    /// How many numbers, or bytes if raw [default: 10 on a terminal, else no end]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<u64>,

    /// What to write
    #[arg(long = "as", value_name = "FORM", default_value = "u64")]
    form: Form,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Form {
    /// Bytes, each word lowest byte first, for a file or another test suite
    Raw,
    /// 32-bit numbers, one a line
    U32,
    /// 64-bit numbers, one a line
    U64,
    /// Fractions from 0 up to 1, one a line
    F64,
    /// The original's own numbers, seeded as the original is if that takes one integer
    Native,
}

/// Reads a generator's name, and offers the names to help, errors and shell completion.
pub fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name()))
        .try_map(|name| name.parse::<Kind>())
}

/// Seeds through `seed_from_u64`.
pub fn seeded(kind: Kind, seed: i128) -> Result<AnyRng, Failure> {
    let fitting = u64::try_from(seed).map_err(|_| bad_seed(kind, seed, 0, u64::MAX))?;
    Ok(kind.seeded(fitting))
}

/// Seeds through `new` where that takes one integer, and else through `seed_from_u64`.
pub fn native_seeded(kind: Kind, seed: i128) -> Result<AnyRng, Failure> {
    let Some(seeds) = kind.native_seeds() else { return seeded(kind, seed) };
    kind.native_seeded(seed).ok_or_else(|| bad_seed(kind, seed, seeds.start(), seeds.end()))
}

fn bad_seed(kind: Kind, seed: i128, least: impl Display, greatest: impl Display) -> Failure {
    Failure::Input(format!("seed {seed} is out of range: {kind} takes {least} to {greatest} here"))
}

pub fn run(args: Args) -> Outcome {
    let on_terminal = io::stdout().is_terminal();
    if on_terminal && args.form == Form::Raw {
        return Err(Failure::at(
            "--as raw",
            "bytes would garble the terminal; redirect the output",
        ));
    }
    let seed = args.seed.map_or_else(new_seed, Ok)?;
    let start = if args.form == Form::Native { native_seeded } else { seeded };
    let mut rng = start(args.kind, seed)?;
    let count = args.count.or(on_terminal.then_some(TERMINAL_COUNT));
    match args.form {
        Form::Raw => write_bytes(&mut rng, count),
        Form::U32 => write_lines(count, || rng.next_u32()),
        Form::U64 => write_lines(count, || rng.next_u64()),
        Form::F64 => write_lines(count, || rng.fraction()),
        Form::Native if args.kind == Kind::JavaRandom => {
            write_lines(count, || rng.next_native() as i32)
        }
        Form::Native => write_lines(count, || rng.next_native()),
    }?;
    Ok(Status::Success)
}

/// A seed of 31 bits, which every generator takes. It is shown, so that the run can be repeated.
fn new_seed() -> Result<i128, Failure> {
    let mut source = rng::from_entropy().map_err(|error| Failure::at("no --seed", error))?;
    let seed = source.next_u32() >> 1;
    note(format_args!("using --seed {seed}"));
    Ok(seed.into())
}

fn write_lines<T: Display>(count: Option<u64>, mut draw: impl FnMut() -> T) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    for _ in 0..count.unwrap_or(u64::MAX) {
        writeln!(out, "{}", draw())?;
    }
    out.flush()
}

fn write_bytes(rng: &mut AnyRng, count: Option<u64>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut buffer = vec![0; BUFFER_BYTES];
    let mut left = count.unwrap_or(u64::MAX);
    while left > 0 {
        let piece = &mut buffer[..left.min(BUFFER_BYTES as u64) as usize];
        rng.fill_bytes(piece);
        out.write_all(piece)?;
        left -= piece.len() as u64;
    }
    out.flush()
}
