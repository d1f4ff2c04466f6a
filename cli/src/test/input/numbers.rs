//! Reads whole numbers written in decimal.

use super::scanner::{Scanner, Token};
use super::{Bounds, invalid};
use std::io::{self, Read};

const LONGEST_FIELD: usize = 64;

/// Gives each number as its offset from the least value.
pub struct Numbers<R> {
    scanner: Scanner<R>,
    bounds: Bounds,
    field: Vec<u8>,
}

impl<R: Read> Numbers<R> {
    pub fn new(source: R, heading_lines: u64, bounds: Bounds) -> Numbers<R> {
        Numbers { scanner: Scanner::new(source, heading_lines), bounds, field: Vec::new() }
    }

    fn next_offset(&mut self) -> io::Result<Option<u64>> {
        self.field.clear();
        let offset = loop {
            match self.scanner.next_token()? {
                Token::EndOfText => return Ok(None),
                Token::Byte(byte) if self.field.len() < LONGEST_FIELD => self.field.push(byte),
                Token::Byte(_) => {
                    break Err(format!(
                        "a field of more than {LONGEST_FIELD} bytes; put white space between numbers"
                    ));
                }
                Token::EndOfField => {
                    break whole_number(&self.field)
                        .ok_or_else(|| complaint(&self.field))
                        .and_then(|value| {
                            self.bounds
                                .offset(value)
                                .map_err(|cause| cause + "; check --min and --max")
                        });
                }
            }
        };
        offset.map(Some).map_err(|cause| invalid(self.scanner.field_start(), cause))
    }
}

impl<R: Read> Iterator for Numbers<R> {
    type Item = io::Result<u64>;

    fn next(&mut self) -> Option<io::Result<u64>> {
        self.next_offset().transpose()
    }
}

/// Also takes `3.0`, as spreadsheets write it, but not `3.000`, which may mean three thousand.
pub fn whole_number(field: &[u8]) -> Option<i128> {
    let (value, length) = knuckle::parse::prefix::<i128>(field).ok()?;
    match &field[length..] {
        [] => Some(value),
        [b'.', zeros @ ..] if zeros.len() != 3 && zeros.iter().all(|&byte| byte == b'0') => {
            Some(value)
        }
        _ => in_exponent_form(field),
    }
}

/// Takes `1.2500e+02`, as numpy writes it, but not `1.25E+09`, whose last digits may be lost.
fn in_exponent_form(field: &[u8]) -> Option<i128> {
    let (mantissa, exponent) = field.split_at(field.iter().position(|byte| b"eE".contains(byte))?);
    let places = mantissa.iter().skip_while(|&&byte| byte != b'.').skip(1).count();
    let has_all_digits = knuckle::parse::<usize>(&exponent[1..]).ok()? <= places;
    let value = knuckle::parse::<f64>(field).ok()?;
    (has_all_digits && value.fract() == 0.0 && value.abs() < 1e15).then_some(value as i128)
}

fn complaint(field: &[u8]) -> String {
    let text = String::from_utf8_lossy(field);
    format!("`{}` is not a whole number in plain digits", text.escape_debug())
}
