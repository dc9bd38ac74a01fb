//! What a manager has said with `INFO`, and the time that it leaves for a move.

use std::{collections::BTreeMap, time::Duration};

const KEYS: [&str; 5] = ["timeout_turn", "timeout_match", "time_left", "max_memory", "rule"];
/// For a move, in milliseconds, until the manager says otherwise.
const USUAL_TURN: i64 = 5_000;
/// For the answer to reach the manager.
const SPARE_MS: i64 = 25;
/// Of a game's time. It pays for many moves that are made at once.
const RESERVE_MS: i64 = 300;
/// A move gets this part of the game's time that is left.
const MOVES_AHEAD: i64 = 20;
const NEEDED_MEBIBYTES: i64 = 48;

/// Each key's number, or else the text that stood in its place.
#[derive(Default)]
pub struct Limits(BTreeMap<&'static str, Result<i64, String>>);

impl Limits {
    /// The protocol asks that any other key be ignored.
    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(key) = KEYS.into_iter().find(|own| own.eq_ignore_ascii_case(key)) {
            self.0.insert(key, value.parse().map_err(|_| value.into()));
        }
    }

    fn get(&self, key: &str) -> Result<Option<i64>, String> {
        let value = self.0.get(key).cloned().transpose();
        value.map_err(|text| format!("INFO {key} needs a whole number, not \"{text}\""))
    }

    pub fn is_exact(&self) -> Result<bool, String> {
        match self.get("rule")?.unwrap_or(0) {
            rule @ (0 | 1) => Ok(rule == 1),
            rule => Err(format!("rule {rule} is not supported, only 0 (five or more) and 1 (exactly five)")),
        }
    }

    pub fn check_memory(&self) -> Result<(), String> {
        match self.get("max_memory")? {
            Some(bytes) if bytes != 0 && bytes < NEEDED_MEBIBYTES << 20 => {
                Err(format!("max_memory is too small: this engine needs {NEEDED_MEBIBYTES} MiB"))
            }
            _ => Ok(()),
        }
    }

    fn time_left(&self) -> Result<Option<i64>, String> {
        // Some managers send a `time_left` of 0 for a game that has no limit.
        match self.get("timeout_match")? {
            Some(0) => Ok(self.get("time_left")?.filter(|&left| left > 0)),
            whole => Ok(self.get("time_left")?.or(whole)),
        }
    }

    pub fn thinking_time(&self) -> Result<Duration, String> {
        let of_the_turn = self.get("timeout_turn")?.unwrap_or(USUAL_TURN) / 5 * 4 - SPARE_MS;
        let of_the_game =
            self.time_left()?.map_or(i64::MAX, |left| left.saturating_sub(RESERVE_MS) / MOVES_AHEAD);
        Ok(Duration::from_millis(of_the_turn.min(of_the_game).try_into().unwrap_or(0)))
    }

    /// For a manager that doesn't say what is left before every move.
    pub fn spend(&mut self, time: Duration) {
        if let Ok(Some(left)) = self.time_left() {
            self.0.insert("time_left", Ok(left.saturating_sub(time.as_millis() as i64 + 1).max(1)));
        }
    }

    pub fn end_the_game(&mut self) {
        self.0.remove("time_left");
    }
}
