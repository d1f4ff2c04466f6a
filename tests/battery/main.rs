//! The bit-run tests, the basic and standard suites, streams and reports.

#![cfg(feature = "battery")]

mod bit_runs;
mod calibration;
mod far_tails;
mod flaws;
mod generators;
mod inputs;
mod reports;
#[cfg(not(target_family = "wasm"))]
mod resources;
mod streams;
mod support;
