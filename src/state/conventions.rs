//! Where the classic game's links and storage, which are fixed, differ from every other game's.

use engine::Ladder;
use rules::{Big, Classic, Rules, Shape, Variant};

use super::board_kind::BoardKind;

pub trait Conventions: Rules {
    const IS_CLASSIC: bool;
    /// The characters that `moves` may have: room for a whole round with generous separators.
    const LONGEST_MOVES: usize;
    const BETWEEN_MOVES: &'static str;

    /// How a stored round names its game and its board.
    fn stored_name(self) -> Option<String>;
    fn from_stored_name(name: Option<&str>) -> Option<Self>;
    fn board_kind(self) -> BoardKind;
    fn ladder(self) -> Ladder;

    /// `None` unless the board can be chosen.
    fn chosen_shape(self) -> Option<Shape> {
        None
    }

    /// A start on a board of that shape, if the board can be chosen.
    fn reshaped(self, _: Shape) -> Self {
        self
    }

    /// Whether a round is long enough to be kept beyond its tab.
    fn is_long(self) -> bool {
        self.board_kind() != BoardKind::Small
    }

    /// The game's part of a storage key.
    fn key_part(self) -> Option<&'static str> {
        Some(self.id()).filter(|&id| id != Classic::default().id())
    }
}

impl Conventions for Classic {
    const IS_CLASSIC: bool = true;
    const LONGEST_MOVES: usize = 64;
    const BETWEEN_MOVES: &'static str = "";

    fn stored_name(self) -> Option<String> {
        None
    }

    fn from_stored_name(_: Option<&str>) -> Option<Self> {
        Some(Self::default())
    }

    fn board_kind(self) -> BoardKind {
        BoardKind::Small
    }

    fn ladder(self) -> Ladder {
        Ladder::CLASSIC
    }
}

impl Conventions for Variant {
    const IS_CLASSIC: bool = false;
    const LONGEST_MOVES: usize = 2000;
    const BETWEEN_MOVES: &'static str = "-";

    fn stored_name(self) -> Option<String> {
        Some(self.setup())
    }

    fn from_stored_name(name: Option<&str>) -> Option<Self> {
        Self::from_setup(name?)
    }

    fn board_kind(self) -> BoardKind {
        match self {
            Self::Ultimate(_) => BoardKind::Nested,
            Self::Big(_) => BoardKind::Big,
            _ => BoardKind::Small,
        }
    }

    fn ladder(self) -> Ladder {
        Ladder::of(self)
    }

    fn chosen_shape(self) -> Option<Shape> {
        self.shape()
    }

    fn reshaped(self, shape: Shape) -> Self {
        self.shape().map_or(self, |_| Big::new(shape).into())
    }
}
