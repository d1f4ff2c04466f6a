//! A chance is saved as its request and its streak. Restoring solves the request again, so no
//! saved text can hold odds that disagree with its rate.

use super::{Chance, Request, Streak};
use crate::rng::save::{Reader, State, Writer, impl_save};

const RISING: u8 = 0;
const GUARANTEED: u8 = 1;
const CAPPED: u8 = 2;
const RAMP: u8 = 3;

impl State for Chance {
    const NAME: &str = "chance";

    fn write(&self, out: &mut Writer) {
        match self.request {
            Request::Rising { rate } => {
                out.word(RISING);
                out.float(rate);
            }
            Request::Guaranteed { rate, by_try } => {
                out.word(GUARANTEED);
                out.float(rate);
                out.word(by_try);
            }
            Request::Capped { rate, max_hits, max_misses } => {
                out.word(CAPPED);
                out.float(rate);
                out.words([max_hits, max_misses]);
            }
            Request::Ramp { base, from_try, step } => {
                out.word(RAMP);
                out.float(base);
                out.word(from_try);
                out.float(step);
            }
        }
        out.word(self.streak.hits);
        out.word(self.streak.misses);
    }

    fn read(saved: &mut Reader) -> Option<Chance> {
        let chance = match saved.word()? {
            RISING => Chance::rising(saved.float()?),
            GUARANTEED => Chance::guaranteed(saved.float()?, saved.word()?),
            CAPPED => Chance::capped(saved.float()?, saved.word()?, saved.word()?),
            RAMP => Chance::ramp(saved.float()?, saved.word()?, saved.float()?),
            _ => return None,
        };
        let chance = chance.ok()?;
        let streak = Streak { hits: saved.word()?, misses: saved.word()? };
        let is_possible = (streak.hits == 0 || streak.misses == 0)
            && streak.hits <= chance.schedule.max_hits.unwrap_or(0)
            && streak.misses <= chance.schedule.max_misses.unwrap_or(u64::MAX);
        is_possible.then_some(Chance { streak, ..chance })
    }
}

impl_save!(Chance);
