//! Asks the computer for its move, for a hint, or for the move that lost a round.

use std::time::Duration;

use rules::{Move, Round};

use super::session::{Game, Playing};
use crate::{
    components::effect::effect,
    prelude::*,
    state::play::{
        lapse::Lapse,
        sitting::Input,
        table::{Action, Table},
    },
    text::messages::t,
};

/// Where tabs share a round, the one that moved gets this long to answer before another does.
const OTHER_TABS_HEAD_START: Duration = Duration::from_secs(3);

impl<G: Game> Playing<G> {
    pub(super) fn pause(self) -> Duration {
        let is_following = untrack(|| self.sitting.read().is_following());
        if is_following {
            OTHER_TABS_HEAD_START
        } else {
            self.game.pause(self.table.peek().players().opponent)
        }
    }

    pub(super) fn fetch_answer(self) {
        let table = self.table.peek();
        let Some(opponent) = table.awaited() else { return };
        let on_reply = move |place| self.send(Input::Act(Action::Answer(table.position(), place)));
        G::stop();
        G::choose(table.round(), opponent, Box::new(on_reply));
    }

    pub(super) fn fetch_hint(self, round: Round<G>, announcement: String) {
        let announcer = self.controller.announcer;
        let on_reply = move |(place, sentence)| {
            if self.table.peek().round() != round {
                return announcer.withdraw(&t!(play_seeking_hint));
            }
            self.hint.set(Some((round.position(), place, sentence)));
            announcer.set_notice(None);
            announcer.say(announcement);
        };
        if self.game.is_long() {
            announcer.notify(&t!(play_seeking_hint));
        }
        G::stop();
        G::advise(round, Box::new(on_reply));
    }

    pub(super) fn trace_losses(self) {
        let mut traced = None;
        effect(move || {
            let lost = self.screen.read().lost_round();
            if std::mem::replace(&mut traced, lost) != lost
                && let Some(round) = lost
            {
                G::trace_loss(round, Box::new(move |lapse| self.lapse.set(Some((round, lapse)))));
            }
        });
    }

    pub(super) fn shown_lapse(self) -> Option<Lapse<Move<G>>> {
        self.lapse
            .get()
            .filter(|(round, _)| self.screen.read().lost_round() == Some(*round))
            .map(|(_, lapse)| lapse)
    }

    pub(super) fn shown_hint(self, table: &Table<G>) -> Option<(Move<G>, String)> {
        let (position, place, sentence) = self.hint.get()?;
        (table.wants_hint() && position == table.position()).then_some((place, sentence))
    }
}
