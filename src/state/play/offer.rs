//! What a table offers after a run of like results.

use engine::Opponent;
use rules::{Outcome, Round, Rules};

use super::{players::Players, results::Results};
use crate::state::conventions::Conventions;

const TELLING_WINS: u32 = 3;
const TELLING_LOSSES: u32 = 2;
const TELLING_DRAWS: u32 = 3;
/// The game whose board never fills.
pub const DRAWLESS: &str = "vanishing";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Easier(Opponent),
    Harder(Opponent),
    Drawless,
}

impl Offer {
    /// Once `results` have counted `round`. An easier opponent is offered at every loss, but a harder one only once.
    pub fn after<G: Conventions>(round: Round<G>, players: Players, results: &Results) -> Option<Self> {
        let (against, levels, own) =
            (results.against(players.versus()), round.position().ladder().levels, players.opponent);
        if round.outcome() == Some(Outcome::Draw) {
            let is_due = against.draws_in_a_row > 0
                && against.draws_in_a_row.is_multiple_of(TELLING_DRAWS)
                && round.position().id() != DRAWLESS;
            return is_due.then_some(Self::Drawless);
        }
        match against.losses_in_a_row {
            _ if players.computer().is_none() || players.is_matched => None,
            1.. if own.rung() > Opponent::Easy.rung() && missed_a_block(round) => {
                Some(Self::Easier(Opponent::Easy))
            }
            TELLING_LOSSES.. => own.easier(levels).map(Self::Easier),
            _ if against.wins_in_a_row >= TELLING_WINS && !against.offered_harder => {
                levels.get(own.rank(levels)).copied().map(Self::Harder)
            }
            _ => None,
        }
    }

    pub fn opponent(self) -> Option<Opponent> {
        if let Self::Easier(opponent) | Self::Harder(opponent) = self { Some(opponent) } else { None }
    }
}

/// Whether the loser could have taken the winning square first, and left no other.
fn missed_a_block<G: Rules>(round: Round<G>) -> bool {
    let (before, won) = (round.up_to(round.len().saturating_sub(2)).position(), round.outcome());
    let is_safe = |blocked: G| blocked.legal_moves().all(|place| blocked.after(place).outcome() != won);
    won == Some(Outcome::Win(!before.turn()))
        && round.last_move().is_some_and(|place| before.play(place).is_ok_and(is_safe))
}
