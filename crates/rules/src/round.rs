//! One round: who opened, and the moves so far.

use crate::{
    contract::{Grid, IllegalMove, Move, Outcome, Rules},
    mark::Mark,
    shape::Shape,
};

/// A full board and one choice. No game's round is longer, which keeps a round `Copy`.
const MOST_MOVES: usize = Shape::LARGEST * Shape::LARGEST + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round<G: Rules> {
    opener: Mark,
    moves: [Option<Move<G>>; MOST_MOVES],
    position: G,
}

impl<G: Rules + Default> Default for Round<G> {
    fn default() -> Self {
        Self::new(Mark::default())
    }
}

impl<G: Rules + Default> Round<G> {
    pub fn new(opener: Mark) -> Self {
        Self::of(G::default(), opener)
    }
}

impl<G: Rules> Round<G> {
    /// A new round of `game`, on its terms.
    pub fn of(game: G, opener: Mark) -> Self {
        Self { opener, moves: [None; MOST_MOVES], position: game.restarted(opener) }
    }

    pub fn opener(&self) -> Mark {
        self.opener
    }

    pub fn moves(self) -> impl Iterator<Item = Move<G>> {
        self.moves.into_iter().map_while(|place| place)
    }

    pub fn move_names(self) -> Vec<String> {
        self.moves().map(|place| self.position.board().move_name(place)).collect()
    }

    pub fn len(&self) -> usize {
        self.moves.iter().take_while(|place| place.is_some()).count()
    }

    pub fn is_empty(&self) -> bool {
        self.moves[0].is_none()
    }

    /// Who made each move. The sides need not have taken turns.
    pub fn movers(self) -> impl Iterator<Item = Mark> {
        self.moves().scan(self.position.restarted(self.opener), |position, place| {
            Some(std::mem::replace(position, position.after(place)).turn())
        })
    }

    pub fn has_moved(&self, mark: Mark) -> bool {
        self.movers().any(|mover| mover == mark)
    }

    /// As it stood before the last move of `mark`, if there is one.
    pub fn before_last_move_of(self, mark: Mark) -> Option<Self> {
        let (count, _) = self.movers().enumerate().filter(|&(_, mover)| mover == mark).last()?;
        Some(self.up_to(count))
    }

    pub fn last_move(&self) -> Option<Move<G>> {
        self.moves[self.len().checked_sub(1)?]
    }

    pub fn position(&self) -> G {
        self.position
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    pub fn play(mut self, place: Move<G>) -> Result<Self, IllegalMove> {
        self.position = self.position.play(place)?;
        self.moves[self.len()] = Some(place);
        Ok(self)
    }

    /// Goes on with the moves of these `names`. `None` unless each is a legal one.
    pub fn replay(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let board = self.position.board();
        names.into_iter().try_fold(self, |round, name| round.play(board.place_named(name.as_ref())?).ok())
    }

    /// The round as it stood after `count` moves.
    pub fn up_to(mut self, count: usize) -> Self {
        self.moves[count.min(MOST_MOVES)..].fill(None);
        Self { position: self.moves().fold(self.position.restarted(self.opener), G::after), ..self }
    }

    /// How many moves it begins with that `other` does too.
    pub fn moves_in_common(self, other: Self) -> usize {
        self.moves().zip(other.moves()).take_while(|(own, other)| own == other).count()
    }

    /// Whether `earlier` is this round, or how it once stood.
    pub fn begins_with(self, earlier: Self) -> bool {
        self.up_to(earlier.len()) == earlier
    }
}
