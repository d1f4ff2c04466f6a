//! Generators.

mod xoshiro;

pub use xoshiro::Xoshiro256PlusPlus;
