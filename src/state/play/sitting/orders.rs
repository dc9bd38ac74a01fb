//! Starts, changes and ends a match, and starts two players again from 0–0.

use rules::{Mark, Round};

use super::{Effect, Effects, Order, Question, Sitting};
use crate::state::{
    conventions::Conventions,
    moment::Moment,
    play::{matches::Match, players::Seating, score::Standing, table::Action},
    saved::shelf::{Kept, Shelf},
};

impl<G: Conventions, S: Shelf> Sitting<G, S> {
    /// Asks first, if a score would be lost.
    pub(super) fn consider(&mut self, order: Order, now: Moment) -> Effects<G> {
        let (screen, contest) = (self.screen(), self.latest_match());
        let has_a_score = contest.is_undecided() && contest.rounds_won() > 0;
        let question = match &order {
            Order::Afresh if screen.contest.is_none() => {
                (!screen.cards.are_blank()).then_some(Question::StartAfresh)
            }
            Order::Start(new) if !new.is_on() => has_a_score.then_some(Question::EndMatch),
            Order::Start(_) | Order::Afresh => has_a_score.then_some(Question::StartAfresh),
            Order::Save(_) => None,
        };
        let Some(question) = question else { return self.obey(order, now) };
        self.asked = Some(order);
        vec![Effect::Ask(question)]
    }

    pub(super) fn obey(&mut self, order: Order, now: Moment) -> Effects<G> {
        let (table, contest) = (self.table.get(), self.latest_match());
        match order {
            Order::Save(new) if contest.is_undecided() => {
                let target = new.target;
                self.rematch_if(|contest| contest.winner().is_some(), now);
                self.contest.update(move |own| own.amend(&new));
                vec![if self.contest.get().target == target { Effect::Scored } else { Effect::TargetRefused }]
            }
            Order::Save(mut new) | Order::Start(mut new) if new.is_on() => {
                new.id = Some(now.luck);
                self.contest.set(new);
                // So that a later tab opens on the match, even if a link chose two players in this one.
                self.usual.set(self.usual.get().with(Seating::TwoPlayers));
                let (round, players) =
                    (Round::of(table.position(), Mark::X), table.players().with(Seating::TwoPlayers));
                [self.play(Action::Open(round, players, Standing::Ranked), now), vec![Effect::Scored]]
                    .concat()
            }
            Order::Save(names) | Order::Start(names) => {
                self.contest.set(names);
                vec![Effect::MatchEnded]
            }
            Order::Afresh if contest.is_at(&table) => self.obey(
                Order::Start(
                    Match::new(contest.target, [contest.x_name, contest.o_name]).with_faces(contest.faces),
                ),
                now,
            ),
            Order::Afresh => {
                self.book.results.update(move |results| results.afresh = Some((now.luck, [0; 3])));
                vec![Effect::Scored]
            }
        }
    }

    pub(super) fn rematch_if(&self, is_due: fn(&Match) -> bool, now: Moment) {
        if is_due(&self.contest.get()) {
            self.contest.update(move |contest| contest.rematch(now.luck));
        }
    }
}
