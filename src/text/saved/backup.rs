//! What is said of saving, restoring and erasing a player's data.

use rules::Variant;

use crate::{
    state::{
        history::rounds::{MOST_ROUNDS, ONLINE_RIVAL},
        saved::{
            backup::{Backup, BadFile, LeftOut},
            merge::{Part, Side},
            player_data::{GameData, PlayerData},
            restores::KEPT_DAYS,
        },
    },
    text::{
        games::plain_name,
        history::counts,
        play::{matches::match_score, table::tally},
        sentence::{fill, in_a_row},
    },
};

pub const SAVED: &str = "The backup is in your downloads.";
pub const SAVED_IN_PART: &str =
    "The backup is in your downloads. It lacks some data that this version can’t read.";
pub const UNDONE: &str = "The restore is undone.";
pub const BROUGHT_BACK: &str = "It is back.";
pub const ERASED: &str = "Everything is erased.";
pub const BLOCKED: &str = "Storage is blocked, so this browser keeps no history.";
pub const NO_ROOM: &str = "Storage is blocked or full. Nothing was changed.";
pub const NEWER_IN_THE_WAY: &str =
    "A newer version saved some of this browser’s data. Reload to update. Nothing was changed.";

pub fn bad_file(fault: BadFile) -> String {
    let cause = match fault {
        BadFile::TooLarge => "That file is too large: a backup has at most 2 MB.",
        BadFile::Unopened => "The browser could not open that file.",
        BadFile::Empty => "That file is empty.",
        BadFile::Foreign => "That file is not a Tic Tac Toe backup.",
        BadFile::NotUnicode => {
            "That file was saved in an older encoding, such as Windows-1252, which spoils some letters. Save it as UTF-8, or choose the original."
        }
        BadFile::Damaged => "That backup is damaged or cut short.",
        BadFile::Newer => "That backup is from a newer version of the game. Reload to update it.",
    };
    in_a_row(&[cause, "Nothing was changed."])
}

/// What restoring `backup`, which was saved on `date`, would do to what is `here`.
pub fn preview(here: &PlayerData, backup: &Backup, date: &str) -> String {
    let after = here.merged(&backup.data, |_| Side::Here);
    let (added, has_conflicts) = (after.without(here), !here.conflicts(&backup.data).is_empty());
    let lists = [
        ("Rounds for your history: {count}.", added.history.rounds.len()),
        ("Solved puzzles: {count}.", added.puzzles.count(None)),
        ("Solved daily puzzles: {count}.", after.daily.solved().saturating_sub(here.daily.solved()) as usize),
    ];
    let gains = in_a_row(&[&counted(&lists), &part_names(&added)]);
    let lead = match (gains.is_empty(), added == PlayerData::default()) {
        (false, _) => "Saved on {date}. It adds this.",
        _ if has_conflicts => "Saved on {date}.",
        (true, false) => "Saved on {date}. It adds only settings.",
        (true, true) => "Saved on {date}. It has nothing to add.",
    };
    let is_overfull =
        [here, &backup.data].iter().any(|data| !data.history.without(&after.history).rounds.is_empty());
    let sentences = [
        lead,
        &gains,
        if is_overfull { "The history holds the latest {most} rounds." } else { "" },
        &left_out(backup.left_out),
        if has_conflicts {
            "These can’t be merged, so choose. What gives way here is kept for {days} days."
        } else {
            ""
        },
    ];
    fill(
        &in_a_row(&sentences),
        &[("date", date), ("most", &MOST_ROUNDS.to_string()), ("days", &KEPT_DAYS.to_string())],
    )
}

pub fn restored(unread: LeftOut) -> String {
    in_a_row(&["Restored.", &left_out(unread)])
}

fn left_out(LeftOut { rounds, games }: LeftOut) -> String {
    counted(&[
        ("Rounds that can’t be read, and are left out: {count}.", rounds),
        ("Games that this version doesn’t have, and leaves out: {count}.", games),
    ])
}

pub fn displaced(data: &PlayerData, date: &str, until: &str) -> String {
    let rounds = counted(&[("Rounds of your history: {count}.", data.history.rounds.len())]);
    let lead = fill("Set aside on {date}, and kept until {until}.", &[("date", date), ("until", until)]);
    in_a_row(&[&lead, &part_names(data), &rounds])
}

/// Those of the sentences whose count is not 0.
fn counted(sentences: &[(&str, usize)]) -> String {
    let sentences = sentences.iter().filter(|(_, count)| *count > 0);
    sentences
        .map(|(sentence, count)| fill(sentence, &[("count", &count.to_string())]))
        .collect::<Vec<_>>()
        .join(" ")
}

fn part_names(data: &PlayerData) -> String {
    data.parts().map(|(game, part)| part_name(game, part) + ".").collect::<Vec<_>>().join(" ")
}

pub fn part_name(game: Variant, part: Part) -> String {
    let phrase = match part {
        Part::Score => "{game}: the score",
        Part::OnlineScore => "{game}: the online score",
        Part::Round => "{game}: an unfinished round",
        Part::Match => "{game}: a match",
    };
    fill(phrase, &[("game", plain_name(game))])
}

pub fn side(side: Side) -> &'static str {
    match side {
        Side::Here => "Keep this browser’s",
        Side::Incoming => "Take the backup’s",
    }
}

/// Enough of `part` to tell it from another. `date` writes a time in seconds since 1970.
pub fn part(data: &GameData, part: Part, date: fn(u32) -> String) -> String {
    match part {
        Part::Score => tally(data.score.x, data.score.o, data.score.draws),
        Part::OnlineScore => counts(data.results.against(ONLINE_RIVAL).counts()),
        Part::Match => match_score(&data.contest),
        Part::Round => {
            let moves = data.round.and_then(|table| table.unfinished_round()).map_or(0, |round| round.len());
            let played = data.round.and_then(|table| table.changed_at()).map(date);
            let sentence =
                if played.is_some() { "At move {moves}, last played on {date}." } else { "At move {moves}." };
            fill(sentence, &[("moves", &moves.to_string()), ("date", &played.unwrap_or_default())])
        }
    }
}
