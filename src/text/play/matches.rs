//! What is said of a match, and of a run against the computer.

use rules::{Mark, Outcome, Rules};

use super::table::turn_or_result;
use crate::{
    state::play::{matches::Match, offer::Offer},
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

/// A question, what to do about it, and the name of what is offered.
pub fn offer(offer: Offer) -> [String; 3] {
    let Some(opponent) = offer.opponent() else {
        let game = t!(vanishing_name);
        return [t!(offer_only_draws), t!(offer_try_game, game), game];
    };
    let question = if let Offer::Harder(_) = offer { t!(offer_too_easy) } else { t!(offer_too_hard) };
    [question, t!(offer_try, opponent), t!(opponent, opponent)]
}
