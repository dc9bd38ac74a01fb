//! Reading a backup file.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::support::read;
use crate::state::saved::{
    backup::{Backup, BadFile, LeftOut},
    formats::Saved,
    player_data::{PlayerData, Store},
    versions::write,
};

pub const BACKUP: &str = include_str!("../../../fixtures/backup-v1.json");

pub type Memory = HashMap<String, String>;

impl Store for Memory {
    fn read<T: Saved>(&mut self, game: Option<&'static str>) -> Option<T> {
        read(self.get(&T::FORMAT.key(game))?).ok()
    }

    fn write<T: Saved>(&mut self, game: Option<&'static str>, value: Option<&T>) {
        match value {
            Some(value) => self.insert(T::FORMAT.key(game), write(value)),
            None => self.remove(&T::FORMAT.key(game)),
        };
    }
}

pub fn open(text: &str) -> Result<Backup, BadFile> {
    Backup::read(text, text.len())
}

fn edited(edit: impl Fn(&mut Value)) -> Backup {
    let mut file: Value = BACKUP.parse().unwrap();
    edit(&mut file["data"]);
    open(&file.to_string()).unwrap()
}

/// What of the fixture is missing once `backup` has been restored to an empty browser.
fn lost_from(backup: &Backup) -> PlayerData {
    open(BACKUP).unwrap().data.without(&PlayerData::default().merged(&backup.data, |conflict| conflict.ahead))
}

#[test]
fn version_1_goes_into_an_empty_browser_and_comes_back_the_same() {
    let (backup, empty, mut storage) = (open(BACKUP).unwrap(), PlayerData::default(), Memory::new());
    empty.merged(&backup.data, |conflict| conflict.ahead).write_over(&empty, &mut storage);
    assert_eq!(storage["tictactoe.big.round"], include_str!("../../../fixtures/big-round-v1.json").trim());
    assert!(!storage.contains_key("tictactoe.rooms"));
    let written = write(&Backup::new(PlayerData::gather(&mut storage), backup.saved));
    let [mut written, fixture] =
        [&written, BACKUP].map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
    // Any game that came after the fixture follows those that it has.
    written["data"]["games"]
        .as_array_mut()
        .unwrap()
        .truncate(fixture["data"]["games"].as_array().unwrap().len());
    assert_eq!(written, fixture);
}

#[test]
fn games_may_be_missing_in_another_order_or_unknown() {
    let backup = edited(|data| {
        let games = data["games"].as_array_mut().unwrap();
        games.reverse();
        games.retain(|game| game["game"] != "vanishing");
        games.push(json!({"game": "chess", "round": {"round": {"game": "chess"}}}));
    });
    assert_eq!(
        (lost_from(&backup), backup.left_out),
        (PlayerData::default(), LeftOut { rounds: 0, games: 1 })
    );
}

#[test]
fn an_unreadable_round_is_left_out_and_the_rest_restores() {
    let backup = edited(|data| {
        let rounds = data["history"]["rounds"].as_array_mut().unwrap();
        let mut impossible = rounds[1].clone();
        impossible["moves"] = "11".into();
        rounds.extend([impossible, json!({"first": 7}), Value::Null]);
        data["games"][1]["round"] = data["games"][2]["round"].clone();
    });
    assert_eq!(
        (lost_from(&backup), backup.left_out),
        (PlayerData::default(), LeftOut { rounds: 4, games: 0 })
    );
    assert_eq!(backup.data, open(BACKUP).unwrap().data);
}

#[test]
fn a_spoiled_letter_is_refused_only_where_the_encoding_spoiled_it() {
    let spoiled = BACKUP.replace('ë', "\u{fffd}");
    assert_eq!(Backup::read(&spoiled, BACKUP.chars().count()), Err(BadFile::NotUnicode));
    assert!(open(&spoiled).is_ok());
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (text, fault) in [
        (" \n".into(), BadFile::Empty),
        (r#"{"version":7}"#.into(), BadFile::Foreign),
        (BACKUP.replacen("\"version\":1", "\"version\":2", 1), BadFile::Newer),
        (BACKUP[..900].into(), BadFile::Damaged),
        (BACKUP.replace("\"x\":12", "\"x\":-12"), BadFile::Damaged),
        (r#"["tictactoe-backup"]"#.into(), BadFile::Damaged),
    ] {
        assert_eq!(open(&text), Err(fault), "{text}");
    }
}
