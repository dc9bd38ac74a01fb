//! The opponents whom a player has beaten, each of which has its stamp, and who is next.

use engine::{Opponent, Verdict};

use super::results::Results;
use crate::state::conventions::Conventions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    Beaten,
    /// A draw, where no win can be had.
    Held,
    /// The one above the strongest that is beaten or held.
    Next,
    Open,
}

/// Whether a round on the record, which `results` have counted, was the one that earned the stamp.
pub fn has_earned_stamp(
    game: impl Conventions,
    opponent: Opponent,
    verdict: Verdict,
    results: &Results,
) -> bool {
    let against = results.against(opponent.id());
    match verdict {
        Verdict::Win => against.wins == 1,
        Verdict::Draw => against.draws == 1 && game.is_unbeatable(opponent),
        Verdict::Loss => false,
    }
}

/// The weakest first.
pub fn ladder(game: impl Conventions, results: &Results) -> Vec<(Opponent, Rung)> {
    let rung = |&opponent: &Opponent| match results.against(opponent.id()) {
        against if against.wins > 0 => (opponent, Rung::Beaten),
        against if against.draws > 0 && game.is_unbeatable(opponent) => (opponent, Rung::Held),
        _ => (opponent, Rung::Open),
    };
    let mut ladder: Vec<_> = game.ladder().levels.iter().map(rung).collect();
    let next = ladder.iter().rposition(|&(_, rung)| rung != Rung::Open).map_or(0, |highest| highest + 1);
    if let Some((_, rung)) = ladder.get_mut(next) {
        *rung = Rung::Next;
    }
    ladder
}
