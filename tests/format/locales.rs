use crate::{locale, rows};
use knuckle::Format;

/// How one locale writes numbers, by CLDR.
#[derive(Clone, Debug, PartialEq)]
pub struct Culture {
    pub tag: &'static str,
    pub decimal: char,
    pub group: Option<char>,
    /// From the decimal mark leftwards; the last size repeats.
    pub sizes: Vec<usize>,
    pub minus: String,
    pub zero: char,
}

pub fn cultures() -> Vec<Culture> {
    let symbols = |codes: &'static str| {
        let codes = codes.split(' ').filter_map(|code| code.strip_prefix("U+"));
        codes.map(|code| char::from_u32(u32::from_str_radix(code, 16).unwrap()).unwrap())
    };
    rows(include_str!("../data/numbers/cultures.tsv"))
        .map(|[tag, decimal, group, sizes, minus, _, zero]| Culture {
            tag,
            decimal: symbols(decimal).next().unwrap(),
            group: symbols(group).next(),
            sizes: sizes.split(',').filter_map(|size| size.parse().ok()).collect(),
            minus: symbols(minus).collect(),
            zero: symbols(zero).next().unwrap(),
        })
        .collect()
}

impl Culture {
    /// Writes a number like "-1234.5" in this locale.
    pub fn write(&self, plain: &str) -> String {
        let digits = plain.trim_start_matches('-');
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let (mut text, mut end) = (whole.to_string(), whole.len());
        for &size in self.sizes.iter().chain(self.sizes.last().into_iter().cycle()) {
            if end <= size {
                break;
            }
            end -= size;
            text.insert(end, self.group.unwrap());
        }
        if !fraction.is_empty() {
            text = format!("{text}{}{fraction}", self.decimal);
        }
        let native = |symbol: char| match symbol.to_digit(10) {
            Some(digit) => char::from_u32(self.zero as u32 + digit).unwrap(),
            None => symbol,
        };
        let sign = if plain.starts_with('-') { &self.minus } else { "" };
        sign.chars().chain(text.chars().map(native)).collect()
    }
}

#[test]
fn every_locale_has_just_its_own_marks_and_digits() {
    let cultures = cultures();
    assert_eq!(cultures.len(), 929);
    for culture in cultures {
        let (format, tag) = (locale(culture.tag), culture.tag);
        let sample = culture.write("1234567.89").replace(['\u{A0}', '\u{202F}'], " ");
        assert_eq!(format.to_string(), sample, "{tag}");
        assert_eq!(format.parse(culture.write("-123456789.25")), Ok(-123456789.25), "{tag}");
    }
}

#[test]
fn tags_come_in_any_case_and_in_posix_form() {
    for tag in ["de-CH", "DE-ch", "de_CH", "de_CH.UTF-8", "de_CH@euro", "de-Latn-CH", "de-CH-1996"]
    {
        assert_eq!(locale(tag).to_string(), "1'234'567.89", "{tag}");
    }
    for tag in ["C", "C.UTF-8", "POSIX", "en_US_POSIX"] {
        assert_eq!(locale(tag), Format::PLAIN, "{tag}");
    }
}

#[test]
fn an_unknown_region_falls_back_to_its_script_and_language() {
    assert_eq!(locale("de-JP"), locale("de"));
    assert_eq!(locale("de-u-ch"), locale("de"));
    assert_eq!(locale("ff-Adlm-US"), locale("ff-Adlm"));
    assert_ne!(locale("ff-Adlm"), locale("ff"));
}

#[test]
fn an_unknown_or_malformed_tag_is_quoted() {
    for tag in
        ["", "xx", "xx-DE", "german", "-", "de-", "de--DE", "de DE", ".UTF-8", "dé", "xx-POSIX"]
    {
        let message = Format::for_locale(tag).unwrap_err().to_string();
        assert!(message.starts_with(&format!("unknown locale \"{tag}\"")), "{message}");
    }
    assert!(Format::for_locale(&"é".repeat(10_000)).unwrap_err().to_string().len() < 120);
}

#[test]
fn a_format_can_be_a_constant() {
    const GERMAN: Format = match Format::new(',', Some('.')) {
        Ok(format) => format,
        Err(_) => panic!(),
    };
    assert_eq!(GERMAN, locale("de-DE"));
    assert_eq!(Format::new('.', None), Ok(Format::PLAIN));
    assert_eq!(Format::new(',', Some('\u{A0}')), Ok(locale("fr-FR")));
}

#[test]
fn marks_with_another_meaning_are_refused() {
    for mark in ['0', '9', 'e', 'E', '-', '+', '\u{2212}', '(', '$', '\0', '\n', '\t', '\u{200E}'] {
        let expected = format!("{mark:?} cannot be a decimal or group mark");
        assert_eq!(Format::new(mark, None).unwrap_err().to_string(), expected);
        assert_eq!(Format::new('.', Some(mark)).unwrap_err().to_string(), expected);
    }
    for (decimal, group) in [(' ', ','), ('\u{A0}', ','), (',', ','), ('\'', '’')] {
        assert!(Format::new(decimal, Some(group)).is_err(), "{decimal:?} {group:?}");
    }
    let odd = Format::new(char::MAX, Some('·')).unwrap();
    assert_eq!(odd.parse(format!("1·000{}5", char::MAX)), Ok(1000.5));
}
