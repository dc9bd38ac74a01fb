//! What is said of saving, restoring and erasing a player's data.

use rules::Variant;

use crate::{
    state::{
        history::rounds::MOST_ROUNDS,
        saved::{
            backup::{Backup, BadFile, LeftOut},
            merge::{Part, Side},
            player_data::{GameData, PlayerData},
            restores::KEPT_DAYS,
        },
    },
    text::{
        lists::{in_a_row, in_lines},
        messages::t,
        play::matches::match_score,
        words::Words,
    },
};

pub fn unchanged(cause: String) -> String {
    in_a_row([cause, t!(backup_unchanged)])
}

pub fn bad_file(fault: BadFile) -> String {
    unchanged(match fault {
        BadFile::TooLarge => t!(backup_too_large),
        BadFile::Unopened => t!(backup_unopened),
        BadFile::Empty => t!(backup_empty),
        BadFile::Foreign => t!(backup_foreign),
        BadFile::NotUnicode => t!(backup_not_unicode),
        BadFile::Damaged => t!(backup_damaged),
        BadFile::Newer => t!(backup_newer),
    })
}

/// What restoring `backup`, which was saved on `date`, would do to what is `here`.
pub fn preview(here: &PlayerData, backup: &Backup, date: &str) -> String {
    let after = here.merged(&backup.data, |_| Side::Here);
    let (added, has_conflicts) = (after.without(here), !here.conflicts(&backup.data).is_empty());
    let gains = in_lines([
        unless_none(after.rounds_counted().saturating_sub(here.rounds_counted()) as usize, |count| {
            t!(restore_counted, count)
        }),
        unless_none(added.history.rounds.len(), |count| t!(restore_rounds, count)),
        unless_none(
            added.games.iter().map(|data| data.ratings.len() + data.practice.rating.len()).sum(),
            |count| t!(restore_rated, count),
        ),
        unless_none(after.lessons.all_stars().saturating_sub(here.lessons.all_stars()), |count| {
            t!(restore_stars, count)
        }),
        unless_none(added.puzzles.count(None), |count| t!(restore_puzzles, count)),
        unless_none(added.games.iter().map(|data| data.practice.count()).sum(), |count| {
            t!(restore_practice, count)
        }),
        unless_none(after.daily.solved().saturating_sub(here.daily.solved()) as usize, |count| {
            t!(restore_dailies, count)
        }),
        part_names(&added),
    ]);
    let lead = match (gains.is_empty(), added == PlayerData::default()) {
        (false, _) => t!(restore_adds),
        _ if has_conflicts => String::new(),
        (true, false) => t!(restore_adds_settings),
        (true, true) => t!(restore_adds_nothing),
    };
    let is_overfull =
        [here, &backup.data].iter().any(|data| !data.history.without(&after.history).rounds.is_empty());
    in_lines([
        t!(restore_saved_on, date),
        lead,
        gains,
        if is_overfull { t!(restore_overfull, most = MOST_ROUNDS) } else { String::new() },
        left_out(backup.left_out),
        if has_conflicts { t!(restore_choose, days = KEPT_DAYS) } else { String::new() },
    ])
}

pub fn restored(unread: LeftOut) -> String {
    in_a_row([t!(restore_done), left_out(unread)])
}

fn left_out(LeftOut { rounds, games }: LeftOut) -> String {
    in_a_row([
        unless_none(rounds, |count| t!(restore_rounds_left_out, count)),
        unless_none(games, |count| t!(restore_games_left_out, count)),
    ])
}

pub fn displaced(data: &PlayerData, date: &str, until: &str) -> String {
    let rounds = unless_none(data.history.rounds.len(), |count| t!(displaced_rounds, count));
    let counted = unless_none(data.rounds_counted() as usize, |count| t!(displaced_counted, count));
    in_a_row([t!(displaced_lead, date, until), counted, part_names(data), rounds])
}

fn unless_none(count: usize, sentence: fn(usize) -> String) -> String {
    if count == 0 { String::new() } else { sentence(count) }
}

fn part_names(data: &PlayerData) -> String {
    let sentence =
        |(game, part): (Variant, Part)| t!(restore_part_sentence, game = game.name(), part = part.id());
    in_lines(data.parts().map(sentence).collect::<Vec<_>>())
}

pub fn side(side: Side) -> String {
    if side == Side::Here { t!(restore_keep_own) } else { t!(restore_take_incoming) }
}

/// Enough of `part` to tell it from another. `date` writes a time in seconds since 1970.
pub fn part(game: Variant, data: &GameData, part: Part, date: fn(u32) -> String) -> String {
    match part {
        Part::Match => match_score(game, &data.contest),
        Part::Round => {
            let moves = data.round.and_then(|table| table.unfinished_round()).map_or(0, |round| round.len());
            match data.round.and_then(|table| table.changed_at()) {
                Some(at) => t!(restore_round_dated, moves, date = date(at)),
                None => t!(restore_round, moves),
            }
        }
    }
}
