//! Reads dice notation.
//!
//! ```text
//! dice     = [sign] term {sign term}
//! term     = number | [number] "d" (number | "%" | "f") {modifier}
//! modifier = "!" | ("r" | "ro") number | ("k" | "kh" | "kl" | "dh" | "dl") [number]
//! ```

use super::Dice;
use super::die::Die;
use super::pool::{MAX_DICE, Pool};
use crate::game::{GameError, error::Cause};
use alloc::vec::Vec;
use core::fmt;

const MAX_TERMS: usize = 100;
const MAX_SIDES: u32 = 1_000_000;
const MAX_REROLLED: usize = 20;
const MAX_CONSTANT: u32 = 1_000_000_000;

pub(super) fn parse(text: &str) -> Result<Dice, GameError> {
    let mut cursor = Cursor { text, position: 0 };
    cursor.skip_spaces();
    let mut dice = Dice { pools: Vec::new(), constant: 0 };
    let mut is_subtracted = cursor.sign().unwrap_or(false);
    for _ in 0..MAX_TERMS {
        cursor.term(is_subtracted, &mut dice)?;
        if cursor.position == text.len() {
            return Ok(dice);
        }
        is_subtracted = cursor.sign().ok_or_else(|| cursor.expected("+ or -"))?;
    }
    Err(cursor.error(cursor.position, Mistake::TooManyTerms))
}

/// Between calls it stands on a character that is not a space, or at the end.
struct Cursor<'a> {
    text: &'a str,
    position: usize,
}

impl Cursor<'_> {
    fn term(&mut self, is_subtracted: bool, dice: &mut Dice) -> Result<(), GameError> {
        let start = self.position;
        let number = self.number();
        if !self.take(b'd') {
            let number = number.ok_or_else(|| self.expected("a number or a die, such as 2d6"))?;
            dice.constant += if is_subtracted { -i64::from(number) } else { number.into() };
            // Bounding the sum too lets `Display` write it as one number.
            let fits = number <= MAX_CONSTANT && dice.constant.abs() <= MAX_CONSTANT.into();
            return self.require(fits, start, Mistake::ConstantTooLarge);
        }
        let count = number.unwrap_or(1);
        let room = MAX_DICE - dice.pools.iter().map(|pool| pool.count).sum::<u32>();
        self.require((1..=room).contains(&count), start, Mistake::DiceCount)?;
        let die = self.die()?;
        let mut pool = Pool { die, count, kept: count, keeps_lowest: false, is_subtracted };
        self.modifiers(&mut pool)?;
        dice.pools.push(pool);
        Ok(())
    }

    fn die(&mut self) -> Result<Die, GameError> {
        if self.take(b'f') {
            return Ok(Die { sides: 3, is_fudge: true, ..Die::default() });
        }
        let start = self.position;
        let sides = if self.take(b'%') { Some(100) } else { self.number() };
        let sides = sides.ok_or_else(|| self.expected("the number of sides, % or F"))?;
        self.require((1..=MAX_SIDES).contains(&sides), start, Mistake::SideCount)?;
        Ok(Die { sides, ..Die::default() })
    }

    fn modifiers(&mut self, pool: &mut Pool) -> Result<(), GameError> {
        let mut has_selection = false;
        loop {
            let start = self.position;
            if self.take(b'!') {
                self.explosion(start, &mut pool.die)?;
            } else if self.take(b'r') {
                self.reroll(start, &mut pool.die)?;
            } else if let Some(keeps) = self.either(b'k', b'd') {
                self.require(!has_selection, start, Mistake::SecondSelection)?;
                self.selection(keeps, pool)?;
                has_selection = true;
            } else {
                return Ok(());
            }
        }
    }

    fn explosion(&self, start: usize, die: &mut Die) -> Result<(), GameError> {
        self.require(!die.is_fudge, start, Mistake::FudgeModifier)?;
        self.require(!die.explodes, start, Mistake::SecondExplosion)?;
        die.explodes = true;
        self.require(die.sides > 1, start, Mistake::AlwaysExplodes)
    }

    fn reroll(&mut self, start: usize, die: &mut Die) -> Result<(), GameError> {
        self.require(!die.is_fudge, start, Mistake::FudgeModifier)?;
        let once = self.take(b'o');
        let is_alike = die.rerolled.is_empty() || die.rerolls_once == once;
        self.require(is_alike, start, Mistake::MixedRerolls)?;
        self.require(die.rerolled.len() < MAX_REROLLED, start, Mistake::TooManyRerolls)?;
        let face_start = self.position;
        let face = self.number().ok_or_else(|| self.expected("the face to reroll"))?;
        let exists = (1..=die.sides).contains(&face);
        self.require(exists, face_start, Mistake::NoSuchFace { sides: die.sides })?;
        let Err(place) = die.rerolled.binary_search(&face) else {
            return Err(self.error(face_start, Mistake::SecondReroll));
        };
        die.rerolled.insert(place, face);
        die.rerolls_once = once;
        self.require(die.live_faces() > 0, start, Mistake::AlwaysRerolls)
    }

    /// What follows `k` or `d`. A bare `d` would read `3d6 d2`, which lacks its sign, as a drop.
    fn selection(&mut self, keeps: bool, pool: &mut Pool) -> Result<(), GameError> {
        let start = self.position;
        let lowest = self.either(b'l', b'h').or(keeps.then_some(false));
        let lowest = lowest.ok_or_else(|| self.expected("l or h, as in 4d6dl1"))?;
        let number_start = self.position;
        let (number, start) = self.number().map_or((1, start), |number| (number, number_start));
        pool.kept = if keeps { number } else { pool.count.saturating_sub(number) };
        pool.keeps_lowest = lowest == keeps && !pool.keeps_all();
        let is_possible = (1..=pool.count).contains(&pool.kept);
        self.require(is_possible, start, Mistake::KeptCount { count: pool.count })
    }

    /// Whether the sign is a minus.
    fn sign(&mut self) -> Option<bool> {
        self.either(b'-', b'+')
    }

    /// Takes one of two characters, and tells whether it was the first.
    fn either(&mut self, first: u8, second: u8) -> Option<bool> {
        if self.take(first) { Some(true) } else { self.take(second).then_some(false) }
    }

    fn take(&mut self, lower_case: u8) -> bool {
        let is_next = self.rest().first().map(u8::to_ascii_lowercase) == Some(lower_case);
        if is_next {
            self.position += 1;
            self.skip_spaces();
        }
        is_next
    }

    /// Too many digits give `u32::MAX`, which is above every limit.
    fn number(&mut self) -> Option<u32> {
        let len = self.rest().iter().take_while(|byte| byte.is_ascii_digit()).count();
        let number = (len > 0).then(|| crate::parse(&self.rest()[..len]).unwrap_or(u32::MAX));
        self.position += len;
        self.skip_spaces();
        number
    }

    fn skip_spaces(&mut self) {
        self.position = self.text.len() - self.rest().trim_ascii_start().len();
    }

    fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.position..]
    }

    fn require(&self, holds: bool, position: usize, mistake: Mistake) -> Result<(), GameError> {
        if holds { Ok(()) } else { Err(self.error(position, mistake)) }
    }

    fn expected(&self, what: &'static str) -> GameError {
        self.error(self.position, Mistake::Expected(what))
    }

    fn error(&self, position: usize, mistake: Mistake) -> GameError {
        let found = self.text.get(position..).and_then(|rest| rest.chars().next());
        Cause::Dice { mistake, position, found }.into_error()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Mistake {
    Expected(&'static str),
    TooManyTerms,
    ConstantTooLarge,
    DiceCount,
    SideCount,
    FudgeModifier,
    SecondExplosion,
    AlwaysExplodes,
    MixedRerolls,
    TooManyRerolls,
    NoSuchFace { sides: u32 },
    SecondReroll,
    AlwaysRerolls,
    SecondSelection,
    KeptCount { count: u32 },
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expected(what) => write!(f, "expected {what}"),
            Self::TooManyTerms => write!(f, "a roll has at most {MAX_TERMS} terms"),
            Self::ConstantTooLarge => write!(f, "numbers add or subtract at most {MAX_CONSTANT}"),
            Self::DiceCount => {
                write!(f, "a term has at least 1 die, and a roll at most {MAX_DICE}")
            }
            Self::SideCount => write!(f, "a die has 1 to {MAX_SIDES} sides"),
            Self::FudgeModifier => f.write_str("Fudge dice neither explode nor reroll"),
            Self::SecondExplosion => f.write_str("these dice already explode"),
            Self::AlwaysExplodes => f.write_str("a die of one side would always explode"),
            Self::MixedRerolls => f.write_str("a term takes r or ro, not both"),
            Self::TooManyRerolls => write!(f, "a term rerolls at most {MAX_REROLLED} faces"),
            Self::NoSuchFace { sides } => write!(f, "the faces run from 1 to {sides}"),
            Self::SecondReroll => f.write_str("that face is already rerolled"),
            Self::AlwaysRerolls => f.write_str("every face would be rerolled"),
            Self::SecondSelection => f.write_str("a term keeps or drops only once"),
            Self::KeptCount { count } => write!(f, "1 to {count} of these dice must be kept"),
        }
    }
}
