//! Hands out a position's moves, the most promising first.

use super::cells::{CELLS, Cell, Cells};

/// Each holds a rank above its cell's eight bits. Most searches stop after a few, so none is sorted.
pub struct Moves {
    ranked: [i32; CELLS],
    count: usize,
}

impl Moves {
    pub fn new(cells: Cells, mut rank: impl FnMut(Cell) -> i32) -> Self {
        let mut moves = Self { ranked: [0; CELLS], count: 0 };
        cells.for_each(|cell| {
            moves.ranked[moves.count] = rank(cell) << 8 | i32::from(cell.0);
            moves.count += 1;
        });
        moves
    }
}

impl Iterator for Moves {
    /// With its rank.
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let left = &mut self.ranked[..self.count];
        let best = left.iter().copied().max()?;
        let index = left.iter().position(|&ranked| ranked == best)?;
        self.count -= 1;
        left[index] = left[self.count];
        Some((Cell(best as u8), best >> 8))
    }
}
