//! Reads numbers that stand apart by white space.

use super::table::cell;
use super::{Job, encoding, quoted};
use crate::outcome::Failure;
use knuckle::Format;
use knuckle::parse::{ErrorKind, List, ListError, ReadError, Reader};
use std::io::Read;

pub fn read(text: impl Read, job: &mut Job) -> Result<(), Failure> {
    let format = job.locale.map_or(Format::PLAIN, Format::accounting);
    let mut list = List::new().comment(b'#');
    if format.accepts("1 000") {
        list = list.separator(b'\t');
        job.notes
            .push("spaces group digits in this locale, so only tabs and line ends separate".into());
    }
    let mut reader = list.reader(text);
    if job.parser.number_type.is_none() {
        read_while_integers(&mut reader, &format, job)?;
    }
    loop {
        let value = reader.read_with(|field| {
            job.parser.parse(&format, field).or_else(|error| {
                job.parser.parse(&format, encoding::decode(field).as_bytes()).map_err(|_| error)
            })
        });
        match value {
            Ok(Some(value)) => job.summary.add(&value)?,
            Ok(None) => return Ok(()),
            Err(ReadError::Parse(error)) => {
                return Err(refuse(&error, error.kind(), error.column(), job));
            }
            Err(error) => return Err(Failure::at(job.name, error)),
        }
    }
}

/// Takes whole batches, which is many times faster, up to and with the first field that is no `i64`.
fn read_while_integers(
    reader: &mut Reader<impl Read>,
    format: &Format,
    job: &mut Job,
) -> Result<(), Failure> {
    let mut batch: Vec<i64> = Vec::new();
    let other = loop {
        batch.clear();
        match reader.read_batch(&mut batch) {
            Ok(0) => return Ok(()),
            Ok(_) => job.summary.add_integers(&batch)?,
            Err(ReadError::Parse(other)) => break other,
            Err(error) => return Err(Failure::at(job.name, error)),
        }
    };
    if other.kind() == ErrorKind::TooLong {
        return Err(refuse(&other, other.kind(), other.column(), job));
    }
    match job.parser.parse(format, encoding::decode(other.field()).as_bytes()) {
        Ok(value) => Ok(job.summary.add(&value)?),
        Err(error) => {
            // The reader's column is that of the byte which no integer has; a decimal gets further.
            let as_integer = knuckle::parse::<i64>(other.field());
            let start =
                other.column() - as_integer.err().map_or(0, |error| error.position() as u64);
            Err(refuse(&other, error.kind(), start + error.position() as u64, job))
        }
    }
}

fn refuse(error: &ListError, kind: ErrorKind, column: u64, job: &Job) -> Failure {
    let field = encoding::decode(error.field());
    let is_local =
        job.locale.is_none() && Format::PLAIN.to_plain(&*field).is_err() && cell::is_number(&field);
    let may_be_title = job.summary.count == 0 && !field.contains(char::is_numeric);
    let hint = match (is_local, may_be_title || field.contains([',', ';', '"'])) {
        (true, _) => "; name its format with --locale, or read a table with --column",
        (_, true) => "; to read a table, use --column",
        _ => "",
    };
    let cause = format!("{}: {}{hint}", job.parser.describe(kind), quoted(&field));
    Failure::at(job.name, format_args!("line {}, column {column}: {cause}", error.line()))
}
