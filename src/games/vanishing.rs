//! Vanishing: what it says in play, and what its pages show.

use rules::{Outcome, Rules, Square, Vanishing};

use super::{
    about::{About, Described},
    figure::{Claim, Figure, Position},
};
use crate::text::{
    cast::Cast,
    messages::t,
    words::{Cue, Words},
};

impl Words for Vanishing {
    fn name(self) -> String {
        t!(vanishing_name)
    }

    fn twist(self) -> String {
        t!(vanishing_twist)
    }

    fn cause(self, _: &Cast) -> String {
        match self.outcome() {
            Some(Outcome::Draw) if self.is_out_of_moves() => t!(vanishing_out_of_moves),
            Some(Outcome::Draw) => t!(vanishing_repeated),
            _ => String::new(),
        }
    }

    fn note(self, _: &Cast) -> String {
        self.about_to_go().map(|place| t!(vanishing_going, mark = self.turn(), place)).unwrap_or_default()
    }

    fn cue(self, square: Square) -> Option<Cue> {
        (self.about_to_go() == Some(square)).then(|| Cue { look: "going", remark: t!(vanishing_cell_going) })
    }

    fn side_effect(self, _: Square) -> String {
        self.about_to_go().map(|place| t!(vanishing_gone, mark = self.turn(), place)).unwrap_or_default()
    }
}

impl Described for Vanishing {
    fn about(self) -> About {
        About {
            sentence: t!(vanishing_sentence),
            page: [t!(vanishing_title), t!(vanishing_description)],
            analysis_page: [t!(vanishing_analysis_title), t!(vanishing_analysis_description)],
            picture: Position { setup: "vanishing", moves: "1-5-2-4-6-9" },
            rules: [
                Figure::unmarked("vanishing", "1-4-2-5-3", Claim::XHasWon, t!(rules_three_wins)),
                Figure::unmarked("vanishing", "1-5-2-4-6-9", Claim::UnderWay, t!(vanishing_rule_three)),
                Figure::unmarked("vanishing", "1-5-2-4-6-9-7", Claim::UnderWay, t!(vanishing_rule_fourth)),
            ],
            tips: vec![
                Figure::new("vanishing", "", Claim::Wins, "2 4 6 8", t!(vanishing_tip_opening)),
                Figure::new("vanishing", "1-5-2-4-6-9", Claim::ComesTooLate, "3", t!(vanishing_tip_oldest)),
            ],
        }
    }
}
