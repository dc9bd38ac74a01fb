//! "Think deeper": a search of one position, and the steps through its lines.

use engine::{Candidate, Insight, Line};
use rules::{Move, Round};

use super::{analysis::Analysis, findings::View, round_review::RoundReview};
use crate::state::conventions::Conventions;

#[derive(Clone, Debug, PartialEq)]
pub struct Deeper<G: Conventions> {
    /// With the searched position on the board.
    pub from: Analysis<G>,
    pub insight: Insight<Move<G>>,
    pub stage: Stage,
    /// The line that was last put on the board.
    stepped: Option<Round<G>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Thinking,
    Stopped,
    /// There was nothing more to find.
    Finished,
    Failed,
}

impl<G: Conventions> Deeper<G> {
    /// `None` where there is nothing to search, or answers are hidden.
    pub fn of(from: Analysis<G>) -> Option<Self> {
        let insight = Insight { depth: 0, lines: Vec::new() };
        (from.can_play_on() && !from.hides_values()).then_some(Self {
            from,
            insight,
            stage: Stage::Thinking,
            stepped: None,
        })
    }

    pub fn ended(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    /// Whether the board still shows the searched position, or a step of one of its lines.
    pub fn is_about(&self, analysis: Analysis<G>) -> bool {
        let (searched, shown) = (self.from.shown(), analysis.shown());
        let is_in_a_line = self.stepped.is_some_and(|line| line.begins_with(shown));
        !analysis.hides_values() && (shown == searched || is_in_a_line && shown.len() > searched.len())
    }

    /// What the board is to mark: the `review` of `analysis`, with these lines' first moves as the best of the searched position.
    pub fn over(&self, mut review: RoundReview<Move<G>>, analysis: Analysis<G>) -> RoundReview<Move<G>> {
        let first = |line: &Line<Move<G>>| Some(Candidate { place: *line.moves.first()?, worth: line.worth });
        let (candidates, shown): (Vec<_>, _) =
            (self.insight.lines.iter().filter_map(first).collect(), analysis.shown());
        if let Some(best) = candidates.first().filter(|_| shown == self.from.shown()) {
            review.views[shown.len()] =
                Some(View { turn: shown.position().turn(), worth: best.worth, candidates });
        }
        review
    }

    /// How many moves of `line` are on the board.
    pub fn steps_into(&self, line: &Line<Move<G>>, analysis: Analysis<G>) -> usize {
        let since = analysis.shown().moves().skip(self.from.shown().len());
        since.zip(&line.moves).take_while(|&(shown, &own)| shown == own).count()
    }

    /// Puts one more move of the line of that `rank` on the board, with the rest to step to. `None` at its end.
    pub fn step(&mut self, rank: usize, analysis: Analysis<G>) -> Option<Analysis<G>> {
        let line = self.insight.lines.get(rank)?;
        let steps = Some(self.steps_into(line, analysis) + 1).filter(|&steps| steps <= line.moves.len())?;
        let whole =
            line.moves.iter().try_fold(self.from.shown(), |so_far, &place| so_far.play(place).ok())?;
        self.stepped = Some(whole);
        Some(self.from.showing(whole).at(self.from.shown().len() + steps).in_a_line())
    }
}
