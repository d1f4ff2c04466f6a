//! What is refused, where, and in which words.

use knuckle::parse::{self, ErrorKind, List, ListError};

fn refusal(list: List, text: impl AsRef<[u8]>) -> (Vec<i32>, ListError) {
    let mut values = Vec::new();
    let error = list.parse_into(text, &mut values).unwrap_err();
    (values, error)
}

fn place(error: &ListError) -> (ErrorKind, u64, u64) {
    (error.kind(), error.line(), error.column())
}

#[test]
fn the_line_is_true_for_every_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["1", "", "# two", "2 3", "  ", "4", "5 6x 7", "8"].join(end);
        let (values, error) = refusal(List::new().comment(b'#'), text);
        assert_eq!(values, [1, 2, 3, 4, 5]);
        assert_eq!(place(&error), (ErrorKind::InvalidDigit, 7, 4));
        assert_eq!(error.field(), b"6x");
    }
}

#[test]
fn an_empty_field_is_never_skipped() {
    let commas = List::new().separator(b',').comment(b'#');
    let cases = [
        (",1", 0, 1),
        ("1,,2", 1, 3),
        ("1, ,2", 1, 4),
        ("1,\r\n2", 1, 3),
        ("1,", 1, 3),
        ("1, #", 1, 4),
    ];
    for (line, good, column) in cases {
        for lines in 0..200 {
            let after = if lines % 2 == 0 { String::new() } else { "\n9".repeat(200) };
            let (values, error) = refusal(commas, "7,8\n".repeat(lines) + line + &after);
            assert_eq!(place(&error), (ErrorKind::Empty, lines as u64 + 1, column), "{line:?}");
            assert_eq!(values.len(), 2 * lines + good);
        }
    }
    for blank in *b"\t " {
        let (_, error) = refusal(List::new().separator(blank), [b'1', blank, blank, b'2']);
        assert_eq!(place(&error), (ErrorKind::Empty, 1, 3));
    }
}

#[test]
fn a_missing_separator_is_not_made_up() {
    for before in 0..200 {
        let text = "7,".repeat(before) + "1  2" + &",7".repeat(200);
        let (values, error) = refusal(List::new().separator(b','), text);
        assert_eq!((values.len(), error.field()), (before, &b"1  2"[..]));
        assert_eq!(place(&error), (ErrorKind::InvalidDigit, 1, 2 * before as u64 + 2));
    }
}

#[test]
fn only_a_leading_byte_order_mark_is_skipped_and_it_takes_no_column() {
    assert_eq!(place(&refusal(List::new(), "\u{FEFF}x").1), (ErrorKind::InvalidDigit, 1, 1));
    assert_eq!(place(&refusal(List::new(), "1\n\u{FEFF}2").1), (ErrorKind::InvalidDigit, 2, 1));
}

#[test]
fn a_field_may_have_4096_bytes_and_any_padding() {
    let (field, padding) = (format!("{:04096}", 7), " ".repeat(9000));
    let mut values: Vec<i32> = Vec::new();
    List::new()
        .separator(b',')
        .parse_into(format!("{padding}{field}{padding},8"), &mut values)
        .unwrap();
    assert_eq!(values, [7, 8]);

    let (values, error) = refusal(List::new(), format!("1 0{field} 2"));
    assert_eq!((values, place(&error)), (vec![1], (ErrorKind::TooLong, 1, 3)));
}

#[test]
fn messages_quote_the_field_safely() {
    let message = |text: &[u8]| refusal(List::new().separator(b','), text).1.to_string();
    assert_eq!(message(b"1,,"), "line 1, column 3: empty field");
    assert_eq!(message(b"\n 12abc "), r#"line 2, column 4: invalid digit: "12abc""#);
    assert_eq!(message("1'½".as_bytes()), r#"line 1, column 2: invalid digit: "1'½""#);
    assert_eq!(message(b"\x1B\xFF\""), r#"line 1, column 1: invalid digit: "\u{1b}\xFF\"""#);
    assert_eq!(
        message(&[b'9'; 5000]),
        format!("line 1, column 1: field longer than 4096 bytes: \"{}\"...", "9".repeat(48))
    );
    assert_eq!(
        parse::list::<u8>("357").unwrap_err().to_string(),
        r#"line 1, column 3: number too large for its type: "357""#
    );
}

#[test]
fn a_byte_cannot_both_separate_and_comment() {
    let (_, error) = refusal(List::new().separator(b';').comment(b';'), "1;2");
    assert_eq!(error.kind(), ErrorKind::ConflictingMarks);
    assert_eq!(error.to_string(), r#"";" cannot be both the separator and the comment byte"#);
}
