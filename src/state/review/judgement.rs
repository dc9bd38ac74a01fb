//! What a review makes of one move, and of each place on the board.

use engine::{Candidate, FEW, Prospect, Verdict, Worth};
use rules::{Grid, Move};

use super::{
    analysis::Analysis,
    findings::{Candidates, Valued},
    round_review::RoundReview,
};

/// The value given up: 15 and 25 points of chance.
const MISTAKE: f32 = 0.3;
const BLUNDER: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<M> {
    pub grade: Grade,
    pub played: Candidate<M>,
    /// Equally good ones. None if the move played was a best one.
    pub better: Vec<Candidate<M>>,
}

impl<M> Judgement<M> {
    pub fn has_missed_a_win_in_one(&self) -> bool {
        self.better
            .first()
            .is_some_and(|better| better.worth == Worth::Proven(Prospect { verdict: Verdict::Win, moves: 1 }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Only a puzzle's solver is told so.
    Best,
    SlowerWin,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// By the value that a move gave up. In a solved game that is 1 or 2, so only the whole of it is a blunder.
    fn of_drop(drop: f32, is_solved: bool) -> Self {
        match drop {
            ..MISTAKE => Self::Inaccuracy,
            _ if drop < if is_solved { 2.0 } else { BLUNDER } => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// For its message, and its class.
    pub fn id(self) -> &'static str {
        ["best", "slower-win", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// What is shown on one empty place.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Value {
    /// Only on a small board, which has room for it.
    pub prospect: Option<Prospect>,
    pub tag: Option<Tag>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    Played,
    Better,
    Favored,
    Candidate,
}

impl Tag {
    /// For its message, and its class.
    pub fn id(self) -> &'static str {
        ["played", "better", "favored", "candidate"][self as usize]
    }
}

impl<G: Valued> Analysis<G> {
    /// What there is to say of move `number`. Where every move's worth is at hand, all that are best are named.
    pub fn judgement(self, review: &RoundReview<Move<G>>, number: usize) -> Option<Judgement<Move<G>>> {
        let place = self.round().moves().nth(number.checked_sub(1)?).filter(|_| self.judges(number))?;
        let (view, is_solved) = (review.view(number - 1)?, !self.round().position().is_long());
        let best = || view.candidates.iter().copied().filter(|best| best.worth == view.worth).collect();
        if let Some(slip) =
            review.slips.get(number - 1)?.filter(|slip| slip.drop() > 0.0 || !G::IS_REVIEWED_AT_ONCE)
        {
            let better = if G::IS_REVIEWED_AT_ONCE { best() } else { vec![slip.better] };
            return Some(Judgement {
                grade: Grade::of_drop(slip.drop(), is_solved),
                played: slip.played,
                better,
            });
        }
        let played =
            *view.candidates.iter().find(|candidate| candidate.place == place && G::IS_REVIEWED_AT_ONCE)?;
        if played.worth == view.worth {
            let is_solvers = self.is_of_a_puzzle() && self.computer_at(number) == Some(!view.turn);
            return is_solvers.then_some(Judgement { grade: Grade::Best, played, better: Vec::new() });
        }
        (played.worth.verdict() == Some(Verdict::Win)).then(|| Judgement {
            grade: Grade::SlowerWin,
            played,
            better: best(),
        })
    }

    /// The judgement of the move that was played from the position on the board.
    pub fn next_judgement(self, review: &RoundReview<Move<G>>) -> Option<Judgement<Move<G>>> {
        self.judgement(review, self.shown().len() + 1)
    }

    /// Whether the list of moves flags move `number`.
    pub fn flags(self, review: &RoundReview<Move<G>>, number: usize) -> bool {
        self.judgement(review, number).is_some_and(|judgement| judgement.grade >= Grade::Inaccuracy)
    }

    /// Where what is said is about move `number`: before it if it is flagged, and otherwise after it.
    pub fn about_move(self, review: &RoundReview<Move<G>>, number: usize) -> Self {
        match self.at(number) {
            after if after.flags(review, number) => self.at(number - 1),
            after if after.flags(review, number + 1) => after.in_a_line(),
            after => after,
        }
    }

    /// The number of the move that the page is speaking of.
    pub fn current_move(self, review: &RoundReview<Move<G>>) -> usize {
        self.shown().len() + usize::from(self.flags(review, self.shown().len() + 1))
    }

    /// The moves that have been weighed in the position on the board, unless values are hidden.
    fn candidates(self, review: &RoundReview<Move<G>>) -> Candidates<G> {
        let view = review.view(self.shown().len()).filter(|_| !self.hides_values());
        view.map(|view| view.candidates.clone()).unwrap_or_default()
    }

    /// The few of those that the computer might play: no mistake, and no loss but the slowest.
    pub fn choices(self, review: &RoundReview<Move<G>>) -> Candidates<G> {
        let mut choices = self.candidates(review);
        let best = choices.first().map(|best| best.worth);
        choices.retain(|choice| {
            let is_near = best.is_some_and(|best| best.value() - choice.worth.value() < MISTAKE);
            Some(choice.worth) == best || is_near && choice.worth.verdict() != Some(Verdict::Loss)
        });
        choices.truncate(FEW);
        choices
    }

    /// The moves to list with their figures: those, or both colors where one is to be taken.
    pub fn listed(self, review: &RoundReview<Move<G>>) -> Candidates<G> {
        let (board, all) = (self.shown().position().board(), self.candidates(review));
        if all.iter().all(|candidate| board.is_choice(candidate.place)) { all } else { self.choices(review) }
    }

    /// One for each place of the position on the board.
    pub fn values(self, review: &RoundReview<Move<G>>) -> Vec<Value> {
        let (position, judgement) = (self.shown().position(), self.next_judgement(review));
        let board = position.board();
        let mut values = vec![Value::default(); board.moves().count()];
        for Candidate { place, worth } in self.candidates(review).into_iter().filter(|_| !position.is_long())
        {
            values[board.index_of(place)].prospect =
                if let Worth::Proven(prospect) = worth { Some(prospect) } else { None };
        }
        for (rank, choice) in self.choices(review).into_iter().enumerate().filter(|_| position.is_long()) {
            values[board.index_of(choice.place)].tag =
                Some(if rank == 0 { Tag::Favored } else { Tag::Candidate });
        }
        if let Some(Judgement { played, better, .. }) = judgement {
            values[board.index_of(played.place)].tag = Some(Tag::Played);
            better.iter().for_each(|better| values[board.index_of(better.place)].tag = Some(Tag::Better));
        }
        values
    }
}
