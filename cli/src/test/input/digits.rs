//! Turns binary or hexadecimal digits into raw words.

use super::invalid;
use super::scanner::{Scanner, Token};
use std::io::{self, Read};
use std::ops::Range;

/// Groups digits into words, the most significant digit first, and hands them on little-endian.
///
/// Digits that do not fill a last word are dropped.
pub struct Digits<R> {
    scanner: Scanner<R>,
    digit_bits: u32,
    word_bytes: usize,
    /// Bytes of the current field, its `0x` included.
    field_length: u64,
    word: [u8; 8],
    unread: Range<usize>,
}

impl<R: Read> Digits<R> {
    pub fn bits(source: R, heading_lines: u64, word_bytes: usize) -> Digits<R> {
        Digits::new(Scanner::new(source, heading_lines), 1, word_bytes)
    }

    pub fn hex(source: R, heading_lines: u64, word_bytes: usize) -> Digits<R> {
        Digits::new(Scanner::new(source, heading_lines), 4, word_bytes)
    }

    fn new(scanner: Scanner<R>, digit_bits: u32, word_bytes: usize) -> Digits<R> {
        Digits { scanner, digit_bits, word_bytes, field_length: 0, word: [0; 8], unread: 0..0 }
    }

    fn next_word(&mut self) -> io::Result<Option<u64>> {
        let is_hex = self.digit_bits == 4;
        let (mut word, mut filled) = (0u64, 0);
        while filled < self.word_bytes as u32 * 8 {
            match self.scanner.next_token()? {
                Token::EndOfText => return Ok(None),
                // Numbers printed without their leading zeros would look like biased bits.
                Token::EndOfField if is_hex && self.field_length % 2 == 1 => {
                    let cause = "an odd number of hex digits; keep the leading zeros, \
                                 or use --input numbers for decimal";
                    return Err(invalid(self.scanner.field_start(), cause));
                }
                Token::EndOfField => self.field_length = 0,
                // Fields are whole bytes, so the `0` of a prefix never completes a word.
                Token::Byte(b'x' | b'X') if is_hex && self.field_length == 1 && word & 15 == 0 => {
                    self.field_length += 1;
                    (word, filled) = (word >> 4, filled - 4);
                }
                Token::Byte(byte) => {
                    self.field_length += 1;
                    word = word << self.digit_bits | u64::from(self.digit(byte)?);
                    filled += self.digit_bits;
                }
            }
        }
        Ok(Some(word))
    }

    fn digit(&self, byte: u8) -> io::Result<u32> {
        char::from(byte).to_digit(1 << self.digit_bits).ok_or_else(|| {
            let wanted = if self.digit_bits == 1 { "0 or 1" } else { "a hex digit" };
            invalid(self.scanner.place(), format!("`{}` is not {wanted}", byte.escape_ascii()))
        })
    }
}

impl<R: Read> Read for Digits<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        for (written, slot) in out.iter_mut().enumerate() {
            if self.unread.is_empty() {
                let Some(word) = self.next_word()? else { return Ok(written) };
                (self.word, self.unread) = (word.to_le_bytes(), 0..self.word_bytes);
            }
            *slot = self.word[self.unread.start];
            self.unread.start += 1;
        }
        Ok(out.len())
    }
}
