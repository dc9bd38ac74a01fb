//! The latest finished rounds, of all games together.

use engine::Opponent;
use rules::{Classic, Finish, Mark, Outcome, Round, Variant};
use serde::{Deserialize, Serialize};

use crate::state::{
    conventions::Conventions,
    links::{fields::written_moves, query::play_moves},
    play::players::TWO_PLAYERS,
};

pub const MOST_ROUNDS: usize = 200;
/// The rival in a room, beside those that `vs` can name.
pub const ONLINE_RIVAL: &str = "online";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Computer(Opponent),
    /// The computer, in rounds that only the record remembers.
    Unknown,
    Online,
    TwoPlayers,
}

impl Rival {
    /// As it is stored.
    pub fn named(name: &str) -> Self {
        match Opponent::spelled(name, Opponent::CLASSIC).or(Opponent::spelled(name, Opponent::TEN)) {
            Some(opponent) => Self::Computer(opponent),
            None if name == ONLINE_RIVAL => Self::Online,
            None if name == TWO_PLAYERS => Self::TwoPlayers,
            None => Self::Unknown,
        }
    }
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub rounds: Vec<Past>,
}

/// Its round stays as text until it is shown, so that a game's page can add to a history without the other games' rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Past {
    game: String,
    first: Mark,
    moves: String,
    pub rival: String,
    /// `None` for two players on one device.
    pub you: Option<Mark>,
    pub resigned: Option<Mark>,
    /// Whether that player in truth ran out of time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_late: bool,
    /// Whether its players agreed to a draw.
    #[serde(rename = "agreed", default, skip_serializing_if = "std::ops::Not::not")]
    pub was_agreed: bool,
    /// Whether it is on the record.
    pub counts: bool,
    /// When it ended, in seconds since 1970.
    pub at: u32,
    /// Of a round that two tabs may both see end.
    pub id: Option<u32>,
    /// In a match, any names that its players gave.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub x_name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub o_name: String,
    /// The id of that match.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub contest: Option<u32>,
    /// X's and O's wins, if this round decided it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_score: Option<[u32; 2]>,
    /// Whether it went into a ledger as it ended. Those from before there were any did not.
    #[serde(rename = "entered", default, skip_serializing_if = "std::ops::Not::not")]
    pub was_entered: bool,
}

impl Past {
    pub fn new<G: Conventions>(round: Round<G>, rival: &str, you: Option<Mark>, at: u32) -> Self {
        let game = round.position().stored_name().unwrap_or_else(|| round.position().id().into());
        let (first, moves) = (round.opener(), written_moves(round));
        Self {
            game,
            first,
            moves,
            rival: rival.into(),
            you,
            resigned: None,
            was_late: false,
            was_agreed: false,
            counts: true,
            at,
            id: None,
            x_name: String::new(),
            o_name: String::new(),
            contest: None,
            match_score: None,
            was_entered: true,
        }
    }

    /// `None` unless it is a possible round that has ended.
    pub fn replayed(&self) -> Option<(Round<Variant>, Outcome)> {
        let round = play_moves(Round::of(Variant::from_setup(&self.game)?, self.first), &self.moves).ok()?;
        let outcome = Finish::of(&round, self.resigned).map(Finish::outcome);
        Some((round, outcome.or(self.was_agreed.then_some(Outcome::Draw))?))
    }

    /// What tells it from other rounds, in any browser.
    pub fn fingerprint(&self) -> u32 {
        let bytes = [&self.game, &self.moves, &self.rival, self.first.id()].into_iter().flat_map(str::bytes);
        // FNV-1a. It is stored, so it must never change.
        let hash = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.id.unwrap_or_else(|| bytes.chain(self.at.to_le_bytes()).fold(0x811c_9dc5, hash))
    }

    /// What a link to its review gives as `match`, if its players have names.
    pub fn match_key(&self) -> Option<u32> {
        Some(self.contest.unwrap_or(self.at)).filter(|_| !(self.x_name.is_empty() && self.o_name.is_empty()))
    }

    /// Without a name, the mark's letter.
    pub fn name(&self, mark: Mark) -> &str {
        let name = if mark == Mark::X { &self.x_name } else { &self.o_name };
        if name.is_empty() { mark.letter() } else { name }
    }

    /// Its round, if that is one of the classic game.
    pub fn classic(&self) -> Option<Round<Classic>> {
        let (round, _) =
            self.replayed().filter(|(round, _)| matches!(round.position(), Variant::Classic(_)))?;
        Round::new(round.opener()).replay(round.move_names())
    }

    /// Two devices may hear of a room's round at different times.
    fn is_same_round(&self, other: &Self) -> bool {
        self == other || (self.id.is_some() && (self.id, &self.moves) == (other.id, &other.moves))
    }
}

impl History {
    pub fn add(&mut self, past: &Past) {
        if past.id.is_none() || self.rounds.iter().all(|other| other.id != past.id) {
            self.rounds.insert(0, past.clone());
            self.rounds.truncate(MOST_ROUNDS);
        }
    }

    /// The names under which `round` was played, in the match that a link's `key` means.
    pub fn names<G: Conventions>(&self, key: u32, round: Round<G>) -> Option<[String; 2]> {
        let moves = written_moves(round);
        let past = self.rounds.iter().find(|past| past.match_key() == Some(key) && past.moves == moves)?;
        Some(Mark::BOTH.map(|mark| past.name(mark).into()))
    }

    /// The latest of both.
    pub fn merged(&self, other: &Self) -> Self {
        let mut rounds = self.rounds.clone();
        for past in other.without(self).rounds {
            let later = rounds.iter().take_while(|listed| listed.at >= past.at).count();
            rounds.insert(later, past);
        }
        rounds.truncate(MOST_ROUNDS);
        Self { rounds }
    }

    /// Two rounds that are alike and ended in the same second are still two.
    pub fn without(&self, other: &Self) -> Self {
        let mut unmatched: Vec<_> = other.rounds.iter().collect();
        let mut rounds = self.rounds.clone();
        rounds.retain(|past| {
            let twin = unmatched.iter().position(|other| other.is_same_round(past));
            twin.map(|twin| unmatched.remove(twin)).is_none()
        });
        Self { rounds }
    }

    /// Without as many of its earliest rounds as would keep any of `other` out of a merge.
    pub fn with_room_for(&self, other: &Self) -> Self {
        let room = MOST_ROUNDS.saturating_sub(other.rounds.len());
        Self { rounds: self.without(other).rounds.into_iter().take(room).collect() }
    }
}
