//! Tells what a cluster does when it is left alone.

use std::array;
use std::fmt;

use crate::space::{self, Cell, SIDE};

const LONGEST_PERIOD: usize = 16;
const MOST_CELLS: usize = 40;

/// A cluster that returns to its own shape. Its phases, turns and mirror images are all equal.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    /// How far it moves along each axis in one period, the farthest first.
    pub travel: [u8; 3],
    pub period: usize,
    /// Its smallest phase.
    pub cells: Vec<Cell>,
}

impl Pattern {
    /// Runs a cluster alone, and moves it back after each step so that it never meets a wall.
    pub fn identify(mut cells: Vec<Cell>) -> Option<Pattern> {
        move_to_corner(&mut cells);
        let mut phases = Vec::new();
        let mut travel = [0; 3];
        while phases.len() < LONGEST_PERIOD && has_room(&cells) {
            let next = space::step(&cells);
            phases.push(std::mem::replace(&mut cells, next));
            let moved = move_to_corner(&mut cells);
            travel = array::from_fn(|axis| travel[axis] + moved[axis]);
            if cells == phases[0] {
                let mut travel = travel.map(i8::unsigned_abs);
                travel.sort_unstable_by(|a, b| b.cmp(a));
                let views = phases.iter().flat_map(|phase| orientations(phase));
                let cells = views.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))?;
                return Some(Pattern { travel, period: phases.len(), cells });
            }
        }
        None
    }

    /// A drawing of the cells, with the layers side by side.
    pub fn layers(&self) -> String {
        let [layers, rows, columns] =
            array::from_fn(|axis| self.cells.iter().map(|cell| cell[axis]).max().unwrap_or(0));
        let mut drawing = String::new();
        for y in 1..=rows {
            for x in 1..=layers {
                let mark = |z| if self.cells.contains(&[x, y, z]) { '#' } else { '.' };
                drawing += "  ";
                drawing.extend((1..=columns).map(mark));
            }
            drawing += "\n";
        }
        drawing
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.cells.len();
        match (self.travel, self.period) {
            ([0, 0, 0], 1) => write!(f, "still life of {size} cells"),
            ([0, 0, 0], period) => write!(f, "oscillator of {size} cells, period {period}"),
            (by, period) => write!(f, "glider of {size} cells, period {period}, moves by {by:?}"),
        }
    }
}

/// Whether a cluster in the corner is worth following, and can grow without touching a wall.
fn has_room(cells: &[Cell]) -> bool {
    (1..=MOST_CELLS).contains(&cells.len()) && cells.as_flattened().iter().all(|&at| at < SIDE - 1)
}

/// Sorts the cells and makes their least coordinates 1. Returns how far from there they were.
fn move_to_corner(cells: &mut [Cell]) -> [i8; 3] {
    let offset = array::from_fn(|axis| cells.iter().map(|cell| cell[axis] - 1).min().unwrap_or(0));
    for cell in cells.iter_mut() {
        *cell = array::from_fn(|axis| cell[axis] - offset[axis]);
    }
    cells.sort_unstable();
    offset
}

/// The cells under each of the 48 symmetries of a cube.
fn orientations(cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    const AXES: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    (0..48).map(|symmetry| {
        let (axes, mirrors) = (AXES[symmetry / 8], symmetry % 8);
        let sign = |axis: usize| if mirrors >> axis & 1 == 1 { -1 } else { 1 };
        let mut view: Vec<Cell> =
            cells.iter().map(|cell| axes.map(|axis| cell[axis] * sign(axis))).collect();
        move_to_corner(&mut view);
        view
    })
}
