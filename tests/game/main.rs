//! `knuckle::game` through its public API.

#![cfg(feature = "alloc")]

#[cfg(not(target_family = "wasm"))]
mod allocation;
mod bag;
mod chance;
mod dice_notation;
mod dice_odds;
mod loot;
#[cfg(not(target_family = "wasm"))]
mod picture;
mod saving;
#[cfg(feature = "serde")]
mod serialising;
mod support;
mod varied;
