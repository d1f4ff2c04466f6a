//! Values drawn from any generator.

/// Everyday draws.
pub trait Draw: rand_core::Rng {}

impl<R: rand_core::Rng + ?Sized> Draw for R {}
