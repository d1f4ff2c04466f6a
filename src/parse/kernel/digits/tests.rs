use super::{Digits, portable};
use rand_core::Rng;

const SHORT_THIRD_LANE: [u8; 16] = (!(0xFF_u128 << 64)).to_le_bytes();

macro_rules! outcome {
    ($digits:ty, $text:expr, $mask:expr, $weights:expr) => {{
        let word = u128::from_le_bytes($text);
        let lanes = [0, 32, 64, 96].map(|shift| (word >> shift) as u32);
        let values = [0, 64].map(|shift| (word >> shift) as u64 ^ portable::ZEROS);
        let nines = <$digits>::from_bytes(&[b'9'; 16]);
        [
            <$digits>::from_bytes(&$text),
            <$digits>::from_lanes(lanes),
            <$digits>::from_values(values),
        ]
        .map(|all| {
            let kept = all.keep($mask);
            let both_ways = [nines.worst(all).are_valid(), all.worst(nines).are_valid()];
            (
                both_ways,
                [8, 16].map(|limit| all.first_point(limit)),
                nines.keep_or($mask, all).are_valid(),
                kept.are_valid().then(|| {
                    (
                        kept.first_lane(),
                        kept.halves($weights),
                        kept.keep(SHORT_THIRD_LANE).around_point($weights.first_chunk().unwrap()),
                    )
                }),
            )
        })
    }};
}

#[test]
fn the_vector_kernel_agrees_with_its_twin_on_every_byte_in_every_place() {
    let mut rng = crate::seeded(1);
    for (place, byte) in (0..16).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
        for _ in 0..8 {
            let mut text = [0; 16].map(|_| b'0' + (rng.next_u32() % 10) as u8);
            text[place] = byte;
            let mask = [0; 16].map(|_| if rng.next_u32() < 1 << 30 { 0 } else { 255 });
            let weights = [0; 8].map(|_| (rng.next_u32() % 20_001) as i16 - 10_000);
            let expected = outcome!(portable::Digits, text, mask, weights);
            assert_eq!(expected[0].0, [byte.is_ascii_digit(); 2]);
            assert_eq!(outcome!(Digits, text, mask, weights), expected, "{text:?}");
        }
    }
}

#[test]
fn long_scans_find_one_bad_byte_anywhere_at_any_alignment() {
    let mut buffer = [b'7'; 700];
    for (start, length) in
        (0..33).flat_map(|start| [0, 15, 16, 65, 255, 256, 300, 601].map(|length| (start, length)))
    {
        let text = &mut buffer[start..start + length];
        assert!(super::all_digits(text) && super::all_digits_by_sixteen(text));
        for place in 0..length {
            text[place] = [b'/', b':', 0xB7][place % 3];
            assert!(
                !super::all_digits(text) && !super::all_digits_by_sixteen(text),
                "{start} {length} {place}"
            );
            text[place] = b'7';
        }
    }
}

#[test]
fn five_lanes_lie_inside_the_text_and_agree_with_checked_loads() {
    let values = |(head, tail): (Digits, Digits)| (head.value(), tail.value());
    for length in 0..=24 {
        let text = &b"314159265358979323846264"[..length];
        assert_eq!(
            super::five_lanes(text).map(values),
            super::checked_five_lanes(text).map(values)
        );
    }
    for length in 4..=20 {
        assert!(portable::five_lane_starts(length).iter().all(|start| start + 4 <= length));
    }
}
