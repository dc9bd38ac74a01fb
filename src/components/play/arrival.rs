//! Which round a table opens on, and how it follows a round that tabs share.

use leptos::prelude::*;
use rules::{Mark, Round};

use super::session::{Game, Playing};
use crate::{
    browser::address,
    components::effect::effect,
    state::{
        links::{
            query::{BadLink, Query},
            table_links,
        },
        play::{
            score::Standing,
            table::{Action, Table},
        },
    },
    text::{links, lists::in_a_row, messages::t, play::table as words},
};

impl<G: Game> Playing<G> {
    /// The URL's round, else the saved one, else a new one for the usual players.
    pub(super) fn pick_round(self) {
        self.table.follow(move || Table::new(self.game, self.matched(self.usual_players(), self.game)));
        let query = address::query();
        if Query(&query).names_a_round() || Query(&query).names_a_board(self.game) {
            let (mut linked, fault) = table_links::open(self.game, Query(&query), self.usual_players());
            G::answer_link(&mut linked);
            let notice = match fault {
                Some(fault) => Some(self.refuse_link(&fault, linked.position())),
                None => {
                    self.apply(Action::Open(linked.round(), linked.players(), linked.standing()));
                    None
                }
            };
            self.controller.announcer.set_notice(notice);
        }
        if !query.is_empty() {
            address::replace_query("");
        }
        self.memory.write_value().reached = self.table.peek().position();
        // A match may outlast the round that decided it.
        if !self.table.peek().is_over() {
            self.records.begin_round();
        }
    }

    /// Shows the `board` that the link meant, unless a round is under way on another. Gives what to say.
    pub(super) fn refuse_link(self, fault: &BadLink, board: G) -> String {
        let (table, cause) = (self.table.peek(), links::fault(self.game, fault));
        let is_meant =
            Query(&address::query()).names_a_board(self.game) || matches!(fault, BadLink::NotAMove { .. });
        if !is_meant || table.position().chosen_shape() == board.chosen_shape() {
            return cause;
        } else if table.is_under_way() {
            return in_a_row([cause, t!(link_own_round_stays)]);
        }
        self.apply(Action::Open(Round::of(board, Mark::X), table.players(), Standing::Ranked));
        cause
    }

    /// What this tab last said is out of date once another has moved in a round that they share.
    pub(super) fn follow_other_tabs(self) {
        let mut shown = self.table.peek().round();
        effect(move || {
            let (round, announcer) = (self.table.get().round(), self.controller.announcer);
            if round != shown && round.position() != self.memory.read_value().reached {
                announcer.set_notice(None);
                announcer.say(words::last_move(round));
            }
            shown = round;
        });
    }
}
