//! What a search that goes on until it is stopped has found so far.

use crate::think::Worth;

/// How many lines it gives, and the most moves in one.
pub const LINES: usize = 3;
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
