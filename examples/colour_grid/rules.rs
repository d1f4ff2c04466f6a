//! What a grid must satisfy. Cells are numbered row by row.

/// Each colour's letter, and its fill in the picture.
pub const PALETTE: [(char, &str); 6] = [
    ('r', "#d1495b"),
    ('y', "#edae49"),
    ('g', "#66a182"),
    ('b', "#2e4a7d"),
    ('p', "#9b72b0"),
    ('w', "#e4ded3"),
];

/// An index into the palette.
pub type Colour = usize;
/// A number for each colour.
pub type Counts = [u32; PALETTE.len()];

/// Cells that must hold each colour an exact number of times.
pub struct Group {
    pub cells: Vec<usize>,
    pub counts: Counts,
}

/// The size of every row, every column or every block, and what each holds.
#[derive(Clone, Copy)]
pub struct Shape {
    pub height: usize,
    pub width: usize,
    pub counts: Counts,
}

pub struct Rules {
    pub rows: usize,
    pub columns: usize,
    /// The row, the column, and the block if one fits.
    pub shapes: Vec<Shape>,
    pub groups: Vec<Group>,
    /// Pairs of colours that may not share an edge.
    pub apart: Vec<[Colour; 2]>,
}

impl Rules {
    /// Rules that give every row, column and whole block the colours in the ratio `mix`.
    pub fn new(
        rows: usize,
        columns: usize,
        block: usize,
        mix: &[u16],
        apart: &[[Colour; 2]],
    ) -> Result<Rules, String> {
        let (mut shapes, mut groups) = (Vec::new(), Vec::new());
        let sizes = [("row", 1, columns), ("column", rows, 1), ("block", block, block)];
        for (name, height, width) in sizes.into_iter().filter(|size| size.1 > 0) {
            let size = height * width;
            let counts = share_out(size as u32, mix)
                .ok_or(format!("a {name} of {size} cells does not divide in the ratio {mix:?}"))?;
            if height <= rows && width <= columns {
                shapes.push(Shape { height, width, counts });
            }
            for top in (0..rows / height).map(|down| down * height) {
                for left in (0..columns / width).map(|across| across * width) {
                    let cells =
                        (0..size).map(|at| (top + at / width) * columns + left + at % width);
                    groups.push(Group { cells: cells.collect(), counts });
                }
            }
        }
        Ok(Rules { rows, columns, shapes, groups, apart: apart.to_vec() })
    }

    /// The rules that any grid of these keeps once colour `b` is painted over with `a`.
    pub fn merged(&self, a: Colour, b: Colour) -> Rules {
        let merge = |mut counts: Counts| {
            counts[a] += std::mem::take(&mut counts[b]);
            counts
        };
        let shapes =
            self.shapes.iter().map(|&shape| Shape { counts: merge(shape.counts), ..shape });
        let groups = self.groups.iter();
        let groups =
            groups.map(|old| Group { cells: old.cells.clone(), counts: merge(old.counts) });
        let before = |colour| [colour, if colour == a { b } else { colour }];
        let stays_apart = |&[p, q]: &[Colour; 2]| {
            before(p).iter().all(|&p| before(q).iter().all(|&q| !self.may_touch(p, q)))
        };
        let apart = self.apart.iter().copied().filter(stays_apart).collect();
        Rules { shapes: shapes.collect(), groups: groups.collect(), apart, ..*self }
    }

    pub fn row_counts(&self) -> Counts {
        self.shapes[0].counts
    }

    pub fn may_touch(&self, a: Colour, b: Colour) -> bool {
        !self.apart.contains(&[a, b]) && !self.apart.contains(&[b, a])
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (row, column) = (cell / self.columns, cell % self.columns);
        let above = (row > 0).then(|| cell - self.columns);
        let below = (row + 1 < self.rows).then(|| cell + self.columns);
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < self.columns).then(|| cell + 1);
        [above, below, left, right].into_iter().flatten()
    }

    /// Checks a full grid against every rule, without trusting the solver's books.
    pub fn check(&self, grid: &[Colour]) -> Result<(), String> {
        for Group { cells, counts } in &self.groups {
            let mut found = Counts::default();
            cells.iter().for_each(|&cell| found[grid[cell]] += 1);
            if found != *counts {
                return Err(format!("cells {cells:?} hold {found:?}, not {counts:?}"));
            }
        }
        for cell in 0..grid.len() {
            let clashes = |&next: &usize| self.apart.contains(&[grid[cell], grid[next]]);
            if let Some(next) = self.neighbours(cell).find(clashes) {
                return Err(format!("the colours of cells {cell} and {next} may not touch"));
            }
        }
        Ok(())
    }
}

/// Divides `size` cells in the ratio `mix`, if that comes out in whole cells.
fn share_out(size: u32, mix: &[u16]) -> Option<Counts> {
    let total: u32 = mix.iter().copied().map(u32::from).sum();
    let mut counts = Counts::default();
    for (count, &part) in counts.iter_mut().zip(mix) {
        *count = size * u32::from(part) / total;
    }
    (counts.iter().sum::<u32>() == size).then_some(counts)
}
