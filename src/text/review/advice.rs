//! Chooses the words for a hint, a mistake and a classic round's review.

use engine::{
    Prospect, Verdict, Worth,
    classic::{Fault, Hint, Mistake, Reason, Review},
};
use rules::{Classic, Place, Round, Rules, Square, SquareKind, Squares, Variant};

use crate::text::{board::BoardWords, cast::Cast, lists::in_a_row, messages::t, sides::side};

pub fn hint(Hint { square: place, reason }: Hint, position: Classic) -> String {
    let other = !position.turn();
    match reason {
        Reason::Wins => t!(hint_wins, place),
        Reason::BlocksAndForks => t!(hint_blocks_and_forks, place, other),
        Reason::Blocks => t!(hint_blocks, place, other),
        Reason::Forks => t!(hint_forks, place),
        Reason::ForcesWin => t!(hint_forces_win, place, other),
        Reason::PreventsFork => t!(hint_prevents_fork, place, other),
        Reason::HoldsDraw => t!(hint_holds_draw, place),
        Reason::LastsLongest => t!(hint_lasts_longest, place, other),
        Reason::LosesToFork => t!(hint_loses_to_fork, place, other),
        Reason::LosesAnyway => t!(hint_loses_anyway, place, other),
    }
}

/// A hint from the worker.
pub fn searched_hint(position: Variant, place: Place, worth: Worth) -> String {
    let other = side(position.after(place), !position.turn());
    let place = position.place(place);
    match worth {
        Worth::Estimate(_) => t!(hint_estimate, place),
        Worth::Proven(Prospect { verdict: Verdict::Win, moves }) => t!(hint_win, place, moves, other),
        Worth::Proven(Prospect { verdict: Verdict::Draw, .. }) => t!(hint_draw, place),
        Worth::Proven(Prospect { verdict: Verdict::Loss, .. }) => t!(hint_loss, place, other),
    }
}

/// The sentences under a result.
pub fn review(review: Review, round: Round<Classic>, cast: &Cast) -> String {
    match review {
        // The computer needs no advice.
        Review::Decided(decisive) if Some(decisive.mark) == cast.computer => fault(decisive, cast),
        Review::Decided(decisive) => in_a_row([fault(decisive, cast), remedy(decisive, round)]),
        Review::LetOff(unpunished) => in_a_row([fault(unpunished, cast), t!(judged_let_off)]),
        Review::Flawless => t!(judged_flawless),
    }
}

/// "Move 4: O played top right and allowed a fork."
pub(super) fn fault(mistake: Mistake, cast: &Cast) -> String {
    let (number, player, place) = (mistake.number, cast.player(mistake.mark), mistake.square);
    match mistake.fault {
        Fault::MissedWin => t!(judged_missed_win, number, player, place),
        Fault::MissedBlock => t!(judged_missed_block, number, player, place),
        Fault::AllowedFork => t!(judged_allowed_fork, number, player, place),
        Fault::AllowedForcedWin => t!(judged_allowed_forced_win, number, player, place),
        Fault::MissedFork => t!(judged_missed_fork, number, player, place),
        Fault::MissedForcedWin => t!(judged_missed_forced_win, number, player, place),
    }
}

/// "Any edge would have drawn."
pub(super) fn remedy(mistake: Mistake, round: Round<Classic>) -> String {
    let (choice, better, second) = alternatives(mistake.better, round.up_to(mistake.number - 1).position());
    match mistake.was {
        Verdict::Win => t!(judged_would_have_won, choice, better, second),
        _ => t!(judged_would_have_drawn, choice, better, second),
    }
}

/// How to name the `better` squares, and the first two. More would not fit the status line; Analysis marks them all.
pub(super) fn alternatives(better: Squares, position: Classic) -> (&'static str, Square, Square) {
    let is_every = |kind: SquareKind| better.len() > 2 && better == kind.squares() & position.open_squares();
    let [first, second] = [0, 1].map(|index| better.into_iter().nth(index));
    let choice = match second {
        _ if is_every(SquareKind::Edge) => "edges",
        _ if is_every(SquareKind::Corner) => "corners",
        Some(_) => "pair",
        None => "single",
    };
    (choice, first.unwrap_or(Square::CENTER), second.unwrap_or(Square::CENTER))
}
