//! Turns a column's cells into values for the summary.

use super::detector::Detector;
use super::{Occurrences, cell};
use crate::outcome::Failure;
use crate::parse::decimal::Decimal;
use crate::parse::exact::MAX_LENGTH;
use crate::parse::{Job, quoted};
use knuckle::Format;
use knuckle::parse::ErrorKind;
use std::borrow::Cow;
use std::fmt::Display;

/// How much memory the cells may take that wait for a later one to settle the format.
const MAX_HELD_BYTES: usize = 6 << 20;

const LOCALE_HINT: &str = "name the format with --locale, such as --locale en-US or --locale de-DE";

/// One cell of the column.
pub struct Entry<'a> {
    pub line: u64,
    pub text: Cow<'a, str>,
    pub is_labelled_total: bool,
}

pub struct Values<'a, 'job> {
    job: &'a mut Job<'job>,
    /// What messages call the column.
    column: String,
    /// Whether it was picked by its place, so that the header is a guess.
    is_by_place: bool,
    detector: Detector,
    held: Vec<Entry<'static>>,
    held_bytes: usize,
    /// The sum at the latest totals row, from which the next subtotal counts.
    sum_at_total: Decimal,
    totals_left_out: Occurrences,
    totals_counted: Occurrences,
    first_currency: Option<String>,
    other_currencies: Occurrences,
}

impl<'a, 'job> Values<'a, 'job> {
    pub fn new(job: &'a mut Job<'job>, column: String, is_by_place: bool) -> Values<'a, 'job> {
        Values {
            job,
            column,
            is_by_place,
            detector: Detector::new(),
            held: Vec::new(),
            held_bytes: 0,
            sum_at_total: Decimal::ZERO,
            totals_left_out: Occurrences::default(),
            totals_counted: Occurrences::default(),
            first_currency: None,
            other_currencies: Occurrences::default(),
        }
    }

    pub fn add(&mut self, entry: Entry) -> Result<(), Failure> {
        if cell::is_missing(&entry.text) {
            self.job.summary.missing += 1;
            return Ok(());
        }
        if entry.text.len() > MAX_LENGTH {
            return Err(self.refuse(
                entry.line,
                format_args!("{}: {}", ErrorKind::TooLong, quoted(&entry.text)),
            ));
        }
        if let Some(format) = self.job.locale {
            return self.read(&format.accounting(), &entry);
        }
        if let Err(error) = self.detector.observe(&entry.text) {
            return Err(match cell::is_number(&entry.text) {
                true => self
                    .refuse(entry.line, format_args!("{error}; mend the cell, or {LOCALE_HINT}")),
                false => self.refuse_cell(&entry, "not a number"),
            });
        }
        let Ok(format) = *self.detector.verdict() else { return self.hold(entry) };
        for earlier in std::mem::take(&mut self.held) {
            self.read(&format, &earlier)?;
        }
        self.read(&format, &entry)
    }

    /// Adds its notes to the job, and says how the numbers were read.
    pub fn finish(self) -> Result<String, Failure> {
        self.check_settled()?;
        let currency = quoted(self.first_currency.as_deref().unwrap_or_default());
        let notes = [
            self.totals_left_out
                .note("left out as a totals row, for it is the sum of the rows above"),
            self.totals_counted.note(
                "looks like a totals row, but is counted, for it is not the sum of the rows above",
            ),
            self.other_currencies
                .note(&format!("a currency other than {currency} is added as it stands")),
        ];
        self.job.notes.extend(notes.into_iter().flatten());
        Ok(match (self.job.locale, self.detector.verdict()) {
            (Some(format), _) => format!("numbers like {format}"),
            (None, Ok(format)) if *format != Format::PLAIN.accounting() => {
                format!("detected the format {format}")
            }
            _ => "detected the plain format".into(),
        })
    }

    fn hold(&mut self, entry: Entry) -> Result<(), Failure> {
        self.held_bytes += size_of::<Entry>() + entry.text.len();
        self.held.push(Entry { text: entry.text.into_owned().into(), ..entry });
        if self.held_bytes > MAX_HELD_BYTES { self.check_settled() } else { Ok(()) }
    }

    fn check_settled(&self) -> Result<(), Failure> {
        match (self.detector.verdict(), self.held.first()) {
            (Err(error), Some(first)) => {
                Err(self.refuse(first.line, format_args!("{error}; {LOCALE_HINT}")))
            }
            _ => Ok(()),
        }
    }

    fn read(&mut self, format: &Format, entry: &Entry) -> Result<(), Failure> {
        let value = self.job.parser.parse(format, entry.text.as_bytes());
        let value = value
            .map_err(|error| self.refuse_cell(entry, &self.job.parser.describe(error.kind())))?;
        if entry.is_labelled_total && self.job.summary.count > 0 {
            let sum = self.job.summary.sum.total();
            if value == sum || &self.sum_at_total + &value == sum {
                self.totals_left_out.add(entry.line);
                self.sum_at_total = sum;
                return Ok(());
            }
        }
        if entry.is_labelled_total {
            self.totals_counted.add(entry.line);
        }
        if let Some(currency) = cell::currency(&entry.text)
            && self.first_currency.get_or_insert_with(|| currency.into()) != currency
        {
            self.other_currencies.add(entry.line);
        }
        Ok(self.job.summary.add(&value)?)
    }

    fn refuse_cell(&self, entry: &Entry, cause: &str) -> Failure {
        let may_be_header = self.is_by_place
            && self.job.summary.count == 0
            && self.held.is_empty()
            && !cell::is_number(&entry.text);
        let hint =
            if may_be_header { "; if that is the real header, give it to --column" } else { "" };
        self.refuse(entry.line, format_args!("{cause}: {}{hint}", quoted(&entry.text)))
    }

    fn refuse(&self, line: u64, cause: impl Display) -> Failure {
        Failure::at(self.job.name, format_args!("line {line}, {}: {cause}", self.column))
    }
}
