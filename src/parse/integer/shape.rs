//! For each length and sign, how to turn overlapping lanes of text into a value.

use crate::parse::load::lane_starts;
use crate::parse::sign::Sign;

pub(super) const LONGEST: usize = 16;

/// The value is `high * high_scale + low`, from the two halves of the kept and weighted lanes.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Shape {
    /// Drops the sign, and every byte that an earlier lane has too.
    pub(super) keep: [u8; 16],
    /// Negative after a minus sign, so that negating costs nothing.
    pub(super) weights: [i16; 4],
    pub(super) high_scale: i64,
}

/// By length and sign. A text of under four bytes stands at the end of the first lane.
pub(super) static SHAPES: [[Shape; 3]; LONGEST + 1] = {
    let mut shapes = [[Shape { keep: [0; 16], weights: [0; 4], high_scale: 0 }; 3]; LONGEST + 1];
    let mut row = Sign::ALL.len();
    while row < (LONGEST + 1) * Sign::ALL.len() {
        let (length, sign) = (row / Sign::ALL.len(), Sign::ALL[row % Sign::ALL.len()]);
        shapes[length][sign as usize] = shape(length, sign);
        row += 1;
    }
    shapes
};

const fn shape(length: usize, sign: Sign) -> Shape {
    let mut keep = [0; 16];
    let mut scales = [1; 4];
    let mut covered = sign.length();
    let mut lane = 0;
    while lane < 4 {
        let end = if length < 4 { length } else { lane_starts(length)[lane] + 4 };
        while covered < end {
            keep[4 * lane + 4 - (end - covered)] = u8::MAX;
            scales[lane] *= 10;
            covered += 1;
        }
        lane += 1;
    }
    let one = if sign.is_minus() { -1 } else { 1 };
    Shape {
        keep,
        weights: [one * scales[1], one, one * scales[3], one],
        high_scale: scales[2] as i64 * scales[3] as i64,
    }
}
