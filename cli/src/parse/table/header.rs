//! Finds the header below any title rows, and the wanted column in it.

use super::cell;
use super::rows::PreviewRow;
use crate::parse::{encoding, quoted};
use std::fmt;

/// The most columns that a message lists.
const MAX_LISTED: usize = 100;

/// What `--column` asks for.
pub struct Wanted {
    name: String,
    /// From 0, if the name is a number.
    pub index: Option<usize>,
}

impl Wanted {
    pub fn new(argument: &str) -> Wanted {
        let name = encoding::decode(argument.as_bytes()).trim().to_owned();
        Wanted { index: name.parse::<usize>().ok().and_then(|place| place.checked_sub(1)), name }
    }

    /// "Unit Price", "unit_price" and "UNITPRICE" are one name.
    pub fn is_name_of(&self, cell: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            let kept = name.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '_');
            // Through upper case, so that "ß" meets "SS".
            kept.flat_map(char::to_uppercase).flat_map(char::to_lowercase)
        }
        !cell.is_empty() && letters(cell).eq(letters(&self.name))
    }
}

pub struct Column {
    pub index: usize,
    name: Option<String>,
    /// The rows above this line are titles and the header.
    pub first_line: u64,
    /// The cells in the header, or in the first row if there is none.
    pub width: usize,
    /// The same without empty cells at the end.
    pub named_width: usize,
}

impl Column {
    fn under(header: &PreviewRow, index: usize) -> Column {
        let last_filled = header.cells.iter().rev().position(|cell| !cell.is_empty());
        Column {
            index,
            name: header.cells.get(index).map(str::to_owned),
            first_line: header.last_line + 1,
            width: header.cells.len(),
            named_width: header.cells.len() - last_filled.unwrap_or(0),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.as_deref().map_or("(no header)".into(), quoted);
        write!(f, "column {} {name}", self.index + 1)
    }
}

pub fn find(rows: &[PreviewRow], wanted: &Wanted) -> Result<Column, String> {
    let table = Table::new(rows);
    let top = table.top().ok_or("there is no table: the input has no rows")?;
    if let Some(index) = wanted.index.filter(|&index| index < rows[top].cells.len()) {
        return Ok(table.column_at(top, index));
    }
    let Some(header) = table.header_naming(top, wanted) else {
        let names = rows[top].cells.iter().enumerate().take(MAX_LISTED);
        let mut names: Vec<String> =
            names.map(|(index, name)| format!("{} {}", index + 1, quoted(name))).collect();
        names.extend((rows[top].cells.len() > MAX_LISTED).then(|| "and more".into()));
        let (name, line) = (quoted(&wanted.name), rows[top].line);
        return Err(format!("no column {name}; line {line} has {}", names.join(", ")));
    };
    let places_where = |is_match: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..header.cells.len()).filter(|&index| is_match(&header.cells[index])).collect()
    };
    let exact = places_where(&|cell| cell == wanted.name);
    match (if exact.is_empty() { places_where(&|cell| wanted.is_name_of(cell)) } else { exact })[..]
    {
        [first, second, ..] => Err(format!(
            "line {}: columns {} and {} are both named {}; pick one by its number",
            header.line,
            first + 1,
            second + 1,
            quoted(&wanted.name),
        )),
        ref only => Ok(Column::under(header, only[0])),
    }
}

/// The first cell always counts, for a header often leaves the column of row labels unnamed.
fn filled(row: &PreviewRow) -> usize {
    1 + row.cells.iter().skip(1).filter(|cell| !cell.is_empty()).count()
}

struct Table<'a> {
    rows: &'a [PreviewRow],
    /// How many cells a row of data fills. Titles and notes fill fewer.
    usual_filled: usize,
}

impl<'a> Table<'a> {
    fn new(rows: &'a [PreviewRow]) -> Table<'a> {
        let any_number = rows.iter().any(|row| row.has_number);
        let mut counts: Vec<usize> =
            rows.iter().filter(|row| row.has_number == any_number).map(filled).collect();
        counts.sort_unstable();
        let usual = if any_number { counts.get(counts.len() / 2) } else { counts.last() };
        Table { rows, usual_filled: usual.copied().unwrap_or(0) }
    }

    /// Whether a row is part of the table. A header may leave a few columns unnamed.
    fn is_full(&self, at: usize) -> bool {
        let row = &self.rows[at];
        if filled(row) == 1 && ["# ", "sep="].iter().any(|remark| row.cells[0].starts_with(remark))
        {
            return false;
        }
        let heads_data = self
            .rows
            .get(at + 1)
            .is_some_and(|next| next.has_number && filled(next) >= self.usual_filled);
        filled(row) >= self.usual_filled
            || (2 * filled(row) > self.usual_filled && !row.has_number && heads_data)
    }

    /// The table's first row, be it a header or data.
    fn top(&self) -> Option<usize> {
        let first_full = (0..self.rows.len()).find(|&at| self.is_full(at))?;
        // Above a narrow table a title is as full as the header, and only a gap tells them apart.
        let words = (first_full..self.rows.len()).take_while(|&at| !self.rows[at].has_number);
        let follows_gap = |&at: &usize| self.rows[at].line > self.rows[at - 1].last_line + 1;
        let is_words = |at: usize| {
            !self.rows[at].cells.iter().any(|cell| !cell.is_empty() && cell::is_missing(cell))
        };
        let headers =
            words.skip(1).filter(follows_gap).filter(|&at| self.is_full(at) && is_words(at));
        Some(headers.last().unwrap_or(first_full))
    }

    fn column_at(&self, top: usize, index: usize) -> Column {
        let row = &self.rows[top];
        let is_missing = !row.cells[index].is_empty() && cell::is_missing(&row.cells[index]);
        if !(row.has_number || is_missing) || names_years(row) {
            return Column::under(row, index);
        }
        let has_value = |row: &&PreviewRow| row.cells.get(index).is_some_and(cell::is_number);
        let first_line = self.rows[..top].iter().find(has_value).unwrap_or(row).line;
        Column { name: None, first_line, ..Column::under(row, index) }
    }

    /// A title or a row of group names may have the column's name too.
    fn header_naming(&self, top: usize, wanted: &Wanted) -> Option<&'a PreviewRow> {
        let has_name = |at: usize| {
            self.rows
                .get(at)
                .is_some_and(|row| row.cells.iter().any(|cell| wanted.is_name_of(cell)))
        };
        // Neither a value nor a row's label may pass for the name of a column.
        let may_be_header = |at: usize| match wanted.index {
            Some(_) => at == top && year(&wanted.name).is_some(),
            None => at <= top || !self.rows[at].has_number || names_years(&self.rows[at]),
        };
        let mut naming = (0..self.rows.len()).filter(|&at| has_name(at) && may_be_header(at));
        let best = naming
            .clone()
            .find(|&at| self.is_full(at) && (!has_name(at + 1) || self.rows[at + 1].has_number));
        best.or_else(|| naming.next()).map(|at| &self.rows[at])
    }
}

fn year(cell: &str) -> Option<i32> {
    cell.parse().ok().filter(|year| (1800..=2200).contains(year))
}

/// Whether a row's numbers are the heads of a table with one column a year.
fn names_years(row: &PreviewRow) -> bool {
    let years: Option<Vec<i32>> =
        row.cells.iter().filter(|cell| cell::is_number(cell)).map(year).collect();
    years.is_some_and(|years| {
        years.len() > 1 && years.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
    })
}
