//! What the History page says of rounds, totals, ladders and mistakes.

use engine::{Opponent, classic::Fault};
use rules::{Mark, Outcome, Variant};

use super::{
    lists::in_a_row,
    messages::t,
    puzzles::classic::goal_id,
    sides::{match_name, seat},
};
use crate::state::{
    conventions::Conventions,
    history::{
        rounds::{Past, Rival},
        totals::remedy,
    },
    play::{ladder::Rung, ratings::Ratings, results::verdict, score::Score},
    puzzles::daily::{calendar::Day, results::Days},
};

pub fn rival_name(game: Variant, rival: Rival) -> String {
    match rival {
        Rival::Computer(opponent) => t!(opponent, opponent),
        Rival::Unknown => t!(totals_rival, rival = "unknown"),
        Rival::Online => t!(totals_rival, rival = "online"),
        Rival::TwoPlayers if game.has_stones() => t!(totals_rival, rival = "two-seats"),
        Rival::TwoPlayers => t!(totals_rival, rival = "two-players"),
    }
}

pub fn counts([wins, draws, losses]: [u32; 3]) -> String {
    t!(totals_counts, wins, draws, losses)
}

pub fn whole_score(game: Variant, Score { x, o, draws, record, .. }: Score) -> String {
    in_a_row([
        if game.has_stones() { t!(stones_totals, x, o, draws) } else { t!(totals_tally, x, o, draws) },
        if record.streak == 0 { String::new() } else { t!(totals_streak, streak = record.streak) },
        if record.best_streak == 0 {
            String::new()
        } else {
            t!(totals_best_streak, best = record.best_streak)
        },
    ])
}

pub fn rung_id(rung: Rung) -> &'static str {
    match rung {
        Rung::Beaten => "beaten",
        Rung::Held => "held",
        Rung::Next => "next",
        Rung::Open => "open",
    }
}

pub fn challenge(game: Variant, opponent: Opponent) -> String {
    if game.is_unbeatable(opponent) { t!(ladder_hold, opponent) } else { t!(ladder_beat, opponent) }
}

/// Empty until there is one. That for four in a row is shown only where there is no other.
pub fn ratings(ratings: &Ratings) -> String {
    ratings.foremost().map(|rating| t!(rating_same, rating = rating.value())).unwrap_or_default()
}

/// How the daily puzzle stands.
pub fn daily(days: &Days, today: Option<Day>) -> String {
    let Some(today) = today.filter(|_| days.solved() > 0) else { return t!(daily_sentence) };
    in_a_row([
        if days.of(today).solved { t!(ladder_daily_done) } else { t!(ladder_daily_waits) },
        Some(days.streak(today))
            .filter(|&streak| streak > 0)
            .map(|streak| t!(ladder_daily_streak, streak))
            .unwrap_or_default(),
    ])
}

/// "Won against Sharp"
pub fn result(past: &Past, position: Variant, outcome: Outcome) -> String {
    let opponent = match Rival::named(&past.rival) {
        Rival::Computer(opponent) => opponent.id(),
        Rival::Online => "online",
        Rival::Unknown | Rival::TwoPlayers => "unknown",
    };
    let (name, has_names) = (|mark| match_name(position, past.name(mark), mark), past.match_key().is_some());
    if let (Outcome::Win(mark), Some([x, o])) = (outcome, past.match_score) {
        return t!(
            rounds_match_won,
            winner = name(mark),
            loser = name(!mark),
            wins = x.max(o),
            losses = x.min(o)
        );
    }
    match (outcome, past.you) {
        (Outcome::Draw, None) if has_names => t!(rounds_named_drew, x = name(Mark::X), o = name(Mark::O)),
        (Outcome::Win(mark), None) if has_names => {
            t!(rounds_named_won, winner = name(mark), loser = name(!mark))
        }
        (Outcome::Draw, None) => t!(rounds_two_players_drew),
        (Outcome::Win(mark), None) => t!(rounds_two_players_won, mark = seat(position, mark)),
        (_, Some(you)) => t!(rounds_result, verdict = verdict(outcome, Some(!you)), opponent),
    }
}

pub fn aside(past: &Past) -> Option<String> {
    past.resigned
        .map(|_| if past.was_late { t!(rounds_late) } else { t!(rounds_resigned) })
        .or_else(|| past.was_agreed.then(|| t!(rounds_agreed)))
        .or_else(|| (!past.counts).then(|| t!(rounds_off_the_record)))
}

pub fn habit(fault: Fault, count: usize) -> String {
    let fault = match fault {
        Fault::MissedWin => "missed-win",
        Fault::MissedBlock => "missed-block",
        Fault::AllowedFork => "allowed-fork",
        Fault::AllowedForcedWin => "allowed-forced-win",
        Fault::MissedFork => "missed-fork",
        Fault::MissedForcedWin => "missed-forced-win",
    };
    in_a_row([t!(habit, fault), t!(habit_count, count)])
}

pub fn practice(fault: Fault) -> String {
    t!(habit_practice, goal = goal_id(remedy(fault)))
}
