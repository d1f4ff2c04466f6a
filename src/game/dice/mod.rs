//! Tabletop dice notation.

mod die;
mod notation;
mod odds;
mod pool;

use super::GameError;
use crate::sample::Sampler;
use alloc::vec::Vec;
use core::{fmt, ops::RangeInclusive, str::FromStr};
pub(super) use notation::Mistake;
use pool::Pool;
use rand_core::Rng;

/// A roll in tabletop notation, such as `4d6kh3+2`, and its exact odds.
///
/// ```
/// use knuckle::game::Dice;
///
/// let damage: Dice = "2d6 + 3".parse()?;
/// assert!(damage.range().contains(&damage.roll(&mut knuckle::seeded(1))));
/// assert_eq!(damage.range(), 5..=15);
/// assert_eq!(damage.mean(), Some(10.0));
/// assert!((damage.probability(10).unwrap() - 1.0 / 6.0).abs() < 1e-15);
/// # Ok::<(), knuckle::game::GameError>(())
/// ```
///
/// # Notation
///
/// Letters may be in either case, and spaces may stand anywhere but inside a number.
///
/// | Write | For |
/// |---|---|
/// | `d20`, `3d6` | one die of 20 sides; the sum of three dice of six |
/// | `2d6+1d4-1` | sums and differences of dice and whole numbers |
/// | `d%`, `4dF` | a die of 100 sides; four Fudge dice, each −1, 0 or 1 |
/// | `4d6kh3` or `4d6k3`, `2d20kl1` | keep the highest three; keep the lowest one |
/// | `4d6dl1`, `4d6dh1` | drop the lowest one; drop the highest one |
/// | `3d6!` | a die that shows its top face is rolled again and added, up to 20 more times |
/// | `2d6r1`, `2d6r1r2` | reroll a 1, or a 1 or 2, *until* another face shows |
/// | `2d6ro1`, `2d6ro1ro2` | reroll those faces *once*, and take what comes |
///
/// After `k`, `kh`, `kl`, `dh` and `dl` a missing number is 1. In whatever order they are written,
/// rerolls apply first and to every roll, then explosions, then keeping: an exploded die counts as
/// one die with its whole total.
///
/// # Limits
///
/// Parsing refuses more than 100 terms, 1,000 dice in all, 1,000,000 sides or 20 rerolled faces,
/// and numbers above 1,000,000,000. Odds are exact but for the rounding of `f64`, where anything
/// below about 10⁻³⁰⁸ is 0. Those that would take over 200 million steps or a table of two million
/// totals are `None` at once.
///
/// # Saving
///
/// Dice remember nothing between rolls. `Display` writes notation that parses back to equal dice,
/// and with the feature `serde` they serialise as that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    pools: Vec<Pool>,
    constant: i64,
}

impl Dice {
    /// Rolls the dice and returns the total, without allocating.
    pub fn roll<R: Rng + ?Sized>(&self, rng: &mut R) -> i64 {
        self.constant + self.pools.iter().map(|pool| pool.roll(rng)).sum::<i64>()
    }

    /// The least and the greatest total.
    pub fn range(&self) -> RangeInclusive<i64> {
        let ends = self.pools.iter().map(|pool| pool.range().into_inner());
        let (least, greatest) =
            ends.fold((self.constant, self.constant), |sum, ends| (sum.0 + ends.0, sum.1 + ends.1));
        least..=greatest
    }

    /// The mean total. `None` if it is too costly to work out, which takes keeping some of very
    /// many, very large dice.
    pub fn mean(&self) -> Option<f64> {
        Some(self.constant as f64 + odds::mean(&self.pools)?)
    }

    /// The probability of exactly this total. `None` if it is too costly to work out.
    ///
    /// Each call works out the whole [`distribution`](Self::distribution), so use that for many
    /// totals.
    pub fn probability(&self, total: i64) -> Option<f64> {
        let range = self.range();
        if !range.contains(&total) {
            return Some(0.0);
        }
        odds::table(&self.pools)?.get((total - range.start()) as usize).copied()
    }

    /// Each total that can come up, in ascending order, with its probability. `None` if that is
    /// too costly to work out.
    ///
    /// ```
    /// let advantage: knuckle::game::Dice = "2d20kh1".parse()?;
    /// let odds = advantage.distribution().unwrap();
    /// let at_least_11: f64 = odds.iter().filter(|(total, _)| *total >= 11).map(|(_, p)| p).sum();
    /// assert!((at_least_11 - 0.75).abs() < 1e-12);
    /// # Ok::<(), knuckle::game::GameError>(())
    /// ```
    pub fn distribution(&self) -> Option<Vec<(i64, f64)>> {
        let totals = self.range().zip(odds::table(&self.pools)?);
        Some(totals.filter(|&(_, probability)| probability > 0.0).collect())
    }
}

impl Sampler for Dice {
    type Value = i64;

    fn draw_from<R: Rng + ?Sized>(&self, rng: &mut R) -> i64 {
        self.roll(rng)
    }
}

impl FromStr for Dice {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Dice, GameError> {
        notation::parse(text)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, pool) in self.pools.iter().enumerate() {
            write!(f, "{}{pool}", if index == 0 || pool.is_subtracted { "" } else { "+" })?;
        }
        match self.constant {
            constant if self.pools.is_empty() => write!(f, "{constant}"),
            0 => Ok(()),
            constant => write!(f, "{constant:+}"),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Dice {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Dice {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Dice, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
