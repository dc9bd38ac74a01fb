//! A game as its pages describe it.

use rules::{Grid, Mark, Place, Round, Variant};

use crate::state::links::query::play_moves;

pub struct Game {
    pub name: &'static str,
    /// For its card among the games.
    pub sentence: &'static str,
    pub picture: Position,
    /// In paragraphs.
    pub rules: &'static [&'static str],
    pub tips: &'static [Tip],
}

impl Game {
    /// On its usual board.
    pub fn start(&self) -> Variant {
        let id = self.picture.setup.split('-').next().unwrap_or_default();
        Variant::from_setup(id).expect("the tests open every game")
    }
}

/// X opens.
pub struct Position {
    pub setup: &'static str,
    pub moves: &'static str,
}

impl Position {
    pub fn round(&self) -> Round<Variant> {
        let start = Variant::from_setup(self.setup).map(|game| Round::of(game, Mark::X));
        start.and_then(|start| play_moves(start, self.moves).ok()).expect("the tests play every position")
    }
}

pub struct Tip {
    pub position: Position,
    /// Moves' names, with spaces between.
    pub marked: &'static str,
    pub claim: Claim,
    pub caption: &'static str,
}

impl Tip {
    pub fn marked(&self) -> Vec<Place> {
        let position = self.position.round().position();
        self.marked.split(' ').filter_map(|name| position.place_named(name)).collect()
    }
}

/// What is true of a tip's marked moves. The tests check it against the engine.
#[derive(Clone, Copy)]
pub enum Claim {
    /// Each forces a win.
    Wins,
    /// Each lets the other side force one, and some other move is not known to.
    Loses,
    /// They are exactly the moves that draw; all others lose.
    HoldsTheDraw,
    /// They are exactly the moves that let the other side choose its board.
    FreesThem,
    /// Each would complete a line, but for the mark that goes.
    ComesTooLate,
}
