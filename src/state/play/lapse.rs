//! The move that lost a round, and what would have done better.

use engine::{Candidate, Verdict};
use rules::{Outcome, Place, Round, Rules, Variant};

const MOST_MOVES_TRACED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lapse<M> {
    /// It counts both sides' moves, from 1.
    pub number: usize,
    pub played: M,
    pub better: Vec<M>,
}

impl Lapse<Place> {
    /// The loser's last move from a position that `best_for` can't prove lost.
    /// In a long game, a deeper search may find that it was lost still earlier.
    pub async fn traced(
        round: Round<Variant>,
        mut best_for: impl AsyncFnMut(Round<Variant>) -> Option<Candidate<Place>>,
    ) -> Option<Self> {
        let earlier = (0..round.len()).rev().map(|count| round.up_to(count));
        let of_the_loser =
            earlier.filter(|before| round.outcome() == Some(Outcome::Win(!before.position().turn())));
        for before in of_the_loser.take(MOST_MOVES_TRACED) {
            let (played, best) = (round.moves().nth(before.len())?, best_for(before).await?);
            if best.place == played || best.worth.verdict() == Some(Verdict::Loss) {
                continue;
            }
            // A search from the other side sees a move further.
            let tried = before.play(best.place).ok()?;
            let acts_again = tried.position().turn() == before.position().turn();
            if tried.outcome().is_some()
                || best_for(tried).await?.worth.passed_back(acts_again).verdict() != Some(Verdict::Loss)
            {
                return Some(Self { number: before.len() + 1, played, better: vec![best.place] });
            }
        }
        None
    }
}
