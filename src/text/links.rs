//! Why a link doesn't work.

use rules::IllegalMove;

use super::{
    board::{BoardWords, square_name},
    sentence::{any_of, fill},
    words::Words,
};
use crate::state::links::query::BadLink;

pub const OWN_ROUND_STAYS: &str = "This board still has your own round.";

pub fn fault(game: impl Words, fault: &BadLink) -> String {
    match fault {
        BadLink::NotAMove { number, name, columns } => fill(
            game.board().not_a_move(),
            &[("number", &number.to_string()), ("name", name), ("columns", &columns.to_string())],
        ),
        BadLink::TooLong { key, most } => fill(
            "That link doesn’t work: “{key}” is too long (over {most} characters).",
            &[("key", key), ("most", &most.to_string())],
        ),
        BadLink::Illegal { number, name, why } => {
            let (sentence, mark, board) = match *why {
                IllegalMove::Taken(_) => (
                    "That link doesn’t work: move {number} plays square {name}, which is already taken.",
                    "",
                    "",
                ),
                IllegalMove::RoundOver => {
                    ("That link doesn’t work: move {number} comes after the round is over.", "", "")
                }
                IllegalMove::MustPlayIn(mark, board) => (
                    "That link doesn’t work: move {number}, {name}: {mark} must play in the {board} board.",
                    mark.letter(),
                    square_name(board),
                ),
                IllegalMove::Closed(board) => (
                    "That link doesn’t work: move {number}, {name}: the {board} board is closed.",
                    "",
                    square_name(board),
                ),
            };
            fill(
                sentence,
                &[("number", &number.to_string()), ("name", name), ("mark", mark), ("board", board)],
            )
        }
        BadLink::NotOneOf { key, spellings } => fill(
            "That link doesn’t work: “{key}” must be {spellings}.",
            &[("key", key), ("spellings", &any_of(spellings))],
        ),
        BadLink::OutOfRange { key, allowed } => fill(
            match allowed.start() == allowed.end() {
                true => "That link doesn’t work: “{key}” can only be {least} here.",
                false => "That link doesn’t work: “{key}” must be a number from {least} to {most}.",
            },
            &[("key", key), ("least", &allowed.start().to_string()), ("most", &allowed.end().to_string())],
        ),
    }
}
