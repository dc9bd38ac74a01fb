//! What the tests share.

use engine::Opponent;
use rules::{Mark, Round, Variant};

use crate::state::{
    links::query::play_moves,
    play::players::{Mode, Players},
    saved::versions::{self, Unreadable, Versioned},
};

pub const FRIENDS: Players = Players { mode: Mode::Human, opponent: Opponent::Sharp, you: Mark::X };

pub fn read<T: Versioned>(text: &str) -> Result<T, Unreadable> {
    versions::read(text)
}

/// A round that X opens, of the game that `setup` names.
pub fn variant(setup: &str, moves: &str) -> Round<Variant> {
    play_moves(Round::of(Variant::from_setup(setup).unwrap(), Mark::X), moves).unwrap()
}
