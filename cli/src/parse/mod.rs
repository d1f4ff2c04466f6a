//! The `parse` command: counts and sums a list of numbers, or one column of a table.

mod decimal;
mod encoding;
mod exact;
mod list;
mod summary;
mod table;

use crate::outcome::{self, Failure, Outcome, Status};
use crate::progress;
use crate::source::Source;
use exact::{ExactParser, NumberType};
use knuckle::Format;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::PathBuf;
use summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// The file to read, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Refuse values that this type cannot hold, and round to it if it is a float [default: exact]
    #[arg(long = "type", value_name = "T")]
    number_type: Option<NumberType>,
    /// How the numbers are written, such as de-DE [default: plain in a list, detected in a column]
    #[arg(long, value_name = "TAG", value_parser = Format::for_locale)]
    locale: Option<Format>,
    /// Read this column of a CSV file, by its name or its place from 1
    #[arg(long, value_name = "NAME|N")]
    column: Option<String>,
    /// Write the values in plain notation, one a line, in place of the summary
    #[arg(long, conflicts_with = "json")]
    print: bool,
    /// Write the summary as JSON
    #[arg(long)]
    json: bool,
}

/// What both ways of reading work with.
struct Job<'a> {
    /// What messages call the input.
    name: &'a str,
    locale: Option<Format>,
    parser: ExactParser,
    summary: Summary<'a>,
    /// For standard error, once the progress bar is gone.
    notes: Vec<String>,
}

pub fn run(args: Args) -> Outcome {
    let Source { name, length, bytes } = Source::open(&args.file)?;
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut job = Job {
        name: &name,
        locale: args.locale,
        parser: ExactParser::new(args.number_type),
        summary: Summary::new(args.print.then_some(&mut output)),
        notes: Vec::new(),
    };
    // A bar would write over what is being typed or printed on the same terminal.
    let is_typed = length.is_none() && io::stdin().is_terminal();
    let bytes: Box<dyn Read> = match is_typed || (args.print && io::stdout().is_terminal()) {
        true => bytes,
        false => Box::new(progress::byte_bar(length).wrap_read(bytes)),
    };
    let text = encoding::without_utf16(bytes).map_err(|error| Failure::at(&name, error))?;
    match &args.column {
        Some(column) => table::read(text, column, &mut job)?,
        None => list::read(text, &mut job)?,
    }

    let Job { summary, mut notes, .. } = job;
    let report = match (args.print, args.json) {
        (false, true) => summary.to_json(),
        (false, false) => summary.to_text(args.column.is_some()),
        (true, _) => {
            notes.extend((summary.missing > 0).then(|| format!("{} missing", summary.missing)));
            String::new()
        }
    };
    output.flush()?;
    notes.iter().for_each(|note| outcome::note(format_args!("{name}: {note}")));
    output.write_all(report.as_bytes())?;
    output.flush()?;
    Ok(Status::Success)
}

/// A text as a message shows it: in quotes, on one line, and not endless.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(120) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
