//! The files that the site is made from, beside its pages.

use std::sync::LazyLock;

use crate::files::{Files, built_in, find};

/// Icons, and a folder of social previews.
pub static PUBLIC: LazyLock<Files> = LazyLock::new(|| built_in!("$CARGO_MANIFEST_DIR/public"));
static STYLE: LazyLock<Files> = LazyLock::new(|| built_in!("$CARGO_MANIFEST_DIR/style"));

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
pub const GAMES_SHEETS: &[&str] = &["large.css", "stones.css", "reading.css"];
pub const ROOMS_SHEETS: &[&str] = &["lobby.css", "online.css"];
pub const TOURNAMENTS_SHEETS: &[&str] = &["tournament.css", "projector.css"];
pub const EMBEDDED_SHEETS: &[&str] = &["embedded.css"];
pub const OTHER_SHEETS: &[&str] =
    &["learn.css", "review.css", "daily.css", "lessons.css", "history.css", "articles.css", "worksheets.css"];

/// The sheets as one: minified with the wasm, or in a build without it, their sources.
pub fn styles(client: Files, names: &[&str]) -> String {
    let sheet = |name: &&str| find(client, name).or_else(|| find(&STYLE, name));
    names.iter().filter_map(sheet).map(String::from_utf8_lossy).collect()
}
