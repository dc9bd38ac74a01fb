//! The classic game's words.

use engine::{Opponent, classic::Review};
use rules::{Classic, Mark, Round};

use crate::text::{review::advice, words::Words};

impl Words for Classic {
    fn twist(self) -> &'static str {
        ""
    }

    fn ending(round: Round<Self>, computer: Option<Mark>) -> String {
        Review::of(round, computer).map(|review| advice::review(review, round, computer)).unwrap_or_default()
    }

    fn describe(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Easy => "Three moves in four are random.",
            Opponent::Casual => "One move in four is random.",
            Opponent::Rulebook => "Win, block, center, corner, edge. It loses to forks.",
            Opponent::Sharp => "Slips now and then, but never misses a win or a block.",
            Opponent::Perfect | Opponent::Master => "Never loses. Play for the draw.",
        }
    }
}
