//! What the logic needs to know of a game beyond its rules: its board, its levels, its links and its storage.

use engine::{Ladder, Opponent};
use rules::{Classic, Mark, Rules, Shape, Solvable, Terms, Variant, with_solvable};

use super::{board_kind::BoardKind, saved::home::Home};

pub trait Conventions: Rules {
    /// Whether its table's forms work without the wasm, by way of the server.
    const PLAYS_THROUGH_SERVER: bool;
    /// Whether its usual players are stored with the settings, and not under a key of their own.
    const PLAYERS_ARE_SETTINGS: bool;
    /// Whether its table shows the rating, which is otherwise in History alone.
    const SHOWS_RATING: bool;
    /// Whether a review has every move's worth at once. If not it searches, and then opens at the turning point.
    const IS_REVIEWED_AT_ONCE: bool;
    /// The characters that `moves` may have: room for a whole round with generous separators.
    const LONGEST_MOVES: usize;
    const BETWEEN_MOVES: &'static str;

    /// How a stored round names its game and its board.
    fn stored_name(self) -> Option<String>;
    fn from_stored_name(name: Option<&str>) -> Option<Self>;
    fn board_kind(self) -> BoardKind;
    fn ladder(self) -> Ladder;
    fn is_unbeatable(self, opponent: Opponent) -> bool;

    /// `None` unless the board can be chosen.
    fn chosen_shape(self) -> Option<Shape> {
        if let Some(Terms::Board(shape)) = self.terms() { Some(shape) } else { None }
    }

    fn has_stones(self) -> bool {
        self.piece_of(Mark::X).is_stone()
    }

    /// Whether a round takes minutes, and is too much for a solver.
    fn is_long(self) -> bool {
        self.board_kind() != BoardKind::Small
    }

    /// Whether a long game has few enough moves for a review to weigh them all.
    fn weighs_every_move(self) -> bool {
        self.board_kind() == BoardKind::Nested
    }

    /// Where its table is kept.
    fn home(self) -> Home {
        if self.is_long() { Home::Shared } else { Home::OutlastingTab }
    }

    /// The game's part of a storage key.
    fn key_part(self) -> Option<&'static str> {
        Some(self.id()).filter(|&id| id != Classic::default().id())
    }
}

impl Conventions for Classic {
    const PLAYS_THROUGH_SERVER: bool = true;
    const PLAYERS_ARE_SETTINGS: bool = true;
    const SHOWS_RATING: bool = false;
    const IS_REVIEWED_AT_ONCE: bool = true;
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

    fn is_unbeatable(self, opponent: Opponent) -> bool {
        opponent == Opponent::Perfect
    }

    fn home(self) -> Home {
        Home::Tab
    }
}

impl Conventions for Variant {
    const PLAYS_THROUGH_SERVER: bool = false;
    const PLAYERS_ARE_SETTINGS: bool = false;
    const SHOWS_RATING: bool = true;
    const IS_REVIEWED_AT_ONCE: bool = false;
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
            _ if self.big_board().is_some() => BoardKind::Big,
            _ => BoardKind::Small,
        }
    }

    fn ladder(self) -> Ladder {
        Ladder::of(self)
    }

    fn is_unbeatable(self, opponent: Opponent) -> bool {
        fn is_a_draw<G: Solvable>(_: G) -> bool {
            G::IS_A_DRAW
        }
        opponent == Opponent::Perfect
            || (opponent == Opponent::Master && with_solvable!(self, game => is_a_draw(game)) == Some(true))
    }
}
