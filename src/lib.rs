//! Text to numbers and seeds to random numbers.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "battery")]
pub mod battery;
mod cpu;
pub mod game;
mod number;
pub mod parse;
pub mod rng;
pub mod sample;

pub use number::{Integer, Number};
pub use parse::single::{is_numeric, parse, parse_i32};
pub use parse::{Format, ParseError};
pub use rand_core;
pub use sample::Draw;

/// The generator to pick, started from `seed`.
///
/// Neighbouring seeds give unrelated numbers, and a seed gives the same numbers on every platform
/// in every release.
#[inline]
pub fn seeded(seed: u64) -> rng::Xoshiro256PlusPlus {
    rand_core::SeedableRng::seed_from_u64(seed)
}
