//! Several like dice, of which all or some count.

use super::die::Die;
use core::{fmt, ops::RangeInclusive};
use rand_core::Rng;

pub(super) const MAX_DICE: u32 = 1000;
/// Most pools are this small, and need not clear room for `MAX_DICE`.
const HANDFUL: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    pub die: Die,
    pub count: u32,
    /// From 1 to `count`.
    pub kept: u32,
    pub keeps_lowest: bool,
    pub is_subtracted: bool,
}

impl Pool {
    pub fn keeps_all(&self) -> bool {
        self.kept == self.count
    }

    #[inline]
    pub fn roll<R: Rng + ?Sized>(&self, rng: &mut R) -> i64 {
        let sum = if self.keeps_all() {
            (0..self.count).map(|_| i64::from(self.die.roll(rng))).sum()
        } else if self.count <= HANDFUL {
            self.roll_and_keep(rng, &mut [0; HANDFUL as usize])
        } else {
            self.roll_and_keep(rng, &mut [0; MAX_DICE as usize])
        };
        if self.is_subtracted { -sum } else { sum }
    }

    fn roll_and_keep<R: Rng + ?Sized>(&self, rng: &mut R, room: &mut [i32]) -> i64 {
        let values = &mut room[..self.count as usize];
        values.fill_with(|| self.die.roll(rng));
        values.sort_unstable();
        let first = if self.keeps_lowest { 0 } else { self.count - self.kept };
        values[first as usize..][..self.kept as usize].iter().copied().map(i64::from).sum()
    }

    pub fn range(&self) -> RangeInclusive<i64> {
        let (least, greatest) = self.die.ends();
        let kept = i64::from(self.kept);
        if self.is_subtracted {
            -kept * greatest..=-kept * least
        } else {
            kept * least..=kept * greatest
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", if self.is_subtracted { "-" } else { "" }, self.count, self.die)?;
        if self.keeps_all() {
            return Ok(());
        }
        write!(f, "{}{}", if self.keeps_lowest { "kl" } else { "kh" }, self.kept)
    }
}
