//! One creature's account of thinking time.

/// A span of the simulated clock, in microseconds.
pub type Micros = u64;

pub struct Account {
    quantum: Micros,
    debt: Micros,
}

impl Account {
    pub fn new(quantum: Micros) -> Account {
        Account { quantum, debt: 0 }
    }

    /// Books one tick. Time over the quantum adds to the debt, and time under it pays that back.
    /// The debt stops at zero, so that nobody can save up for a long thought.
    pub fn charge(&mut self, time: Micros) {
        self.debt = (self.debt + time).saturating_sub(self.quantum);
    }

    /// Whether the creature must sit out this tick.
    pub fn is_overdrawn(&self) -> bool {
        self.debt > 2 * self.quantum
    }
}
