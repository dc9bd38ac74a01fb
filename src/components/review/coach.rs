//! Keeps the review of an analysis up to date.

use rules::{Classic, Move};

use crate::{
    browser::storage::Stored,
    components::{board::cells::Cells, frame::controller::Controller},
    prelude::*,
    state::review::{
        analysis::Analysis,
        deeper::Deeper,
        findings::{Candidates, Findings, Valued},
        retry::Retry,
        round_review::RoundReview,
    },
    state::{history::rounds::History, saved::shelf::Kept},
    text::{review::classic, words::Words},
};

/// All that an analysis needs of a game.
pub trait Reviewed: Words + Valued {
    /// Asks for the values that are not at hand, once the page has read its address.
    fn ask_for_values(_: Coach<Self>, _query: &str) {}
    fn commentary(coach: Coach<Self>) -> String;
    fn think_deeper(_: Coach<Self>) {}
    /// Adds what is spoken of every move's chances, where they are shown.
    fn remark_on_chances(_: Coach<Self>, _: &mut Cells) {}
}

impl Reviewed for Classic {
    fn commentary(coach: Coach<Self>) -> String {
        classic::commentary(coach.analysis.get(), &coach.review.read(), coach.names().as_ref())
    }
}

#[derive(Clone, Copy)]
pub struct Coach<G: Reviewed> {
    pub controller: Controller,
    pub analysis: RwSignal<Analysis<G>>,
    pub review: Memo<RoundReview<Move<G>>>,
    /// The review, with what a deeper search has found for the position on the board.
    pub(super) studied: Memo<RoundReview<Move<G>>>,
    pub(super) deeper: RwSignal<Option<Deeper<G>>>,
    pub(super) findings: RwSignal<Findings<G>>,
    /// A finished round as it arrived. While it stays so, the page is waiting to show its turning point.
    pub(super) arrived: RwSignal<Option<Analysis<G>>>,
    pub(super) retry: RwSignal<Option<Retry<G>>>,
    /// Loaded only for the round of a match.
    pub(super) history: Stored<History>,
}

impl<G: Reviewed> Coach<G> {
    pub fn new(controller: Controller, analysis: RwSignal<Analysis<G>>) -> Self {
        let findings = RwSignal::default();
        // So that a step through the round doesn't review it again.
        let reviewed = Memo::new(move |_| {
            let analysis = analysis.get();
            (analysis.round(), analysis.outcome(), analysis.computer_at(analysis.round().len()))
        });
        let review = Memo::new(move |_| {
            let (round, outcome, computer) = reviewed.get();
            RoundReview::of(round, outcome, computer, &findings.read())
        });
        let deeper = RwSignal::new(None::<Deeper<G>>);
        let studied = Memo::new(move |_| match &*deeper.read() {
            Some(deeper) => deeper.over(review.get(), analysis.get()),
            None => review.get(),
        });
        Self {
            controller,
            analysis,
            review,
            studied,
            deeper,
            findings,
            arrived: RwSignal::new(None),
            retry: RwSignal::new(None),
            history: Stored::new(None, History::default()),
        }
    }

    /// Every move of the position on the board, if their chances are to be shown.
    pub fn chances(self) -> Candidates<G> {
        let (analysis, review) = (self.analysis.get(), self.studied.read());
        let view = review.view(analysis.shown().len()).filter(|_| analysis.shows_chances());
        view.map(|view| self.findings.read().all_in(analysis.shown().position(), view)).unwrap_or_default()
    }

    /// Those of the players, if this browser's history has the round as a match's.
    pub fn names(self) -> Option<[String; 2]> {
        let analysis = self.analysis.get();
        analysis.match_key.and_then(|key| self.history.get().names(key, analysis.reviewed()?))
    }
}
