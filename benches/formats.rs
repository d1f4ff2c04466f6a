//! `Format` beside the shortcuts that people take without it. None of those checks the grouping.

#[path = "support/fields.rs"]
mod fields;
#[path = "support/singles.rs"]
mod singles;

use criterion::{Criterion, criterion_group, criterion_main};
use knuckle::Format;
use singles::Race;
use std::hint::black_box;

/// A format that the compiler cannot see through.
fn at_run_time(tag: &str) -> Format {
    black_box(Format::for_locale(tag).unwrap())
}

/// The fastest shortcut that we know: no allocation and no branch on the bytes.
#[inline(always)]
fn without_marks<const KEEP_POINT: bool, T>(text: &str, parse: impl Fn(&[u8]) -> T) -> T {
    let (mut copy, mut end) = ([0; 32], 0);
    for &byte in text.as_bytes() {
        let is_comma = byte == b',';
        copy[end % 32] = if is_comma { b'.' } else { byte };
        end += usize::from((byte != b'.') & (KEEP_POINT | !is_comma));
    }
    parse(&copy[..end])
}

fn german(criterion: &mut Criterion) {
    let (texts, format) = (fields::texts(fields::german), at_run_time("de-DE"));
    Race::<f64>::new(criterion, "german/f64", &texts)
        .add("replace + std", |text| text.replace('.', "").replace(',', ".").parse().ok())
        .add("copy + fast-float2", |text| {
            without_marks::<true, _>(text, |plain| fast_float2::parse(plain).ok())
        })
        .add("knuckle", |text| format.parse(text).ok());
    Race::<i64>::new(criterion, "german/cents", &texts)
        .add("copy + atoi_simd", |text| {
            without_marks::<false, _>(text, |plain| atoi_simd::parse::<_, false, false>(plain).ok())
        })
        .add("knuckle", |text| format.parse_scaled(text, 2).ok());
    let pattern =
        regex::Regex::new(r"^[-+]?([1-9][0-9]{0,2}(\.[0-9]{3})+|[0-9]+)(,[0-9]+)?$").unwrap();
    Race::new(criterion, "german/numeric-vs-regex", &texts)
        .add("regex", |text| pattern.is_match(text).then_some(()))
        .add("knuckle", |text| format.accepts(text).then_some(()));
}

/// Texts that the vector kernel does not take as they stand.
fn other_shapes(criterion: &mut Criterion) {
    let (french, ledger) = (at_run_time("fr-FR"), at_run_time("de-DE").accounting());
    let texts = fields::texts(|rng| fields::german(rng).replace('.', "\u{202F}"));
    Race::<f64>::new(criterion, "french/f64", &texts)
        .add("replace + std", |text| text.replace('\u{202F}', "").replace(',', ".").parse().ok())
        .add("knuckle", |text| french.parse(text).ok());
    let texts = fields::texts(|rng| fields::german(rng) + " €");
    Race::<f64>::new(criterion, "german/euros", &texts)
        .add("replace + std", |text| {
            text.strip_suffix(" €")?.replace('.', "").replace(',', ".").parse().ok()
        })
        .add("knuckle", |text| ledger.parse(text).ok());
    let texts = fields::texts(|rng| fields::coordinate(rng).replace('.', ","));
    Race::<f64>::new(criterion, "german/coordinates", &texts)
        .add("replace + std", |text| text.replace(',', ".").parse().ok())
        .add("knuckle", |text| ledger.parse(text).ok());
}

criterion_group!(benches, german, other_shapes);
criterion_main!(benches);
