//! Works out which byte separates a table's cells.

use super::cell;
use super::header::Wanted;
use super::rows::{self, PreviewRow};
use crate::parse::Job;

/// The least likely to be part of a cell comes first.
const CANDIDATES: [u8; 4] = *b"\t;|,";

/// For a table of one column: a control code that no cell has.
const NONE: u8 = 0x1F;

pub fn describe(separator: u8) -> String {
    match separator {
        NONE => "one cell a row".into(),
        b'\t' => "tab-separated".into(),
        _ => format!("separated by \"{}\"", char::from(separator)),
    }
}

pub fn find(start: &[u8], wanted: &Wanted, job: &mut Job) -> u8 {
    if let Some(separator) = declared(start) {
        return separator;
    }
    // Decimal commas put a comma in every row as well, so a rival needs only to come close.
    let scores = CANDIDATES.map(|separator| score(&rows::preview(start, separator).0));
    let best = |measure: usize| {
        let most = scores.iter().map(|score| score[measure]).max()?;
        scores.iter().position(|score| 2 * score[measure] > most)
    };
    match best(0).or_else(|| best(1)).map(|index| CANDIDATES[index]) {
        Some(b',') if commas_are_marks(&rows::preview(start, b',').0, wanted, job) => NONE,
        separator => separator.unwrap_or(NONE),
    }
}

/// The separator that a first line like `sep=;` declares to Excel.
fn declared(start: &[u8]) -> Option<u8> {
    match start.strip_prefix(b"\"").unwrap_or(start).split_at_checked(4)? {
        (key, [separator, b'\r' | b'\n' | b'"', ..]) if key.eq_ignore_ascii_case(b"sep=") => {
            Some(*separator)
        }
        _ => None,
    }
}

/// How many rows were split and have a number, and how many were split at all.
fn score(rows: &[PreviewRow]) -> [usize; 2] {
    // Under the wrong separator, the quotes of the right one end up inside the cells.
    let has_foreign_quote = |cell: &str| {
        cell.as_bytes().windows(2).any(|pair| CANDIDATES.contains(&pair[0]) && pair[1] == b'"')
    };
    let split =
        rows.iter().filter(|row| row.cells.len() > 1 && !row.cells.iter().any(has_foreign_quote));
    [split.clone().filter(|row| row.has_number).count(), split.count()]
}

/// Whether these are not rows of several integers, but one column of numbers like 1,5 or 1,234.
fn commas_are_marks(rows: &[PreviewRow], wanted: &Wanted, job: &mut Job) -> bool {
    let lines: Vec<String> =
        rows.iter().map(|row| row.cells.iter().collect::<Vec<_>>().join(",")).collect();
    let Some(first) = lines.iter().position(|line| cell::is_number(line)) else { return false };
    let numbers: Vec<&String> =
        lines[first..].iter().filter(|line| cell::is_number(line)).collect();
    let others = lines[first..].iter().filter(|line| line.contains(',') && !cell::is_number(line));
    if numbers.len() <= others.count() || wanted.index.is_some_and(|index| index == 1) {
        return false;
    }
    if let Some(above) = lines[..first].iter().rposition(|line| !cell::is_missing(line)) {
        return rows[above].cells.len() == 1 || wanted.is_name_of(&lines[above]);
    }
    if wanted.index != Some(0) {
        return false;
    }
    match job.locale {
        Some(format) => numbers.iter().all(|line| format.accounting().accepts(line)),
        None if numbers.iter().any(|line| !line.contains(',')) => true,
        None => {
            job.notes.push("each line could also be one number; --locale would read it so".into());
            false
        }
    }
}
