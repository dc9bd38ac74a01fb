//! What a game's pages say of it. Its rules are in `locales/en/games/ID.md`.

use super::figure::{Figure, Position};

pub trait Described {
    fn about(self) -> About;
}

pub struct About {
    /// For its card among the games.
    pub sentence: String,
    /// A title and a description.
    pub page: [String; 2],
    pub analysis_page: [String; 2],
    /// For its card, and its links' preview.
    pub picture: Position,
    /// Three pictures with a line each, for the board that it is on.
    pub rules: [Figure; 3],
    pub tips: Vec<Figure>,
}
