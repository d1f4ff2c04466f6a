//! Times the parsers against std.

use super::{HEADING, fastest_rounds};
use knuckle::parse::List;
use knuckle::rng::Xoshiro256PlusPlus;
use knuckle::{Draw, Number};
use std::hint::black_box;
use std::io::{self, Write};
use std::str::FromStr;
use std::time::Duration;

/// More than a branch predictor can learn.
const FIELDS: usize = 1 << 17;
const BUDGET: Duration = Duration::from_millis(150);

type Shape = fn(&mut Xoshiro256PlusPlus) -> String;

pub fn report(out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{HEADING}{:<40}{:>8}{:>9}{:>8}{HEADING:#}",
        "Parsing, in ns a value", "std", "knuckle", "ratio"
    )?;
    let text = lines(|rng| (rng.between(0, u64::MAX) >> rng.between(0, 63)).to_string());
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let times = one_by_one(
        &text,
        |text| is_digits(text).then_some(()),
        |text| knuckle::is_numeric(text).then_some(()),
    );
    row(out, "is_numeric, 1 to 20 digits", times)?;
    parse::<u64>(out, "u64, 1 to 20 digits", &text)?;
    parse::<u8>(out, "u8", &lines(|rng| rng.between(0, u8::MAX).to_string()))?;
    parse::<i32>(out, "i32", &lines(|rng| rng.between(i32::MIN, i32::MAX).to_string()))?;
    let price: Shape =
        |rng| format!("{}.{:02}", rng.between(0, 99_999) >> rng.between(0, 16), rng.between(0, 99));
    parse::<f64>(out, "f64 like 1234.56", &lines(price))?;
    parse::<f64>(
        out,
        "f64 of 17 digits",
        &lines(|rng| format!("{:.15}", rng.between(-90.0, 90.0))),
    )?;
    writeln!(out)
}

fn lines(shape: Shape) -> String {
    let mut rng = knuckle::seeded(1);
    (0..FIELDS).map(|_| shape(&mut rng) + "\n").collect()
}

fn parse<T: Number + FromStr>(out: &mut impl Write, name: &str, text: &str) -> io::Result<()> {
    row(
        out,
        name,
        one_by_one(text, |text| text.parse::<T>().ok(), |text| knuckle::parse::<T>(text).ok()),
    )?;
    let (mut theirs, mut ours) = (Vec::<T>::new(), Vec::<T>::new());
    let mut split = || {
        theirs.clear();
        theirs.extend(
            black_box(text).split_ascii_whitespace().map_while(|field| field.parse::<T>().ok()),
        );
        black_box(&theirs).len() as u64
    };
    let mut list = || {
        ours.clear();
        List::new()
            .parse_into(black_box(text), &mut ours)
            .map_or(0, |()| black_box(&ours).len() as u64)
    };
    let times = fastest_rounds(BUDGET, [&mut split, &mut list]);
    assert!(ours == theirs && ours.len() == FIELDS, "{name}: the lists differ");
    row(out, "  the same as one list", times)
}

fn one_by_one<T: PartialEq>(
    text: &str,
    theirs: impl Fn(&str) -> Option<T>,
    ours: impl Fn(&str) -> Option<T>,
) -> [f64; 2] {
    fn round<T>(fields: &[&str], parse: &impl Fn(&str) -> Option<T>) -> u64 {
        black_box(fields).iter().filter_map(|field| parse(field)).fold(0, |count, value| {
            black_box(value);
            count + 1
        })
    }
    let fields: Vec<&str> = text.lines().collect();
    assert!(fields.iter().all(|field| ours(field) == theirs(field)), "the parsers differ");
    fastest_rounds(BUDGET, [&mut || round(&fields, &theirs), &mut || round(&fields, &ours)])
}

fn row(out: &mut impl Write, name: &str, times: [f64; 2]) -> io::Result<()> {
    let [theirs, ours] = times.map(|time| time / FIELDS as f64);
    writeln!(out, "{name:<40}{theirs:>8.2}{ours:>9.2}{:>7.1}x", theirs / ours)
}
