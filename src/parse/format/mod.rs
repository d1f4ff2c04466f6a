//! Numbers as people write them.

/// How a locale writes numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(());

/// Why there is no such format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError(());
