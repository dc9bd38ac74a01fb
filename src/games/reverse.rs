//! Reverse: what it says in play, and what its pages show.

use rules::{Outcome, Reverse, Rules};

use super::{
    about::{About, Described},
    figure::{Claim, Figure, Position},
};
use crate::text::{cast::Cast, messages::t, words::Words};

impl Words for Reverse {
    fn name(self) -> String {
        t!(reverse_name)
    }

    fn twist(self) -> String {
        t!(reverse_twist)
    }

    fn cause(self, cast: &Cast) -> String {
        match self.outcome() {
            Some(Outcome::Win(winner)) => t!(reverse_lost, player = cast.player(!winner)),
            _ => t!(board_full),
        }
    }
}

impl Described for Reverse {
    fn about(self) -> About {
        About {
            sentence: t!(reverse_sentence),
            page: [t!(reverse_title), t!(reverse_description)],
            analysis_page: [t!(reverse_analysis_title), t!(reverse_analysis_description)],
            picture: Position { setup: "reverse", moves: "1-3-2-6-5-7" },
            rules: [
                Figure::unmarked("reverse", "5-1-3", Claim::UnderWay, t!(rules_turns)),
                Figure::unmarked("reverse", "1-4-2-5-3", Claim::OHasWon, t!(reverse_rule_loses)),
                Figure::unmarked("reverse", "1-2-3-5-4-6-8-7-9", Claim::Drawn, t!(rules_full)),
            ],
            tips: vec![
                Figure::new("reverse", "", Claim::HoldsTheDraw, "5", t!(reverse_tip_opening)),
                Figure::new("reverse", "5-2-8-1", Claim::HoldsTheDraw, "9", t!(reverse_tip_mirror)),
            ],
        }
    }
}
