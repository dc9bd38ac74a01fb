//! What a player has chosen, for every tab and every visit.

use serde::{Deserialize, Serialize};

use crate::state::play::players::Players;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// Those of the classic game.
    pub players: Players,
    pub muted: bool,
    /// The 3D board in place of the flat one.
    #[serde(rename = "wooden")]
    pub shows_scene: bool,
    /// Shortcuts work only while the board has focus (WCAG 2.1.4).
    pub keys_on_board_only: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_reactions: bool,
}

/// `client/startup/look.js` reads and writes this. It is here for backups.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub theme: Theme,
    pub numbered: bool,
    /// The code of the one that the player has chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// What a player has chosen, or else `other`.
fn unless_default<T: Default + PartialEq>(own: T, other: T) -> T {
    if own == T::default() { other } else { own }
}

impl Settings {
    pub fn merged(self, other: Self) -> Self {
        Self {
            players: unless_default(self.players, other.players),
            muted: self.muted || other.muted,
            shows_scene: self.shows_scene || other.shows_scene,
            keys_on_board_only: self.keys_on_board_only || other.keys_on_board_only,
            hides_reactions: self.hides_reactions || other.hides_reactions,
        }
    }
}

impl Look {
    pub fn merged(&self, other: &Self) -> Self {
        Self {
            theme: unless_default(self.theme, other.theme),
            numbered: self.numbered || other.numbered,
            language: self.language.clone().or(other.language.clone()),
        }
    }
}
