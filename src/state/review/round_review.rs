//! The review of a round: how each position stood, each poor move, the one that turned it, and what is still to be found out.
//!
//! It works from the end backwards, as what is found late in a round tells on what came before. It looks only at the
//! findings that it has asked for itself, so it is a function of the round alone.

use std::iter::successors;

use engine::{Candidate, Prospect, Verdict, Worth};
use rules::{Grid, Mark, Outcome, Round};

use super::findings::{Findings, Valued, View};

/// Values nearer to 0 than this are an even game.
pub const EVEN: f32 = 0.2;
/// The least loss of value that makes a move poor. A value runs over 2, so this is 7 points of chance.
pub const SLIGHTEST: f32 = 0.14;
/// The least that turns a round which was not then lost.
const TELLING: f32 = 0.4;

/// A poor move, and one that stays better when it is searched as deeply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip<M> {
    pub played: Candidate<M>,
    pub better: Candidate<M>,
}

impl<M> Slip<M> {
    /// 0 for a win or a block that was missed in a round that was decided already.
    pub fn drop(&self) -> f32 {
        self.better.worth.value() - self.played.worth.value()
    }
}

/// A position to ask the worker about: that after so many moves of the round, and then perhaps another.
pub type Question<M> = (usize, Option<M>);

#[derive(Clone, Debug, PartialEq)]
pub struct RoundReview<M> {
    /// One before each move and one after the last, as far as they are known.
    pub views: Vec<Option<View<M>>>,
    /// One for each move.
    pub slips: Vec<Option<Slip<M>>>,
    /// The moves before the one that turned the round, as soon as that is certain.
    pub turning: Option<usize>,
    owed: Option<Question<M>>,
}

impl<M: Copy + PartialEq> RoundReview<M> {
    /// `computer` is its mark, if it played.
    pub fn of<G>(
        round: Round<G>,
        outcome: Option<Outcome>,
        computer: Option<Mark>,
        findings: &Findings<G>,
    ) -> Self
    where
        G: Valued,
        G::Board: Grid<Place = M>,
    {
        let (moves, mut rest): (Vec<_>, _) = (round.moves().collect(), round.moves());
        let positions: Vec<_> =
            successors(Some(round.up_to(0).position()), |position| Some(position.after(rest.next()?)))
                .collect();
        let views = positions.iter().map(|&position| findings.view_of(position)).collect();
        let mut review = Self { views, slips: vec![None; moves.len()], turning: None, owed: None };
        for (at, &place) in moves.iter().enumerate().rev() {
            let mover = positions[at].turn();
            let closer = |other| Some(findings.view_of(positions[at].after(other))?.worth_of_reaching(mover));
            if let Err(question) = review.judge(at, (mover, place), &closer) {
                review.owed = Some(question);
                break;
            }
        }
        review.turning = review.find_turning(outcome, computer);
        review
    }

    pub fn view(&self, at: usize) -> Option<&View<M>> {
        self.views.get(at)?.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.owed.is_none()
    }

    /// The position that is `shown` comes first.
    pub fn next_question(&self, shown: usize) -> Option<Question<M>> {
        self.view(shown).map_or(Some((shown, None)), |_| self.owed)
    }

    /// The last move before `at` by which its mover gave anything away.
    pub fn earlier_slip(&self, at: usize) -> Option<usize> {
        let mover = |at: usize| self.view(at).map(|view| view.turn);
        (0..at).rev().find(|&earlier| {
            mover(earlier) == mover(at) && self.slips[earlier].is_some_and(|slip| slip.drop() > 0.0)
        })
    }

    /// `closer` gives another move's worth from a search of the position after it, like the one that the played move has had.
    fn judge(
        &mut self,
        at: usize,
        (mover, place): (Mark, M),
        closer: &dyn Fn(M) -> Option<Worth>,
    ) -> Result<(), Question<M>> {
        let played =
            Candidate { place, worth: self.view(at + 1).ok_or((at + 1, None))?.worth_of_reaching(mover) };
        let view = self.views[at].as_mut().ok_or((at, None))?;
        let played = view
            .candidates
            .iter()
            .copied()
            .find(|own| own.place == place && own.worth.verdict().is_some())
            .unwrap_or(played);
        let is_better = |worth: Worth| {
            worth.value() - played.worth.value() >= SLIGHTEST || is_missed_at_a_glance(played.worth, worth)
        };
        for other in
            view.candidates.clone().into_iter().filter(|other| other.place != place && is_better(other.worth))
        {
            let worth = if other.worth.verdict().is_some() {
                other.worth
            } else {
                closer(other.place).ok_or((at, Some(other.place)))?
            };
            view.learn(Candidate { worth, ..other });
            if is_better(worth) {
                self.slips[at] = Some(Slip { played, better: Candidate { worth, ..other } });
                break;
            }
        }
        view.learn(played);
        Ok(())
    }

    /// The loser's worst move since the game was last even or better; without a loser, a person's worst.
    fn find_turning(&self, outcome: Option<Outcome>, computer: Option<Mark>) -> Option<usize> {
        let judged = self.owed.map_or(0, |(at, _)| at + 1)..self.slips.len();
        let worst = |since: usize, excused: Option<Mark>, least: f32| {
            let slips = (since..judged.end).filter(|&at| self.view(at).map(|view| view.turn) != excused);
            let drops =
                slips.filter_map(|at| Some((at, self.slips[at]?.drop()))).filter(|&(_, drop)| drop >= least);
            drops.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(at, _)| at)
        };
        let Some(Outcome::Win(winner)) = outcome else {
            return worst(0, computer, TELLING).filter(|_| self.is_complete());
        };
        let is_alive =
            |&at: &usize| self.view(at).is_some_and(|view| view.turn != winner && view.worth.value() > -EVEN);
        let since_even =
            judged.clone().rev().find(is_alive).and_then(|since| worst(since, Some(winner), SLIGHTEST));
        since_even.or_else(|| worst(0, Some(winner), 0.0).filter(|_| self.is_complete()))
    }
}

/// A win at once, or a block of one, even where the result stays the same.
fn is_missed_at_a_glance(played: Worth, other: Worth) -> bool {
    let (Worth::Proven(played), Worth::Proven(Prospect { verdict, moves })) = (played, other) else {
        return false;
    };
    match verdict {
        _ if verdict != played.verdict => false,
        Verdict::Win => moves == 1 && played.moves > 1,
        Verdict::Loss => played.moves <= 1 && moves > played.moves,
        Verdict::Draw => false,
    }
}
