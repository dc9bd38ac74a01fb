//! Tells the files of an earlier export from someone else's.

use std::{collections::BTreeSet, fs, path::Path};

use delivery::fingerprint;

/// Each export leaves this file: a heading, then the fingerprint of every file written so far.
pub const RECORD: &str = ".tictactoe-export";
const HEADING: &str = "Files that tictactoe export wrote here, and may replace:";

/// Version 1.0.0 left no record. These are its images; its other files are known by their text.
const UNRECORDED_IMAGES: &[&str] = &[
    "ce4de0514ec95cf0",
    "09423f68915920ab",
    "a0c42becf390d9c5",
    "c2f5a24e9dd7ea2b",
    "6a11227de50a1d68",
    "a86868c1af7eeb2b",
    "1e7faf781a4c0e5c",
    "12fee07b92e1ff70",
    "ba29d75527fa0055",
    "cc7f31a2628c9b71",
    "3cb1b62f3bce6c21",
    "c171c5ad59fb1935",
    "ef0c339cf837cdc9",
];

pub struct Provenance {
    recorded: BTreeSet<String>,
    has_our_worker: bool,
}

impl Provenance {
    pub fn of(folder: &Path) -> Self {
        let read = |name| fs::read_to_string(folder.join(name)).unwrap_or_default();
        let record = read(RECORD);
        let fingerprints = record.strip_prefix(HEADING).unwrap_or_default().split_whitespace();
        Self {
            recorded: fingerprints.map(String::from).collect(),
            has_our_worker: is_our_worker(&read("sw.js")),
        }
    }

    /// The record with `files` added. It forgets nothing, so an export that breaks off can be repeated.
    pub fn record<'a>(&self, files: impl Iterator<Item = &'a [u8]>) -> String {
        let all: BTreeSet<_> = files.map(|bytes| fingerprint([bytes])).chain(self.recorded.clone()).collect();
        all.iter().fold(format!("{HEADING}\n"), |record, line| record + line + "\n")
    }

    /// `name` is the file's path within the folder.
    pub fn was_exported(&self, name: &Path, bytes: &[u8]) -> bool {
        let print = fingerprint([bytes]);
        self.recorded.contains(&print)
            || UNRECORDED_IMAGES.contains(&&*print)
            || str::from_utf8(bytes).is_ok_and(|text| self.reads_as_ours(name, text))
    }

    fn reads_as_ours(&self, name: &Path, text: &str) -> bool {
        match name.file_name().and_then(|name| name.to_str()) {
            Some(RECORD) => text.starts_with(HEADING),
            Some("sw.js") => is_our_worker(text),
            Some("index.html" | "404.html") => {
                text.contains("/sw.js\" data-release=\"") && text.to_lowercase().contains("tic tac toe")
            }
            Some("manifest.webmanifest") => text.contains("a friend, and learn never to lose."),
            // Any site could have the next two, so they count only beside the worker.
            Some("robots.txt") => {
                let is_sitemap = |line: &str| line.starts_with("Sitemap: ") && line.ends_with("/sitemap.xml");
                let rest = text.strip_prefix("User-agent: *\nAllow: /\n");
                self.has_our_worker && rest.is_some_and(|rest| rest.lines().all(is_sitemap))
            }
            Some("sitemap.xml") => {
                self.has_our_worker
                    && text.matches("<loc>").count() == 7
                    && text.contains("/strategy/</loc></url>")
            }
            _ => false,
        }
    }
}

fn is_our_worker(script: &str) -> bool {
    script.starts_with("self.release={") && script.contains("tictactoe ")
}
