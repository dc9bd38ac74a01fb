//! `/games`, and each game's own pages.

#[cfg(test)]
pub mod claims;
pub mod gallery;
pub mod ladder;
pub mod more_games;
pub mod rules_dialog;
pub mod variant;
