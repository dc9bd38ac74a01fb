//! Puts hints, mistakes and reviews into words that a child can follow.

use engine::{
    Prospect, Verdict, Worth,
    classic::{Fault, Hint, Mistake, Reason, Review},
};
use rules::{Classic, Mark, Round, Rules, SquareKind, Squares};

use crate::text::{
    board::{square_name, square_names},
    play::table::player,
    sentence::{any_of, fill, in_a_row},
};

/// More would not fit the status line; Analysis marks them all.
const MOST_SQUARES_NAMED: usize = 2;

pub fn hint(hint: Hint, position: Classic) -> String {
    let sentence = match hint.reason {
        Reason::Wins => "{square} wins: it makes three in a row.",
        Reason::BlocksAndForks => {
            "{square} blocks {other}’s line, and makes a fork: two ways to win at once."
        }
        Reason::Blocks => "{square} blocks {other}’s line.",
        Reason::Forks => "{square} makes a fork: two ways to win at once.",
        Reason::ForcesWin => "{square} leads to a forced win, whatever {other} does.",
        Reason::PreventsFork => "{square} prevents a fork by {other}.",
        Reason::HoldsDraw => "{square} holds the draw.",
        Reason::LastsLongest => "This is lost if {other} plays well, but {square} lasts longest.",
        Reason::LosesToFork => "Every move loses to {other}’s fork: {square} blocks only one line.",
        Reason::LosesAnyway => "Every move loses if {other} plays well, so {square} is as good as any.",
    };
    fill(sentence, &[("square", square_name(hint.square)), ("other", (!position.turn()).letter())])
}

/// A hint from the worker. `place` is the best move's name in words.
pub fn searched_hint(place: &str, worth: Worth, turn: Mark) -> String {
    let (sentence, count) = match worth {
        Worth::Estimate(_) => ("The best move looks to be {place}.", 0),
        Worth::Proven(Prospect { verdict, moves }) => match (verdict, moves) {
            (Verdict::Win, 1) => ("Play {place} to win.", 1),
            (Verdict::Win, _) => ("Play {place} to win in {count} moves, whatever {other} does.", moves),
            (Verdict::Draw, _) => ("Play {place} to hold the draw.", 0),
            (Verdict::Loss, _) => ("Every move loses if {other} plays well, but try {place}.", 0),
        },
    };
    fill(sentence, &[("place", place), ("count", &count.to_string()), ("other", (!turn).letter())])
}

/// The sentences under a result. `computer` is its mark, if it played.
pub fn review(review: Review, round: Round<Classic>, computer: Option<Mark>) -> String {
    match review {
        Review::Decided(decisive) => in_a_row(&[&fault(decisive, computer), &remedy(decisive, round)]),
        Review::LetOff(unpunished) => in_a_row(&[&fault(unpunished, computer), "The computer let you off."]),
        Review::Flawless => "Nobody went wrong. That was perfect play.".into(),
    }
}

/// "Move 4: O played top right and allowed a fork."
pub fn fault(mistake: Mistake, computer: Option<Mark>) -> String {
    let sentence = match mistake.fault {
        Fault::MissedWin => "Move {number}: {player} played {square} and missed a win.",
        Fault::MissedBlock => "Move {number}: {player} played {square} and missed a block.",
        Fault::AllowedFork => "Move {number}: {player} played {square} and allowed a fork.",
        Fault::AllowedForcedWin => "Move {number}: {player} played {square} and allowed a forced win.",
        Fault::MissedFork => "Move {number}: {player} played {square} and missed a fork.",
        Fault::MissedForcedWin => "Move {number}: {player} played {square} and let a win slip.",
    };
    let (number, player) = (mistake.number.to_string(), player(mistake.mark, computer));
    fill(sentence, &[("number", &number), ("player", player), ("square", square_name(mistake.square))])
}

/// "Any edge would have drawn."
pub fn remedy(mistake: Mistake, round: Round<Classic>) -> String {
    let sentence = match mistake.was {
        Verdict::Win => "{squares} would have won.",
        _ => "{squares} would have drawn.",
    };
    let before = round.up_to(mistake.number - 1).position();
    fill(sentence, &[("squares", &alternatives(mistake.better, before))])
}

pub fn alternatives(better: Squares, position: Classic) -> String {
    let is_every = |kind: SquareKind| better.len() > 2 && better == kind.squares() & position.open_squares();
    if is_every(SquareKind::Edge) {
        "any edge".into()
    } else if is_every(SquareKind::Corner) {
        "any corner".into()
    } else {
        any_of(&square_names(better.into_iter().take(MOST_SQUARES_NAMED).collect()))
    }
}
