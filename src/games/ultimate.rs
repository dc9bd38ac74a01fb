//! Ultimate: what it says in play, and what its pages show.

use engine::Opponent;
use rules::{Outcome, Rules, Spot, Squares, Ultimate};

use super::{
    about::{About, Described},
    figure::{Claim, Figure, Position},
};
use crate::text::{
    board::{
        names::{PlaceName, line_name},
        nested::fate,
    },
    cast::Cast,
    lists::{all_of, any_of, in_a_row},
    messages::t,
    words::{Cue, Words},
};

impl Words for Ultimate {
    fn name(self) -> String {
        t!(ultimate_name)
    }

    fn twist(self) -> String {
        t!(ultimate_twist)
    }

    fn aim(self) -> String {
        t!(ultimate_aim)
    }

    fn cause(self, _: &Cast) -> String {
        match self.outcome() {
            Some(Outcome::Win(_)) => {
                t!(ultimate_won, lines = all_of(self.won_boards().complete_lines().map(line_name).collect()))
            }
            _ => t!(ultimate_drawn),
        }
    }

    fn note(self, cast: &Cast) -> String {
        let (playable, player) = (self.playable_boards(), cast.player(self.turn()));
        match playable.lowest() {
            None => String::new(),
            Some(board) if playable == board.into() => {
                t!(ultimate_must_play, player, place = PlaceName::of_board(board))
            }
            Some(_) => t!(ultimate_free_choice, player),
        }
    }

    fn cue(self, spot: Spot) -> Option<Cue> {
        let remark = match self.small_board(spot.board).outcome()? {
            Outcome::Win(mark) => t!(ultimate_cell_won, mark),
            Outcome::Draw => t!(ultimate_cell_drawn),
        };
        Some(Cue { look: "closed", remark })
    }

    fn side_effect(self, spot: Spot) -> String {
        let (mark, after) = (self.turn(), self.after(spot));
        let threats = if after.outcome().is_none() { after.threats(mark) } else { Squares::NONE };
        let boards = any_of(
            threats.into_iter().map(|board| t!(small_board, place = PlaceName::of_board(board))).collect(),
        );
        let threat = if threats.is_empty() { String::new() } else { t!(ultimate_threatens, mark, boards) };
        in_a_row([fate(after, spot.board), threat])
    }

    fn describe(self, opponent: Opponent) -> String {
        t!(ultimate_describe, opponent)
    }
}

impl Described for Ultimate {
    fn about(self) -> About {
        About {
            sentence: t!(ultimate_sentence),
            page: [t!(ultimate_title), t!(ultimate_description)],
            analysis_page: [t!(ultimate_analysis_title), t!(ultimate_analysis_description)],
            picture: Position {
                setup: "ultimate",
                moves: "67-72-21-15-57-74-47-76-64-49-94-46-68-85-55-54-41-16-61-19-99-95-53",
            },
            rules: [
                Figure::unmarked("ultimate", "53", Claim::UnderWay, t!(ultimate_rule_sends)),
                Figure::unmarked("ultimate", "31-13-32-23-33", Claim::UnderWay, t!(ultimate_rule_board)),
                Figure::unmarked(
                    "ultimate",
                    "13-33-32-22-21-11-17-71-18-82-29-93-38-81-15-52-25-53-35",
                    Claim::XHasWon,
                    t!(ultimate_rule_round),
                ),
            ],
            tips: vec![
                Figure::new(
                    "ultimate",
                    "37-73-35-53-33-51",
                    Claim::FreesThem,
                    "13",
                    t!(ultimate_tip_free_choice),
                ),
                Figure::new(
                    "ultimate",
                    "67-72-21-15-57-74-47-76-64-49-94-46-68-85-55-54-41-16-61-19-99-95-53",
                    Claim::Loses,
                    "34",
                    t!(ultimate_tip_sending),
                ),
                Figure::new(
                    "ultimate",
                    "67-72-21-15-57-74-47-76-64-49-94-46-68-85-55-54-41-16-61-19-99-95-53-34",
                    Claim::Wins,
                    "44",
                    t!(ultimate_tip_lining_up),
                ),
            ],
        }
    }
}
