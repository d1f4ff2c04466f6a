//! `simulate`.

use knuckle::Draw;
use knuckle::rand_core::Rng;
use knuckle::rng::stream;
use knuckle::sample::{Normal, simulate};

#[test]
fn each_task_gets_its_own_stream_and_place() {
    for tasks in [0..300, u64::MAX - 3..u64::MAX] {
        let expected: Vec<_> = tasks.clone().map(|i| (i, stream(7, i).next_u64())).collect();
        assert_eq!(simulate(7, tasks, |i, rng| (i, rng.next_u64())), Ok(expected));
    }
}

#[test]
fn a_sum_of_floats_has_the_same_bits_on_any_number_of_threads() {
    let normal = Normal::new(0.1, 1e6).unwrap();
    let sum_on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let sums = pool.install(|| {
            simulate(7, 0..200, |i, rng| (0..i * 50).map(|_| rng.draw(&normal)).sum::<f64>())
        });
        sums.unwrap().into_iter().sum::<f64>().to_bits()
    };
    assert_eq!([sum_on(2), sum_on(8)], [sum_on(1); 2]);
}

#[test]
fn no_tasks_give_no_results() {
    for (start, end) in [(5, 5), (5, 2), (u64::MAX, 0)] {
        assert_eq!(simulate(7, start..end, |i, _| i), Ok(vec![]));
    }
}

#[test]
fn too_many_tasks_are_refused_before_any_runs() {
    let unit = simulate::<()>(7, 0..1 << 32, |_, _| unreachable!());
    let huge = simulate::<[u8; 1 << 17]>(7, 1..1 << 32, |_, _| unreachable!());
    for error in [unit.err(), huge.err()] {
        assert!(error.unwrap().to_string().starts_with("too many tasks"));
    }
}
