//! Short forced wins, decided exactly: no estimate and no clock. `moves` always counts the winner's.
//!
//! The largest board has too many quiet moves to try them all, so there a win is one by fours and open threes.

mod five;
mod puzzle;

use rules::{Grid, Outcome, Place, Rules, Shape, Variant};

use self::five::Five;
pub use self::puzzle::Puzzle;
use crate::{big::Threats, ultimate};

/// Whether a win here is one by fours and open threes.
pub fn goes_by_threats(position: Variant) -> bool {
    position.columns() == Shape::LARGEST
}

fn threats(position: Variant) -> Option<Threats> {
    position.big_board().filter(|_| goes_by_threats(position)).map(Threats::new)
}

/// Whether the side to move has lost, or loses within `moves` whatever it does.
pub fn is_lost_within(position: Variant, moves: usize) -> bool {
    match (position.outcome(), position) {
        (Some(outcome), _) => outcome == Outcome::Win(!position.turn()),
        _ if moves == 0 => false,
        (_, Variant::Ultimate(game)) => ultimate::is_lost_in(game, moves),
        _ => match (Five::of(position), threats(position)) {
            (Some(five), _) => five.is_lost_within(moves),
            (_, Some(mut threats)) => threats.is_lost_within(moves),
            _ => position.legal_moves().all(|place| wins_within(position.after(place), moves)),
        },
    }
}

/// Whether the side to move can force a win within `moves`.
pub fn wins_within(position: Variant, moves: usize) -> bool {
    match (position.outcome(), Five::of(position)) {
        (Some(outcome), _) => outcome == Outcome::Win(position.turn()),
        (None, Some(five)) => five.wins_within(moves),
        (None, None) => match threats(position) {
            Some(mut threats) => threats.wins_within(moves),
            None => winning_moves(position, moves).next().is_some(),
        },
    }
}

/// Every move that keeps a win within `moves`, itself included.
pub fn winning_moves(position: Variant, moves: usize) -> impl Iterator<Item = Place> {
    tries(position)
        .into_iter()
        .filter(move |&place| moves > 0 && is_lost_within(position.after(place), moves - 1))
}

/// The moves that a win might begin with.
pub fn tries(position: Variant) -> Vec<Place> {
    match position.big_board().zip(threats(position)).filter(|_| position.outcome().is_none()) {
        Some((board, threats)) => {
            threats.attacks().into_iter().map(|point| Place::of(board, point)).collect()
        }
        None => position.legal_moves().collect(),
    }
}

/// The move that holds out longest against a win within `moves`. Among equals it takes one that wins,
/// and then the nearest to the `action`.
pub fn defence(position: Variant, action: Place, moves: usize) -> Option<Place> {
    let point = |place| {
        (position.index_of(place) / position.columns(), position.index_of(place) % position.columns())
    };
    let distance =
        |(row, column): (usize, usize)| row.abs_diff(point(action).0).max(column.abs_diff(point(action).1));
    // Even with no moves left to count, it is natural to stop a win in one.
    let horizon = (1..=moves.max(1))
        .find(|&moves| is_lost_within(position, moves))
        .map_or(moves.max(1), |lost| lost - 1);
    let mut replies: Vec<_> = position.legal_moves().collect();
    replies.sort_by_cached_key(|&place| (!is_lost_within(position.after(place), 0), distance(point(place))));
    replies.into_iter().find(|&place| !wins_within(position.after(place), horizon))
}
