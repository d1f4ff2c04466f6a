use super::*;
use account::Account;
use support::output;
use world::{Event, Turn, WATCHDOG_QUANTA};

const QUANTUM: u64 = 1000;

fn species(name: &'static str, mean: f64, std_dev: f64, hang_odds: f64) -> Species {
    Species { name, thinking: Normal::new(mean, std_dev).unwrap(), hang_odds }
}

fn turns(world: &mut World, ticks: usize) -> Vec<Turn> {
    (0..ticks).flat_map(|_| world.tick()).collect()
}

fn overdrawn_after(times: &[u64]) -> bool {
    let mut account = Account::new(QUANTUM);
    times.iter().for_each(|&time| account.charge(time));
    account.is_overdrawn()
}

#[test]
fn debt_must_pass_twice_the_quantum() {
    assert!(!overdrawn_after(&[2000, 2000]));
    assert!(overdrawn_after(&[2000, 2001]));
}

#[test]
fn spare_time_pays_debt_back_but_is_never_saved() {
    assert!(!overdrawn_after(&[3000, 400, 1600]));
    assert!(overdrawn_after(&[0, 0, 0, 3001]));
}

#[test]
fn the_quantum_is_the_average_creatures_time() {
    // The mean of 1,000 turns has a standard deviation of 6.3.
    let quantum = world::time_quantum(&species("average", 5000.0, 200.0, 0.0), 1);
    assert!(quantum.abs_diff(5000) < 30, "{quantum}");
}

#[test]
fn a_slow_creature_is_skipped_and_told_how_often() {
    // One turn leaves a debt of 5.5 quanta, and four ticks bring that down to 1.5.
    let all = [species("slow", 6500.5, 0.0, 0.0)];
    let mut world = World::new(&all, 1, QUANTUM, 1);
    let ticks: Vec<_> = (0..6).map(|_| world.tick()).collect();
    assert_eq!(ticks.iter().map(Vec::len).collect::<Vec<_>>(), [1, 0, 0, 0, 0, 1]);
    assert_eq!(ticks[5][0].events[0], Event::Skipped { ticks: 4 });
}

#[test]
fn in_the_long_run_nobody_gets_more_than_a_quantum_a_tick() {
    let all = [species("greedy", 4000.0, 1000.0, 0.0), species("quick", 300.0, 50.0, 0.0)];
    let mut world = World::new(&all, 1, QUANTUM, 1);
    turns(&mut world, 10_000);
    assert!(world.records()[0].time.abs_diff(10_000 * QUANTUM) < 12 * QUANTUM);
    assert_eq!((world.records()[1].turns, world.records()[1].skipped), (10_000, 0));
}

#[test]
fn one_hang_bans_the_whole_species() {
    let all = [species("stuck", 500.0, 0.0, 1.0), species("sound", 500.5, 0.0, 0.0)];
    let mut world = World::new(&all, 3, QUANTUM, 1);
    let turns = turns(&mut world, 10);
    assert_eq!((turns[0].species, turns[0].time), (0, None));
    assert!(turns[1..].iter().all(|turn| turn.species == 1));
    assert_eq!(world.clock(), WATCHDOG_QUANTA * QUANTUM + 10 * 3 * 500);
}

#[test]
fn a_ban_leaves_the_others_thinking_times_alone() {
    let owl_times = |hang_odds| {
        let all = [species("moth", 500.0, 50.0, hang_odds), species("owl", 900.0, 800.0, 0.0)];
        let turns = turns(&mut World::new(&all, 2, QUANTUM, 1), 200);
        turns.iter().filter(|turn| turn.species == 1).map(|turn| turn.time).collect::<Vec<_>>()
    };
    assert_eq!(owl_times(0.0), owl_times(0.5));
}

#[test]
fn events_come_in_a_fixed_order() {
    let all = [species("sloth", 2500.0, 500.0, 0.0)];
    let turns = turns(&mut World::new(&all, 5, QUANTUM, 1), 500);
    let letter = |event: &Event| format!("{event:?}")[..2].to_string();
    let told: Vec<String> = turns.iter().map(|t| t.events.iter().map(letter).collect()).collect();
    let order = regex::Regex::new("^(Bo)?(Sk)?(Bi)*(Fe)*$").unwrap();
    assert!(told.iter().all(|events| order.is_match(events)));
    assert!(told.iter().any(|events| events == "SkBiFe"));
}

#[test]
fn the_seed_decides_the_story() {
    assert_eq!(output(run, "--seed 1").unwrap(), output(run, "--seed 1").unwrap());
    assert_ne!(output(run, "--seed 1").unwrap(), output(run, "--seed 2").unwrap());
}

#[test]
fn only_a_creature_that_exists_can_be_watched() {
    assert!(output(run, "--creatures 2 --watch 8").unwrap_err().contains("must be from 0 to 7"));
}
