//! Detects a column's number format as its cells go by, in constant memory.
//!
//! It keeps the few cells that told it something new, and asks [`Format::detect`] about those.

use knuckle::Format;
use knuckle::parse::FormatError;

pub struct Detector {
    witnesses: Vec<String>,
    /// The marks seen so far, by whether a digit stood before them.
    seen: [[bool; 256]; 2],
    /// What the witnesses say. An error here is one that a later cell may settle.
    verdict: Result<Format, FormatError>,
}

impl Detector {
    pub fn new() -> Detector {
        Detector {
            witnesses: Vec::new(),
            seen: [[false; 256]; 2],
            verdict: Ok(Format::PLAIN.accounting()),
        }
    }

    /// The format of all cells so far, or why there may be two.
    pub fn verdict(&self) -> &Result<Format, FormatError> {
        &self.verdict
    }

    /// Fails if no format reads this cell together with the earlier ones.
    pub fn observe(&mut self, cell: &str) -> Result<(), FormatError> {
        let has_new_mark = self.note_marks(cell.as_bytes());
        let fits = match &self.verdict {
            Ok(format) => format.accepts(cell),
            Err(_) => knuckle::is_numeric(cell),
        };
        if fits && !has_new_mark {
            return Ok(());
        }
        let verdict = match Format::detect(self.witnesses.iter().map(String::as_str).chain([cell]))
        {
            Err(error) if !error.is_ambiguous() => return Err(error),
            verdict => verdict.map(Format::accounting),
        };
        if has_new_mark || verdict != self.verdict {
            self.witnesses.push(cell.into());
        }
        self.verdict = verdict;
        Ok(())
    }

    /// A cell with a new mark matters even if the format so far reads it: after bare integers,
    /// "1.234" has two readings.
    fn note_marks(&mut self, cell: &[u8]) -> bool {
        let (mut is_new, mut follows_digit) = (false, false);
        for pair in cell.windows(2) {
            if pair[0].is_ascii_digit() {
                follows_digit = true;
            } else if pair[1].is_ascii_digit() {
                let seen = &mut self.seen[usize::from(follows_digit)][usize::from(pair[0])];
                is_new |= !std::mem::replace(seen, true);
            }
        }
        is_new
    }
}
