//! The versioned JSON formats in which a browser keeps a player's data.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Game, Progress, Score, Settings};

pub trait Saved: Serialize + DeserializeOwned + Default {
    const KEY: &'static str;
    const VERSION: u32;
    /// What players call it.
    const NAME: &'static str;
}

impl Saved for Score {
    const KEY: &'static str = "tictactoe.score";
    const VERSION: u32 = 1;
    const NAME: &'static str = "score";
}

impl Saved for Settings {
    const KEY: &'static str = "tictactoe.settings";
    const VERSION: u32 = 1;
    const NAME: &'static str = "settings";
}

impl Saved for Progress {
    const KEY: &'static str = "tictactoe.puzzles";
    const VERSION: u32 = 1;
    const NAME: &'static str = "puzzle progress";
}

impl Saved for Game {
    const KEY: &'static str = "tictactoe.round";
    const VERSION: u32 = 1;
    const NAME: &'static str = "round";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// The parser recurses, and must not overflow the stack.
const DEEPEST_NESTING: i32 = 64;

/// `data` as it is written: its own fields after a `version`.
pub fn versioned<T: Saved>(data: &T) -> impl Serialize {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        data: &'a T,
    }
    Versioned { version: T::VERSION, data }
}

pub fn read<T: Saved>(json: &str) -> Result<T, Unreadable> {
    match version_of(json)? {
        version if version > T::VERSION => Err(Unreadable::Newer),
        version if version == T::VERSION => parse(json),
        _ => Err(Unreadable::Damaged),
    }
}

fn version_of(json: &str) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let mut depth = 0;
    for byte in json.bytes() {
        match byte {
            b'[' | b'{' if depth == DEEPEST_NESTING => return Err(Unreadable::Damaged),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = (depth - 1).max(0),
            _ => {}
        }
    }
    parse(json).map(|Header { version }| version)
}

// serde_json's reader would bring float parsing and printing into the wasm.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    serde_json_core::from_str(json).map(|(value, _)| value).map_err(|_| Unreadable::Damaged)
}
