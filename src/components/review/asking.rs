//! Asks the worker about each position of a round, and then goes to the move that turned it.

use leptos::task::spawn_local;
use rules::{Grid, Round, Rules, Variant};

use super::coach::{Coach, Reviewed};
use crate::{
    browser::thinker::{self, Asker, Question},
    components::{board::cells::Cells, effect::effect},
    prelude::*,
    state::{commands::ReviewCommand, links::query::Query, review::retry::Stage},
    text::{messages::t, review::searched},
};

/// For each position, in a laptop's milliseconds. It is a fixed amount of work, which takes a slow device longer.
const WORK_MS: f64 = 80.0;

impl Coach<Variant> {
    fn next_question(self) -> Option<Round<Variant>> {
        let analysis = self.analysis.get();
        if let Some(retry) = self.retry.get() {
            return (retry.stage(&self.findings.read()) == Stage::Checking).then(|| analysis.shown());
        }
        let (at, other) =
            self.review.read().next_question(analysis.shown().len()).filter(|_| !analysis.hides_values())?;
        other.map_or(Some(analysis.round().up_to(at)), |other| analysis.round().up_to(at).play(other).ok())
    }

    fn keep_asking(self) {
        let is_busy = RwSignal::new(false);
        effect(move || {
            let Some(round) = self.next_question().filter(|_| !is_busy.get()) else { return };
            is_busy.set(true);
            spawn_local(async move {
                let thought =
                    thinker::think(Question { round, opponent: None, ms: WORK_MS, asker: Asker::Review })
                        .await;
                if let Some(thought) = thought.filter(|thought| !thought.candidates.is_empty()) {
                    self.findings.write().add(round.position(), thought.candidates);
                    is_busy.set(false);
                }
            });
        });
    }

    fn open_at_turning_point(self) {
        effect(move || {
            let Some(arrived) = self.arrived.get() else { return };
            let (is_untouched, review) = (arrived == self.analysis.get(), self.review.read());
            if is_untouched && !review.is_complete() && review.turning.is_none() {
                return;
            }
            let turning = review.turning;
            drop(review);
            self.arrived.set(None);
            match turning {
                _ if !is_untouched => {}
                Some(at) => self.controller.run(ReviewCommand::GoTo(at)),
                None => self.controller.announcer.notify(&t!(turning_none)),
            }
        });
    }
}

impl Reviewed for Variant {
    fn ask_for_values(coach: Coach<Self>, query: &str) {
        let analysis = coach.analysis.get_untracked();
        let is_review =
            analysis.round().outcome().is_some() && !analysis.hides_values() && !Query(query).has("at");
        coach.arrived.set(is_review.then_some(analysis));
        thinker::start(analysis.round().position().id());
        coach.keep_asking();
        coach.open_at_turning_point();
    }

    fn think_deeper(coach: Coach<Self>) {
        coach.think_deeper();
    }

    fn remark_on_chances(coach: Coach<Self>, board: &mut Cells) {
        let position = coach.analysis.get().shown().position();
        for weighed in coach.chances() {
            board.cells[position.index_of(weighed.place)].remark(&searched::outlook(weighed.worth, position));
        }
    }

    fn commentary(coach: Coach<Self>) -> String {
        match coach.arrived.get() {
            Some(_) => t!(reviewing),
            None => searched::commentary(coach.analysis.get(), &coach.review.read(), coach.names().as_ref()),
        }
    }
}
