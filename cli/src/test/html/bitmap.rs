//! The bits themselves, a pixel each.

use super::Figure;
use crate::test::sample::Sample;

const ROWS: usize = 150;
const MOST_COLUMNS: usize = 240;

pub fn figure(sample: &Sample) -> Option<Figure> {
    // With whole values in a row, a faulty bit draws a vertical stripe.
    let value_bits = sample.fair_bits() as usize;
    let columns = MOST_COLUMNS / value_bits * value_bits;
    let bits: Vec<bool> = sample.bits().take(columns * ROWS).collect();
    if bits.is_empty() {
        return None;
    }
    let mut path = String::new();
    for (y, row) in bits.chunks(columns).enumerate() {
        path += &format!("M0 {y}.5");
        for run in row.chunk_by(bool::eq) {
            path += &if run[0] { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) };
        }
    }
    let rows = bits.len().div_ceil(columns);
    let svg = format!(
        "<svg viewBox=\"0 0 {MOST_COLUMNS} {rows}\" shape-rendering=\"crispEdges\">\
         <path stroke=\"#1f2933\" fill=\"none\" d=\"{path}\"/></svg>\n"
    );
    let caption = format!(
        "The low {value_bits} bits of each value, {} values to a row; ones are dark. Sound bits \
         show no stripes.",
        columns / value_bits
    );
    Some(Figure { title: "Bits", svg, caption })
}
