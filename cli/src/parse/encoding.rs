//! Turns the encodings that files come in into text.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{self, Cursor, Read};

/// The same text with no byte order mark, and in UTF-8 if it was in UTF-16.
///
/// Other bytes pass unchanged: whether they are UTF-8 may only show a gigabyte later, so [`decode`]
/// settles that for each cell.
pub fn without_utf16(mut bytes: Box<dyn Read>) -> io::Result<Box<dyn Read>> {
    let mut start = Vec::new();
    bytes.by_ref().take(4).read_to_end(&mut start)?;
    let refuse = |cause: &str| Err(io::Error::other(cause));
    let (encoding, mark_length) = match start[..] {
        [b'P', b'K', 3, 4] | [0xD0, 0xCF, 0x11, 0xE0] => {
            return refuse("this is a workbook or an archive, not text; save the sheet as CSV");
        }
        [0x1F, 0x8B, ..] => return refuse("this is compressed; pipe it through gzip -dc"),
        [0xFF, 0xFE, 0, 0] | [0, 0, 0xFE, 0xFF] => {
            return refuse("this is UTF-32; save it as UTF-8");
        }
        [0xEF, 0xBB, 0xBF, ..] => (None, 3),
        [0xFF, 0xFE, ..] => (Some(UTF_16LE), 2),
        [0xFE, 0xFF, ..] => (Some(UTF_16BE), 2),
        [1..=0xFF, 0, 1..=0xFF, 0] => (Some(UTF_16LE), 0),
        [0, 1..=0xFF, 0, 1..=0xFF] => (Some(UTF_16BE), 0),
        _ => (None, 0),
    };
    let bytes = Cursor::new(start.split_off(mark_length)).chain(bytes);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(bytes)),
        None => Box::new(bytes),
    })
}

/// A cell or field as text: UTF-8 if it is that, else Windows-1252. Full-width forms, as East Asian
/// keyboards type them, become ASCII.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let Ok(text) = str::from_utf8(bytes) else {
        return WINDOWS_1252.decode_without_bom_handling(bytes).0;
    };
    let narrow = |symbol: char| match symbol {
        '！'..='～' => char::from((u32::from(symbol) - u32::from('！')) as u8 + b'!'),
        _ => symbol,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}
