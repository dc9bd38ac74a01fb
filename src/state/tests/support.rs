//! What the tests share.

use crate::{
    state::review::{analysis::Analysis, findings::Findings, round_review::RoundReview},
    text::{cast::Names, review::classic},
};
use engine::Opponent;
use engine::classic::minimax;
use rules::{Classic, Rules, Square};
use rules::{Mark, Round, Variant};
use std::sync::LazyLock;

use crate::state::{
    links::query::play_moves,
    play::players::{Mode, Players},
    saved::versions::{self, Unreadable, Versioned},
};

pub const FRIENDS: Players =
    Players { mode: Mode::Human, opponent: Opponent::Sharp, you: Mark::X, is_matched: false };

pub fn read<T: Versioned>(text: &str) -> Result<T, Unreadable> {
    versions::read(text)
}

/// A round that X opens, of the game that `setup` names.
pub fn variant(setup: &str, moves: &str) -> Round<Variant> {
    play_moves(Round::of(Variant::from_setup(setup).unwrap(), Mark::X), moves).unwrap()
}

/// The review of a classic analysis. The slowest positions to weigh are weighed once.
pub fn review_of(analysis: Analysis<Classic>) -> RoundReview<Square> {
    static OPENINGS: LazyLock<Findings<Classic>> = LazyLock::new(|| {
        let mut findings = Findings::default();
        for start in Mark::BOTH.map(Classic::start) {
            for position in start.open_squares().into_iter().map(|square| start.after(square)).chain([start])
            {
                findings.add(position, minimax::weigh(position));
            }
        }
        findings
    });
    RoundReview::of(analysis.round(), analysis.outcome(), None, &OPENINGS)
}

pub fn commentary(analysis: Analysis<Classic>) -> String {
    commentary_with(analysis, None)
}

pub fn commentary_with(analysis: Analysis<Classic>, names: Names<'_>) -> String {
    classic::commentary(analysis, &review_of(analysis), names)
}
