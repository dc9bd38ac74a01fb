//! What to call each side: "you", the computer, a person's name, or else its mark.

use rules::Mark;

use super::messages::argument::isolated;
use crate::state::play::matches::Match;

/// The id of whoever plays `mark`. `computer` is its mark, if it plays.
pub fn player(mark: Mark, computer: Option<Mark>) -> &'static str {
    match computer {
        None => mark.letter(),
        Some(computer) if computer == mark => "computer",
        Some(_) => "you",
    }
}

pub struct Cast {
    /// Its mark, if it plays.
    pub computer: Option<Mark>,
    /// X's id or name, and O's.
    players: [String; 2],
}

impl Default for Cast {
    fn default() -> Self {
        Self::against(None)
    }
}

impl Cast {
    pub fn against(computer: Option<Mark>) -> Self {
        Self { computer, players: Mark::BOTH.map(|mark| player(mark, computer).into()) }
    }

    pub fn of_match(contest: &Match) -> Self {
        Self { computer: None, players: Mark::BOTH.map(|mark| isolated(contest.name(mark))) }
    }

    /// To a browser that plays `you`, or only watches.
    pub fn of_room(you: Option<Mark>) -> Self {
        let id = |mark: Mark| you.map_or(mark.letter(), |you| if you == mark { "you" } else { "friend" });
        Self { computer: None, players: Mark::BOTH.map(|mark| id(mark).into()) }
    }

    pub fn player(&self, mark: Mark) -> String {
        self.players[usize::from(mark == Mark::O)].clone()
    }
}
