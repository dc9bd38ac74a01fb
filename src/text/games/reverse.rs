//! Reverse's words.

use rules::{Mark, Outcome, Reverse, Rules};

use crate::text::{play::table::player, sentence::fill, words::Words};

impl Words for Reverse {
    fn twist(self) -> &'static str {
        "In Reverse, three in a row loses."
    }

    fn cause(self, computer: Option<Mark>) -> String {
        match self.outcome() {
            Some(Outcome::Win(winner)) => {
                fill("{loser} made three in a row, and that loses.", &[("loser", player(!winner, computer))])
            }
            _ => "The board is full, and nobody made a line.".into(),
        }
    }
}
