//! Why a link doesn't work.

use rules::IllegalMove;

use super::{
    board::{BoardWords, names::PlaceName},
    lists::any_of,
    messages::t,
    words::Words,
};
use crate::state::links::query::BadLink;

pub fn fault(game: impl Words, fault: &BadLink) -> String {
    match fault {
        BadLink::NotAMove { number, name, columns } => game.board().not_a_move(*number, name, *columns),
        BadLink::TooLong { key, most } => t!(link_too_long, key, most),
        BadLink::Illegal { number, name, why } => match *why {
            IllegalMove::Taken(_) => t!(link_taken, number, name),
            IllegalMove::RoundOver => t!(link_round_over, number),
            IllegalMove::MustPlayIn(mark, board) => {
                t!(link_other_board, number, name, mark, place = PlaceName::of_board(board))
            }
            IllegalMove::MustChoose | IllegalMove::NoChoice => t!(link_bad_choice, number, name),
            IllegalMove::Closed(board) => t!(link_closed, number, name, place = PlaceName::of_board(board)),
        },
        BadLink::NotOneOf { key, spellings } => {
            t!(
                link_not_one_of,
                key,
                spellings = any_of(spellings.iter().map(|&spelling| spelling.into()).collect())
            )
        }
        BadLink::OutOfRange { key, allowed } if allowed.start() == allowed.end() => {
            t!(link_only, key, least = allowed.start())
        }
        BadLink::OutOfRange { key, allowed } => {
            t!(link_out_of_range, key, least = allowed.start(), most = allowed.end())
        }
    }
}
