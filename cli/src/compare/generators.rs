//! Times each generator, and judges it with the standard suite.

use super::{HEADING, fastest_rounds};
use crate::test::native_numbers;
use anstyle::AnsiColor;
use indicatif::BinaryBytes;
use knuckle::battery::{Battery, Report, Suite, Verdict};
use knuckle::rand_core::Rng;
use knuckle::rng::Kind;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::Duration;

const SEED: u64 = 1;
const BUDGET: Duration = Duration::from_millis(30);
const NUMBERS: usize = 2048;
const BYTES: usize = 16 << 10;

pub fn report(out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{HEADING}{:<17}{:>12}{:>12}  Standard suite{HEADING:#}",
        "Generator", "ns a number", "GB/s filled"
    )?;
    for &kind in Kind::ALL {
        let (number_ns, byte_ns) = speed(kind);
        let report = Battery::new(Suite::Standard)
            .run_values(kind.native_range(), native_numbers(kind.seeded(SEED)));
        let verdict = verdict(&report.map_err(io::Error::other)?);
        writeln!(out, "{:<17}{number_ns:>12.2}{:>12.1}  {verdict}", kind.name(), 1.0 / byte_ns)?;
    }
    writeln!(
        out,
        "\nNumbers are each generator's own, of 15 to 64 bits. `knuckle test NAME` explains a verdict."
    )
}

/// Nanoseconds for a native number, and for a byte of `fill_bytes`.
fn speed(kind: Kind) -> (f64, f64) {
    let (mut for_numbers, mut for_bytes) = (kind.seeded(SEED), kind.seeded(SEED));
    let (mut numbers, mut bytes) = ([0; NUMBERS], [0; BYTES]);
    let mut draw = || {
        for_numbers.fill_native(black_box(&mut numbers));
        numbers[0]
    };
    let mut fill = || {
        for_bytes.fill_bytes(black_box(&mut bytes));
        bytes[0].into()
    };
    let [numbers_ns, bytes_ns] = fastest_rounds(BUDGET, [&mut draw, &mut fill]);
    (numbers_ns / NUMBERS as f64, bytes_ns / BYTES as f64)
}

fn verdict(report: &Report) -> String {
    let length = BinaryBytes(report.bytes());
    let failed = report.results().iter().find(|result| result.verdict() == Verdict::Fail);
    let (colour, word, detail) = match (report.verdict(), failed) {
        (Verdict::Pass, _) => (AnsiColor::Green, "pass", format!("{length}")),
        (_, Some(result)) => (AnsiColor::Red, "fail", format!("{length}: {}", result.name())),
        _ => (AnsiColor::Yellow, "inconclusive", format!("{length}")),
    };
    let style = colour.on_default();
    format!("{style}{word}{style:#} at {detail}")
}
