//! Each kernel against the portable twin, and that against single bytes.

use alloc::{format, string::String, vec::Vec};
use rand_core::Rng;

use super::index::{BLOCK, CHUNK, Masks};
use super::portable::Portable;
use super::{Edges, Kernel, LOOK_BACK, Syntax};
use crate::{Draw, Number};

const SPACES: Syntax = Syntax { separator: None, comment: None };
const COMMAS: Syntax = Syntax { separator: Some(b','), comment: Some(b'#') };

fn check_masks(masks: impl Masks) {
    for shift in 0..=255 {
        let block: [u8; BLOCK] = core::array::from_fn(|at| (at as u8).wrapping_add(shift));
        let mask = |test: &dyn Fn(u8) -> bool| {
            block.iter().rev().fold(0, |mask, &byte| mask << 1 | u64::from(test(byte)))
        };
        assert_eq!(masks.equal(&block, 0xEF), mask(&|byte| byte == 0xEF));
        assert_eq!(masks.line_ends(&block), mask(&|byte| b"\r\n".contains(&byte)));
        assert_eq!(masks.white_space(&block), mask(&|byte| byte.is_ascii_whitespace()));
    }
    let mut rng = crate::seeded(1);
    for words in [[0; 64], [u64::MAX; 64], [(); 64].map(|()| rng.next_u64())] {
        let set = (0..CHUNK).filter(|bit| words[bit / 64] >> (bit % 64) & 1 == 1);
        let expected: Vec<u16> = set.map(|bit| (LOOK_BACK + bit) as u16).collect();
        let mut offsets = [0; CHUNK];
        let count = masks.write_offsets(&words, &[], &mut offsets);
        assert_eq!(offsets[..count], expected);
    }
}

#[test]
fn masks_match_a_test_of_each_byte() {
    check_masks(Portable);
    match Kernel::fastest() {
        Kernel::Portable => {}
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        Kernel::Avx2(cpu) => check_masks(cpu),
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        Kernel::Neon => check_masks(super::neon::Neon),
    }
}

/// The bits of the values that a kernel takes from the text, and where it stops.
fn run<T: Number>(kernel: Kernel, syntax: Syntax, text: &str) -> (Vec<u128>, usize) {
    let (text, mut edges, mut values) = ("9".repeat(LOOK_BACK) + text, Edges::new(), Vec::new());
    let fields = kernel.index(syntax, text.as_bytes(), &mut edges);
    let done = kernel.convert::<T>(fields, &mut values).count;
    (values.into_iter().map(T::to_raw_bits).collect(), fields.start_of(done) - LOOK_BACK)
}

fn check_values<T: Number>() {
    let mut rng = crate::seeded(2);
    for round in 0..500 {
        let (longest, mut text) = (1 + round % 25, String::new());
        for _ in 0..100 {
            let digits: String =
                (0..rng.between(1, longest)).map(|_| char::from(rng.between(b'0', b'9'))).collect();
            let (whole, fraction) = digits.split_at(rng.between(0, digits.len()));
            let sign = if T::LAYOUT.is_signed() || T::LAYOUT.is_float() {
                ["", "-"][rng.between(0, 1)]
            } else {
                ""
            };
            let point = if T::LAYOUT.is_float() && rng.chance(0.9) { "." } else { "" };
            text += &format!("{sign}{whole}{point}{fraction}\n");
        }
        assert_eq!(
            run::<T>(Kernel::fastest(), SPACES, &text),
            run::<T>(Kernel::Portable, SPACES, &text)
        );
    }
}

#[test]
fn values_match_the_portable_twin() {
    check_values::<i8>();
    check_values::<u16>();
    check_values::<i32>();
    check_values::<u64>();
    check_values::<i128>();
    check_values::<f32>();
    check_values::<f64>();
}

#[test]
fn blank_lines_padding_and_comments_do_not_stop_a_kernel() {
    for kernel in [Kernel::Portable, Kernel::fastest()] {
        for line in ["1,2\n", "1,2\r\n\r\n", "1 ,\t 2  \n ", "1,2 # 3,, 4 # 5\n"] {
            let (values, stop) = run::<u8>(kernel, COMMAS, &line.repeat(2000));
            assert!(stop > 3900, "{kernel:?} stopped at {stop} in {line:?}");
            assert_eq!(values, [1, 2].repeat(values.len() / 2));
        }
    }
}

#[test]
fn vectors_leave_ordinary_numbers_in_no_doubt() {
    fn check<T: Number>(line: &str) {
        let (text, mut edges) = (" ".repeat(LOOK_BACK) + &line.repeat(500), Edges::new());
        let fields = Kernel::fastest().index(SPACES, text.as_bytes(), &mut edges);
        let converted = Kernel::fastest().convert::<T>(fields, &mut Vec::new());
        assert!(converted.count > 100 && converted.mended == 0, "{line:?}");
    }
    check::<u8>("255 100 0 ");
    check::<i8>("-128 127 5 ");
    check::<i32>("12345678 9\r\n");
    check::<i32>("-2147483648 2147483647 -1 ");
    check::<u64>("18446744073709551615 0 ");
    check::<i64>("-9223372036854775808 9223372036854775807 ");
    check::<f32>("-0.12345678 12.5 7 ");
    check::<f64>("-113.12345678901234 0.0012345678901234567 -0 .5 ");
}
