//! A browser's view of a room: what the server last said, and what it has yet to answer.

use protocol::{View, Wish};
use rules::{Ending, Grid, IllegalMove, Mark, Outcome, Place, Round, Rules, Variant};

/// A room whose moves have passed this client's own rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub view: View,
    pub round: Round<Variant>,
}

impl Room {
    pub fn of(view: View) -> Option<Self> {
        Some(Self {
            round: Round::of(Variant::from_setup(&view.game)?, view.first).replay(&view.moves)?,
            view,
        })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Ending::of(&self.round, self.view.resigned).map(Ending::outcome)
    }

    pub fn is_your_turn(&self) -> bool {
        self.outcome().is_none() && self.view.you == Some(self.round.position().turn())
    }

    pub fn is_friend_here(&self) -> bool {
        self.view.you.is_some_and(|you| self.view.here.contains(&!you))
    }

    /// Whether the server has still to grant or refuse `wish`.
    fn owes(&self, wish: &Wish) -> bool {
        let (is_on, view) = (self.outcome().is_none(), &self.view);
        match *wish {
            Wish::Move { round, number, .. } => {
                round == view.round && is_on && self.round.len() < number as usize
            }
            Wish::Resign { round } => round == view.round && is_on,
            Wish::Again { round } => round == view.round && view.again != view.you,
        }
    }

    fn news_since(&self, before: &Self) -> News {
        let (old, new) = (&before.view, &self.view);
        match self.outcome() {
            Some(outcome) if new.round != old.round || before.outcome().is_none() => News::Ended(outcome),
            _ if new.round != old.round => News::Started,
            _ if self.round != before.round => News::Moved(!self.round.position().turn()),
            _ if new.you != old.you => News::Seated,
            _ if new.joined != old.joined => News::Joined,
            _ if new.again != old.again => News::Asked,
            _ if self.is_friend_here() != before.is_friend_here() => News::Presence,
            _ => News::Nothing,
        }
    }
}

/// The most telling thing that has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Entered,
    Ended(Outcome),
    Started,
    Moved(Mark),
    Seated,
    Joined,
    /// To play again.
    Asked,
    Presence,
    Nothing,
}

/// Why a wish is not worth sending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NotInRoom,
    NoSeat,
    NotYourTurn,
    /// The last wish has had no answer yet.
    Pending,
    Illegal(Place, IllegalMove),
    RoundOver,
    RoundGoesOn,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomView {
    pub room: Option<Room>,
    /// It is sent again on each connection, until it is granted or refused.
    pub wish: Option<Wish>,
}

impl RoomView {
    pub fn see(&mut self, room: Room) -> News {
        let news = self.room.as_ref().map_or(News::Entered, |before| room.news_since(before));
        self.wish = self.wish.take().filter(|wish| room.owes(wish));
        self.room = Some(room);
        news
    }

    /// The place of the player's move that the server has not yet accepted.
    pub fn pending(&self) -> Option<Place> {
        let Some(Wish::Move { name, .. }) = &self.wish else { return None };
        self.room.as_ref()?.round.position().place_named(name)
    }

    pub fn playing(&self, place: Place) -> Result<Wish, Objection> {
        let room = self.seated_in_play()?;
        let position = room.round.position();
        if !room.is_your_turn() {
            return Err(Objection::NotYourTurn);
        }
        position.check(place).map_err(|illegal| Objection::Illegal(place, illegal))?;
        Ok(Wish::Move {
            round: room.view.round,
            number: room.round.len() as u32 + 1,
            name: position.move_name(place),
        })
    }

    pub fn resigning(&self) -> Result<Wish, Objection> {
        Ok(Wish::Resign { round: self.seated_in_play()?.view.round })
    }

    pub fn playing_again(&self) -> Result<Wish, Objection> {
        let room = self.seated()?;
        room.outcome().map(|_| Wish::Again { round: room.view.round }).ok_or(Objection::RoundGoesOn)
    }

    fn seated(&self) -> Result<&Room, Objection> {
        match &self.room {
            None => Err(Objection::NotInRoom),
            Some(room) if room.view.you.is_none() => Err(Objection::NoSeat),
            Some(_) if self.wish.is_some() => Err(Objection::Pending),
            Some(room) => Ok(room),
        }
    }

    fn seated_in_play(&self) -> Result<&Room, Objection> {
        Some(self.seated()?).filter(|room| room.outcome().is_none()).ok_or(Objection::RoundOver)
    }
}
