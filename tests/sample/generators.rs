//! Generators whose words a test controls or counts.

use knuckle::rand_core::{Rng, TryRng, utils};
use std::convert::Infallible;

/// Takes its words from a closure.
pub struct Words<F>(pub F);

impl<F: FnMut() -> u64> TryRng for Words<F> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0() as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0())
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(out, || self.try_next_u64())
    }
}

pub fn stuck(word: u64) -> impl Rng {
    Words(move || word)
}

/// Gives these words, and panics if asked for more.
pub fn scripted(words: impl IntoIterator<Item = u64>) -> impl Rng {
    let mut words = words.into_iter();
    Words(move || words.next().expect("no more words"))
}

/// How many words `draw` takes from a sound generator.
pub fn words_spent<T>(draw: impl FnOnce(&mut dyn Rng) -> T) -> usize {
    let (mut rng, mut spent) = (knuckle::seeded(1), 0);
    draw(&mut Words(|| {
        spent += 1;
        rng.next_u64()
    }));
    spent
}
