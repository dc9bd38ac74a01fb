//! One tab at one game's table: what each input does to the round, the match and the score.

mod arrival;
mod orders;

use engine::Opponent;
use rules::{Mark, Move, Round, Terms};

use super::{
    ladder::has_earned_stamp,
    matches::Match,
    offer::Offer,
    players::{Players, Seating},
    results::verdict,
    score::Standing,
    scorebook::Scorebook,
    screen::{Cards, Run, Screen},
    table::{Action, Event, Occasion, Table},
    usual::Usual,
};
use crate::state::{
    commands::Via,
    conventions::Conventions,
    links::query::{BadLink, Query},
    moment::Moment,
    saved::{
        home::Home,
        settings::Settings,
        shelf::{Kept, Shelf},
    },
};

pub enum Input<'a, G: Conventions> {
    /// The page's query, and what makes any move that a link leaves the computer owing.
    Arrive(Query<'a>, fn(&mut Table<G>)),
    Choose(Move<G>, Via),
    Act(Action<G>),
    Seat(Seating),
    SetTerms(Terms),
    Order(Order),
    /// Yes to the question that was last asked.
    Confirm,
    Reset,
    /// Another tab may have changed the round or the match.
    Stored,
}

/// What two players ask for their score. A match brings names and a target.
#[derive(Clone, Debug)]
pub enum Order {
    /// Changes the match that is on, and otherwise starts one.
    Save(Match),
    /// With a match that is not on, this ends the one that is.
    Start(Match),
    /// From 0–0, in a match or not.
    Afresh,
}

/// What there is to say, sound or open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect<M> {
    Happened(Event<M>),
    BadLink {
        fault: BadLink,
        own_round_stays: bool,
    },
    /// The round is another, from another tab or from the match.
    Followed,
    Ask(Question),
    /// The cards have changed, without a round.
    Scored,
    /// The leader has as many wins as the target that was asked for.
    TargetRefused,
    MatchEnded,
    ScoreReset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    StartAfresh,
    EndMatch,
}

impl Question {
    /// That of its dialog.
    pub fn id(self) -> &'static str {
        ["start-afresh", "end-match"][self as usize]
    }
}

type Effects<G> = Vec<Effect<Move<G>>>;

#[derive(Clone)]
pub struct Sitting<G: Conventions, S: Shelf> {
    pub table: S::Kept<Table<G>>,
    pub contest: S::Kept<Match>,
    pub book: Scorebook<S>,
    pub usual: Usual<S>,
    shelf: S,
    /// Its start, on its usual board.
    game: G,
    /// The round as this tab last told of it.
    told: Round<G>,
    /// The last position that this tab itself brought about.
    reached: G,
    has_a_record: bool,
    /// These two hold until the table next changes.
    offer: Option<Offer>,
    has_just_left_the_record: bool,
    ended_at_ms: f64,
    /// The usual players from before a change of them replaced a round, for Undo to put back.
    players_before: Option<Players>,
    asked: Option<Order>,
}

impl<G: Conventions, S: Shelf> Sitting<G, S> {
    /// It shows `table` until it has arrived.
    pub fn new(game: G, table: Table<G>, shelf: S, settings: S::Kept<Settings>) -> Self {
        Self {
            table: shelf.keep(game.key_part(), game.home(), table),
            contest: shelf.shared(game.key_part()),
            book: Scorebook::new(game, shelf),
            usual: Usual::new(game, shelf, settings),
            shelf,
            game,
            told: table.round(),
            reached: table.position(),
            has_a_record: false,
            offer: None,
            has_just_left_the_record: false,
            ended_at_ms: f64::MIN,
            players_before: None,
            asked: None,
        }
    }

    pub fn screen(&self) -> Screen<G> {
        let (table, score, results) = (self.table.get(), self.book.score.get(), self.book.results.get());
        let (players, latest) = (table.players(), self.latest_match());
        let contest = Some(latest.clone()).filter(|contest| contest.is_at(&table));
        let rating = G::SHOWS_RATING.then(|| self.book.ratings.get().on(table.position()).clone());
        let was_rated = self.has_a_record
            && table.is_over()
            && table.standing() == Standing::Ranked
            && players.computer().is_some();
        Screen {
            table,
            has_undecided_match: latest.is_undecided(),
            cards: Cards::of(players, contest.as_ref(), &results),
            contest,
            score,
            run: Run::of(players, &score, &results),
            rating: rating.as_ref().map(|rating| rating.value()),
            rating_change: rating.filter(|_| was_rated).and_then(|rating| rating.change(table.changed_at()?)),
            offer: self.offer,
            has_new_stamp: table.round().outcome().filter(|_| was_rated).is_some_and(|outcome| {
                has_earned_stamp(self.game, players.opponent, verdict(outcome, players.computer()), &results)
            }),
            has_a_record: self.has_a_record,
            has_just_left_the_record: self.has_a_record && self.has_just_left_the_record,
        }
    }

    /// One that has been won is at 0–0 for a table that has moved on, though another tab may still show the result.
    pub fn latest_match(&self) -> Match {
        let mut contest = self.contest.get();
        if contest.is_behind(&self.table.get()) {
            contest.rematch(contest.id.unwrap_or_default());
        }
        contest
    }

    /// Whether another tab made the last move of a round that they share.
    pub fn is_following(&self) -> bool {
        self.game.home() == Home::Shared && self.table.get().position() != self.reached
    }

    pub fn update(&mut self, input: Input<'_, G>, now: Moment) -> Effects<G> {
        let table = self.table.get();
        match input {
            Input::Arrive(query, answer_link) => self.arrive(query, answer_link, now),
            Input::Choose(place, Via::Name) => self.update(Input::Act(Action::Play(place)), now),
            Input::Choose(place, _) => {
                let result_age_ms = (now.ms - self.ended_at_ms) as u32;
                self.update(Input::Act(Action::Tap { place, result_age_ms }), now)
            }
            Input::Act(action) => self.play(action, now),
            Input::Seat(seating) => self.seat(seating, now),
            Input::SetTerms(terms) if table.position().terms().is_some_and(|chosen| chosen != terms) => {
                let round = Round::of(self.game.on_terms(terms), Mark::X);
                self.play(Action::Open(round, table.players(), Standing::Ranked), now)
            }
            Input::SetTerms(_) => Vec::new(),
            Input::Order(order) => self.consider(order, now),
            Input::Confirm => self.asked.take().map(|order| self.obey(order, now)).unwrap_or_default(),
            Input::Reset => {
                self.book.reset();
                self.rematch_if(Match::is_on, now);
                self.offer = None;
                vec![Effect::ScoreReset]
            }
            // A shared table has caught up already, and may be ahead of its match.
            Input::Stored if self.game.home() != Home::Shared => self.catch_up(now),
            Input::Stored if table.round() != self.told => {
                self.told = table.round();
                (self.offer, self.has_just_left_the_record) = (None, false);
                vec![Effect::Followed]
            }
            Input::Stored => Vec::new(),
        }
    }

    /// Changes this tab's players and the usual ones alike, so that what a URL chose is not saved.
    fn seat(&mut self, seating: Seating, now: Moment) -> Effects<G> {
        let (usual, table) = (self.usual.get(), self.table.get());
        self.players_before.get_or_insert(usual);
        self.usual.set(usual.with(seating));
        let players = table.players().with(seating);
        let players =
            if seating == Seating::Matched { self.matched(players, table.position()) } else { players };
        let event = self.apply(Action::ChangePlayers(players), now);
        [vec![Effect::Happened(event)], self.catch_up(now)].concat()
    }

    /// The level for a new round of `game`, where the player's rating can pick one.
    fn level(&self, game: G) -> Option<Opponent> {
        game.is_long().then(|| self.book.ratings.get().on(game).matching(game.ladder()))
    }

    fn matched(&self, players: Players, game: G) -> Players {
        Players {
            opponent: self.level(game).filter(|_| players.is_matched).unwrap_or(players.opponent),
            ..players
        }
    }

    fn catch_up(&mut self, now: Moment) -> Effects<G> {
        let (table, contest) = (self.table.get(), self.contest.get());
        let Some(action) = contest.catching_up(&table).filter(|_| contest.has(&table)) else {
            return Vec::new();
        };
        self.apply(action, now);
        vec![Effect::Followed]
    }

    /// An action that any match and the score follow. A table that it brings into the match takes up the match's round.
    fn play(&mut self, action: Action<G>, now: Moment) -> Effects<G> {
        let (before, event) = (self.table.get(), self.apply(action, now));
        let (table, contest) = (self.table.get(), self.contest.get());
        let followed = if contest.has(&before) { Vec::new() } else { self.catch_up(now) };
        if contest.has(&table)
            && followed.is_empty()
            && (table != before || matches!(action, Action::Open(..)))
        {
            self.contest.update(move |contest| contest.follow(&table, now.luck));
        }
        if let Event::Ended(result) = event {
            self.ended_at_ms = now.ms;
            self.offer =
                self.book.count(result, table.round(), contest.has(&table).then(|| self.contest.get()), now);
        }
        [vec![Effect::Happened(event)], followed].concat()
    }

    fn apply(&mut self, action: Action<G>, now: Moment) -> Event<Move<G>> {
        let (before, contest) = (self.table.get(), self.contest.get());
        let is_in_the_match = contest.has(&before);
        let occasion = Occasion {
            at: Some(now.seconds),
            id: (is_in_the_match || self.game.home() == Home::Shared).then_some(now.luck),
            contest: is_in_the_match.then(|| contest.id.unwrap_or_default()),
            level: self.level(if let Action::Open(round, ..) = action {
                round.position()
            } else {
                before.position()
            }),
        };
        let mut table = before;
        let event = table.apply(action, occasion);
        if table != before {
            let was_ranked = before.standing() == Standing::Ranked && table.players().computer().is_some();
            self.has_just_left_the_record =
                was_ranked && table.standing() == Standing::Helped && event != Event::Restored;
            (self.told, self.reached, self.offer) = (table.round(), table.position(), None);
            self.table.set(table);
        }
        if !table.can_restore()
            && let Some(players) = self.players_before.take().filter(|_| event == Event::Restored)
        {
            self.usual.set(players);
        }
        event
    }
}
