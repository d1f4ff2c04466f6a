//! Whole lists and streams of numbers.
