//! What the History page makes of a player's data: totals, and a habit to work on.

use engine::classic::{Fault, Goal, Mistake};
use rules::{Rules, Variant};

use super::rounds::{History, ONLINE_RIVAL, Rival};
use crate::state::{conventions::Conventions, play::players::TWO_PLAYERS, saved::player_data::GameData};

/// Wins, draws and losses, against each rival that has been played.
///
/// What the record has beyond the opponents' own counts is from the first release, which knew no opponents.
/// Working that out each time needs no migration, and stays right beside a tab that still runs that release.
pub fn totals(game: Variant, held: &GameData) -> Vec<(Rival, [u32; 3])> {
    let row = |name: &str| (Rival::named(name), held.results.against(name).counts());
    let mut rows: Vec<_> = game.ladder().levels.iter().map(|opponent| row(opponent.id())).collect();
    let record = held.score.record.counts();
    let earlier = |index: usize| {
        rows.iter().fold(record[index], |left, (_, counts)| left.saturating_sub(counts[index]))
    };
    rows.extend([(Rival::Unknown, [0, 1, 2].map(earlier)), row(ONLINE_RIVAL), row(TWO_PLAYERS)]);
    rows.retain(|(_, counts)| *counts != [0; 3]);
    rows
}

/// The player's most common mistake in the listed classic rounds, and how often they made it.
pub fn commonest_fault(history: &History) -> Option<(Fault, usize)> {
    let mut faults = Vec::new();
    for past in &history.rounds {
        let Some(classic) = past.classic() else { continue };
        // No opening is a mistake, and it is the dearest move to judge.
        let yours = (2..=classic.len())
            .filter(|&number| Some(classic.up_to(number - 1).position().turn()) == past.you);
        faults.extend(yours.filter_map(|number| Mistake::at(classic, number)).map(|mistake| mistake.fault));
    }
    let count = |&fault: &Fault| (fault, faults.iter().filter(|&&other| other == fault).count());
    // Among equals, the latest.
    faults.iter().rev().map(count).max_by_key(|&(_, count)| count)
}

/// The puzzles that train a player out of `fault`.
pub fn remedy(fault: Fault) -> Goal {
    match fault {
        Fault::MissedBlock => Goal::Block,
        Fault::AllowedFork | Fault::AllowedForcedWin => Goal::AvoidFork,
        Fault::MissedWin | Fault::MissedFork => Goal::WinInTwo,
        Fault::MissedForcedWin => Goal::WinInThree,
    }
}
