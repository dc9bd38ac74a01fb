//! The classic game: what it says in play, and what its pages show.

use engine::{Opponent, classic::Review};
use rules::{Classic, Round};

use super::{
    about::{About, Described},
    figure::{Claim, Figure, Position},
};
use crate::text::{cast::Cast, messages::t, review::advice, words::Words};

impl Words for Classic {
    fn name(self) -> String {
        t!(classic_name)
    }

    fn twist(self) -> String {
        t!(classic_twist)
    }

    fn ending(round: Round<Self>, cast: &Cast) -> String {
        Review::of(round, cast.computer).map(|review| advice::review(review, round, cast)).unwrap_or_default()
    }

    fn describe(self, opponent: Opponent) -> String {
        t!(classic_describe, opponent)
    }
}

impl Described for Classic {
    fn about(self) -> About {
        About {
            sentence: t!(classic_sentence),
            page: [t!(classic_title), t!(classic_description)],
            analysis_page: [t!(classic_analysis_title), t!(classic_analysis_description)],
            picture: Position { setup: "classic", moves: "52137" },
            rules: [
                Figure::unmarked("classic", "513", Claim::UnderWay, t!(rules_turns)),
                Figure::unmarked("classic", "14253", Claim::XHasWon, t!(rules_three_wins)),
                Figure::unmarked("classic", "123546879", Claim::Drawn, t!(rules_full)),
            ],
            tips: vec![],
        }
    }
}
