//! All that one game's finished rounds add to: its score, its results by rival, its rating, any match, and the history.

use engine::Opponent;
use leptos::prelude::*;
use rules::{Mark, Round};

use crate::{
    browser::{clock, storage::Stored},
    components::frame::counts::Count,
    state::{
        conventions::Conventions,
        history::rounds::{History, Past},
        play::{
            matches::Match,
            players::Players,
            ratings::Ratings,
            results::{Offer, Results, verdict},
            score::{RoundResult, Score, Standing},
        },
    },
    text::{lists::in_a_row, messages::t, play::matches},
};

#[derive(Clone, Copy)]
pub struct Records {
    pub score: Stored<Score>,
    pub results: Stored<Results>,
    pub contest: Stored<Match>,
    pub ratings: Stored<Ratings>,
    /// It is never loaded: a page only adds to it.
    history: Stored<History>,
    /// It stands until the table next changes.
    pub offer: RwSignal<Option<Offer>>,
}

impl Records {
    pub fn new(game: impl Conventions) -> Self {
        let key = game.key_part();
        Self {
            score: Stored::new(key, Score::default()),
            results: Stored::new(key, Results::default()),
            contest: Stored::new(key, Match::default()).outlasting_tab(game.is_long()),
            ratings: Stored::new(key, Ratings::default()),
            history: Stored::new(None, History::default()),
            offer: RwSignal::new(None),
        }
    }

    pub fn load(self) {
        self.score.follow(Score::default);
        self.results.follow(Results::default);
        self.contest.follow(Match::default);
    }

    /// The match, if these `players` are in one.
    pub fn match_of(self, players: Players) -> Option<Match> {
        Some(self.contest.get()).filter(|contest| contest.is_on() && players.computer().is_none())
    }

    /// The run that these `players` are on, with its label, and the best so far.
    pub fn run(self, players: Players) -> (Count, u32) {
        // Nobody wins a round against Perfect.
        if players.opponent == Opponent::Perfect {
            let perfect = self.results.get().against(Opponent::Perfect.id());
            return ((t!(score_unbeaten), perfect.unbeaten), perfect.best_unbeaten);
        }
        let record = self.score.get().record;
        ((t!(score_streak), record.streak), record.best_streak)
    }

    pub fn warning(self) -> Option<String> {
        self.score
            .warning()
            .or_else(|| self.results.warning())
            .or_else(|| self.ratings.warning())
            .or_else(|| self.contest.warning())
            .or_else(|| self.history.warning())
    }

    /// Gives what is to be said of the score now.
    pub fn count<G: Conventions>(self, result: RoundResult, round: Round<G>) -> String {
        self.score.update(move |score| score.count(result));
        if result.standing != Standing::Retry {
            self.count_against_rival(result, round);
        }
        if untrack(|| self.match_of(result.players)).is_some() {
            self.contest.update(move |contest| contest.count(result));
            return matches::match_score(&self.contest.peek());
        }
        let Score { x, o, draws, .. } = self.score.peek();
        in_a_row([
            t!(play_tally, x, o, draws),
            self.offer.get_untracked().map(|offer| in_a_row(matches::offer(offer))).unwrap_or_default(),
        ])
    }

    fn count_against_rival<G: Conventions>(
        self,
        RoundResult { outcome, players, standing, id }: RoundResult,
        round: Round<G>,
    ) {
        let verdict = verdict(outcome, players.computer().or(Some(Mark::O)));
        let is_on_record = standing == Standing::Ranked || players.computer().is_none();
        self.results.update(move |results| results.count(players.versus(), verdict, is_on_record, id));
        let (game, now) = (round.position(), clock::seconds());
        if is_on_record && players.computer().is_some() {
            self.ratings.update(move |ratings| ratings.count(game, players.opponent, verdict, now, id));
        }
        let mut past = Past::new(round, players.versus(), players.computer().map(|computer| !computer), now);
        (past.counts, past.id) = (is_on_record, id);
        if let Some(contest) = untrack(|| self.match_of(players)) {
            (past.x_name, past.o_name) = (contest.x_name, contest.o_name);
        }
        self.history.update(move |history| history.add(&past));
        let due = self.results.peek().due_offer(players.opponent, game.ladder().levels);
        if let Some(offer) = due.filter(|_| players.computer().is_some() && !players.is_matched) {
            self.results.update(move |results| results.note_offer(players.opponent, offer));
            self.offer.set(Some(offer));
        }
    }

    /// The round after a match's last begins the rematch.
    pub fn begin_round(self) {
        if self.contest.peek().winner().is_some() {
            self.contest.update(Match::rematch);
        }
    }

    pub fn reset(self) {
        self.score.reset();
        self.results.reset();
        self.ratings.reset();
    }
}
