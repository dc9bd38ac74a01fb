//! A round and its players, and the one function that changes them. It never searches and never waits.

use engine::Opponent;
use rules::{IllegalMove, Mark, Move, Outcome, Round, Rules};
use serde::{Deserialize, Serialize};

use super::{
    players::{Players, Seat},
    score::{RoundResult, Standing},
};
use crate::state::{conventions::Conventions, saved::stored_round};

/// How long a result is safe from taps, so that a double tap cannot wipe it out or cut its celebration short.
pub const RESULT_GUARD_MS: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Table<G: Conventions> {
    #[serde(with = "stored_round")]
    round: Round<G>,
    players: Players,
    standing: Standing,
    /// The unfinished round that this one took the place of, until a person moves in this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    replaced: Option<Earlier<G>>,
    /// The last round that was finished at this table, for its review.
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<Earlier<G>>,
    /// Where tabs share the round, what tells it from the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    /// When it last changed, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<u32>,
    /// The id of the match in which its last move was made.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    contest: Option<u32>,
    #[serde(skip)]
    wants_hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
struct Earlier<G: Conventions> {
    #[serde(with = "stored_round")]
    round: Round<G>,
    players: Players,
    standing: Standing,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    contest: Option<u32>,
}

/// What an action needs from beyond the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    /// In seconds since 1970.
    pub at: Option<u32>,
    /// For a round that tabs share, unless it has one.
    pub id: Option<u32>,
    /// The id of the match that a move would be part of.
    pub contest: Option<u32>,
    /// The opponent in a new round of "Match my level".
    pub level: Option<Opponent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<G: Rules> {
    /// A move by key or script: it never starts a round.
    Play(Move<G>),
    /// A tap, which starts the next round once the result has been up for a moment.
    Tap {
        place: Move<G>,
        result_age_ms: u32,
    },
    /// The move of a seat that is not here, in answer to this position.
    Answer(G, Move<G>),
    Undo,
    Hint,
    Restart,
    ChangePlayers(Players),
    /// Takes up the round of a link.
    Open(Round<G>, Players, Standing),
    /// Takes up the round that a match has kept, with its id.
    Resume(Round<G>, Option<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<M> {
    Started,
    Moved(Mark),
    /// The move that ends the round.
    Ended(RoundResult),
    /// This many moves were taken back.
    Undone(usize),
    /// The replaced round is back.
    Restored,
    Hinted,
    Refused(Refusal<M>),
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal<M> {
    Illegal(M, IllegalMove),
    RoundOver,
    NotYourTurn,
    NothingToUndo,
}

impl<G: Conventions> Table<G> {
    /// An empty board that X opens.
    pub fn new(game: G, players: Players) -> Self {
        Self::linked(Round::of(game, Mark::X), players)
    }

    pub fn linked(round: Round<G>, players: Players) -> Self {
        let standing = if round.len() > 1 { Standing::Linked } else { Standing::Ranked };
        Self {
            round,
            players,
            standing,
            replaced: None,
            finished: None,
            id: None,
            at: None,
            contest: None,
            wants_hint: false,
        }
    }

    pub fn id(&self) -> Option<u32> {
        self.id
    }

    pub fn changed_at(&self) -> Option<u32> {
        self.at
    }

    pub fn contest(&self) -> Option<u32> {
        self.contest
    }

    /// Its round counts nowhere.
    pub fn for_practice(self) -> Self {
        Self { standing: Standing::Retry, ..self }
    }

    pub fn round(&self) -> Round<G> {
        self.round
    }

    pub fn position(&self) -> G {
        self.round.position()
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Whose move is awaited from elsewhere, if anyone's.
    pub fn awaited(&self) -> Option<Opponent> {
        match self.players.seat(self.position().turn()) {
            Seat::Computer(opponent) if !self.is_over() => Some(opponent),
            _ => None,
        }
    }

    /// Whether a tap there would do anything.
    pub fn takes(&self, place: Move<G>) -> bool {
        self.is_over() || (self.awaited().is_none() && self.position().check(place).is_ok())
    }

    /// Whether the player has asked for a hint in this position.
    pub fn wants_hint(&self) -> bool {
        self.wants_hint
    }

    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// Whether a person has moved, and the round goes on.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && self.undone().is_some()
    }

    /// Whether Undo would bring back a round that this one replaced.
    pub fn can_restore(&self) -> bool {
        self.replaced.is_some()
    }

    /// The round under way, or else the one that Undo would bring back.
    pub fn unfinished_round(&self) -> Option<Round<G>> {
        self.is_under_way().then_some(self.round).or(self.replaced.map(|replaced| replaced.round))
    }

    pub fn is_unfinished(&self) -> bool {
        self.unfinished_round().is_some()
    }

    /// This table once its round is over, and until then the last that was.
    pub fn under_review(&self) -> Option<Self> {
        self.is_over().then_some(*self).or(self.finished.map(Self::of_earlier))
    }

    fn of_earlier(Earlier { round, players, standing, contest }: Earlier<G>) -> Self {
        Self { standing, contest, ..Self::linked(round, players) }
    }

    /// The round before a person's last move, while it goes on or once the computer has won it.
    pub fn undone(&self) -> Option<Round<G>> {
        let computers_win = self.players.computer().map(Outcome::Win);
        let is_open = self.round.outcome().is_none_or(|outcome| Some(outcome) == computers_win);
        let earlier = (0..self.round.len()).rev().map(|count| self.round.up_to(count));
        let mut persons_turns =
            earlier.filter(|round| self.players.seat(round.position().turn()) == Seat::Here);
        persons_turns.next().filter(|_| is_open)
    }

    /// Changes the table, and reports what happened. A round ends with one `Event::Ended`.
    pub fn apply(&mut self, action: Action<G>, occasion: Occasion) -> Event<Move<G>> {
        let before = *self;
        let event = self.change(action, occasion);
        if *self != before {
            (self.id, self.at) = (self.id.or(occasion.id), occasion.at);
        }
        event
    }

    fn change(&mut self, action: Action<G>, occasion: Occasion) -> Event<Move<G>> {
        let seated = |players: Players| {
            let level = occasion.level.filter(|_| players.is_matched);
            Players { opponent: level.unwrap_or(players.opponent), ..players }
        };
        let is_awaiting = self.awaited().is_some();
        match action {
            Action::Tap { result_age_ms, .. } if self.is_over() && result_age_ms >= RESULT_GUARD_MS => {
                self.change(Action::Restart, occasion)
            }
            Action::Play(_) | Action::Tap { .. } | Action::Hint if is_awaiting => {
                Event::Refused(Refusal::NotYourTurn)
            }
            Action::Play(place) | Action::Tap { place, .. } => self.play(place, occasion),
            Action::Answer(position, place) if is_awaiting && position == self.position() => {
                self.play(place, occasion)
            }
            Action::Answer(..) => Event::Ignored,
            Action::Undo => self.undo(),
            Action::Hint if self.is_over() => Event::Refused(Refusal::RoundOver),
            Action::Hint => {
                self.take_help();
                self.wants_hint = true;
                Event::Hinted
            }
            Action::Restart => self.start(
                Round::of(self.position(), !self.round.opener()),
                seated(self.players),
                Standing::Ranked,
            ),
            Action::ChangePlayers(players) if players.seats() == self.players.seats() => {
                self.players = players;
                Event::Ignored
            }
            Action::ChangePlayers(players) => {
                self.start(Round::of(self.position(), Mark::X), seated(players), Standing::Ranked)
            }
            Action::Open(round, players, _) if round == self.round && players == self.players => {
                Event::Ignored
            }
            Action::Open(round, players, standing) => self.start(round, seated(players), standing),
            Action::Resume(round, id) => {
                let replaced = self.replaced.filter(|other| other.round != round && other.contest.is_none());
                let (contest, finished) = (occasion.contest, self.finished);
                *self = Self {
                    standing: Standing::Ranked,
                    replaced,
                    finished,
                    id,
                    contest,
                    ..Self::linked(round, self.players)
                };
                Event::Started
            }
        }
    }

    fn play(&mut self, place: Move<G>, occasion: Occasion) -> Event<Move<G>> {
        let mark = self.position().turn();
        match self.round.play(place) {
            Ok(round) => self.round = round,
            Err(illegal) => return Event::Refused(Refusal::Illegal(place, illegal)),
        }
        (self.wants_hint, self.contest) = (false, occasion.contest);
        if self.players.seat(mark) == Seat::Here {
            self.replaced = None;
        }
        match self.round.outcome() {
            Some(outcome) => Event::Ended(RoundResult {
                outcome,
                players: self.players,
                standing: self.standing,
                id: self.id.or(occasion.id),
            }),
            None => Event::Moved(mark),
        }
    }

    fn undo(&mut self) -> Event<Move<G>> {
        if let Some(replaced) = self.replaced {
            *self = Self { finished: self.finished, ..Self::of_earlier(replaced) };
            return Event::Restored;
        }
        let Some(round) = self.undone() else {
            return Event::Refused(if self.is_over() { Refusal::RoundOver } else { Refusal::NothingToUndo });
        };
        if self.is_over() {
            self.standing = Standing::Retry;
        }
        self.take_help();
        let count = self.round.len() - round.len();
        (self.round, self.wants_hint) = (round, false);
        Event::Undone(count)
    }

    fn take_help(&mut self) {
        if self.standing != Standing::Retry {
            self.standing = Standing::Helped;
        }
    }

    /// A second slip in a row, such as a double tap on Restart, still leads back to the first round.
    fn start(&mut self, round: Round<G>, players: Players, standing: Standing) -> Event<Move<G>> {
        let left = Some(Earlier {
            round: self.round,
            players: self.players,
            standing: self.standing,
            contest: self.contest,
        });
        let replaced = self.replaced.or(left.filter(|_| self.is_under_way()));
        let finished = left.filter(|_| self.is_over() && replaced.is_none()).or(self.finished);
        *self = Self { standing, replaced, finished, ..Self::linked(round, players) };
        Event::Started
    }
}
