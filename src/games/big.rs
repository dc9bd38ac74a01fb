//! Big boards: what it says in play, and what its pages show.

use engine::Opponent;
use rules::{Big, Grid, Outcome, Point, Rules};

use super::{
    about::{About, Described},
    figure::{Claim, Figure, Position},
};
use crate::text::{cast::Cast, lists::any_of, messages::t, words::Words};

impl Words for Big {
    fn name(self) -> String {
        t!(big_name)
    }

    fn name_with_board(self) -> String {
        t!(big_name_with_board, line = self.shape().line(), size = self.shape().size())
    }

    fn twist(self) -> String {
        t!(big_twist, line = self.shape().line())
    }

    fn cause(self, _: &Cast) -> String {
        match (self.outcome(), self.lines().first().map(Vec::as_slice)) {
            (Some(Outcome::Win(_)), Some(&[from, .., to])) => {
                t!(big_won, from = self.move_name(from), to = self.move_name(to))
            }
            _ => t!(board_full),
        }
    }

    fn side_effect(self, point: Point) -> String {
        let (mark, after) = (self.turn(), self.after(point));
        let threats = after.threats(mark).filter(|_| after.outcome().is_none());
        let places = any_of(threats.map(|point| self.move_name(point)).collect());
        if places.is_empty() { places } else { t!(big_threatens, mark, places) }
    }

    fn describe(self, opponent: Opponent) -> String {
        t!(big_describe, opponent)
    }
}

impl Described for Big {
    fn about(self) -> About {
        let line = self.shape().line();
        let (setup, across, slanting) = match line {
            4 => ("big-5-4", "b3-c2-c3-d4-d3-a3-e3", "b4-b3-c3-c4-d2-a5-e1"),
            _ => ("big-6-5", "c3-c2-d3-d4-b3-a3-e3-c4-f3", "c4-c3-d3-d4-b5-a6-e2-b4-f1"),
        };
        About {
            sentence: t!(big_sentence),
            page: [t!(big_title), t!(big_description)],
            analysis_page: [t!(big_analysis_title), t!(big_analysis_description)],
            picture: Position { setup: "big-7-5", moves: "d4-c3-e3-c5-c4-b4-e5-d2-e4-f4" },
            rules: [
                Figure::unmarked(setup, "c3-d2-d4", Claim::UnderWay, t!(rules_turns)),
                Figure::unmarked(setup, across, Claim::XHasWon, t!(big_rule_line, line)),
                Figure::unmarked(setup, slanting, Claim::XHasWon, t!(big_rule_diagonal)),
            ],
            tips: vec![
                Figure::new("big-8-5", "c4-c5-d4-d5-e4-e3", Claim::Wins, "b4 f4", t!(big_tip_open_four)),
                Figure::new("big-8-5", "c4-c5-d4-d5-e4", Claim::Loses, "e5", t!(big_tip_open_three)),
                Figure::new("big-8-5", "c5-d4-d5-f4-e3-c6-e4-g6", Claim::Wins, "e5", t!(big_tip_two_threes)),
            ],
        }
    }
}
