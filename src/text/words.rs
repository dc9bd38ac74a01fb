//! What each game has to say of its own.

use engine::Opponent;
use rules::{Move, Round, Rules};

use super::{board::BoardWords, cast::Cast, messages::t};

/// What sets a place apart.
pub struct Cue {
    /// The class that shows it.
    pub look: &'static str,
    /// The end of the place's accessible name.
    pub remark: String,
}

pub trait Words: Rules<Board: BoardWords> {
    fn name(self) -> String;

    /// Where the board can be chosen: "Five in a row, 10×10".
    fn name_with_board(self) -> String {
        self.name()
    }

    /// What sets the game apart, in one line of a phone.
    fn twist(self) -> String;

    /// What wins, where the twist doesn't say.
    fn aim(self) -> String {
        String::new()
    }

    /// The sentences under a result.
    fn ending(round: Round<Self>, cast: &Cast) -> String {
        round.position().cause(cast)
    }

    /// What has ended the round, where the board doesn't show it.
    fn cause(self, _: &Cast) -> String {
        String::new()
    }

    /// What a player must know of this position, beyond its marks.
    fn note(self, _: &Cast) -> String {
        String::new()
    }

    fn cue(self, _place: Move<Self>) -> Option<Cue> {
        None
    }

    /// What else the move from here to `place` does. It is spoken, and not shown.
    fn side_effect(self, _place: Move<Self>) -> String {
        String::new()
    }

    fn describe(self, opponent: Opponent) -> String {
        t!(opponent_describe, opponent)
    }
}
