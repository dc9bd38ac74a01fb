//! The eight ways to get three in a row.

use super::Squares;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    squares: Squares,
    name: &'static str,
}

impl Line {
    // The lowest bit is the top left square.
    pub const ALL: &[Self] = &[
        Self::new(0b000_000_111, "top row"),
        Self::new(0b000_111_000, "middle row"),
        Self::new(0b111_000_000, "bottom row"),
        Self::new(0b001_001_001, "left column"),
        Self::new(0b010_010_010, "middle column"),
        Self::new(0b100_100_100, "right column"),
        Self::new(0b100_010_001, "diagonal from top left"),
        Self::new(0b001_010_100, "diagonal from top right"),
    ];

    const fn new(bits: u16, name: &'static str) -> Self {
        Self { squares: Squares::from_bits(bits), name }
    }

    pub fn squares(self) -> Squares {
        self.squares
    }

    pub fn name(self) -> &'static str {
        self.name
    }
}
