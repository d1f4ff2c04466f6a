//! Kernels for whole lists.
