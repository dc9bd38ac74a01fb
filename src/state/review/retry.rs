//! A reviewed round's mistakes, set one after another as puzzles.

use engine::Verdict;
use rules::{Grid, Mark, Move, Piece};

use super::{
    analysis::Analysis,
    findings::{Candidates, Findings, Valued},
    judgement::{Grade, Judgement},
    round_review::{RoundReview, SLIGHTEST},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Retry<G: Valued> {
    /// The review, as it was left.
    pub from: Analysis<G>,
    /// For each: the moves before it, and what was made of it.
    mistakes: Vec<(usize, Judgement<Move<G>>)>,
    /// For each: the moves that the review offered in its place.
    choices: Vec<Candidates<G>>,
    index: usize,
    pub tried: Option<Move<G>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    Checking,
    Right,
    /// Than the mistake, but not good enough.
    Better,
    Wrong,
}

impl<G: Valued> Retry<G> {
    /// `None` unless a person made one.
    pub fn of(from: Analysis<G>, review: &RoundReview<Move<G>>) -> Option<Self> {
        let mistake = |at: usize| {
            let judgement = from.judgement(review, at + 1).filter(|judgement| {
                judgement.grade >= Grade::Mistake || judgement.has_missed_a_win_in_one()
            })?;
            let (position, mark) = (from.round().up_to(at).position(), review.view(at)?.turn);
            // Any number of stones would leave Swap2 even, so that makes no puzzle.
            let is_an_offer = position.piece_of(mark) == Piece::Either
                && !position.board().is_choice(judgement.played.place);
            (from.computer_at(at + 1) != Some(mark) && !is_an_offer).then_some((at, judgement))
        };
        let mistakes: Vec<_> = (0..from.round().len()).filter_map(mistake).collect();
        let choices = mistakes.iter().map(|&(at, _)| from.at(at).choices(review)).collect();
        (!mistakes.is_empty()).then_some(Self { from, mistakes, choices, index: 0, tried: None })
    }

    /// Which one this is, from 1, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.mistakes.len())
    }

    pub fn mistake(&self) -> Move<G> {
        self.mistakes[self.index].1.played.place
    }

    /// Who made it.
    pub fn mark(&self) -> Mark {
        self.from.round().up_to(self.mistakes[self.index].0).position().turn()
    }

    /// With the answers hidden.
    pub fn on_the_board(&self) -> Analysis<G> {
        let posed = self.from.at(self.mistakes[self.index].0).with_values_toggled();
        self.tried.and_then(|place| posed.play(place).ok()).unwrap_or(posed)
    }

    /// Any move is right that the review would not call poor. Where a win was only put off, it must be as quick as the best.
    pub fn stage(&self, findings: &Findings<G>) -> Stage {
        let (Some(tried), (_, judgement)) = (self.tried, &self.mistakes[self.index]) else {
            return Stage::Solving;
        };
        let best = judgement.better.first().unwrap_or(&judgement.played).worth;
        let needed = best.value() - SLIGHTEST;
        let (position, is_a_choice) = (
            self.on_the_board().shown().position(),
            self.choices[self.index].iter().any(|choice| choice.place == tried),
        );
        match findings.view_of(position).map(|view| view.worth_of_reaching(self.mark())) {
            _ if tried == self.mistake() => Stage::Wrong,
            None => Stage::Checking,
            Some(worth) if worth.verdict() == Some(Verdict::Loss) => Stage::Wrong,
            Some(worth) if worth.value() > needed && (judgement.grade >= Grade::Mistake || worth == best) => {
                Stage::Right
            }
            Some(worth) if is_a_choice || worth.value() >= judgement.played.worth.value() + SLIGHTEST => {
                Stage::Better
            }
            Some(_) => Stage::Wrong,
        }
    }

    /// `None` after the last.
    pub fn next(self) -> Option<Self> {
        (self.index + 1 < self.mistakes.len()).then_some(Self { index: self.index + 1, tried: None, ..self })
    }
}
