//! What a search that goes on until it is stopped has found so far.

use rules::{
    Grid, Move, Rules,
    symmetry::{SYMMETRIES, turned_index},
};

use crate::think::Worth;

/// The most moves in a line.
pub const LONGEST_LINE: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Insight<M> {
    /// How many moves ahead it has looked, counting both sides'.
    pub depth: usize,
    /// The best first.
    pub lines: Vec<Line<M>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line<M> {
    /// That of its first move.
    pub worth: Worth,
    pub moves: Vec<M>,
}

/// Hears each insight, and says whether to go on. The search also ends by itself, once it has nothing more to find.
pub type Listener<'a, M> = &'a mut dyn FnMut(Insight<M>) -> bool;

impl<M> Insight<M> {
    /// With its moves as another board knows them.
    pub fn map<N>(self, known_as: impl Fn(M) -> N) -> Insight<N> {
        let renamed = |Line { worth, moves }: Line<M>| Line {
            worth,
            moves: moves.into_iter().map(&known_as).collect(),
        };
        Insight { depth: self.depth, lines: self.lines.into_iter().map(renamed).collect() }
    }
}

/// The legal moves, with only one of any that are mirror images in a symmetrical `position`.
pub(crate) fn distinct_moves<G: Rules>(position: G) -> Vec<Move<G>> {
    let (board, legal) = (position.board(), position.legal_moves().collect::<Vec<_>>());
    let image =
        |symmetry, place| board.place_at(turned_index(symmetry, board.columns(), board.index_of(place)));
    let looks = |place| (board.mark_on(place), legal.contains(&place));
    let kept: Vec<_> = (1..SYMMETRIES)
        .filter(|&symmetry| board.places().all(|place| looks(image(symmetry, place)) == looks(place)))
        .collect();
    let is_first = |&place: &Move<G>| {
        kept.iter().all(|&symmetry| board.index_of(image(symmetry, place)) >= board.index_of(place))
    };
    legal.iter().copied().filter(is_first).collect()
}
