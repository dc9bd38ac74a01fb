//! Which round a table opens on.

use rules::{Mark, Move, Round};

use super::{Effect, Effects, Sitting};
use crate::state::{
    conventions::Conventions,
    links::{
        query::{BadLink, Query},
        table_links,
    },
    moment::Moment,
    play::{
        matches::Match,
        offer::Offer,
        score::Standing,
        table::{Action, Table},
    },
    saved::{
        home::Home,
        shelf::{Kept, Shelf},
    },
};

impl<G: Conventions, S: Shelf> Sitting<G, S> {
    /// The URL's round, else the saved one, else a new one for the usual players.
    pub(super) fn arrive(
        &mut self,
        query: Query<'_>,
        answer_link: fn(&mut Table<G>),
        now: Moment,
    ) -> Effects<G> {
        let (game, own) = (self.game, self.clone());
        self.has_a_record = self.shelf.lasts();
        self.usual.follow(game);
        self.book.follow::<G>();
        self.contest.follow(Match::default);
        self.take_over_the_tabs_match();
        self.table.follow(move || Table::new(game, own.matched(own.usual.get(), game)));
        (self.told, self.reached) = (self.table.get().round(), self.table.get().position());
        self.offer = self.offer_from_before_a_reload();
        let mut effects = Vec::new();
        if query.names_a_round() || query.names_terms(game) {
            let (mut linked, fault) = table_links::open(game, query, self.usual.get());
            answer_link(&mut linked);
            match fault {
                Some(fault) => effects.push(self.refuse_link(query, fault, linked.position(), now)),
                None => {
                    _ = self.apply(Action::Open(linked.round(), linked.players(), linked.standing()), now)
                }
            }
        }
        [self.catch_up(now), effects].concat()
    }

    fn offer_from_before_a_reload(&self) -> Option<Offer> {
        let table = self.table.get();
        let was_counted = table.is_over() && matches!(table.standing(), Standing::Ranked | Standing::Helped);
        let offer = Offer::after(table.round(), table.players(), &self.book.results.get());
        offer.filter(|_| was_counted && !self.contest.get().has(&table))
    }

    /// Version 1 of a short game's match was each tab's own. The one that has got further goes on.
    fn take_over_the_tabs_match(&self) {
        let kept = self.shelf.keep(self.game.key_part(), Home::Tab, Match::default());
        let (own, shared) = (kept.load(), self.contest.get());
        if own != Match::default() {
            if own.is_on() && (!shared.is_on() || own.rounds_won() > shared.rounds_won()) {
                self.contest.set(own);
            }
            kept.reset();
        }
    }

    /// Shows the `board` that the link meant, unless a round is under way on another.
    fn refuse_link(&mut self, query: Query<'_>, fault: BadLink, board: G, now: Moment) -> Effect<Move<G>> {
        let table = self.table.get();
        let is_meant = query.names_terms(self.game) || matches!(fault, BadLink::NotAMove { .. });
        let is_another = is_meant && table.position().terms() != board.terms();
        if is_another && !table.is_under_way() {
            self.apply(Action::Open(Round::of(board, Mark::X), table.players(), Standing::Ranked), now);
        }
        Effect::BadLink { fault, own_round_stays: is_another && table.is_under_way() }
    }
}
