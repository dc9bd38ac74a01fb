//! What the host chooses to show the class: how far the standings go, and one round large.

use protocol::tournament::{Phase, Request, Role, Standing, View};
use rules::Mark;

use super::Attending;
use crate::state::{
    online::{
        effect::{Dialog, Effect},
        room_view::Room,
    },
    saved::shelf::Shelf,
};

/// The address keeps that choice, so that a reload doesn't show the class who is last.
pub const TOP: &str = "top";
pub const TOP_LINES: usize = 5;

fn plays_in(room: &Room, player: &Standing) -> bool {
    Mark::BOTH.into_iter().any(|mark| room.person(mark) == Some(&player.person))
}

impl<S: Shelf> Attending<S> {
    /// Before the start, the standings only say who has joined.
    pub fn most_lines(&self) -> usize {
        let is_ranked = |view: &View| view.role == Role::Host && view.phase != Phase::Waiting;
        if self.shows_top_five && self.view.as_ref().is_some_and(is_ranked) { TOP_LINES } else { usize::MAX }
    }

    pub(super) fn show_top_five(&mut self, is_wanted: bool) {
        self.shows_top_five = is_wanted;
        self.write_address();
    }

    pub(super) fn write_address(&mut self) {
        let top = if self.shows_top_five { format!("&{TOP}={TOP_LINES}") } else { String::new() };
        self.client.emit(Effect::Address(["code=", &self.client.code, &top].concat()));
    }

    pub(super) fn enlarge(&mut self, board: usize) {
        let Some(view) = &self.view else { return };
        let room = view.boards.get(board).cloned().and_then(Room::of);
        let player =
            view.standings.iter().find(|player| room.as_ref().is_none_or(|room| plays_in(room, player)));
        let id = player.map(|player| player.id);
        self.list_players(false);
        self.watch(id);
        self.enlarged = room;
        self.client.emit(Effect::Open(Dialog::Enlarged));
    }

    /// With `None`, the large round has been closed.
    pub fn watch(&mut self, player: Option<usize>) {
        (self.chosen, self.is_enlarging) = (player.or(self.chosen), player.is_some());
        self.enlarged.take_if(|_| player.is_some());
        self.see_watched();
        self.client.emit(Effect::SendToTournament(Request::Watch { player }));
    }

    /// Whether the chosen player has gone on from the round that is shown.
    pub fn has_a_later_round(&self) -> bool {
        let latest = self.view.as_ref().and_then(|view| view.watched.as_ref());
        latest
            .zip(self.enlarged.as_ref())
            .is_some_and(|(latest, shown)| shown.is_over() && latest.room != shown.view.room)
    }

    pub fn watch_later_round(&mut self) {
        if self.has_a_later_round() {
            self.watch(self.chosen);
        }
    }

    /// A new socket watches nobody.
    pub(super) fn watch_again(&mut self) {
        if self.is_enlarging {
            self.client.emit(Effect::SendToTournament(Request::Watch { player: self.chosen }));
        }
    }

    /// A finished round stays for the class to talk about, though its players go on.
    pub(super) fn see_watched(&mut self) {
        let Some(view) = &self.view else { return };
        let chosen = view.standings.iter().find(|player| Some(player.id) == self.chosen);
        let room = view.watched.clone().and_then(Room::of);
        let Some(room) = room.filter(|room| chosen.is_some_and(|player| plays_in(room, player))) else {
            return;
        };
        if self.enlarged.as_ref().is_none_or(|shown| !shown.is_over() || shown.view.room == room.view.room) {
            self.enlarged = Some(room);
        }
    }
}
