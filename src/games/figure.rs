//! A position that a page shows, with a claim about it that the tests check against an engine.

use rules::{Grid, Mark, Place, Round, Variant};

use crate::state::links::query::play_moves;

/// X opens.
#[derive(Clone, Copy)]
pub struct Position {
    pub setup: &'static str,
    pub moves: &'static str,
}

impl Position {
    pub fn round(self) -> Round<Variant> {
        let start = Variant::from_setup(self.setup).map(|game| Round::of(game, Mark::X));
        start.and_then(|start| play_moves(start, self.moves).ok()).expect("the tests play every position")
    }
}

pub struct Figure {
    pub position: Position,
    pub claim: Claim,
    /// Moves' names, with spaces between.
    pub marked: &'static str,
    pub caption: String,
}

impl Figure {
    pub fn new(
        setup: &'static str,
        moves: &'static str,
        claim: Claim,
        marked: &'static str,
        caption: String,
    ) -> Self {
        Self { position: Position { setup, moves }, claim, marked, caption }
    }

    pub fn unmarked(setup: &'static str, moves: &'static str, claim: Claim, caption: String) -> Self {
        Self::new(setup, moves, claim, "", caption)
    }

    pub fn marked(&self) -> Vec<Place> {
        let position = self.position.round().position();
        self.marked.split(' ').filter_map(|name| position.place_named(name)).collect()
    }
}

/// What is true of a figure's marked moves.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    /// Each forces a win.
    Wins,
    /// They are exactly the moves that win at once.
    WinsAtOnce,
    /// Each lets the other side force a win, and some other move is not known to.
    Loses,
    /// The one move that doesn't lose at once.
    Blocks,
    /// They are exactly the moves that draw; all others lose.
    HoldsTheDraw,
    /// They are exactly the moves that make a fork.
    Forks,
    /// The side to move faces a win on each of them, and so has lost.
    Threats,
    /// They are exactly the moves that let the other side choose its board.
    FreesThem,
    /// Each would complete a line, but for the mark that goes.
    ComesTooLate,
    /// Nothing is marked, and the side to move can force a win.
    ForcedWin,
    /// Nothing is marked, and the round has ended in a draw.
    Drawn,
    /// Nothing is marked, and that side has won the round.
    XHasWon,
    OHasWon,
    /// Nothing is marked, and the round goes on.
    UnderWay,
}
