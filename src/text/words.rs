//! What each game has to say of its own.

use engine::Opponent;
use rules::{Mark, Move, Round, Rules};

use super::{board::BoardWords, messages::t};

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

    /// How the game differs from the classic one, shown above an empty board.
    fn twist(self) -> String;

    /// What wins, short enough to stand beside a puzzle's own words.
    fn aim(self) -> String {
        self.twist()
    }

    /// The sentences under a result. `computer` is its mark, if it played.
    fn ending(round: Round<Self>, computer: Option<Mark>) -> String {
        round.position().cause(computer)
    }

    /// What has ended the round, where the board doesn't show it.
    fn cause(self, _computer: Option<Mark>) -> String {
        String::new()
    }

    /// What a player must know of this position, beyond its marks.
    fn note(self) -> String {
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
