//! For each length and sign, how to turn overlapping lanes of text into a value.

use crate::parse::kernel::digits::portable::five_lane_starts;
use crate::parse::sign::Sign;

/// The first four lanes are worth `high * high_scale + low`, from their kept and weighted halves.
/// With a fifth, the text is worth that times `tail_scale`, plus the fifth.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Shape {
    /// Drops the sign, and every byte that an earlier lane has too.
    pub(super) keep: [u8; 16],
    /// The same for the fifth lane, in its first four bytes.
    pub(super) keep_tail: [u8; 16],
    /// Negative after a minus sign, so that negating costs nothing.
    pub(super) weights: [i16; 4],
    pub(super) high_scale: i64,
    pub(super) tail_scale: i64,
    /// 1, or -1 after a minus sign.
    pub(super) sign: i64,
}

impl Shape {
    /// For 4 to 12 bytes, in lanes from the start, from `min(4, length - 4)`, and at the end.
    #[inline(always)]
    pub(super) fn of_three_lanes(length: usize, sign: Sign) -> &'static Shape {
        static SHAPES: [Shape; 3 * 13] = table(3);
        &SHAPES[sign as usize * 13 + length]
    }

    /// For 4 to 20 bytes, in the lanes of [`five_lane_starts`].
    #[inline(always)]
    pub(super) fn of_five_lanes(length: usize, sign: Sign) -> &'static Shape {
        static SHAPES: [Shape; 3 * 21] = table(5);
        &SHAPES[sign as usize * 21 + length]
    }
}

const fn table<const ROWS: usize>(lanes: usize) -> [Shape; ROWS] {
    let lengths = ROWS / Sign::ALL.len();
    let mut shapes = [shape([0; 5], Sign::Absent); ROWS];
    let mut row = 0;
    while row < ROWS {
        let length = row % lengths;
        let ends = match length {
            ..4 => [0; 5],
            _ if lanes == 3 => [4, if length < 8 { length } else { 8 }, length, length, length],
            _ => {
                let [a, b, c, d, e] = five_lane_starts(length);
                [a + 4, b + 4, c + 4, d + 4, e + 4]
            }
        };
        shapes[row] = shape(ends, Sign::ALL[row / lengths]);
        row += 1;
    }
    shapes
}

const fn shape(lane_ends: [usize; 5], sign: Sign) -> Shape {
    let mut keep = [[0; 16]; 2];
    let mut scales = [1; 5];
    let mut covered = sign.length();
    let mut lane = 0;
    while lane < lane_ends.len() {
        while covered < lane_ends[lane] {
            keep.as_flattened_mut()[4 * lane + 4 - (lane_ends[lane] - covered)] = u8::MAX;
            scales[lane] *= 10;
            covered += 1;
        }
        lane += 1;
    }
    let one = if sign.is_minus() { -1 } else { 1 };
    Shape {
        keep: keep[0],
        keep_tail: keep[1],
        weights: [one * scales[1], one, one * scales[3], one],
        high_scale: scales[2] as i64 * scales[3] as i64,
        tail_scale: scales[4] as i64,
        sign: one as i64,
    }
}
