//! Values drawn from any generator: everyday draws, distributions and parallel simulations.
//!
//! [`Draw`] has the draws that need no preparation. A [`Sampler`] checks its parameters once, and
//! then gives values one at a time or, with vector instructions, by the slice.
//!
//! ```
//! use knuckle::{Draw, sample::Normal};
//!
//! let mut rng = knuckle::seeded(1);
//! let die = rng.between(1, 6);
//!
//! let noise = Normal::new(0.0, 0.1)?;
//! let mut errors = [0.0; 1000];
//! rng.draw_into(&noise, &mut errors);
//! # Ok::<(), knuckle::sample::SampleError>(())
//! ```
//!
//! The same words from the generator give the same values on every platform, in every release.

mod alias;
mod block;
mod bounded;
mod draw;
mod error;
mod exponential;
mod fraction;
mod interval;
mod kernel;
pub(crate) mod math;
mod normal;
mod poisson;
mod shuffle;
#[cfg(feature = "rayon")]
mod simulate;
mod uniform;
mod weight;
#[cfg(feature = "alloc")]
mod weighted;
mod ziggurat;

pub use draw::Draw;
pub use error::SampleError;
pub use exponential::Exponential;
pub use fraction::Fraction;
pub use normal::Normal;
#[cfg(feature = "rayon")]
pub use simulate::simulate;
pub use uniform::Uniform;
pub use weight::Weight;
#[cfg(feature = "alloc")]
pub use {poisson::Poisson, weighted::Weighted};

use rand_core::Rng;

/// A distribution, prepared once and then drawn from with [`Draw::draw`] or [`Draw::draw_into`].
///
/// Implement it for distributions of your own:
///
/// ```
/// use knuckle::{Draw, rand_core::Rng, sample::Sampler};
///
/// struct TwoDice;
///
/// impl Sampler for TwoDice {
///     type Value = u8;
///
///     fn draw_from<R: Rng + ?Sized>(&self, rng: &mut R) -> u8 {
///         rng.between(1, 6) + rng.between(1, 6)
///     }
/// }
///
/// let mut totals = [0; 100];
/// knuckle::seeded(1).draw_into(&TwoDice, &mut totals);
/// assert!(totals.iter().all(|total| (2..=12).contains(total)));
/// ```
pub trait Sampler {
    /// What one draw gives.
    type Value;

    /// Draws one value.
    fn draw_from<R: Rng + ?Sized>(&self, rng: &mut R) -> Self::Value;

    /// Overwrites `out` with independent values; unless overridden, by drawing each in turn.
    #[inline]
    fn fill_from<R: Rng + ?Sized>(&self, rng: &mut R, out: &mut [Self::Value]) {
        out.fill_with(|| self.draw_from(rng));
    }
}
