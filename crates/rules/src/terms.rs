//! What the players may settle before a round, in a game that leaves anything to them.

use crate::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    Board(Shape),
    Opening(Opening),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Free,
    /// One player sets up three stones, and the other picks a color, so it pays to set up an even game.
    Swap2,
}

impl Opening {
    pub const BOTH: [Self; 2] = [Self::Free, Self::Swap2];

    pub fn id(self) -> &'static str {
        ["free", "swap2"][self as usize]
    }
}

impl Terms {
    /// Those of the same kind that a page offers.
    pub fn offered(self) -> Vec<Self> {
        match self {
            Self::Board(_) => Shape::OFFERED.map(Self::Board).into(),
            Self::Opening(_) => Opening::BOTH.map(Self::Opening).into(),
        }
    }

    /// The same, but for anything that favors the opener and can be helped.
    pub fn fairest(self) -> Self {
        if let Self::Opening(_) = self { Self::Opening(Opening::Swap2) } else { self }
    }

    /// What follows the game's id in its setup.
    pub(crate) fn words(self) -> Vec<String> {
        match self {
            Self::Board(shape) => vec![shape.size().to_string(), shape.line().to_string()],
            Self::Opening(Opening::Free) => Vec::new(),
            Self::Opening(opening) => vec![opening.id().into()],
        }
    }

    /// Those of the same kind that these `words` name.
    pub(crate) fn read(self, words: &[&str]) -> Option<Self> {
        match (self, words) {
            (Self::Board(_), [size, line]) => {
                Shape::new(size.parse().ok()?, Some(line.parse().ok()?)).map(Self::Board)
            }
            (Self::Opening(_), ["swap2"]) => Some(Self::Opening(Opening::Swap2)),
            _ => None,
        }
    }
}
