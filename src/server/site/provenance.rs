//! Tells the files of an earlier export from someone else's.

use std::{collections::BTreeSet, fs, path::Path};

use delivery::fingerprint;

/// Each export leaves this file: a heading, then the fingerprint of every file written so far.
pub const RECORD: &str = ".tictactoe-export";
const HEADING: &str = "Files that tictactoe export wrote here, and may replace:";

pub struct Provenance {
    recorded: BTreeSet<String>,
}

impl Provenance {
    pub fn of(folder: &Path) -> Self {
        let record = fs::read_to_string(folder.join(RECORD)).unwrap_or_default();
        let fingerprints = record.strip_prefix(HEADING).unwrap_or_default().split_whitespace();
        Self { recorded: fingerprints.map(String::from).collect() }
    }

    /// The record with `files` added. It forgets nothing, so an export that breaks off can be repeated.
    pub fn record<'a>(&self, files: impl Iterator<Item = &'a [u8]>) -> String {
        let all: BTreeSet<_> = files.map(|bytes| fingerprint([bytes])).chain(self.recorded.clone()).collect();
        all.iter().fold(format!("{HEADING}\n"), |record, line| record + line + "\n")
    }

    /// `name` is the file's path within the folder.
    pub fn was_exported(&self, name: &Path, bytes: &[u8]) -> bool {
        self.recorded.contains(&fingerprint([bytes]))
            || (name == Path::new(RECORD) && bytes.starts_with(HEADING.as_bytes()))
    }
}
