//! The rule, in a box whose walls are dead.

/// The box's length in each direction.
pub const SIDE: i8 = 19;
/// The box with its walls, so that counting neighbours needs no test for an edge.
const WALLED: usize = SIDE as usize + 2;

pub type Cell = [i8; 3];

/// The next generation, sorted: of 26 neighbours, 4 give birth, and 5 or 6 let a cell survive.
pub fn step(live: &[Cell]) -> Vec<Cell> {
    /// Added to a live cell's count, to tell it from a dead one's.
    const LIVE: u8 = 100;
    // The live cells in the 3×3×3 cube about each cell, itself included.
    let mut counts = [[[0; WALLED]; WALLED]; WALLED];
    let mut crowded = Vec::new();
    for cell in live {
        let [x, y, z] = cell.map(|at| at as usize + 1);
        counts[x][y][z] += LIVE;
        for (x, y) in [x - 1, x, x + 1].into_iter().flat_map(|x| [(x, y - 1), (x, y), (x, y + 1)]) {
            for z in [z - 1, z, z + 1] {
                counts[x][y][z] += 1;
                if counts[x][y][z] % LIVE == 4 {
                    crowded.push([x, y, z]);
                }
            }
        }
    }
    let mut next: Vec<Cell> = crowded
        .into_iter()
        .filter(|&[x, y, z]| [4, LIVE + 1 + 5, LIVE + 1 + 6].contains(&counts[x][y][z]))
        .map(|cell| cell.map(|at| at as i8 - 1))
        .filter(|cell| cell.iter().all(|at| (0..SIDE).contains(at)))
        .collect();
    next.sort_unstable();
    next
}

/// Splits cells into groups that lie too far apart to share a neighbour.
pub fn clusters(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let near = |a: Cell, b: Cell| (0..3).all(|axis| a[axis].abs_diff(b[axis]) <= 2);
    let mut rest = cells.to_vec();
    let mut clusters = Vec::new();
    while let Some(start) = rest.pop() {
        let mut cluster = vec![start];
        let mut done = 0;
        while let Some(&member) = cluster.get(done) {
            cluster.extend(rest.extract_if(.., |cell| near(*cell, member)));
            done += 1;
        }
        clusters.push(cluster);
    }
    clusters
}
