//! Kernels for numbers with group marks.
