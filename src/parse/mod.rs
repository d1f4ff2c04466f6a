//! Text to numbers.

mod digits;
mod error;
mod float;
mod format;
mod integer;
mod kernel;
#[cfg(feature = "alloc")]
mod list;
mod load;
mod sign;
pub(crate) mod single;

pub use error::{ErrorKind, ParseError};
pub use format::{Format, FormatError};
#[cfg(feature = "alloc")]
pub use list::*;
pub use single::{prefix, radix};
