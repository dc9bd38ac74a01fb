//! Asks the worker about each position of a round, and then goes to the move that turned it.

use leptos::{prelude::*, task::spawn_local};
use rules::{Rules, Variant};

use super::coach::{Coach, Reviewed};
use crate::{
    browser::thinker::{self, Asker, Question},
    components::effect::effect,
    state::{commands::Command, links::query::Query, review::findings::Effort},
    text::{messages::t, review::searched},
};

const GLANCE_MS: f64 = 120.0;
const STUDY_MS: f64 = 600.0;

impl Coach<Variant> {
    fn keep_asking(self) {
        let is_busy = RwSignal::new(false);
        effect(move || {
            let analysis = self.analysis.get();
            let question = self.review.read().next_question(analysis.shown().len());
            let Some((at, effort)) = question.filter(|_| !is_busy.get() && !analysis.hides_values()) else {
                return;
            };
            let (round, ms) =
                (analysis.round().up_to(at), if effort == Effort::Glance { GLANCE_MS } else { STUDY_MS });
            is_busy.set(true);
            spawn_local(async move {
                let thought =
                    thinker::think(Question { round, opponent: None, ms, asker: Asker::Review }).await;
                if let Some(thought) = thought.filter(|thought| !thought.candidates.is_empty()) {
                    self.findings.write().add(round.position(), effort, thought.candidates);
                    is_busy.set(false);
                }
            });
        });
    }

    fn open_at_turning_point(self) {
        effect(move || {
            let Some(arrived) = self.arrived.get() else { return };
            let (is_untouched, review) = (arrived == self.analysis.get(), self.review.get());
            if is_untouched && !review.is_complete() {
                return;
            }
            self.arrived.set(None);
            match review.turning() {
                _ if !is_untouched => {}
                Some(turning) => self.controller.run(Command::GoTo(turning.at)),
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

    fn commentary(coach: Coach<Self>) -> String {
        match coach.arrived.get() {
            Some(_) => t!(reviewing),
            None => searched::commentary(coach.analysis.get(), &coach.review.read()),
        }
    }
}
