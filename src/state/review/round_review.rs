//! The review of a round that only the worker can judge: what it has found, and what to ask it next.

use std::iter::successors;

use engine::{Candidate, Prospect, Verdict, Worth};
use rules::{Mark, Outcome, Place, Round, Rules, Variant};

/// Several of the longest rounds' worth.
const MOST_FINDINGS: usize = 1000;
/// Values nearer to 0 than this are an even game.
pub const EVEN: f32 = 0.2;
/// The least loss of value that turns a round which was then lost, and one which was not.
const DECISIVE_DROP: f32 = 0.05;
const TELLING_DROP: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Glance,
    Study,
}

/// What the engine has said of positions, the latest last.
#[derive(Clone, Default)]
pub struct Findings(Vec<(Variant, Effort, Vec<Candidate<Place>>)>);

impl Findings {
    pub fn add(&mut self, position: Variant, effort: Effort, candidates: Vec<Candidate<Place>>) {
        if self.0.len() == MOST_FINDINGS {
            self.0.remove(0);
        }
        self.0.push((position, effort, candidates));
    }

    fn view_of(&self, position: Variant) -> Option<View> {
        let verdict = match position.outcome() {
            Some(Outcome::Draw) => Verdict::Draw,
            Some(Outcome::Win(winner)) if winner == position.turn() => Verdict::Win,
            Some(Outcome::Win(_)) => Verdict::Loss,
            None => {
                let (_, effort, candidates) = self.0.iter().rfind(|(found, ..)| *found == position)?;
                let worth = candidates.first()?.worth;
                return Some(View {
                    turn: position.turn(),
                    worth,
                    candidates: candidates.clone(),
                    effort: *effort,
                });
            }
        };
        let worth = Worth::Proven(Prospect { verdict, moves: 0 });
        Some(View { turn: position.turn(), worth, candidates: Vec::new(), effort: Effort::Study })
    }
}

/// How one position stands.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub turn: Mark,
    /// To the side to move.
    pub worth: Worth,
    /// The best first.
    pub candidates: Vec<Candidate<Place>>,
    effort: Effort,
}

impl View {
    /// From -1 to 1.
    pub fn value_for(&self, mark: Mark) -> f32 {
        if mark == self.turn { self.worth.value() } else { -self.worth.value() }
    }

    /// What is proven of the next position is proven of the move that was `played` to reach it.
    fn learn(&mut self, played: Candidate<Place>) {
        let is_proven = |candidate: &Candidate<_>| matches!(candidate.worth, Worth::Proven(_));
        let known = self.candidates.iter().position(|candidate| candidate.place == played.place);
        if !is_proven(&played) || known.is_some_and(|index| is_proven(&self.candidates[index])) {
            return;
        }
        self.candidates.retain(|candidate| candidate.place != played.place);
        let rank =
            self.candidates.partition_point(|candidate| candidate.worth.value() >= played.worth.value());
        self.candidates.insert(rank, played);
        // A lone lost move doesn't show that the others lose too.
        if self.candidates.len() > 1 || played.worth.value() > 0.0 {
            self.worth = self.candidates[0].worth;
        }
    }

    fn is_settled(&self) -> bool {
        self.effort == Effort::Study || matches!(self.worth, Worth::Proven(_))
    }
}

/// The move that turned a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning {
    /// The moves before it.
    pub at: usize,
    pub played: Candidate<Place>,
    pub better: Candidate<Place>,
}

impl Turning {
    fn drop(self) -> f32 {
        self.better.worth.value() - self.played.worth.value()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundReview {
    /// One before each move and one after the last, as far as they are known.
    pub views: Vec<Option<View>>,
    /// Until it is settled, only a suspect.
    suspect: Option<Turning>,
}

impl RoundReview {
    /// `computer` is its mark, if it played.
    pub fn of(round: Round<Variant>, computer: Option<Mark>, findings: &Findings) -> Self {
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

    pub fn view(&self, at: usize) -> Option<&View> {
        self.views.get(at)?.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.owed().is_none()
    }

    pub fn turning(&self) -> Option<Turning> {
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
fn turning(
    views: &[&View],
    moves: &[Place],
    outcome: Option<Outcome>,
    computer: Option<Mark>,
) -> Option<Turning> {
    let (excused, since, least) = match outcome {
        Some(Outcome::Win(winner)) => {
            let is_alive = |view: &&View| view.turn != winner && view.worth.value() > -EVEN;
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
