//! Memory between two inaccessible pages, where a read outside a slice crashes the test.

use mmap_rs::{MmapMut, MmapNone, MmapOptions};

pub struct Guarded {
    pages: MmapMut,
    _guards: [MmapNone; 2],
}

impl Guarded {
    /// Room for inputs of up to `capacity` bytes.
    pub fn new(capacity: usize) -> Guarded {
        let page = MmapOptions::page_size();
        let room = capacity.max(1).next_multiple_of(page);
        let mut before = MmapOptions::new(room + 2 * page).unwrap().map_mut().unwrap();
        let mut pages = before.split_off(page).unwrap();
        let after = pages.split_off(room).unwrap();
        let guards =
            [before, after].map(|guard| guard.make_none().map_err(|(_, error)| error).unwrap());
        Guarded { pages, _guards: guards }
    }

    /// Calls `check` on a copy of `input` that starts at a guard, then on one that ends at a guard.
    pub fn at_both_edges(&mut self, input: &[u8], mut check: impl FnMut(&mut [u8])) {
        for start in [0, self.pages.len() - input.len()] {
            let copy = &mut self.pages[start..start + input.len()];
            copy.copy_from_slice(input);
            check(copy);
        }
    }
}
