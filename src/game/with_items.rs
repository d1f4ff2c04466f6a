//! The serialised form of the types that hold a user's items.

use alloc::vec::Vec;
use serde::{Deserialize, Serialize, de::Error};

/// The items in the user's own form, and all else as one saved text, which carries the version
/// and passes through any JSON library unrounded.
#[derive(Serialize, Deserialize)]
pub(super) struct WithItems<Items, State> {
    pub items: Items,
    pub state: State,
}

impl<T, State> WithItems<Vec<T>, State> {
    pub fn check_len<E: Error>(&self, expected: usize) -> Result<(), E> {
        match self.items.len() {
            len if len == expected => Ok(()),
            len => Err(E::custom(format_args!("the state is for {expected} items, not {len}"))),
        }
    }
}
