//! A room, and the pure functions that change it.

use protocol::{Code, Tally, View, Wish};
use rules::{Ending, Grid, Mark, Outcome, Round, Rules, Variant};
use sha2::{Digest, Sha256};

use crate::refusal::Refused;

const SECRET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=128;

/// The hash of a secret, which is all that the server keeps of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatHash(pub String);

impl SeatHash {
    pub fn of(secret: &str) -> Result<Self, Refused> {
        let (least, most) = SECRET_LENGTHS.into_inner();
        if !SECRET_LENGTHS.contains(&secret.len()) {
            return Err(Refused::Malformed(format!("a secret has {least} to {most} characters")));
        }
        Ok(Self(format!("{:x}", Sha256::digest(secret))))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub code: Code,
    /// One more with each change.
    pub version: u32,
    /// Counts from 1.
    pub round_number: u32,
    pub round: Round<Variant>,
    pub resigned: Option<Mark>,
    pub wants_again: Option<Mark>,
    pub seat_x: SeatHash,
    pub seat_o: Option<SeatHash>,
    pub tally: Tally,
}

/// The room after a request, or `None` if it is already as asked.
pub type Change = Result<Option<Room>, Refused>;

pub fn opener(round_number: u32) -> Mark {
    if round_number % 2 == 1 { Mark::X } else { Mark::O }
}

impl Room {
    pub fn new(code: Code, game: Variant, host: SeatHash) -> Self {
        Self {
            code,
            version: 1,
            round_number: 1,
            round: Round::of(game, opener(1)),
            resigned: None,
            wants_again: None,
            seat_x: host,
            seat_o: None,
            tally: Tally::default(),
        }
    }

    pub fn seat_of(&self, hash: &SeatHash) -> Option<Mark> {
        (self.seat_x == *hash).then_some(Mark::X).or((self.seat_o.as_ref() == Some(hash)).then_some(Mark::O))
    }

    pub fn join(&self, hash: &SeatHash) -> Change {
        match (self.seat_of(hash), &self.seat_o) {
            (Some(_), _) => Ok(None),
            (None, Some(_)) => Err(Refused::SeatTaken),
            (None, None) => Ok(Some(Self { seat_o: Some(hash.clone()), ..self.next() })),
        }
    }

    pub fn grant(&self, player: Mark, wish: &Wish) -> Change {
        let (Wish::Move { round, .. } | Wish::Resign { round } | Wish::Again { round }) = *wish;
        match wish {
            Wish::Again { .. } if round.checked_add(1) == Some(self.round_number) => Ok(None),
            _ if round != self.round_number => Err(Refused::Stale),
            Wish::Move { number, name, .. } => self.play(player, *number as usize, name),
            Wish::Resign { .. } => self.resign(player),
            Wish::Again { .. } => self.again(player),
        }
    }

    pub fn view(&self, you: Option<Mark>, here: Vec<Mark>) -> View {
        View {
            room: self.code.to_string(),
            version: self.version,
            game: self.round.position().setup(),
            round: self.round_number,
            first: self.round.opener(),
            moves: self.round.move_names(),
            resigned: self.resigned,
            again: self.wants_again,
            score: self.tally,
            joined: self.seat_o.is_some(),
            here,
            you,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Ending::of(&self.round, self.resigned).map(Ending::outcome)
    }

    fn next(&self) -> Self {
        Self { version: self.version.saturating_add(1), ..self.clone() }
    }

    fn play(&self, player: Mark, number: usize, name: &str) -> Change {
        let place = self.round.position().place_named(&name.to_ascii_lowercase()).ok_or(Refused::Illegal)?;
        let earlier = number.checked_sub(1).ok_or(Refused::Stale)?;
        let mover = if earlier % 2 == 0 { self.round.opener() } else { !self.round.opener() };
        if mover == player && self.round.moves().nth(earlier) == Some(place) {
            Ok(None)
        } else if self.outcome().is_some() {
            Err(Refused::RoundOver)
        } else if player != self.round.position().turn() {
            Err(Refused::NotYourTurn)
        } else if earlier != self.round.len() {
            Err(Refused::Stale)
        } else {
            let round = self.round.play(place).map_err(|_| Refused::Illegal)?;
            Ok(Some(Self { round, ..self.next() }.scored()))
        }
    }

    fn resign(&self, player: Mark) -> Change {
        match self.outcome() {
            Some(_) if self.resigned == Some(player) => Ok(None),
            Some(_) => Err(Refused::RoundOver),
            None if self.seat_o.is_none() => Err(Refused::NobodyToResignTo),
            None => Ok(Some(Self { resigned: Some(player), ..self.next() }.scored())),
        }
    }

    fn again(&self, player: Mark) -> Change {
        match self.wants_again {
            _ if self.outcome().is_none() => Err(Refused::RoundGoesOn),
            None => Ok(Some(Self { wants_again: Some(player), ..self.next() })),
            Some(asker) if asker == player => Ok(None),
            Some(_) => {
                let round_number = self.round_number.saturating_add(1);
                let round = Round::of(self.round.position(), opener(round_number));
                Ok(Some(Self { round_number, round, resigned: None, wants_again: None, ..self.next() }))
            }
        }
    }

    /// Counts the round, if the change just made has ended it.
    fn scored(mut self) -> Self {
        let count = match self.outcome() {
            None => return self,
            Some(Outcome::Win(Mark::X)) => &mut self.tally.x,
            Some(Outcome::Win(Mark::O)) => &mut self.tally.o,
            Some(Outcome::Draw) => &mut self.tally.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}
