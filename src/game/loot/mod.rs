//! Items by weight, with exact shares and bounded droughts.

mod earliest;
#[cfg(feature = "serde")]
mod save;
mod timetable;

use super::GameError;
use crate::sample::Weight;
use alloc::vec::Vec;
use rand_core::Rng;
use timetable::Timetable;

/// A loot table whose items drop in exactly their shares, and never stay away for long.
///
/// An item with a share of 4% drops once in 25 draws on average, its *mean gap*. It never misses
/// more than three mean gaps in a row, 75 draws, whatever the generator. Within that the drops
/// still surprise: for shares up to 25%, the gaps' standard deviation is at least a quarter of
/// their mean. A new table needs no warming up.
///
/// ```
/// use knuckle::game::Loot;
///
/// let mut rng = knuckle::seeded(1);
/// let mut chest = Loot::new([("coins", 70), ("potion", 25), ("sword", 4), ("crown", 1)])?;
/// assert_eq!(chest.share(3), Some(0.01));
/// assert_eq!(chest.longest_drought(3), Some(300));
///
/// let crowns = (0..10_000).filter(|_| *chest.draw(&mut rng) == "crown").count();
/// assert!((98..=102).contains(&crowns));
/// # Ok::<(), knuckle::game::GameError>(())
/// ```
///
/// With the feature `serde` it serialises, with its items and how long each has waited. For
/// independent draws by weight, use [`Weighted`](crate::sample::Weighted).
#[derive(Clone, Debug, PartialEq)]
pub struct Loot<T> {
    items: Vec<T>,
    timetable: Timetable,
}

impl<T> Loot<T> {
    /// A table of items, each with its weight. An item of weight zero never drops.
    ///
    /// # Errors
    ///
    /// If a weight is negative, infinite or NaN, if none is above zero, or if one above zero is
    /// less than 10⁻¹² of the total.
    pub fn new<W: Weight>(table: impl IntoIterator<Item = (T, W)>) -> Result<Loot<T>, GameError> {
        let (items, weights): (Vec<T>, Vec<f64>) =
            table.into_iter().map(|(item, weight)| (item, weight.to_weight())).unzip();
        Ok(Loot { items, timetable: Timetable::new(&weights)? })
    }

    /// Drops the next item, without allocating. The time grows with the logarithm of the number
    /// of items, except that the first draw visits them all.
    #[inline]
    pub fn draw<R: Rng + ?Sized>(&mut self, rng: &mut R) -> &T {
        &self.items[self.timetable.draw(rng)]
    }

    /// The items, in the order given.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The share of draws that drop the item at `index`. `None` if there is no such item.
    pub fn share(&self, index: usize) -> Option<f64> {
        self.timetable.share(index)
    }

    /// The most draws in a row that can miss the item at `index`: three times its mean gap,
    /// rounded down. `None` if it never drops.
    pub fn longest_drought(&self, index: usize) -> Option<u64> {
        self.timetable.longest_drought(index)
    }
}
