//! What the History page says of rounds, totals, ladders and mistakes.

use engine::{Opponent, classic::Fault};
use rules::{Outcome, Variant};

use super::{
    play::table::{opponent_name, tally},
    puzzles::classic::goal_name,
    sentence::{fill, in_a_row},
};
use crate::state::{
    history::{
        rounds::Past,
        totals::{Rival, Rung, is_unbeatable, remedy},
    },
    play::score::Score,
};

pub fn rival_name(rival: Rival) -> &'static str {
    match rival {
        Rival::Computer(opponent) => opponent_name(opponent),
        Rival::Unknown => "Earlier rounds, opponent unknown",
        Rival::Online => "A friend by link",
        Rival::TwoPlayers => "Two players, as X",
    }
}

pub fn counts([wins, draws, losses]: [u32; 3]) -> String {
    let [wins, draws, losses] = [wins, draws, losses].map(|count| count.to_string());
    fill(
        "{wins} won, {draws} drawn, {losses} lost",
        &[("wins", &wins), ("draws", &draws), ("losses", &losses)],
    )
}

pub fn whole_score(Score { x, o, draws, record, .. }: Score) -> String {
    let slots = [("streak", &*record.streak.to_string()), ("best", &record.best_streak.to_string())];
    in_a_row(&[&tally(x, o, draws), &fill("Streak of wins: {streak}, and at best {best}.", &slots)])
}

pub fn rung_name(rung: Rung) -> &'static str {
    match rung {
        Rung::Beaten => "beaten",
        Rung::Held => "held",
        Rung::Next => "next",
        Rung::Open => "not yet",
    }
}

pub fn challenge(game: Variant, opponent: Opponent) -> String {
    let sentence =
        if is_unbeatable(game, opponent) { "Next: hold {name} to a draw" } else { "Next: beat {name}" };
    fill(sentence, &[("name", opponent_name(opponent))])
}

/// "Won against Sharp"
pub fn result(past: &Past, outcome: Outcome) -> String {
    let (sentence, mark) = match (outcome, past.you) {
        (Outcome::Draw, None) => ("Two players drew", ""),
        (Outcome::Win(winner), None) => ("Two players: {mark} won", winner.letter()),
        (Outcome::Draw, Some(_)) => ("Drew with {rival}", ""),
        (Outcome::Win(winner), Some(you)) if winner == you => ("Won against {rival}", ""),
        (Outcome::Win(_), Some(_)) => ("Lost to {rival}", ""),
    };
    let rival = match Rival::named(&past.rival) {
        Rival::Computer(opponent) => opponent_name(opponent),
        Rival::Online => "a friend online",
        Rival::Unknown | Rival::TwoPlayers => "the computer",
    };
    fill(sentence, &[("mark", mark), ("rival", rival)])
}

pub fn aside(past: &Past) -> &'static str {
    match (past.resigned, past.counts) {
        (Some(_), _) => "By resignation",
        (None, false) => "Off the record",
        (None, true) => "",
    }
}

pub fn habit(fault: Fault, count: usize) -> String {
    let habit = match fault {
        Fault::MissedWin => "Your most common mistake is missing a win.",
        Fault::MissedBlock => "Your most common mistake is missing a block.",
        Fault::AllowedFork => "Your most common mistake is allowing a fork.",
        Fault::AllowedForcedWin => "Your most common mistake is allowing a forced win.",
        Fault::MissedFork => "Your most common mistake is missing a fork.",
        Fault::MissedForcedWin => "Your most common mistake is letting a forced win slip.",
    };
    let often = if count == 1 {
        "It happened once in the classic rounds below."
    } else {
        "It happened {count} times in the classic rounds below."
    };
    in_a_row(&[habit, &fill(often, &[("count", &count.to_string())])])
}

pub fn practice(fault: Fault) -> String {
    fill("Practice with “{goal}” puzzles", &[("goal", goal_name(remedy(fault)))])
}
