//! What a host, or a player between rounds, asks for.

use protocol::tournament::{EXTRA_MINUTES, Order, Request, Standing};

use super::Attending;
use crate::state::{
    commands::TournamentCommand,
    online::effect::{Dialog, Effect},
    saved::shelf::Shelf,
};

const DOUBLE_CLICK_MS: f64 = 1000.0;

impl<S: Shelf> Attending<S> {
    pub fn chosen_player(&self) -> Option<&Standing> {
        self.listed.iter().find(|player| Some(player.id) == self.chosen)
    }

    pub fn is_removed(&self, id: usize) -> bool {
        self.view.as_ref().is_some_and(|view| view.removed.iter().any(|player| player.id == id))
    }

    /// To the device that shows that number, in any script's digits and with any spaces.
    pub fn move_chosen(&mut self, typed: &str) {
        let digit = |symbol: char| {
            let zero = ['0', '٠', '۰', '０']
                .into_iter()
                .map(u32::from)
                .find(|zero| (*zero..zero + 10).contains(&symbol.into()))?;
            Some(u32::from(symbol) - zero)
        };
        let device = typed
            .chars()
            .filter_map(digit)
            .fold(0_u32, |number, digit| number.saturating_mul(10).saturating_add(digit));
        self.order(Order::Move, self.chosen, Some(device));
    }

    pub(super) fn perform(&mut self, command: TournamentCommand) {
        match command {
            TournamentCommand::Rest => self.ask(Request::Rest),
            TournamentCommand::Ready => self.ask(Request::Ready),
            TournamentCommand::Knock => {
                self.client.emit(Effect::Clear);
                self.ask(Request::Knock);
            }
            TournamentCommand::Order(Order::Extend) if self.client.now.ms < self.extended_until_ms => {}
            TournamentCommand::Order(order) => self.order(order, None, None),
            // With nobody named, some orders would be for everybody.
            TournamentCommand::ForChosen(_) if self.chosen.is_none() => {}
            TournamentCommand::ForChosen(order) => self.order(order, self.chosen, None),
            TournamentCommand::AskToRemove => self.question(Dialog::Remove),
            TournamentCommand::AskToRenameAll => self.question(Dialog::RenameAll),
            TournamentCommand::AskToEnd => self.question(Dialog::End),
            TournamentCommand::AskToDelete => self.question(Dialog::Delete),
            TournamentCommand::AskToRunAgain => self.question(Dialog::RunAgain),
            TournamentCommand::TopFive(is_wanted) => self.show_top_five(is_wanted),
            TournamentCommand::Enlarge(board) => self.enlarge(board),
            TournamentCommand::Manage => {
                self.list_players(true);
                self.client.emit(Effect::Clear);
                self.client.emit(Effect::Open(Dialog::Players));
            }
            TournamentCommand::Download => self.client.emit(Effect::Download),
        }
    }

    fn order(&mut self, order: Order, player: Option<usize>, device: Option<u32>) {
        if order == Order::Extend {
            self.extended_until_ms = self.client.now.ms + DOUBLE_CLICK_MS;
        }
        let minutes = self.view.as_ref().map(|view| view.minutes + EXTRA_MINUTES);
        self.client.emit(Effect::Shut(Dialog::Players));
        self.client.emit(Effect::Clear);
        self.ask(Request::Order { order, player, minutes, device });
    }

    fn question(&mut self, dialog: Dialog) {
        self.client.emit(Effect::Shut(Dialog::Players));
        self.client.emit(Effect::Open(dialog));
    }

    /// By name, as a host looks for one.
    pub(super) fn list_players(&mut self, with_removed: bool) {
        let Some(view) = &self.view else { return };
        self.listed =
            view.standings.iter().chain(view.removed.iter().filter(|_| with_removed)).cloned().collect();
        let name = |Standing { person, .. }: &Standing| {
            (person.name.as_ref().unwrap_or(&person.face).to_ascii_lowercase(), person.number)
        };
        self.listed.sort_unstable_by_key(name);
        self.chosen = self.chosen_player().or(self.listed.first()).map(|player| player.id);
    }
}
