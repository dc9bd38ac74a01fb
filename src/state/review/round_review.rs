//! The review of a round: how each position stood, the move that turned it, and what is still to be found out.

use std::iter::successors;

use engine::Candidate;
use rules::{Grid, Mark, Outcome, Round};

use super::findings::{Effort, Findings, Valued, View};

/// Values nearer to 0 than this are an even game.
pub const EVEN: f32 = 0.2;
/// The least loss of value that turns a round which was then lost, and one which was not.
const DECISIVE_DROP: f32 = 0.05;
const TELLING_DROP: f32 = 0.4;

/// The move that turned a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning<M> {
    /// The moves before it.
    pub at: usize,
    pub played: Candidate<M>,
    pub better: Candidate<M>,
}

impl<M> Turning<M> {
    fn drop(&self) -> f32 {
        self.better.worth.value() - self.played.worth.value()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundReview<M> {
    /// One before each move and one after the last, as far as they are known.
    pub views: Vec<Option<View<M>>>,
    /// Until it is settled, only a suspect.
    suspect: Option<Turning<M>>,
}

impl<M: Copy + PartialEq> RoundReview<M> {
    /// `computer` is its mark, if it played.
    pub fn of<G>(round: Round<G>, computer: Option<Mark>, findings: &Findings<G>) -> Self
    where
        G: Valued,
        G::Board: Grid<Place = M>,
    {
        let (moves, mut rest): (Vec<_>, _) = (round.moves().collect(), round.moves());
        let positions =
            successors(Some(round.up_to(0).position()), |position| Some(position.after(rest.next()?)));
        let mut views: Vec<_> = positions.map(|position| findings.view_of(position)).collect();
        for (at, &place) in moves.iter().enumerate().rev() {
            if let [Some(view), Some(next), ..] = &mut views[at..] {
                view.learn(Candidate { place, worth: next.worth.a_move_earlier() });
            }
        }
        let known: Option<Vec<_>> = views.iter().map(Option::as_ref).collect();
        let suspect = known.and_then(|views| turning(&views, &moves, round.outcome(), computer));
        Self { views, suspect }
    }

    pub fn view(&self, at: usize) -> Option<&View<M>> {
        self.views.get(at)?.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.owed().is_none()
    }

    pub fn turning(&self) -> Option<Turning<M>> {
        self.suspect.filter(|_| self.is_complete())
    }

    /// The position to ask about next, by its number of moves. The one that is `shown` comes first and last.
    pub fn next_question(&self, shown: usize) -> Option<(usize, Effort)> {
        match self.views.get(shown)? {
            None => Some((shown, Effort::Glance)),
            Some(view) => self.owed().or((!view.is_settled()).then_some((shown, Effort::Study))),
        }
    }

    /// From the end backwards, as what is proven late in a round tells on what came before.
    fn owed(&self) -> Option<(usize, Effort)> {
        if let Some(unseen) = self.views.iter().rposition(Option::is_none) {
            return Some((unseen, Effort::Glance));
        }
        let at = self.suspect?.at;
        [at + 1, at]
            .into_iter()
            .find(|&at| !self.view(at).is_some_and(View::is_settled))
            .map(|at| (at, Effort::Study))
    }
}

/// The loser's worst move since the game was last even or better; without a loser, a person's worst.
fn turning<M: Copy + PartialEq>(
    views: &[&View<M>],
    moves: &[M],
    outcome: Option<Outcome>,
    computer: Option<Mark>,
) -> Option<Turning<M>> {
    let (excused, since, least) = match outcome {
        Some(Outcome::Win(winner)) => {
            let is_alive = |view: &&View<M>| view.turn != winner && view.worth.value() > -EVEN;
            (Some(winner), views.iter().rposition(is_alive).unwrap_or(0), DECISIVE_DROP)
        }
        _ => (computer, 0, TELLING_DROP),
    };
    let slip = |at: usize| {
        let played = Candidate { place: moves[at], worth: views[at + 1].worth.a_move_earlier() };
        let better = *views[at].candidates.first().filter(|best| best.place != played.place)?;
        Some(Turning { at, played, better })
            .filter(|slip| Some(views[at].turn) != excused && slip.drop() >= least)
    };
    let worst = |since| (since..moves.len()).filter_map(slip).max_by(|a, b| a.drop().total_cmp(&b.drop()));
    worst(since).or_else(|| worst(0))
}
