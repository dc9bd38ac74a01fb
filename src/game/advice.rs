//! Puts hints, mistakes and reviews into words that a child can follow.

use super::{
    Fault, Hint, Mistake, Position, Reason, Review, Round, SquareKind, Squares,
    minimax::Verdict,
    words::{capitalized, list},
};

/// More would not fit the status line; Analysis shows them all.
const MOST_SQUARES_NAMED: usize = 3;

pub fn hint(hint: Hint, position: Position) -> String {
    let (square, other) = (hint.square, !position.turn());
    capitalized(match hint.reason {
        Reason::Wins => format!("{square} wins: it makes three in a row."),
        Reason::Blocks => format!("{square} blocks {other}’s line."),
        Reason::Forks => format!("{square} makes a fork: two ways to win at once."),
        Reason::ForcesWin => format!("{square} leads to a forced win, whatever {other} does."),
        Reason::PreventsFork => format!("{square} prevents a fork by {other}."),
        Reason::HoldsDraw => format!("{square} holds the draw."),
        Reason::LastsLongest => format!("This is lost if {other} plays well, but {square} lasts longest."),
    })
}

pub fn review(review: Review, round: Round) -> String {
    match review {
        Review::Decided(decisive) => mistake(decisive, round),
        Review::LetOff => "Nobody went wrong for long: the computer had a win, and let it slip.".into(),
        Review::Flawless => "Nobody went wrong. That was perfect play.".into(),
    }
}

/// "Move 4, top right, allowed a fork. Any edge would have drawn."
pub fn mistake(mistake: Mistake, round: Round) -> String {
    let Mistake { number, square, better, .. } = mistake;
    let fault = match mistake.fault {
        Fault::MissedWin => "missed a win",
        Fault::MissedBlock => "missed a block",
        Fault::AllowedFork => "allowed a fork",
        Fault::AllowedForcedWin => "allowed a forced win",
        Fault::MissedFork => "missed a fork",
        Fault::MissedForcedWin => "let a win slip",
    };
    let open = round.first_moves(number - 1).position().legal_moves();
    let result = if mistake.was == Verdict::Win { "won" } else { "drawn" };
    format!("Move {number}, {square}, {fault}. {} would have {result}.", alternatives(better, open))
}

fn alternatives(better: Squares, open: Squares) -> String {
    let is_every = |kind: SquareKind| better.len() > 2 && better == kind.squares() & open;
    if is_every(SquareKind::Edge) {
        "Any edge".into()
    } else if is_every(SquareKind::Corner) {
        "Any corner".into()
    } else {
        capitalized(list(better.into_iter().take(MOST_SQUARES_NAMED).collect(), "or"))
    }
}
