//! Why a record can't be opened, and what is said of one that has been.

use rules::{IllegalMove, Mark, Rules};

use super::{
    board::names::PlaceName,
    links,
    lists::in_a_row,
    messages::{argument::isolated, t},
    sides::side,
    words::Words,
};
use crate::state::{
    links::query::{BadLink, Query},
    records::{BadRecord, Difference, Remark},
};

/// From the address of its analysis.
pub fn opened(query: Query<'_>, position: impl Rules) -> Option<String> {
    let remark = |remark| match remark {
        Remark::MoreGames => t!(pasted_first_game),
        Remark::OtherRules => t!(pasted_other_rules),
    };
    let difference = Difference::from_query(query).map(|found| {
        let winner = if found == Difference::OWon { Mark::O } else { Mark::X };
        let recorded = if matches!(found, Difference::XWon | Difference::OWon) { "side" } else { found.id() };
        t!(pasted_differs, recorded, mark = side(position, winner))
    });
    let sentences: Vec<_> = Remark::from_query(query).map(remark).chain(difference).collect();
    (!sentences.is_empty()).then(|| in_a_row(sentences))
}

pub fn fault(fault: &BadRecord) -> String {
    match fault {
        BadRecord::TooLarge => t!(paste_too_large),
        BadRecord::Unopened => t!(backup_unopened),
        BadRecord::NoMoves => t!(paste_no_moves),
        BadRecord::OnlyAPosition => t!(paste_only_a_position),
        BadRecord::OtherGame => t!(paste_other_game),
        BadRecord::Damaged => t!(paste_damaged),
        BadRecord::SetUpMidway(number) => t!(paste_set_up_midway, number),
        BadRecord::UnevenSetup => t!(paste_uneven_setup),
        BadRecord::TooManyVariations => t!(paste_too_many_variations),
        BadRecord::NoSuchBoard(board) => t!(paste_no_such_board, board = isolated(board)),
        BadRecord::OutOfTurn(number) => t!(paste_out_of_turn, number),
        BadRecord::Fault(game, BadLink::NotAMove { number, name, columns }) => {
            t!(paste_not_a_move, number, name = isolated(name), game = game.name(), size = columns)
        }
        BadRecord::Fault(_, BadLink::Illegal { number, name, why }) => {
            let name = isolated(name);
            match *why {
                IllegalMove::Taken(_) => t!(paste_taken, number, name),
                IllegalMove::RoundOver => t!(paste_round_over, number, name),
                IllegalMove::MustPlayIn(mark, board) => {
                    t!(paste_other_board, number, name, mark, place = PlaceName::of_board(board))
                }
                IllegalMove::MustChoose | IllegalMove::NoChoice => t!(paste_bad_choice, number, name),
                IllegalMove::Closed(board) => {
                    t!(paste_closed, number, name, place = PlaceName::of_board(board))
                }
            }
        }
        BadRecord::Fault(game, fault) => links::fault(**game, fault),
    }
}
