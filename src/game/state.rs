//! The state of the Play page, and the one function that changes it.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Dice, Hint, IllegalMove, Mark, Players, Position, Review, Round, Square};

/// How long a result is safe from taps, so that a double tap cannot wipe it out.
const RESULT_GUARD_MS: u32 = 700;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    round: Round,
    players: Players,
    standing: Standing,
    #[serde(skip)]
    shows_hint: bool,
}

/// Whether a round against the computer counts toward the record and streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    Ranked,
    /// It arrived in a URL with more than one move.
    Linked,
    /// The player took a hint or an undo.
    Helped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A digit key: it never starts a round.
    Play(Square),
    /// A tap, which starts the next round once the result has been up for a moment.
    Tap {
        square: Square,
        result_age_ms: u32,
    },
    /// The computer's delayed answer to this position.
    Reply(Position),
    Undo,
    Hint,
    Restart,
    ChangePlayers(Players),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started,
    Moved(Mark, Square),
    /// This many moves were taken back.
    Undone(usize),
    Hinted,
    Refused(Refusal),
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    ComputersTurn,
    NothingToUndo,
}

impl Game {
    pub fn new(players: Players) -> Self {
        Self { players, ..Self::default() }
    }

    /// A round from a URL, with any reply that the computer owes.
    ///
    /// The reply depends on nothing else, so the server and the wasm show the same one.
    pub fn linked(round: Round, players: Players) -> Self {
        let standing = if round.len() > 1 { Standing::Linked } else { Standing::Ranked };
        let game = Self { round, standing, ..Self::new(players) };
        let seed =
            round.moves().fold(round.opener() as u64, |seed, square| seed * 10 + square.index() as u64 + 1);
        game.apply(Action::Reply(round.position()), &mut Dice::seed_from_u64(seed)).0
    }

    pub fn round(self) -> Round {
        self.round
    }

    pub fn players(self) -> Players {
        self.players
    }

    pub fn standing(self) -> Standing {
        self.standing
    }

    /// The position that the computer has to answer, if it is its turn.
    pub fn awaiting_reply(self) -> Option<Position> {
        let position = self.round.position();
        (position.outcome().is_none() && self.players.computer() == Some(position.turn())).then_some(position)
    }

    /// The hint that the player has asked for in this position.
    pub fn hint(self) -> Option<Hint> {
        self.shows_hint.then(|| Hint::for_position(self.round.position()))?
    }

    pub fn review(self) -> Option<Review> {
        Review::of(self.round, self.players.computer())
    }

    /// The round before a person's last move, while it goes on.
    pub fn undone(self) -> Option<Round> {
        let earlier = (0..self.round.len()).rev().map(|count| self.round.first_moves(count));
        let mut persons_turns =
            earlier.filter(|round| self.players.computer() != Some(round.position().turn()));
        persons_turns.next().filter(|_| self.round.outcome().is_none())
    }

    /// The next state and what happened. A round ends only with an `Event::Moved`, and only once.
    pub fn apply(self, action: Action, dice: &mut Dice) -> (Self, Event) {
        let finished = self.round.outcome().is_some();
        match action {
            Action::Tap { result_age_ms, .. } if finished && result_age_ms >= RESULT_GUARD_MS => {
                self.apply(Action::Restart, dice)
            }
            Action::Play(square) | Action::Tap { square, .. } => match self.awaiting_reply() {
                Some(_) => self.refuse(Refusal::ComputersTurn),
                None => self.play(square),
            },
            Action::Reply(position) => self
                .awaiting_reply()
                .filter(|&awaited| awaited == position)
                .and_then(|position| self.players.opponent.choose(position, dice))
                .map_or((self, Event::Ignored), |square| self.play(square)),
            Action::Undo | Action::Hint if finished => self.refuse(Refusal::Illegal(IllegalMove::RoundOver)),
            Action::Undo => match self.undone() {
                Some(round) => (
                    Self { round, standing: Standing::Helped, shows_hint: false, ..self },
                    Event::Undone(self.round.len() - round.len()),
                ),
                None => self.refuse(Refusal::NothingToUndo),
            },
            Action::Hint if self.awaiting_reply().is_some() => self.refuse(Refusal::ComputersTurn),
            Action::Hint => (Self { standing: Standing::Helped, shows_hint: true, ..self }, Event::Hinted),
            Action::Restart => {
                let round = Round::new(!self.round.opener());
                (Self { round, ..Self::new(self.players) }, Event::Started)
            }
            Action::ChangePlayers(players) if players == self.players => (self, Event::Ignored),
            Action::ChangePlayers(players) => (Self::new(players), Event::Started),
        }
    }

    fn play(self, square: Square) -> (Self, Event) {
        match self.round.play(square) {
            Ok(round) => (
                Self { round, shows_hint: false, ..self },
                Event::Moved(self.round.position().turn(), square),
            ),
            Err(illegal) => self.refuse(Refusal::Illegal(illegal)),
        }
    }

    fn refuse(self, refusal: Refusal) -> (Self, Event) {
        (self, Event::Refused(refusal))
    }
}
