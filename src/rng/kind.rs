//! The generators by name.

use super::AnyRng;
use super::catalogue::catalogue;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;
use rand_core::SeedableRng;

/// `Some($value)` if there is one, or else `None`.
macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

macro_rules! define_kind {
    ($($type:ident $name:literal ($($seed:ty)?),)*) => {
        /// Names a generator, so that a setting or an argument can pick one at run time.
        ///
        /// ```
        /// use knuckle::rng::Kind;
        ///
        /// let kind: Kind = "dotnet".parse()?;
        /// let mut rng = kind.native_seeded(42).unwrap();
        /// assert_eq!(rng.next_native(), 1434747710);
        /// assert_eq!(kind.native_range(), 0..=2147483646);
        /// # Ok::<(), knuckle::rng::UnknownKind>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $(
                #[doc = concat!(
                    "`", $name, "`: [`", stringify!($type), "`](super::", stringify!($type), ")."
                )]
                $type,
            )*
        }

        impl Kind {
            /// Every generator, family by family.
            pub const ALL: &'static [Kind] = &[$(Kind::$type),*];

            /// The short name, which `parse` reads and `Display` writes.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Kind::$type => $name,)*
                }
            }

            /// This generator, from its `seed_from_u64`.
            pub fn seeded(self, seed: u64) -> AnyRng {
                match self {
                    $(Kind::$type => super::$type::seed_from_u64(seed).into(),)*
                }
            }

            /// This generator, from its `new`, which seeds as the original does.
            ///
            /// Returns `None` unless `seed` is among the [`native_seeds`](Self::native_seeds).
            pub fn native_seeded(self, seed: i128) -> Option<AnyRng> {
                match self {
                    $(Kind::$type => {
                        optional!($(super::$type::new(<$seed>::try_from(seed).ok()?).into())?)
                    })*
                }
            }

            /// The seeds that [`native_seeded`](Self::native_seeded) takes, or `None` if this
            /// generator's `new` does not take a single integer.
            pub fn native_seeds(self) -> Option<RangeInclusive<i128>> {
                match self {
                    $(Kind::$type => optional!($(
                        <$seed>::MIN as i128..=(<$seed>::MAX as u128).min(i128::MAX as u128) as i128
                    )?),)*
                }
            }
        }
    };
}

catalogue!(define_kind);

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = UnknownKind;

    /// Reads a [`name`](Kind::name), in any ASCII case.
    fn from_str(name: &str) -> Result<Kind, UnknownKind> {
        let found = Kind::ALL.iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.copied().ok_or(UnknownKind)
    }
}

/// A text is not the name of a [`Kind`]. The message lists the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownKind;

impl fmt::Display for UnknownKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = "no such generator; the choices are ";
        for kind in Kind::ALL {
            write!(f, "{before}{kind}")?;
            before = ", ";
        }
        Ok(())
    }
}

impl core::error::Error for UnknownKind {}
