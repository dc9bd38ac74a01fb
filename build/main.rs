//! What is worked out before the crate is compiled: its messages, the browser's files, and a name for its sources.

mod client;
mod messages;

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// All that the server renders pages from.
const SOURCES: [&str; 7] = [
    "Cargo.lock",
    "crates/engine/puzzles",
    "crates/engine/src",
    "crates/protocol/src",
    "crates/rules/src",
    "locales",
    "src",
];

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let english =
        files_in("locales/en").into_iter().filter(|path| path.extension().is_some_and(|kind| kind == "ftl"));
    fs::write(out.join("messages.rs"), messages::code(english)).expect("OUT_DIR can be written to");
    println!("cargo::rustc-env=TICTACTOE_CLIENT={}", client::folder(&out).display());
    if env::var_os("CARGO_FEATURE_SSR").is_some() {
        let mut hasher = DefaultHasher::new();
        SOURCES.into_iter().flat_map(files_in).for_each(|path| fs::read(path).ok().hash(&mut hasher));
        println!("cargo::rustc-env=TICTACTOE_SOURCES={:x}", hasher.finish());
    }
}

/// In order of name. The build runs again when any changes.
fn files_in(source: &str) -> Vec<PathBuf> {
    fn walk(path: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
        entries.flatten().flat_map(|entry| walk(&entry.path())).collect()
    }
    println!("cargo::rerun-if-changed={source}");
    let mut files = walk(Path::new(source));
    files.sort();
    files
}
