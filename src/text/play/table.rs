//! What is shown and spoken of a round of any game.

use engine::Opponent;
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
        board::{BoardWords, square_name},
        sentence::{fill, in_a_row},
        words::Words,
    },
};

pub const WAIT: &str = "Wait a moment.";
pub const HINT: &str = "Hint.";
pub const PLAY_AGAIN: &str = "Tap the board to play again.";
pub const OFF_THE_RECORD: &str = "Hint or Undo takes this round off your record.";
pub const ROUND_OVER: &str = "The round is over.";

/// Whose move it is, or the result. `computer` is its mark, if it plays.
pub fn headline(position: impl Rules, computer: Option<Mark>) -> String {
    let (sentence, mark) = match (position.outcome(), computer) {
        (Some(Outcome::Draw), _) => ("It’s a draw.", position.turn()),
        (Some(Outcome::Win(winner)), None) => ("{mark} wins!", winner),
        (Some(Outcome::Win(winner)), Some(computer)) => {
            (if winner == computer { "Computer wins." } else { "You win!" }, winner)
        }
        (None, None) => ("{mark}’s turn.", position.turn()),
        (None, Some(computer)) if computer == position.turn() => ("Computer’s turn.", computer),
        (None, Some(_)) => ("Your turn.", position.turn()),
    };
    fill(sentence, &[("mark", mark.letter())])
}

/// What stands under the headline, unless a hint does. The server has no score, so it is not `scored`.
pub fn note<G: Words + Conventions>(table: &Table<G>, scored: bool) -> String {
    let (round, players) = (table.round(), table.players());
    let (twist, main) = match players.computer() {
        computer if table.is_over() => ("", G::ending(round, computer)),
        _ if table.standing() == Standing::Retry => ("", table.position().note()),
        Some(_) if round.is_empty() => {
            let slots = [("mark", players.you.letter()), ("opponent", opponent_name(players.opponent))];
            (table.position().twist(), fill("You are {mark}, against {opponent}.", &slots))
        }
        // The computer may open before the player has read it.
        _ => (if round.len() < 2 { table.position().twist() } else { "" }, table.position().note()),
    };
    let last = match (table.is_over(), players.computer(), table.standing()) {
        _ if table.can_restore() => "Undo brings back your unfinished round.",
        (false, _, Standing::Retry) => "Another try. The loss stays counted.",
        (true, _, Standing::Retry) => "A retry: score unchanged.",
        (true, Some(_), Standing::Linked) if scored => "From a link: record unchanged.",
        (true, Some(_), Standing::Helped) => "With help: record unchanged.",
        _ => "",
    };
    in_a_row(&[twist, &main, last])
}

/// What just happened, for those who cannot see it happen. `round` is as it stands after it.
pub fn announcement<G: Words>(event: Event<Move<G>>, round: Round<G>) -> String {
    match event {
        Event::Moved(_) | Event::Ended(_) => return last_move(round),
        Event::Refused(Refusal::Illegal(place, illegal)) => return refusal(round.position(), place, illegal),
        Event::Refused(Refusal::RoundOver) => ROUND_OVER,
        Event::Refused(Refusal::NotYourTurn) => WAIT,
        Event::Refused(Refusal::NothingToUndo) => "Nothing to undo.",
        Event::Started => "New round.",
        Event::Undone(1) => "Took back one move.",
        Event::Undone(_) => "Took back your move and the reply.",
        Event::Restored => "Your round is back.",
        Event::Hinted => HINT,
        Event::Ignored => "",
    }
    .into()
}

pub fn last_move<G: Words>(round: Round<G>) -> String {
    let Some(place) = round.last_move() else { return String::new() };
    let before = round.up_to(round.len() - 1).position();
    in_a_row(&[&round.position().board().move_made(before.turn(), place), &before.side_effect(place)])
}

pub fn refusal<G: Words>(position: G, place: Move<G>, illegal: IllegalMove) -> String {
    let (sentence, mark, place) = match illegal {
        IllegalMove::Taken(mark) => {
            ("{place} is taken by {mark}.", mark.letter(), position.board().place_name(place))
        }
        IllegalMove::RoundOver => return ROUND_OVER.into(),
        IllegalMove::MustPlayIn(mark, board) => (
            "The last move sent {mark} to the {place} board. Play there.",
            mark.letter(),
            square_name(board).into(),
        ),
        IllegalMove::Closed(board) => {
            ("The {place} board is closed. Choose an open one.", "", square_name(board).into())
        }
    };
    fill(sentence, &[("place", &place), ("mark", mark)])
}

/// The whole board, read out.
pub fn reading(position: impl Words) -> String {
    in_a_row(&[&position.board().reading(), &position.note()])
}

pub fn tally(x: u32, o: u32, draws: u32) -> String {
    let [x, o, draws] = [x, o, draws].map(|count| count.to_string());
    fill("Score: X {x}, O {o}, draws {draws}.", &[("x", &x), ("o", &o), ("draws", &draws)])
}

/// Who played `mark`. `computer` is its mark, if it played.
pub fn player(mark: Mark, computer: Option<Mark>) -> &'static str {
    match computer {
        None => mark.letter(),
        Some(computer) if computer == mark => "the computer",
        Some(_) => "you",
    }
}

pub fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Easy => "Easy",
        Opponent::Casual => "Casual",
        Opponent::Rulebook => "Rulebook",
        Opponent::Sharp => "Sharp",
        Opponent::Perfect => "Perfect",
        Opponent::Master => "Master",
    }
}
