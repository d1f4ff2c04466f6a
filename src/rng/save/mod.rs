//! Saving state as text, and restoring it.

mod error;
mod layouts;
#[cfg(feature = "serde")]
pub(crate) mod serde_text;
mod text;

use alloc::string::String;

pub use error::RestoreError;
pub(crate) use text::{Reader, Writer};

/// State that can be written as one line of text, and restored exactly.
///
/// Every later release restores today's text, on every platform. With the feature `serde`, these
/// types serialise as that same string, so no 64-bit number stands bare for JavaScript to round.
///
/// ```
/// use knuckle::rng::{Pcg32, Save};
///
/// let mut rng = Pcg32::new(42, 54);
/// rng.next_native();
/// let saved = rng.save();
/// assert!(saved.starts_with("knuckle:1:pcg32:"));
/// assert_eq!(Pcg32::restore(&saved)?.next_native(), rng.next_native());
/// # Ok::<(), knuckle::rng::RestoreError>(())
/// ```
///
/// An [`AnyRng`](super::AnyRng) saves as the generator inside it, and restores any generator.
///
/// # Format
///
/// `knuckle:1:NAME:WORDS:CHECKSUM`, where 1 is the format's version, the words are hexadecimal and
/// apart by commas, and the checksum is the CRC-32 of all that comes before its colon. It catches
/// accidents, not cheats: anyone can compute it.
pub trait Save: Sized {
    /// The state as ASCII, without white space.
    fn save(&self) -> String;

    /// The value that wrote `saved`. White space around the text is ignored.
    ///
    /// # Errors
    ///
    /// If the text is cut short or altered, belongs to another type or a later format, or holds a
    /// state that cannot work, such as a xorshift's zeros.
    fn restore(saved: &str) -> Result<Self, RestoreError>;
}

/// The words of a type's saved text. Once released, a type's layout never changes.
pub(crate) trait State: Sized {
    /// The type's name in the text.
    const NAME: &'static str;

    fn write(&self, out: &mut Writer);

    /// Returns `None` for words that [`write`](Self::write) could not have given.
    fn read(saved: &mut Reader<'_>) -> Option<Self>;
}

pub(crate) fn save_state<T: State>(state: &T) -> String {
    let mut out = Writer::new(T::NAME);
    state.write(&mut out);
    out.finish()
}

pub(crate) fn restore_state<T: State>(saved: &str) -> Result<T, RestoreError> {
    let saved = Reader::open(saved)?;
    if saved.name() != T::NAME {
        return Err(saved.is_not(T::NAME));
    }
    saved.read_all(T::read)
}

/// Implements [`Save`] and serde's traits for a type that has [`State`].
macro_rules! impl_save {
    ($type:ty) => {
        impl $crate::rng::Save for $type {
            fn save(&self) -> alloc::string::String {
                $crate::rng::save::save_state(self)
            }

            fn restore(saved: &str) -> Result<Self, $crate::rng::RestoreError> {
                $crate::rng::save::restore_state(saved)
            }
        }

        #[cfg(feature = "serde")]
        $crate::rng::save::serde_text::impl_serde!($type);
    };
}

pub(crate) use impl_save;
