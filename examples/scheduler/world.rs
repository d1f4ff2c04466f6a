//! The creatures, and the tick that gives each its turn.

use std::mem;

use knuckle::Draw;
use knuckle::rng::{Xoshiro256PlusPlus, named_stream};
use knuckle::sample::Normal;

use crate::account::{Account, Micros};

/// A creature that has thought for this many quanta is stopped, and counts as hung.
pub const WATCHDOG_QUANTA: u64 = 50;
const BITE_ODDS: f64 = 0.3;
const MEALS_PER_TICK: f64 = 0.3;

pub struct Species {
    pub name: &'static str,
    /// The microseconds that one turn takes.
    pub thinking: Normal,
    /// The chance that a turn never ends.
    pub hang_odds: f64,
}

impl Species {
    fn think(&self, rng: &mut impl Draw) -> Micros {
        let time = rng.draw(&self.thinking).max(1.0) as Micros;
        if rng.chance(self.hang_odds) { Micros::MAX } else { time }
    }
}

/// Times a creature of the `average` species over many turns.
pub fn time_quantum(average: &Species, seed: u64) -> Micros {
    const TURNS: u64 = 1000;
    let mut rng = named_stream(seed, "quantum");
    (0..TURNS).map(|_| average.think(&mut rng)).sum::<Micros>() / TURNS
}

/// Events reach a creature in the order of this list, whatever order they happened in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Born,
    Skipped { ticks: u64 },
    Bitten { by: usize },
    Fed { meals: u64 },
}

/// What one creature was told in a tick, and how long it thought.
#[derive(Debug, PartialEq)]
pub struct Turn {
    pub creature: usize,
    pub species: usize,
    pub events: Vec<Event>,
    /// `None` if it hung.
    pub time: Option<Micros>,
}

/// The totals of one species.
#[derive(Clone, Default)]
pub struct Record {
    pub turns: u64,
    pub skipped: u64,
    pub time: Micros,
    pub banned: bool,
}

struct Creature {
    species: usize,
    /// A stream of its own, so that what befalls the others never changes its luck.
    rng: Xoshiro256PlusPlus,
    account: Account,
    inbox: Vec<Event>,
    /// The ticks that it has sat out since its last turn.
    skipped: u64,
}

pub struct World<'a> {
    species: &'a [Species],
    records: Vec<Record>,
    creatures: Vec<Creature>,
    quantum: Micros,
}

impl<'a> World<'a> {
    /// A world with `each` creatures of every species.
    pub fn new(species: &'a [Species], each: usize, quantum: Micros, seed: u64) -> World<'a> {
        let creatures = (0..species.len() * each).map(|id| Creature {
            species: id / each,
            rng: named_stream(seed, &format!("{} {}", species[id / each].name, id % each)),
            account: Account::new(quantum),
            inbox: vec![Event::Born],
            skipped: 0,
        });
        let records = vec![Record::default(); species.len()];
        World { species, records, creatures: creatures.collect(), quantum }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The simulated time: it passes only while somebody thinks.
    pub fn clock(&self) -> Micros {
        self.records.iter().map(|record| record.time).sum()
    }

    /// Offers every creature a turn, and returns the turns that were taken.
    pub fn tick(&mut self) -> Vec<Turn> {
        let turns: Vec<Turn> = (0..self.creatures.len()).filter_map(|id| self.turn(id)).collect();
        // Deeds take effect when the tick is over, so that going first is no advantage.
        turns.iter().for_each(|turn| self.act(turn.creature));
        turns
    }

    fn turn(&mut self, id: usize) -> Option<Turn> {
        let creature = &mut self.creatures[id];
        let record = &mut self.records[creature.species];
        if record.banned {
            return None;
        }
        if creature.account.is_overdrawn() {
            creature.account.charge(0);
            creature.skipped += 1;
            record.skipped += 1;
            return None;
        }

        let mut events = mem::take(&mut creature.inbox);
        if creature.skipped > 0 {
            events.push(Event::Skipped { ticks: mem::take(&mut creature.skipped) });
        }
        events.sort_unstable();

        let limit = WATCHDOG_QUANTA * self.quantum;
        let time = self.species[creature.species].think(&mut creature.rng).min(limit);
        creature.account.charge(time);
        record.turns += 1;
        record.time += time;
        record.banned = time == limit;
        let time = (!record.banned).then_some(time);
        Some(Turn { creature: id, species: creature.species, events, time })
    }

    /// The creature looks for food, and may bite another.
    fn act(&mut self, id: usize) {
        let population = self.creatures.len();
        let creature = &mut self.creatures[id];
        if self.records[creature.species].banned {
            return;
        }
        if let Some(meals @ 1..) = creature.rng.poisson(MEALS_PER_TICK) {
            creature.inbox.push(Event::Fed { meals });
        }
        if creature.rng.chance(BITE_ODDS)
            && let Some(distance) = creature.rng.range(1..population)
        {
            let victim = &mut self.creatures[(id + distance) % population];
            if !self.records[victim.species].banned {
                victim.inbox.push(Event::Bitten { by: id });
            }
        }
    }
}
