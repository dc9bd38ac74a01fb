//! Asks the worker about each position of a round, and then goes to the move that turned it.

use engine::{Candidate, Worth};
use leptos::{prelude::*, task::spawn_local};
use rules::{Grid, Place, Rules, Variant};

use super::{Coach, Value, coach::Tag};
use crate::{
    browser::thinker::{self, Asker, Question},
    components::{effect::effect, frame::controller::Controller},
    state::{
        commands::Command,
        conventions::Conventions,
        links::query::Query,
        review::{
            analysis::Analysis,
            turning_point::{Effort, Findings, RoundReview},
        },
    },
    text::{messages::t, review::turning_point as words},
};

const GLANCE_MS: f64 = 120.0;
const STUDY_MS: f64 = 600.0;
/// How many of the best moves are shown.
pub const FEW: usize = 3;

#[derive(Clone, Copy)]
pub struct WorkerCoach {
    pub controller: Controller,
    pub analysis: RwSignal<Analysis<Variant>>,
    pub review: Memo<RoundReview>,
    findings: RwSignal<Findings>,
    /// A finished round as it arrived. While it stays so, the page is waiting to show its turning point.
    arrived: RwSignal<Option<Analysis<Variant>>>,
}

impl WorkerCoach {
    pub fn new(controller: Controller, analysis: RwSignal<Analysis<Variant>>) -> Self {
        let findings = RwSignal::<Findings>::default();
        let review = Memo::new(move |_| {
            let (round, analysis) = (analysis.get().round(), analysis.get());
            RoundReview::of(round, analysis.computer_at(round.len()), &findings.read())
        });
        Self { controller, analysis, review, findings, arrived: RwSignal::new(None) }
    }

    /// The engine's best few in the position on the board.
    pub fn best_moves(self) -> Vec<Candidate<Place>> {
        let (analysis, review) = (self.analysis.get(), self.review.read());
        let view = review.view(analysis.shown().len()).filter(|_| !analysis.hides_values());
        view.iter().flat_map(|view| view.candidates.iter().copied().take(FEW)).collect()
    }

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

impl Coach for WorkerCoach {
    type Game = Variant;

    fn take_over(self, query: &str) {
        let analysis = self.analysis.get_untracked();
        let is_review =
            analysis.round().outcome().is_some() && !analysis.hides_values() && !Query(query).has("at");
        self.arrived.set(is_review.then_some(analysis));
        thinker::start(analysis.round().position().id());
        self.keep_asking();
        self.open_at_turning_point();
    }

    fn values(self, analysis: Analysis<Variant>) -> Vec<Value> {
        let (position, shown, review) =
            (analysis.shown().position(), analysis.shown().len(), self.review.read());
        let mut values = vec![Value::default(); position.columns().pow(2)];
        let Some(view) = review.view(shown).filter(|_| !analysis.hides_values()) else { return values };
        let turning = review.turning().filter(|turning| turning.at == shown);
        for (rank, &Candidate { place, worth }) in view.candidates.iter().enumerate() {
            let value = &mut values[position.index_of(place)];
            match worth {
                Worth::Proven(prospect) if !position.is_long() => value.prospect = Some(prospect),
                _ if turning.is_none() && rank < FEW => {
                    value.tag = Some(if rank == 0 { Tag::Favored } else { Tag::Candidate })
                }
                _ => {}
            }
        }
        for (candidate, tag) in
            turning.iter().flat_map(|turning| [(turning.played, Tag::Played), (turning.better, Tag::Better)])
        {
            values[position.index_of(candidate.place)].tag = Some(tag);
        }
        values
    }

    fn commentary(self, analysis: Analysis<Variant>) -> String {
        match self.arrived.get() {
            Some(_) => t!(reviewing),
            None => words::commentary(analysis, &self.review.read()),
        }
    }

    fn flag(self, analysis: &Analysis<Variant>, number: usize) -> Option<String> {
        self.review
            .read()
            .turning()
            .filter(|turning| turning.at + 1 == number && analysis.judges(number))
            .map(|_| t!(moves_turning_point))
    }
}
