//! What a host, or a player between rounds, asks for.

use protocol::tournament::{EXTRA_MINUTES, Order, Request};

use super::Attending;
use crate::state::{
    commands::TournamentCommand,
    online::effect::{Dialog, Effect},
    saved::shelf::Shelf,
};

impl<S: Shelf> Attending<S> {
    pub fn order(&mut self, order: Order, player: Option<usize>) {
        let minutes = self.view.as_ref().map(|view| view.minutes + EXTRA_MINUTES);
        self.client.emit(Effect::Clear);
        self.ask(Request::Order { order, player, minutes });
    }

    pub(super) fn perform(&mut self, command: TournamentCommand) {
        match command {
            TournamentCommand::Ready => self.ask(Request::Ready),
            TournamentCommand::Order(order) => self.order(order, None),
            TournamentCommand::AskToEnd => self.client.emit(Effect::Open(Dialog::End)),
            TournamentCommand::AskToDelete => self.client.emit(Effect::Open(Dialog::Delete)),
            TournamentCommand::Manage => {
                self.listed = self.view.as_ref().map(|view| view.standings.clone()).unwrap_or_default();
                self.client.emit(Effect::Open(Dialog::Players));
            }
            TournamentCommand::Download => self.client.emit(Effect::Download),
        }
    }
}
