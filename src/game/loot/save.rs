//! Saves a loot table, and refuses saved states from which it could not keep its promises.

use super::Loot;
use super::timetable::{Slot, Timetable};
use crate::game::with_items::WithItems;
use crate::rng::save::{Reader, State, Writer, impl_save};
use alloc::vec::Vec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Years of nonstop drawing, and far enough below 2⁵³ that adding 1 to a window stays exact.
const MAX_DRAWS: u64 = 1 << 52;

impl State for Timetable {
    const NAME: &str = "loot";

    fn write(&self, out: &mut Writer) {
        out.word(self.slots.len() as u64);
        for slot in &self.slots {
            out.float(slot.weight);
        }
        out.word(self.draws);
        for slot in self.slots.iter().filter(|slot| slot.drops() && self.draws > 0) {
            out.float(slot.window);
            out.float(slot.offset);
            out.word(slot.last_drop);
        }
    }

    fn read(saved: &mut Reader) -> Option<Timetable> {
        let weights: Option<Vec<f64>> = (0..saved.word::<u64>()?).map(|_| saved.float()).collect();
        let mut timetable = Timetable::new(&weights?).ok()?;
        let draws = saved.word().filter(|&draws| draws <= MAX_DRAWS)?;
        if draws == 0 {
            return Some(timetable);
        }
        timetable.draws = draws;
        for slot in timetable.slots.iter_mut().filter(|slot| slot.drops()) {
            slot.window =
                saved.float().filter(|window| (-1.0..=draws as f64 + 1.0).contains(window))?;
            slot.offset = saved.float().filter(|offset| (0.0..1.0).contains(offset))?;
            slot.last_drop = saved.word().filter(|&last_drop| last_drop <= draws)?;
        }
        timetable.enter_all();
        (keeps_shares(&timetable.slots) && meets_deadlines(timetable.clone())).then_some(timetable)
    }
}

impl_save!(Timetable);

/// Whether all items stand at about the same place on the time line. One that had fallen behind
/// would drop again and again to catch up.
///
/// In play an item runs at most two of its gaps ahead, plus what urgent drops add: they come at
/// under half of its pace, which limits that to twice as many draws as there are items.
fn keeps_shares(slots: &[Slot]) -> bool {
    let dropping = || slots.iter().filter(|slot| slot.drops());
    let now = dropping().map(Slot::due).fold(f64::INFINITY, f64::min);
    let slack = 3.0 * slots.len() as f64 + now * 1e-12;
    now >= 0.0 && dropping().all(|slot| slot.due() <= now + 3.0 * slot.gap + slack)
}

/// Plays out the urgent items, whose order owes nothing to chance. Once none is urgent, the
/// timetable's own argument holds again. Urgent drops fill under half of the draws in the long
/// run, so that takes at most twice as many draws as there are items.
fn meets_deadlines(mut timetable: Timetable) -> bool {
    while let Some(index) = timetable.take_urgent() {
        let slot = &timetable.slots[index];
        if timetable.draws - slot.last_drop > slot.max_misses {
            return false;
        }
        timetable.record_drop(index, 0.0);
    }
    true
}

impl<T: Serialize> Serialize for Loot<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WithItems { items: &self.items, state: &self.timetable }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Loot<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Loot<T>, D::Error> {
        let saved = WithItems::<Vec<T>, Timetable>::deserialize(deserializer)?;
        saved.check_len(saved.state.slots.len())?;
        Ok(Loot { items: saved.items, timetable: saved.state })
    }
}
