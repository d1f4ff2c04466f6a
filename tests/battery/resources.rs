//! Memory and threads.

use knuckle::battery::Word;

use crate::support::standard;

/// With `rayon`, this sees the buffers but not the workers' scratch space.
#[test]
fn memory_does_not_grow_with_the_length() {
    let peak = |bytes| {
        let battery = standard().word(Word::U64).limit(bytes);
        allocation_counter::measure(|| drop(battery.run(&mut knuckle::seeded(1)))).bytes_max
    };
    let (short, long) = (peak(4 << 20), peak(100 << 20));
    let buffers = if cfg!(feature = "rayon") { 64 << 20 } else { 0 };
    assert!(short < 16 << 20 && long < short + buffers + (2 << 20), "{short} and {long}");
}

#[cfg(feature = "rayon")]
#[test]
fn any_number_of_threads_gives_one_report() {
    let run = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| standard().word(Word::U8).limit(20_000_001).run(&mut knuckle::seeded(1)))
    };
    let alone = run(1);
    assert_eq!((run(2), run(7)), (alone.clone(), alone));
}
