//! Neighbouring seeds.

use knuckle::battery::Verdict;
use knuckle::rand_core::{Rng, TryRng, utils};
use knuckle::rng::{SplitMix64, WyRand, stream};

use crate::support::{assert_caught, assert_passes, standard};

struct FromFn<F>(F);

impl<F: FnMut() -> u64> TryRng for FromFn<F> {
    type Error = std::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(self.0() as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.0())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

#[test]
fn wyrand_fails_within_ten_thousand_draws_in_all() {
    for count in [8, 64] {
        let report = standard().limit(8 * 10_000).run_streams(count, WyRand::new);
        assert_caught(&report, "stream agreement", "bit ");
    }
}

#[test]
fn unrelated_streams_pass() {
    for count in [2, 8, 64] {
        assert_passes(&standard().run_streams(count, SplitMix64::new));
        assert_passes(&standard().run_streams(count, |index| stream(7, index)));
    }
}

#[test]
fn the_pair_and_the_bit_are_named() {
    for bit in [0, 37, 63] {
        let report = standard().run_streams(6, |index| {
            let (mut own, mut other) = (stream(1, index), stream(1, 2));
            let shared = u64::from(index == 5) << bit;
            FromFn(move || own.next_u64() & !shared | !other.next_u64() & shared)
        });
        assert_caught(
            &report,
            "stream agreement",
            &format!("bit {bit} of streams 2 and 5 agrees 0.0%"),
        );
    }
}

#[test]
fn stuck_generators_fail() {
    for word in [0, u64::MAX] {
        assert_eq!(standard().run_streams(3, |_| FromFn(|| word)).verdict(), Verdict::Fail);
        assert_eq!(standard().run(&mut FromFn(|| word)).verdict(), Verdict::Fail);
    }
}

#[test]
fn a_count_out_of_bounds_is_refused_before_any_work() {
    for count in [0, 1, 1025, u32::MAX] {
        let report = standard().run_streams(count, |_| -> WyRand { unreachable!() });
        assert_eq!(report.verdict(), Verdict::Inconclusive);
        assert!(report.to_string().contains(&format!("takes 2 to 1024 streams, not {count}")));
    }
}

#[test]
fn a_low_limit_says_what_is_needed() {
    let report = standard().limit(2047).run_streams(4, SplitMix64::new);
    assert_eq!(
        (report.verdict(), report.results()[0].needs()),
        (Verdict::Inconclusive, Some(2048))
    );
    assert_passes(&standard().limit(2048).run_streams(4, SplitMix64::new));
}
