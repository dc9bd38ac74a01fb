//! How a restore treats what is no sum: streaks and two players' start from 0–0, of which a browser keeps its own once it has played.

use super::counts::Counts;
use crate::state::play::{
    players::TWO_PLAYERS,
    results::{Against, FreshStart, Results},
    score::{Career, Score},
};

pub fn unless_same<T: Default + PartialEq>(own: T, other: T) -> T {
    if own == other { T::default() } else { own }
}

/// The runs of both, beside these `totals`. `shared` is what the ledger of `own` has in its shares.
pub fn merged(
    own: (&Score, &Results),
    other: (&Score, &Results),
    totals: &Counts,
    shared: &Counts,
) -> (Score, Results) {
    let (mut score, mut results) =
        (if *own.0 == Score::default() { *other.0 } else { *own.0 }, own.1.clone());
    results.counted = own.1.counted.or(other.1.counted.filter(|_| *own.1 == Results::default()));
    if own.0.record.counts() == [0; 3] {
        score.record.streak = other.0.record.streak;
    }
    let leaves_nothing_out =
        |&(start, _): &FreshStart| shared.since(start) == own.1.against(TWO_PLAYERS).counts();
    results.afresh = own.1.afresh.or(other.1.afresh.filter(leaves_nothing_out));
    for others in &other.1.against {
        let against = results.against_mut(&others.rival);
        let best_unbeaten = against.best_unbeaten.max(others.best_unbeaten);
        let current = if against.all_counts() == [0; 3] { others } else { &*against };
        *against = Against { best_unbeaten, ..current.clone() };
    }
    totals.write(&mut score, &mut results);
    // After an undo, a run may be longer than the rounds that are left.
    let record = &mut score.record;
    record.streak = record.streak.min(record.wins);
    record.best_streak =
        record.best_streak.max(other.0.record.best_streak).max(record.streak).min(record.wins);
    for against in &mut results.against {
        let most = against.wins.saturating_add(against.draws);
        against.unbeaten = against.unbeaten.min(most);
        against.best_unbeaten = against.best_unbeaten.max(against.unbeaten).min(most);
    }
    results.against.retain(|against| against.all_counts() != [0; 3]);
    (score, results)
}

/// The runs that `other` doesn't have as they are here, beside these `totals`.
pub fn without(own: (&Score, &Results), other: (&Score, &Results), totals: &Counts) -> (Score, Results) {
    let record = Career {
        streak: unless_same(own.0.record.streak, other.0.record.streak),
        best_streak: unless_same(own.0.record.best_streak, other.0.record.best_streak),
        ..Career::default()
    };
    let mut score =
        Score { record, counted: unless_same(own.0.counted, other.0.counted), ..Score::default() };
    let differing = |own: &Against| {
        let other = other.1.against(&own.rival);
        Against {
            unbeaten: unless_same(own.unbeaten, other.unbeaten),
            best_unbeaten: unless_same(own.best_unbeaten, other.best_unbeaten),
            wins_in_a_row: unless_same(own.wins_in_a_row, other.wins_in_a_row),
            losses_in_a_row: unless_same(own.losses_in_a_row, other.losses_in_a_row),
            draws_in_a_row: unless_same(own.draws_in_a_row, other.draws_in_a_row),
            offered_harder: unless_same(own.offered_harder, other.offered_harder),
            ..Against::new(&own.rival)
        }
    };
    let mut results = Results {
        against: own.1.against.iter().map(differing).collect(),
        afresh: own.1.afresh.filter(|&(start, _)| other.1.afresh.is_none_or(|(others, _)| others != start)),
        entered: 0,
        counted: unless_same(own.1.counted, other.1.counted),
    };
    totals.write(&mut score, &mut results);
    results.against.retain(|against| *against != Against::new(&against.rival));
    (score, results)
}
