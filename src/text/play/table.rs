//! What is shown and spoken of a round of any game.

use rules::{IllegalMove, Mark, Move, Outcome, Round, Rules};

use crate::{
    state::{
        conventions::Conventions,
        play::{
            score::Standing,
            table::{Event, Refusal, Table},
        },
    },
    text::{
        board::{BoardWords, names::PlaceName},
        cast::Cast,
        lists::in_a_row,
        messages::t,
        sides::side,
        words::Words,
    },
};

/// Whose move it is, or the result. `computer` is its mark, if it plays.
pub fn headline(position: impl Rules, computer: Option<Mark>) -> String {
    turn_or_result(position.turn(), position.outcome(), &Cast::against(position, computer))
}

/// Points out the move that lost `round`, after which it had so many `moves`.
pub fn lapse(round: Round<impl Rules>, moves: usize) -> String {
    let (end, loser) = (round.position(), round.up_to(moves - 1).position().turn());
    t!(play_lapse, mark = side(end, loser), number = end.move_number(moves))
}

pub fn turn_or_result(turn: Mark, outcome: Option<Outcome>, cast: &Cast) -> String {
    match outcome {
        Some(Outcome::Draw) => t!(result_draw),
        Some(Outcome::Win(winner)) => t!(result_win, player = cast.player(winner)),
        None => t!(turn, player = cast.player(turn)),
    }
}

/// What stands under the headline, unless a hint does.
pub fn note<G: Words + Conventions>(table: &Table<G>, cast: &Cast, has_a_record: bool) -> String {
    let (round, players, position) = (table.round(), table.players(), table.position());
    // The computer may open before the player has read it.
    let is_starting = round.len() < 2 && table.standing() != Standing::Retry;
    let first = match round.outcome() {
        Some(Outcome::Win(winner)) if Some(winner) != cast.computer => t!(play_praise),
        _ if is_starting => position.aim(),
        _ => String::new(),
    };
    let main = match cast.computer {
        _ if table.is_over() => G::ending(round, cast),
        Some(_) if is_starting && round.is_empty() => {
            t!(play_you_against, mark = side(position, players.you), opponent = players.opponent)
        }
        _ => position.note(cast),
    };
    let last = match (table.is_over(), players.computer(), table.standing()) {
        _ if table.can_restore() => t!(play_can_restore),
        (false, _, Standing::Retry) => t!(play_retry_begun),
        (true, _, Standing::Retry) => t!(play_retry_ended),
        (true, Some(_), Standing::Linked) if has_a_record => t!(play_linked),
        (true, Some(_), Standing::Helped) if has_a_record => t!(play_helped),
        _ => String::new(),
    };
    in_a_row([first, main, last])
}

/// What just happened, for those who cannot see it happen. `round` is as it stands after it.
pub fn announcement<G: Words>(event: Event<Move<G>>, round: Round<G>) -> String {
    match event {
        Event::Moved(_) | Event::Ended(_) => last_move(round),
        Event::Refused(Refusal::Illegal(place, illegal)) => refusal(round.position(), place, illegal),
        Event::Refused(Refusal::RoundOver) => t!(refused_round_over),
        Event::Refused(Refusal::NotYourTurn) => t!(refused_wait),
        Event::Refused(Refusal::NothingToUndo) => t!(refused_nothing_to_undo),
        Event::Started => t!(play_started),
        Event::Undone(moves) => t!(play_undone, moves),
        Event::Restored => t!(play_restored),
        Event::Hinted => t!(play_hint),
        Event::Ignored => String::new(),
    }
}

pub fn last_move<G: Words>(round: Round<G>) -> String {
    let Some(place) = round.last_move() else { return String::new() };
    let before = round.up_to(round.len() - 1).position();
    in_a_row([round.position().board().move_made(before.turn(), place), before.side_effect(place)])
}

pub fn refusal<G: Words>(position: G, place: Move<G>, illegal: IllegalMove) -> String {
    match illegal {
        IllegalMove::Taken(mark) => position.board().taken(mark, place),
        IllegalMove::MustChoose => t!(refused_must_choose),
        IllegalMove::NoChoice => t!(refused_no_choice),
        IllegalMove::RoundOver => t!(refused_round_over),
        IllegalMove::MustPlayIn(mark, board) => {
            t!(refused_other_board, mark, place = PlaceName::of_board(board))
        }
        IllegalMove::Closed(board) => t!(refused_closed, place = PlaceName::of_board(board)),
    }
}

/// The whole board, read out.
pub fn reading(position: impl Words) -> String {
    in_a_row([position.board().reading(), position.note(&Cast::of(position))])
}

/// `player` is an id or a name.
pub fn lost_off_the_board(player: &str, was_late: bool) -> String {
    if was_late { t!(room_ran_out, player) } else { t!(room_resigned, player) }
}
