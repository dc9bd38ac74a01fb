//! Who plays: at this table, and usually.

use leptos::prelude::*;

use super::session::{Game, Playing};
use crate::{
    browser::storage::Stored,
    components::frame::controller::Via,
    state::play::{
        players::{Players, Seating},
        table::Action,
    },
};

impl<G: Game> Playing<G> {
    pub(super) fn own_players(self) -> Option<Stored<Players>> {
        self.own_players.filter(|_| !G::IS_CLASSIC)
    }

    pub(super) fn usual_players(self) -> Players {
        self.own_players().map_or_else(|| self.controller.settings.peek().players, |own| own.peek())
    }

    pub(super) fn save_usual_players(self, players: Players) {
        match self.own_players() {
            Some(own) => own.set(players),
            None => self.controller.settings.update(move |settings| settings.players = players),
        }
    }

    /// Changes this tab's players and the usual ones alike, so that what a URL chose is not saved.
    pub(super) fn seat(self, seating: Seating) {
        let usual = self.usual_players();
        self.memory.write_value().players_before.get_or_insert(usual);
        self.save_usual_players(usual.with(seating));
        let table = self.table.peek();
        let players = table.players().with(seating);
        let players =
            if seating == Seating::Matched { self.matched(players, table.position()) } else { players };
        self.act(Action::ChangePlayers(players), Via::Name);
    }

    /// With the level for a new round of `game`, if the player's rating is to pick it.
    pub(super) fn matched(self, players: Players, game: G) -> Players {
        if !game.is_long() || !players.is_matched {
            return players;
        }
        Players { opponent: self.records.ratings.peek().on(game).matching(game.ladder()), ..players }
    }
}
