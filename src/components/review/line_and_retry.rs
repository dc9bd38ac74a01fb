//! The two ways to learn from a review: watch the computer's line, and retry one's mistakes.

use std::iter::successors;

use rules::Move;

use super::{coach::Reviewed, session::Analyzing};
use crate::{
    browser::{address, focus},
    components::{effect::effect, frame::controller::Report},
    prelude::*,
    state::review::retry::{Retry, Stage},
    text::{messages::t, review::analysis as words},
};

impl<G: Reviewed> Analyzing<G> {
    /// Plays one more move of the line: first the poor move that is being judged, if there is one, and then the best ones.
    pub(super) fn show_me(self) {
        let (analysis, announcer) = (self.analysis.get(), self.controller.announcer);
        let poor = analysis.next_judgement(&self.coach.review.read()).map(|judgement| judgement.played);
        let place = poor
            .or_else(|| analysis.choices(&self.coach.review.read()).first().copied())
            .map(|next| next.place);
        match place.and_then(|place| analysis.shown().play(place).ok()) {
            Some(line) => {
                let from = self.line_from.get().unwrap_or(analysis);
                self.step(from.showing(line));
                self.line_from.set(Some(from));
            }
            None if analysis.shown().position().outcome().is_some() => {
                announcer.notify(&t!(analysis_line_ended))
            }
            None if analysis.hides_values() => announcer.notify(&t!(analysis_values_hidden)),
            None => announcer.notify(&t!(refused_wait)),
        }
    }

    pub(super) fn retry_mistakes(self) {
        let (analysis, announcer) = (self.analysis.get(), self.controller.announcer);
        let mut played = self.way_back().map_or(analysis, |back| back.as_played().unwrap_or(back));
        if played.hides_values() {
            played = played.with_values_toggled();
        }
        self.show(played, String::new());
        let review = self.coach.review.get();
        match Retry::of(played, &review) {
            _ if !review.is_complete() => announcer.notify(&t!(reviewing_first)),
            None => announcer.notify(&t!(retry_none)),
            retry => {
                self.pose(retry);
                self.controller.cursor.move_to(self.controller.cursor.index());
                focus::reveal_status();
            }
        }
    }

    pub(super) fn retry_stage(self) -> Option<Stage> {
        Some(self.coach.retry.read().as_ref()?.stage(&self.coach.findings.read()))
    }

    pub(super) fn retry_report(self) -> Option<Report> {
        let retry = self.coach.retry.get()?;
        let [headline, onward, note] =
            words::retry(&retry, self.retry_stage()?, self.controller.way_of_playing());
        Some(Report {
            headline,
            onward,
            note,
            piece: Some(self.analysis.get().shown().position().piece_of(retry.mark())),
            look: "analysis",
            ..Report::default()
        })
    }

    /// A legal `place` is tried while solving. Afterwards any tap goes on.
    pub(super) fn choose_in_retry(self, mut retry: Retry<G>, place: Move<G>) {
        match self.retry_stage() {
            Some(Stage::Right) => return self.skip_mistake(retry),
            Some(Stage::Solving) => retry.tried = Some(place),
            Some(Stage::Wrong | Stage::Better) => retry.tried = None,
            _ => return,
        }
        self.pose(Some(retry));
    }

    pub(super) fn skip_mistake(self, retry: Retry<G>) {
        let from = retry.from;
        match retry.next() {
            None => self.show(from, t!(analysis_as_played)),
            next => self.pose(next),
        }
    }

    /// After a reload. Until the review is ready, the board stays empty, so as to give no answer away.
    pub(super) fn resume_retry(self, number: usize) {
        let from = self.analysis.get_untracked();
        let (waiting, mut is_due) = (from.at(0).in_a_line(), true);
        self.analysis.set(waiting);
        self.controller.announcer.set_notice(Some(t!(reviewing)));
        effect(move || {
            is_due &= self.analysis.get() == waiting;
            let Some(review) = is_due.then(|| self.coach.review.get()).filter(|review| review.is_complete())
            else {
                return;
            };
            is_due = false;
            untrack(|| {
                match successors(Retry::of(from, &review), |retry| retry.clone().next()).nth(number - 1) {
                    None => self.step(from),
                    retry => self.pose(retry),
                }
            });
        });
    }

    /// The address stays the review's, with the mistake's number.
    fn pose(self, retry: Option<Retry<G>>) {
        if let Some(retry) = &retry {
            let review = self.variations.read_untracked().query_with(retry.from);
            address::replace_query(&format!("{review}&retry={}", retry.progress().0));
        }
        if let Some(posed) = retry.as_ref().map(Retry::on_the_board) {
            self.analysis.set(posed);
            self.controller.announcer.set_notice(None);
            self.controller.announcer.say(words::arrival(posed));
        }
        self.coach.retry.set(retry);
    }
}
