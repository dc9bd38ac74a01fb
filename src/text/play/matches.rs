//! What is said of a match, and of a run against the computer.

use rules::{Mark, Outcome, Rules};

use super::table::opponent_name;
use crate::{
    state::play::{matches::Match, results::Offer},
    text::sentence::{fill, fill_as_typed},
};

pub const REMATCH: &str = "Tap the board for a rematch.";
pub const MATCH_ENDED: &str = "The match is off.";

pub fn headline(position: impl Rules, contest: &Match) -> String {
    let (sentence, mark) = match position.outcome() {
        None => ("{name}’s turn.", position.turn()),
        Some(Outcome::Draw) => ("It’s a draw.", position.turn()),
        Some(Outcome::Win(winner)) if contest.winner() == Some(winner) => ("{name} wins the match!", winner),
        Some(Outcome::Win(winner)) => ("{name} wins!", winner),
    };
    fill_as_typed(sentence, &[("name", contest.name(mark))])
}

pub fn match_score(contest: &Match) -> String {
    let [x_wins, o_wins] = Mark::BOTH.map(|mark| contest.wins(mark).to_string());
    fill(
        "First to {target}: {x} {x_wins}, {o} {o_wins}.",
        &[
            ("target", &contest.target.to_string()),
            ("x", contest.name(Mark::X)),
            ("o", contest.name(Mark::O)),
            ("x_wins", &x_wins),
            ("o_wins", &o_wins),
        ],
    )
}

pub fn length(target: u32) -> String {
    fill("First to {target}", &[("target", &target.to_string())])
}

pub fn offer(Offer { opponent, is_harder }: Offer) -> String {
    let sentence =
        if is_harder { "Try a harder opponent: {opponent}" } else { "Try an easier opponent: {opponent}" };
    fill(sentence, &[("opponent", opponent_name(opponent))])
}
