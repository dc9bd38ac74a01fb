//! A backup file.
//!
//! It holds the stored formats as they are. So when one of them changes, so does its version.

use rules::{Rules, Variant};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    player_data::PlayerData,
    versions::{self, First, Json, Unreadable, Versioned},
};
use crate::state::{conventions::Conventions, history::rounds::Past, play::table::Table};

pub const LARGEST_BYTES: usize = 2_000_000;
const KIND: &str = "tictactoe-backup";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    kind: String,
    /// In seconds since 1970.
    pub saved: u32,
    pub data: PlayerData,
    #[serde(skip)]
    pub left_out: LeftOut,
}

/// How much of a file could not be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    pub rounds: usize,
    /// Those that this release doesn't have.
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFile {
    TooLarge,
    Unopened,
    Empty,
    Foreign,
    NotUnicode,
    Damaged,
    Newer,
}

impl Versioned for Backup {
    type Previous = First<Self>;

    fn upgrade(First(backup): First<Self>) -> Self {
        Self { data: backup.data.with_earlier_rounds(&backup.data.history), ..backup }
    }
}

impl Backup {
    pub fn new(data: PlayerData, saved: u32) -> Self {
        Self { kind: KIND.into(), saved, data, left_out: LeftOut::default() }
    }

    /// `text` is what a browser has made of a file with that many `bytes`.
    pub fn read(text: &str, bytes: usize) -> Result<Self, BadFile> {
        if text.trim().is_empty() {
            return Err(BadFile::Empty);
        } else if !text.contains(KIND) {
            return Err(BadFile::Foreign);
        }
        let mut file: Value = text.parse().map_err(|_| BadFile::Damaged)?;
        let left_out = leave_out_unreadable(&mut file);
        match versions::read::<Self>(file.to_string().as_str()) {
            // Each byte that was not UTF-8 has become this longer character.
            Ok(_) if text.contains(char::REPLACEMENT_CHARACTER) && text.len() > bytes => {
                Err(BadFile::NotUnicode)
            }
            Ok(backup) if backup.kind == KIND => Ok(Self { left_out, ..backup }),
            Err(Unreadable::Newer) => Err(BadFile::Newer),
            _ => Err(BadFile::Damaged),
        }
    }
}

/// One impossible round, or a game of another release, must not cost a player all the rest.
fn leave_out_unreadable(file: &mut Value) -> LeftOut {
    let game_of = |data: &Value| Variant::all().find(|game| data["game"] == game.id());
    let is_possible = |past: &Value| parsed::<Past>(past).is_some_and(|past| past.replayed().is_some());
    let mut left_out = LeftOut {
        rounds: retain(file.pointer_mut("/data/history/rounds"), is_possible),
        games: retain(file.pointer_mut("/data/games"), |data| game_of(data).is_some()),
    };
    for data in file.pointer_mut("/data/games").and_then(Value::as_array_mut).into_iter().flatten() {
        let game = game_of(data).and_then(Conventions::key_part);
        let fits = |round: &Value| {
            parsed::<Table<Variant>>(round).is_some_and(|table| Some(table.position().id()) == game)
        };
        if let Some(round) = data.get_mut("round").filter(|round| !round.is_null() && !fits(round)) {
            round.take();
            left_out.rounds += 1;
        }
    }
    left_out
}

/// By way of text, so that the wasm holds one reader of each format.
fn parsed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    Json::parse(value.to_string().as_str())
}

/// Gives how many it dropped.
fn retain(list: Option<&mut Value>, keeps: impl Fn(&Value) -> bool) -> usize {
    let Some(list) = list.and_then(Value::as_array_mut) else { return 0 };
    let before = list.len();
    list.retain(keeps);
    before - list.len()
}
