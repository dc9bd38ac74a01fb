//! What the coach finds in an analysis of the classic game.

use engine::{
    Prospect, Verdict,
    classic::{
        Mistake,
        minimax::{best_moves, value_of},
    },
};
use rules::{Classic, Rules, Square, Squares};

use super::analysis::Analysis;

/// What there is to say about the move that was played from the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub played: Square,
    pub better: Squares,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Mistake(Mistake),
    SlowerWin,
    /// Only a puzzle's solver is told so.
    Best,
}

impl Analysis<Classic> {
    /// The value that the board shows on `square`.
    pub fn prospect(self, square: Square) -> Option<Prospect> {
        let position = self.shown().position();
        (!self.hides_values() && position.open_squares().contains(square))
            .then(|| Prospect::of(position, square))
    }

    /// Move `number`, if it is to be shown as a mistake.
    pub fn mistake(self, number: usize) -> Option<Mistake> {
        self.judges(number).then(|| Mistake::at(self.round(), number))?
    }

    pub fn judgement(self) -> Option<Judgement> {
        let (position, number) = (self.shown().position(), self.shown().len() + 1);
        let played = self.round().moves().nth(number - 1).filter(|_| self.judges(number))?;
        let best = best_moves(position);
        let is_solvers = self.is_of_a_puzzle() && self.computer_at(number) == Some(!position.turn());
        let (grade, better) = match self.mistake(number) {
            Some(mistake) => (Grade::Mistake(mistake), mistake.better),
            None if best.contains(played) => (is_solvers.then_some(Grade::Best)?, Squares::NONE),
            None if value_of(position, played).verdict() == Verdict::Win => (Grade::SlowerWin, best),
            None => return None,
        };
        Some(Judgement { played, better, grade })
    }
}
