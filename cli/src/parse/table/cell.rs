//! What a cell's text is: blank, a mark for no value, a number, or the label of a total.

use crate::parse::encoding;
use knuckle::Format;

const MISSING_MARKS: [&str; 10] = ["", ".", "...", "…", "-", "–", "—", "−", "NA", "N/A"];

const TOTAL_WORDS: [&str; 16] = [
    "total",
    "totals",
    "subtotal",
    "grand",
    "sum",
    "summe",
    "gesamt",
    "gesamtsumme",
    "insgesamt",
    "zwischensumme",
    "totale",
    "totaal",
    "somme",
    "suma",
    "summa",
    "合計",
];

pub fn is_blank(cell: &[u8]) -> bool {
    !cell.first().is_some_and(u8::is_ascii_graphic) && encoding::decode(cell).trim().is_empty()
}

/// The cell without padding, and without the wrappings that keep a spreadsheet from reformatting it.
pub fn content(cell: &str) -> &str {
    let cell = cell.trim();
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.or(cell.strip_prefix('\'')).unwrap_or(cell)
}

pub fn is_missing(content: &str) -> bool {
    if content.ends_with(|symbol: char| symbol.is_ascii_digit()) {
        return false;
    }
    // The accounting style pads a dash with the currency, as in "$ -".
    let is_dash_for_amount = || {
        !content.contains(char::is_numeric)
            && content.contains('-')
            && Format::PLAIN.accounting().accepts(content.replace('-', "0"))
            && content.matches('-').count() == 1
    };
    MISSING_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(content)) || is_dash_for_amount()
}

/// Whether some format reads the cell.
pub fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric)
        && Format::detect([content(cell)]).map_or_else(|error| error.is_ambiguous(), |_| true)
}

pub fn is_total_label(cell: &[u8]) -> bool {
    let cell = cell.trim_ascii();
    let word = cell.split(|byte| b" :".contains(byte)).next().unwrap_or(cell);
    TOTAL_WORDS.iter().any(|total| word.eq_ignore_ascii_case(total.as_bytes()))
}

/// What stands before or after the digits of a number, other than signs, marks and brackets.
pub fn currency(content: &str) -> Option<&str> {
    let is_filler =
        |symbol: char| symbol.is_whitespace() || "+-−().,\u{61C}\u{200E}\u{200F}".contains(symbol);
    let mut sides = content.split(char::is_numeric);
    let sides = [sides.next(), sides.next_back()].into_iter().flatten();
    sides.map(|side| side.trim_matches(is_filler)).find(|side| !side.is_empty())
}
