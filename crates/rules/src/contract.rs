//! What every game provides. Everything above this crate is written once against it.

use std::{fmt::Debug, hash::Hash};

use crate::{games::Big, mark::Mark, piece::Piece, square::Square, terms::Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    Taken(Mark),
    RoundOver,
    /// In Ultimate, this side must play in this other board.
    MustPlayIn(Mark, Square),
    /// In Ultimate, this board is won or full.
    Closed(Square),
    /// Only a choice will do now.
    MustChoose,
    /// There is nothing to choose now.
    NoChoice,
}

/// A move puts a piece on the game's board, or makes one of its choices. Either way it names a place.
pub type Move<G> = <<G as Rules>::Board as Grid>::Place;

/// A position of one game. A game's default is the start of a round that X opens.
pub trait Rules: Copy + Debug + Eq + Send + Sync + 'static {
    type Board: Grid;

    /// The game's name in routes, storage and `window.__game`.
    fn id(self) -> &'static str;
    /// The start of another round on the same terms.
    fn restarted(self, opener: Mark) -> Self;
    fn board(self) -> Self::Board;
    /// The player to act, who may act several times running.
    fn turn(self) -> Mark;
    fn outcome(self) -> Option<Outcome>;

    /// `play` without the checks, for a move that is known to be legal.
    fn after(self, place: Move<Self>) -> Self;

    fn start(opener: Mark) -> Self
    where
        Self: Default,
    {
        Self::default().restarted(opener)
    }

    /// By default any empty place will do. A game that changes this changes `legal_moves` to match.
    fn check(self, place: Move<Self>) -> Result<(), IllegalMove> {
        match (self.outcome(), self.board().mark_on(place)) {
            (Some(_), _) => Err(IllegalMove::RoundOver),
            (None, Some(mark)) => Err(IllegalMove::Taken(mark)),
            (None, None) => Ok(()),
        }
    }

    fn play(self, place: Move<Self>) -> Result<Self, IllegalMove> {
        self.check(place).map(|()| self.after(place))
    }

    fn legal_moves(self) -> impl Iterator<Item = Move<Self>> {
        let (board, goes_on) = (self.board(), self.outcome().is_none());
        board.places().filter(move |&place| goes_on && board.mark_on(place).is_none())
    }

    fn piece_of(self, mark: Mark) -> Piece {
        mark.into()
    }

    /// The player who has the black stones, once either has.
    fn black(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.piece_of(mark) == Piece::Black)
    }

    /// What players call the last of the round's first `count` moves. They give a choice no number of its own.
    fn move_number(self, count: usize) -> usize {
        count
    }

    /// `None` unless the players have any to settle.
    fn terms(self) -> Option<Terms> {
        None
    }

    /// A start on those `terms`, if they are of the game's kind.
    fn on_terms(self, _terms: Terms) -> Self {
        self
    }

    /// The pieces alone, where the game is won by a line on a big board. Its places have the same indexes.
    fn big_board(self) -> Option<Big> {
        None
    }
}

/// A square board with pieces on it. Its places are its cells, and then any choices, which lie beside it and stay empty.
pub trait Grid: Copy {
    type Place: Copy + Debug + Eq + Send + Sync + 'static;

    fn columns(self) -> usize;
    /// Counts from 0, row by row and then the choices, and wraps round.
    fn place_at(self, index: usize) -> Self::Place;
    fn index_of(self, place: Self::Place) -> usize;
    /// Whose piece is there.
    fn mark_on(self, place: Self::Place) -> Option<Mark>;
    /// The places of each complete line, from one end to the other.
    fn lines(self) -> Vec<Vec<Self::Place>>;
    /// The name of the move to `place`, in links and `window.__game`.
    fn move_name(self, place: Self::Place) -> String;
    fn place_named(self, name: &str) -> Option<Self::Place>;

    /// How many characters the first name has, where names run together as in `text`.
    fn name_length(self, _text: &str) -> usize {
        1
    }

    fn piece_on(self, place: Self::Place) -> Option<Piece> {
        self.mark_on(place).map(Piece::from)
    }

    fn choice_count(self) -> usize {
        0
    }

    fn is_choice(self, place: Self::Place) -> bool {
        self.choice_count() > 0 && self.index_of(place) >= self.columns() * self.columns()
    }

    fn choices(self) -> impl Iterator<Item = Self::Place> {
        (0..self.choice_count()).map(move |choice| self.place_at(self.columns() * self.columns() + choice))
    }

    /// Every place, in the order of their indexes.
    fn moves(self) -> impl Iterator<Item = Self::Place> {
        (0..self.columns() * self.columns() + self.choice_count()).map(move |index| self.place_at(index))
    }

    /// The cells alone: row by row, from the top left.
    fn places(self) -> impl Iterator<Item = Self::Place> {
        (0..self.columns() * self.columns()).map(move |index| self.place_at(index))
    }
}

/// A game with few enough positions to list them all.
pub trait Solvable: Rules + Default {
    /// A position without the moves that led to it.
    type Key: Copy + Eq + Hash;
    /// With best play, so that nobody can beat Master.
    const IS_A_DRAW: bool;

    fn key(self) -> Self::Key;

    /// The positions that would end this round in a draw if it reached them.
    fn drawn_if_reached(self) -> Vec<Self::Key> {
        Vec::new()
    }

    /// How many more moves this round may have.
    fn moves_left(self) -> usize {
        usize::MAX
    }
}
