//! What is worked out before the crate is compiled: its messages, the browser's files, and a name for its sources.

mod client;
mod client_script;
mod messages;

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// The code that the server renders pages with.
const CODE: [&str; 6] = [
    "Cargo.lock",
    "crates/engine/puzzles",
    "crates/engine/src",
    "crates/protocol/src",
    "crates/rules/src",
    "src",
];

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let is_release = env::var("PROFILE").as_deref() == Ok("release");
    let is_server = env::var_os("CARGO_FEATURE_SSR").is_some();

    // Watching their folder would compile again for each article. A new file is found once code changes to use it.
    ["src/components", "src/games", "src/islands", "src/text"].into_iter().for_each(watch);
    let english =
        files_in("locales/en").into_iter().filter(|path| path.extension().is_some_and(|kind| kind == "ftl"));
    fs::write(out.join("messages.rs"), messages::code(english.inspect(|path| watch(path))))
        .expect("OUT_DIR can be written to");

    println!("cargo::rustc-env=TICTACTOE_CLIENT={}", client::folder(&out, is_release && is_server).display());
    if is_server {
        // A debug build has no languages built in.
        let sources = CODE.into_iter().chain(is_release.then_some("locales")).inspect(|source| watch(source));
        let mut hasher = DefaultHasher::new();
        sources.flat_map(files_in).for_each(|path| fs::read(path).ok().hash(&mut hasher));
        println!("cargo::rustc-env=TICTACTOE_SOURCES={:x}", hasher.finish());
    }
}

/// The build runs again when it changes.
fn watch(path: impl AsRef<Path>) {
    println!("cargo::rerun-if-changed={}", path.as_ref().display());
}

/// In order of name.
fn files_in(source: impl AsRef<Path>) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&source) else { return vec![source.as_ref().into()] };
    let mut files: Vec<_> = entries.flatten().flat_map(|entry| files_in(entry.path())).collect();
    files.sort();
    files
}
