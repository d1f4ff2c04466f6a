//! Poisson counts.

mod inversion;
#[cfg(feature = "alloc")]
mod prepared;
mod rejection;

#[cfg(feature = "alloc")]
pub use prepared::Poisson;
use rand_core::Rng;
use rejection::Rejection;

const MAX_MEAN: f64 = 1e15;

/// One count with nothing prepared, or `None` for a mean outside `0..=MAX_MEAN`.
#[inline]
pub(super) fn draw_once<R: Rng + ?Sized>(rng: &mut R, mean: f64) -> Option<u64> {
    match mean {
        0.0..inversion::MEAN_LIMIT => Some(inversion::count(mean, rng.next_u64())),
        inversion::MEAN_LIMIT..=MAX_MEAN => Some(Rejection::new(mean).draw(rng)),
        _ => None,
    }
}
