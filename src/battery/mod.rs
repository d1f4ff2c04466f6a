//! Statistical tests of randomness.
