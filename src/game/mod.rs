//! Game randomness that pays exactly the stated odds.
