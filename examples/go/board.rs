//! The rules of Go, on a board kept as one row of cells with a border all round.

pub const SIZE: usize = 9;
/// The step from a point to the one below it.
const STRIDE: usize = SIZE + 2;

/// An index into the board.
pub type Point = usize;
/// A set of points, one bit each.
type Points = u128;
const _: () = assert!(STRIDE * STRIDE <= Points::BITS as usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub fn other(self) -> Colour {
        if self == Colour::Black { Colour::White } else { Colour::Black }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Stone(Colour),
    Empty,
    Border,
}

/// The point in a row and a column, both from 0.
pub fn point(row: usize, column: usize) -> Point {
    (row + 1) * STRIDE + column + 1
}

/// The points on the board, row by row. It steps over the border.
pub fn points() -> impl Iterator<Item = Point> {
    (0..SIZE).flat_map(|row| point(row, 0)..point(row, SIZE))
}

/// Thanks to the border, every point has four neighbours.
fn neighbours(point: Point) -> [Point; 4] {
    [point - STRIDE, point - 1, point + 1, point + STRIDE]
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    cells: [Cell; STRIDE * STRIDE],
    /// Where the next move may not be, for it would take back a ko at once.
    ko: Option<Point>,
}

impl Board {
    pub fn new() -> Board {
        let mut cells = [Cell::Border; STRIDE * STRIDE];
        points().for_each(|point| cells[point] = Cell::Empty);
        Board { cells, ko: None }
    }

    pub fn empty_points(&self) -> Vec<Point> {
        let mut empty = Vec::with_capacity(SIZE * SIZE);
        points().filter(|&point| self.cells[point] == Cell::Empty).for_each(|at| empty.push(at));
        empty
    }

    pub fn pass(&mut self) {
        self.ko = None;
    }

    /// Plays a stone and takes what it captures. An illegal move changes nothing and gives `false`.
    pub fn play(&mut self, point: Point, colour: Colour) -> bool {
        if self.cells[point] != Cell::Empty || self.ko == Some(point) {
            return false;
        }
        let enemy = Cell::Stone(colour.other());
        let hemmed_in = self.is_surrounded(point, enemy);
        self.cells[point] = Cell::Stone(colour);

        let mut captured: Points = 0;
        for next in neighbours(point) {
            let mut chain = 0;
            if self.cells[next] == enemy && !self.reaches(next, Cell::Empty, &mut chain) {
                captured |= chain;
            }
        }
        if captured == 0 && !self.reaches(point, Cell::Empty, &mut 0) {
            self.cells[point] = Cell::Empty;
            return false;
        }
        let is_ko = hemmed_in && captured.count_ones() == 1;
        self.ko = is_ko.then_some(captured.trailing_zeros() as Point);
        while captured != 0 {
            self.cells[captured.trailing_zeros() as Point] = Cell::Empty;
            captured &= captured - 1;
        }
        true
    }

    /// Whether `colour` surrounds the point, and the enemy holds too few corners to break in.
    pub fn is_eye(&self, point: Point, colour: Colour) -> bool {
        let corners =
            [point - STRIDE - 1, point - STRIDE + 1, point + STRIDE - 1, point + STRIDE + 1];
        let count = |cell| corners.iter().filter(|&&corner| self.cells[corner] == cell).count();
        self.is_surrounded(point, Cell::Stone(colour))
            && count(Cell::Stone(colour.other())) + count(Cell::Border).min(1) < 2
    }

    /// Black's area less White's. An area is a side's stones and the space that only they reach.
    pub fn black_lead(&self) -> i32 {
        let reaches = |point, colour| i32::from(self.reaches(point, Cell::Stone(colour), &mut 0));
        let score = |point: Point| match self.cells[point] {
            Cell::Stone(Colour::Black) => 1,
            Cell::Stone(Colour::White) => -1,
            _ => reaches(point, Colour::Black) - reaches(point, Colour::White),
        };
        points().map(score).sum()
    }

    fn is_surrounded(&self, point: Point, by: Cell) -> bool {
        neighbours(point).iter().all(|&next| [by, Cell::Border].contains(&self.cells[next]))
    }

    /// Whether the chain of like cells at `point` touches a `goal`. If not, `seen` gains all of it.
    fn reaches(&self, point: Point, goal: Cell, seen: &mut Points) -> bool {
        *seen |= 1 << point;
        let around = neighbours(point);
        around.iter().any(|&next| self.cells[next] == goal)
            || around.iter().any(|&next| {
                self.cells[next] == self.cells[point]
                    && *seen & 1 << next == 0
                    && self.reaches(next, goal, seen)
            })
    }
}
