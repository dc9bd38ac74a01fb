//! The turns and mirrors of a square board.

pub const SYMMETRIES: usize = 8;

/// The row and the column to which a place goes, on a board with that `side`.
///
/// The three bits of `symmetry` flip the rows, flip the columns, and swap the two.
pub fn turned(symmetry: usize, side: usize, (row, column): (usize, usize)) -> (usize, usize) {
    let flipped = |along: usize, bit: usize| if symmetry & bit == 0 { along } else { side - 1 - along };
    let (row, column) = (flipped(row, 1), flipped(column, 2));
    if symmetry & 4 == 0 { (row, column) } else { (column, row) }
}

/// The same for a place's index, which counts row by row.
pub fn turned_index(symmetry: usize, side: usize, index: usize) -> usize {
    let (row, column) = turned(symmetry, side, (index / side, index % side));
    row * side + column
}
