//! What is said of a match, and of a run against the computer.

use rules::{Mark, Outcome, Rules};

use super::table::turn_or_result;
use crate::{
    state::play::{matches::Match, results::Offer},
    text::{
        cast::Cast,
        messages::{argument::isolated, t},
    },
};

pub fn headline(position: impl Rules, contest: &Match) -> String {
    match position.outcome() {
        Some(Outcome::Win(winner)) if contest.winner() == Some(winner) => {
            t!(match_won, name = isolated(contest.name(winner)))
        }
        outcome => turn_or_result(position.turn(), outcome, &Cast::of_match(contest)),
    }
}

pub fn match_score(contest: &Match) -> String {
    let ([x, o], [x_wins, o_wins]) =
        (Mark::BOTH.map(|mark| isolated(contest.name(mark))), Mark::BOTH.map(|mark| contest.wins(mark)));
    t!(match_score, target = contest.target, x, o, x_wins, o_wins)
}

pub fn target_refused(contest: &Match) -> String {
    t!(match_target_refused, name = isolated(contest.name(contest.leader())), target = contest.target)
}

/// A question, and what to do about it.
pub fn offer(Offer { opponent, is_harder }: Offer) -> [String; 2] {
    [if is_harder { t!(offer_too_easy) } else { t!(offer_too_hard) }, t!(offer_try, opponent)]
}
