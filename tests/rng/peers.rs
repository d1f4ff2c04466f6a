//! Agreement with the crates that have the same generators, and work under rand and rand_distr.

use knuckle::Draw;
use knuckle::rng::*;
use rand::prelude::*;

fn assert_same_calls(mut ours: impl Rng, mut theirs: impl Rng) {
    for length in (0..40).chain([127, 128, 129, 1000, 4099]) {
        assert_eq!(ours.next_u32(), theirs.next_u32());
        assert_eq!(ours.next_u64(), theirs.next_u64());
        let (mut our_bytes, mut their_bytes) = (vec![0; length], vec![0; length]);
        ours.fill_bytes(&mut our_bytes);
        theirs.fill_bytes(&mut their_bytes);
        assert_eq!(our_bytes, their_bytes);
    }
}

fn assert_agrees<Ours: Rng + SeedableRng, Theirs: Rng + SeedableRng<Seed = Ours::Seed>>() {
    for seed in [0, 1, 42, u64::MAX] {
        assert_same_calls(Ours::seed_from_u64(seed), Theirs::seed_from_u64(seed));
        let source = || StdRng::seed_from_u64(seed);
        assert_same_calls(Ours::from_rng(&mut source()), Theirs::from_rng(&mut source()));
    }
    for byte in [0, 0xFF] {
        let mut seed = Ours::Seed::default();
        seed.as_mut().fill(byte);
        assert_same_calls(Ours::from_seed(seed.clone()), Theirs::from_seed(seed));
    }
}

#[test]
fn seeds_and_words_agree_with_the_published_crates() {
    assert_agrees::<Xoshiro256PlusPlus, rand_xoshiro::Xoshiro256PlusPlus>();
    assert_agrees::<SplitMix64, rand_xoshiro::SplitMix64>();
    assert_agrees::<Xorshift128, rand_xorshift::XorShiftRng>();
    assert_agrees::<Pcg32, rand_pcg::Pcg32>();
    assert_agrees::<Pcg64, rand_pcg::Pcg64>();
}

#[test]
fn lane_i_is_rand_xoshiros_generator_after_i_jumps() {
    let mut lanes = vec![rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(5); 8];
    for (jumps, lane) in lanes.iter_mut().enumerate() {
        (0..jumps).for_each(|_| lane.jump());
    }
    let mut rng = Xoshiro256x8::seed_from_u64(5);
    assert_eq!(rng, Xoshiro256x8::from_seed(lanes[0].state()));
    for turn in 0..1000 {
        assert_eq!(rng.next_native(), lanes[turn % 8].next_u64());
    }
}

#[test]
#[cfg(not(target_family = "wasm"))]
fn wyrand_has_fastrands_words() {
    let (mut ours, mut theirs) = (WyRand::new(9), fastrand::Rng::with_seed(9));
    for _ in 0..100 {
        assert_eq!((ours.next_u32(), ours.next_u64()), (theirs.u32(..), theirs.u64(..)));
    }
}

#[test]
fn rand_and_rand_distr_drive_every_generator_beside_draw() {
    let gamma = rand_distr::Gamma::new(2.0, 3.0).unwrap();
    for kind in Kind::ALL {
        let mut rng: Box<dyn Rng> = Box::new(kind.seeded(1));
        let mut sums = [0.0; 3];
        for _ in 0..10_000 {
            sums[0] += rng.sample(gamma) / 6.0;
            sums[1] += f64::from(rng.random_range(1..=6)) / 3.5;
            sums[2] += f64::from(rng.between(1, 6)) / 3.5;
        }
        // The widest standard deviation is the gamma's, 71.
        assert!(sums.iter().all(|sum| (sum - 10_000.0).abs() < 400.0), "{kind}: {sums:?}");
    }
}
