//! Gomoku: what it says in play, and what its pages show.

use engine::Opponent;
use rules::{Act, Gomoku, Grid, Mark, Opening, Rules, Swap};

use super::{
    about::{About, Described},
    figure::{Claim, Figure, Position},
};
use crate::text::{
    board::big::stones,
    cast::Cast,
    lists::{any_of, in_a_row},
    messages::t,
    sides::side,
    words::Words,
};

impl Words for Gomoku {
    fn name(self) -> String {
        t!(gomoku_name)
    }

    fn name_with_board(self) -> String {
        if self.opening() == Opening::Swap2 { t!(gomoku_name_with_swap) } else { self.name() }
    }

    fn twist(self) -> String {
        t!(gomoku_twist)
    }

    fn aim(self) -> String {
        if self.swap() == Some(Swap::Offer(1)) { t!(swap_aim) } else { String::new() }
    }

    fn note(self, cast: &Cast) -> String {
        let player = cast.player(self.turn());
        match (self.swap(), self.black()) {
            (Some(Swap::Offer(1)), _) => String::new(),
            (Some(Swap::Offer(number)), _) => t!(swap_offer, number),
            (Some(Swap::Answer), _) => t!(swap_answer, player),
            (Some(Swap::Counter), _) => t!(swap_counter),
            (Some(Swap::LastWord), _) => t!(swap_last_word, player),
            // The chooser of White moves at once, and the other must still hear of it.
            (None, Some(black))
                if self.opening() == Opening::Swap2 && self.stones_since_the_choice() <= Some(1) =>
            {
                let has =
                    |mark: Mark| t!(swap_has, stone = self.piece_of(mark).id(), player = cast.seated(mark));
                in_a_row([has(black), has(!black)])
            }
            _ if has_six(self) => t!(gomoku_six),
            _ => String::new(),
        }
    }

    fn cause(self, cast: &Cast) -> String {
        match self.lines().first().map(Vec::as_slice) {
            Some(&[from, .., to]) => t!(big_won, from = self.move_name(from), to = self.move_name(to)),
            _ => self.stones().cause(cast),
        }
    }

    fn side_effect(self, act: Act) -> String {
        let (after, stone) = (self.after(act), self.stones().turn());
        match after.swap() {
            // They may have come too quickly to be heard one by one.
            Some(Swap::Answer | Swap::LastWord) => stones(after, None),
            _ if act.point().is_none() || after.outcome().is_some() => String::new(),
            _ => match any_of(
                after.stones().threats(stone).map(|point| self.move_name(Act::Stone(point))).collect(),
            ) {
                places if places.is_empty() => places,
                places => t!(big_threatens, mark = side(self, self.turn()), places),
            },
        }
    }

    fn describe(self, opponent: Opponent) -> String {
        t!(big_describe, opponent)
    }
}

fn has_six(game: Gomoku) -> bool {
    let stones = game.stones();
    stones
        .places()
        .any(|point| stones.mark_on(point).is_some_and(|stone| stones.longest_line(point, stone) > 5))
}

impl Described for Gomoku {
    fn about(self) -> About {
        let shown = |moves, claim, caption| Figure::unmarked("gomoku", moves, claim, caption);
        let turns = match self.opening() {
            Opening::Free => shown("h8-i9-g9", Claim::UnderWay, t!(gomoku_rule_turns)),
            Opening::Swap2 => {
                Figure::unmarked("gomoku-swap2", "h8-i9-k7", Claim::UnderWay, t!(gomoku_rule_swap))
            }
        };
        let tip = |moves, claim, marked, caption| Figure::new("gomoku", moves, claim, marked, caption);
        About {
            sentence: t!(gomoku_sentence),
            page: [t!(gomoku_title), t!(gomoku_description)],
            analysis_page: [t!(gomoku_analysis_title), t!(gomoku_analysis_description)],
            picture: Position { setup: "gomoku", moves: "h8-i9-i7-g9-h9-h7-j8-i8-g10-j7" },
            rules: [
                turns,
                shown("h8-h9-g7-i8-i9-g9-f6-e5-j10", Claim::XHasWon, t!(gomoku_rule_five)),
                shown("f8-g9-g8-h7-h8-i9-j8-j7-k8-f6-i8", Claim::UnderWay, t!(gomoku_rule_six)),
            ],
            tips: vec![
                tip("g8-g7-h8-h9-i8-i6", Claim::Wins, "f8 j8", t!(gomoku_tip_open_four)),
                tip("g8-g7-h8-h7-i8", Claim::Loses, "i7", t!(gomoku_tip_open_three)),
                tip("e8-g9-f8-i10-g8-d8-h9-f6-h10-j7", Claim::Wins, "h8", t!(gomoku_tip_four_three)),
            ],
        }
    }
}
