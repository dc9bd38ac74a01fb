//! What a side plays with.

use crate::mark::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    X,
    O,
    Black,
    White,
    /// Stones, of a color that is still to be chosen.
    Either,
}

impl Piece {
    /// The spelling in class names, and of a choice of color.
    pub fn id(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
            Self::Black => "black",
            Self::White => "white",
            Self::Either => "either",
        }
    }

    pub fn is_stone(self) -> bool {
        !matches!(self, Self::X | Self::O)
    }
}

impl From<Mark> for Piece {
    fn from(mark: Mark) -> Self {
        if mark == Mark::X { Self::X } else { Self::O }
    }
}
