//! Cells of a 16×16 grid that holds any board, and sets of them.

use std::ops::{BitOr, Sub};

use rules::{Big, Grid, Point};

/// Wider than the largest board, so that a line which wraps round always meets a wall first.
pub const SPAN: u8 = 16;
pub const CELLS: usize = 256;

/// One step along a row, a column and the two diagonals, as rows and columns modulo `SPAN`.
const STEPS: [(u8, u8); 4] = [(0, 1), (1, 0), (1, 1), (1, SPAN - 1)];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell(pub u8);

impl Cell {
    /// Off every board.
    pub const NOWHERE: Self = Self(u8::MAX);

    fn at(row: u8, column: u8) -> Self {
        Self(row % SPAN * SPAN + column % SPAN)
    }

    pub fn of(point: Point) -> Self {
        Self::at(point.row() as u8, point.column() as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> u8 {
        self.0 / SPAN
    }

    pub fn column(self) -> u8 {
        self.0 % SPAN
    }

    pub fn point(self, position: Big) -> Point {
        position.place_at(usize::from(self.row()) * position.columns() + usize::from(self.column()))
    }

    /// Which of the lines in `direction` this cell is on, and how far along it.
    pub fn on_line(self, direction: usize) -> (usize, u8) {
        let (row, column) = (self.row(), self.column());
        let (line, along) = match direction {
            0 => (row, column),
            1 => (column, row),
            2 => (column + SPAN - row, row),
            _ => (column + row, row),
        };
        (usize::from(line % SPAN), along)
    }

    /// `steps` is below `SPAN`.
    pub fn moved(self, direction: usize, steps: u8) -> Self {
        let (down, right) = STEPS[direction];
        Self::at(self.row() + down * steps, self.column() + right * steps)
    }

    /// In moves of a chess king.
    pub fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column()))
    }

    /// Whether one line of five could hold both.
    pub fn lines_up_with(self, other: Self) -> bool {
        let (down, across) = (self.row().abs_diff(other.row()), self.column().abs_diff(other.column()));
        down.max(across) < 5 && (down == 0 || across == 0 || down == across)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cells([u64; 4]);

impl Cells {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.0 % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = Cell(index as u8 * 64 + word.trailing_zeros() as u8);
        *word &= *word - 1;
        Some(cell)
    }

    /// Word by word, which is quicker than looking for each next one.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Cell) -> T>(self, mut folded: T, mut fold: F) -> T {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                folded = fold(folded, Cell(index as u8 * 64 + word.trailing_zeros() as u8));
                word &= word - 1;
            }
        }
        folded
    }
}
