//! The files that the site is made from, beside its pages.

use std::{fs, io, path::Path};

use include_dir::{Dir, include_dir};

/// Files by name.
pub type Files = &'static [(&'static str, &'static [u8])];

/// Icons, and a folder of social previews.
pub static PUBLIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/public");
static STYLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/style");

pub const PLAYS_SHEETS: &[&str] = &[
    "theme.css",
    "page.css",
    "masthead.css",
    "controls.css",
    "dialogs.css",
    "board.css",
    "table.css",
    "status.css",
    "cards.css",
];
/// What the other games add to those, with their rules.
pub const GAMES_SHEETS: &[&str] = &["large.css", "reading.css"];
pub const ROOMS_SHEETS: &[&str] = &["lobby.css", "online.css"];
pub const TOURNAMENTS_SHEETS: &[&str] = &["tournament.css", "projector.css"];
/// What the history adds to Play's.
pub const HISTORYS_SHEETS: &[&str] = &["reading.css", "history.css"];
pub const OTHER_SHEETS: &[&str] = &["learn.css", "review.css", "daily.css", "articles.css"];

pub fn find(files: Files, wanted: &str) -> Option<&'static [u8]> {
    files.iter().find(|(name, _)| *name == wanted).map(|(_, bytes)| *bytes)
}

/// The sheets as one: minified with the wasm, or in a build without it, their sources.
pub fn styles(client: Files, names: &[&str]) -> String {
    let sheet = |name: &&str| find(client, name).or_else(|| Some(STYLE.get_file(name)?.contents()));
    names.iter().filter_map(sheet).map(String::from_utf8_lossy).collect()
}

/// They are kept for the life of the program, as the built-in ones are.
pub fn read_folder(folder: &Path) -> io::Result<Files> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        files.push((&*name.leak(), &*fs::read(&path)?.leak()));
    }
    Ok(files.leak())
}
