//! All that one game's finished rounds add to: its score, its results by rival, its ledger, its rating, and the history.

use rules::{Mark, Round};

use super::{
    matches::Match,
    offer::Offer,
    ratings::Ratings,
    results::{Results, verdict},
    score::{RoundResult, Score, Standing},
};
use crate::state::{
    conventions::Conventions,
    history::rounds::{History, ONLINE_RIVAL, Past},
    moment::Moment,
    saved::{
        counts::Counts,
        ledger::Ledger,
        shelf::{Kept, Shelf},
    },
};

#[derive(Clone, Copy)]
pub struct Scorebook<S: Shelf> {
    pub score: S::Kept<Score>,
    pub results: S::Kept<Results>,
    pub ratings: S::Kept<Ratings>,
    /// These two are never followed: a table only adds to them.
    pub ledger: S::Kept<Ledger>,
    pub history: S::Kept<History>,
}

impl<S: Shelf> Scorebook<S> {
    pub fn new(game: impl Conventions, shelf: S) -> Self {
        let key = game.key_part();
        Self {
            score: shelf.shared(key),
            results: shelf.shared(key),
            ratings: shelf.shared(key),
            ledger: shelf.shared(key),
            history: shelf.shared(None),
        }
    }

    pub fn follow<G: Conventions>(self) {
        self.score.follow(Score::default);
        self.results.follow(Results::default);
        if G::SHOWS_RATING {
            self.ratings.follow(Ratings::default);
        }
    }

    /// `contest` is any match that the round was part of, as that stands after it. Gives any offer that is now due.
    pub fn count<G: Conventions>(
        self,
        result: RoundResult,
        round: Round<G>,
        contest: Option<Match>,
        now: Moment,
    ) -> Option<Offer> {
        let RoundResult { outcome, players, standing, id } = result;
        if standing == Standing::Retry {
            return None;
        }
        self.score.update(move |score| score.count(result));
        self.results.update(move |results| results.count_round(result));
        let start = self.results.get().afresh.map(|(id, _)| id);
        self.ledger.update(move |ledger| ledger.enter(result, start, now.luck));
        let (game, computer) = (round.position(), players.computer());
        if computer.is_some() && result.is_on_record() {
            let verdict = verdict(outcome, computer);
            self.ratings
                .update(move |ratings| ratings.count(game, players.opponent, verdict, now.seconds, id));
        }
        let mut past = Past::new(round, players.versus(), computer.map(|computer| !computer), now.seconds);
        (past.counts, past.id) = (result.is_on_record(), id);
        let is_in_a_match = contest.is_some();
        if let Some(contest) = contest {
            past.match_score = contest.winner().map(|_| Mark::BOTH.map(|mark| contest.wins(mark)));
            (past.contest, past.x_name, past.o_name) = (contest.id, contest.x_name, contest.o_name);
        }
        self.history.update(move |history| history.add(&past));
        let offer = Offer::after(round, players, &self.results.get()).filter(|_| !is_in_a_match);
        if let Some(Offer::Harder(_)) = offer {
            self.results.update(move |results| results.against_mut(players.versus()).offered_harder = true);
        }
        offer
    }

    pub fn reset(self) {
        self.score.reset();
        self.results.reset();
        self.ledger.reset();
        self.ratings.reset();
    }
}

/// Counts a round that was played in a room, unless a backup from another device has brought it already.
pub fn count_online<S: Shelf>(shelf: S, history: S::Kept<History>, past: Past) {
    if let (Some((round, outcome)), Some(you)) = (past.replayed(), past.you) {
        let (key, verdict, id) = (round.position().key_part(), verdict(outcome, Some(!you)), past.id);
        let (ledger, listed) = (shelf.shared::<Ledger>(key), past.clone());
        if !ledger.load().lists(&past) {
            shelf
                .shared::<Results>(key)
                .update(move |results| results.count(ONLINE_RIVAL, verdict, true, id));
            ledger.update(move |ledger| ledger.list(&listed, Counts::of_online_round(verdict)));
        }
    }
    history.update(move |history| history.add(&past));
}
