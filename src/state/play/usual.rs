//! Who plays a game in a new tab.

use super::players::Players;
use crate::state::{
    conventions::Conventions,
    saved::{
        home::Home,
        settings::Settings,
        shelf::{Kept, Shelf},
    },
};

#[derive(Clone, Copy)]
pub enum Usual<S: Shelf> {
    InSettings(S::Kept<Settings>),
    Apart(S::Kept<Players>),
}

impl<S: Shelf> Usual<S> {
    pub fn new<G: Conventions>(game: G, shelf: S, settings: S::Kept<Settings>) -> Self {
        if G::PLAYERS_ARE_SETTINGS {
            return Self::InSettings(settings);
        }
        Self::Apart(shelf.keep(game.key_part(), Home::Shared, Players::first(game.ladder())))
    }

    /// The settings are the page's to load.
    pub fn follow(self, game: impl Conventions) {
        if let Self::Apart(players) = self {
            players.follow(move || Players::first(game.ladder()));
        }
    }

    pub fn get(self) -> Players {
        match self {
            Self::InSettings(settings) => settings.get().players,
            Self::Apart(players) => players.get(),
        }
    }

    pub fn set(self, players: Players) {
        match self {
            Self::InSettings(settings) => settings.update(move |settings| settings.players = players),
            Self::Apart(own) => own.set(players),
        }
    }
}
