//! What is said of a match, and of a run against the computer.

use rules::{Mark, Outcome, Rules};

use super::table::turn_or_result;
use crate::{
    state::play::{matches::Match, offer::Offer},
    text::{cast::Cast, messages::t, sides::match_name},
};

pub fn headline(position: impl Rules, contest: &Match) -> String {
    match position.outcome() {
        Some(Outcome::Win(winner)) if contest.winner() == Some(winner) => {
            t!(match_won, name = match_name(position, contest.name(winner), winner))
        }
        outcome => turn_or_result(position.turn(), outcome, &Cast::of_match(position, contest)),
    }
}

pub fn match_score(game: impl Rules, contest: &Match) -> String {
    let ([x, o], [x_wins, o_wins]) = (
        Mark::BOTH.map(|mark| match_name(game, contest.name(mark), mark)),
        Mark::BOTH.map(|mark| contest.wins(mark)),
    );
    t!(match_score, target = contest.target, x, o, x_wins, o_wins)
}

pub fn target_refused(game: impl Rules, contest: &Match) -> String {
    let leader = contest.leader();
    t!(match_target_refused, name = match_name(game, contest.name(leader), leader), target = contest.target)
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
