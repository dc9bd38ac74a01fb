//! Reading a backup file.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::support::read;
use crate::state::saved::{
    backup::{Backup, BadFile, LeftOut},
    formats::Saved,
    merge::Side,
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
    open(BACKUP).unwrap().data.without(&PlayerData::default().merged(&backup.data, |_| Side::Here))
}

#[test]
fn either_version_goes_into_an_empty_browser_and_comes_back_whole() {
    for fixture in [BACKUP, include_str!("../../../fixtures/backup-v2.json")] {
        let (backup, empty, mut storage) = (open(fixture).unwrap(), PlayerData::default(), Memory::new());
        empty.merged(&backup.data, |_| Side::Here).write_over(&empty, &mut storage);
        assert!(!storage.contains_key("tictactoe.rooms"));
        let written: Value =
            write(&Backup::new(PlayerData::gather(&mut storage), backup.saved)).parse().unwrap();
        assert_within(&fixture.parse::<Value>().unwrap()["data"], &written["data"], "data");
    }
}

/// A later release may add fields and games. Only the browser's own id, and what has no more use, stay behind.
fn assert_within(part: &Value, whole: &Value, path: &str) {
    match part {
        Value::Object(fields) => {
            let left: &[_] = if path.ends_with("ledger") { &["own", "counted"] } else { &["offeredEasier"] };
            for (name, field) in fields.iter().filter(|(name, _)| !left.contains(&name.as_str())) {
                assert_within(field, &whole[name], &format!("{path}.{name}"));
            }
        }
        Value::Array(games) if path == "data.games" => {
            for game in games {
                let same = whole.as_array().unwrap().iter().find(|other| other["game"] == game["game"]);
                assert_within(game, same.unwrap(), path);
            }
        }
        Value::Array(items) => {
            (0..items.len()).for_each(|index| assert_within(&items[index], &whole[index], path))
        }
        _ => assert_eq!(part, whole, "{path}"),
    }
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
        (BACKUP.replacen("\"version\":1", "\"version\":3", 1), BadFile::Newer),
        (BACKUP[..900].into(), BadFile::Damaged),
        (BACKUP.replace("\"x\":12", "\"x\":-12"), BadFile::Damaged),
        (r#"["tictactoe-backup"]"#.into(), BadFile::Damaged),
    ] {
        assert_eq!(open(&text), Err(fault), "{text}");
    }
}
