//! Why a saved text is refused.

use alloc::string::String;
use core::fmt;

/// Why [`Save::restore`](super::Save::restore) refused a text.
///
/// ```
/// use knuckle::rng::{Pcg32, RestoreError, Save};
///
/// let saved = knuckle::seeded(1).save();
/// let error = Pcg32::restore(&saved).unwrap_err();
/// assert_eq!(error.to_string(), "the saved state is of xoshiro256pp, not of pcg32");
/// assert_eq!(Pcg32::restore(&saved[..40]), Err(RestoreError::Damaged));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    /// The text does not start as a saved state does.
    NotSavedState,
    /// The text has a format version that this release does not know.
    UnknownVersion(u32),
    /// The text was cut short or altered: its checksum is missing or wrong.
    Damaged,
    /// The text is the state of another type.
    #[non_exhaustive]
    OtherType {
        /// The name in the text.
        found: String,
        /// What was asked for.
        expected: &'static str,
    },
    /// The text is whole, but its state is dead or impossible.
    InvalidState,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotSavedState => f.write_str("not a saved state, which starts with `knuckle:`"),
            Self::UnknownVersion(version) => {
                write!(f, "the saved state has format {version}, which this release cannot read")
            }
            Self::Damaged => {
                f.write_str("the saved state is cut short or altered: its checksum does not match")
            }
            Self::OtherType { found, expected } => {
                write!(f, "the saved state is of {}, not of {expected}", found.escape_debug())
            }
            Self::InvalidState => f.write_str("the saved state is dead or impossible for its type"),
        }
    }
}

impl core::error::Error for RestoreError {}
