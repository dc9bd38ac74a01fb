//! A browser's view of a room: what the server last said, and what it has yet to answer.

use protocol::{Ending, Kind, Person, Proposed, View, Wish};
use rules::{Finish, Grid, IllegalMove, Mark, Outcome, Place, Round, Rules, Variant};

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

    /// A round that was called off has none.
    pub fn outcome(&self) -> Option<Outcome> {
        let drawn = self.view.ending.is_some_and(Ending::is_a_draw_off_the_board).then_some(Outcome::Draw);
        Finish::of(&self.round, self.view.resigned).map(Finish::outcome).or(drawn)
    }

    pub fn is_over(&self) -> bool {
        self.view.ending.is_some() || self.outcome().is_some()
    }

    pub fn was_lost_on_time(&self) -> bool {
        self.view.ending == Some(Ending::Time)
    }

    pub fn is_your_turn(&self) -> bool {
        !self.is_over() && self.view.you == Some(self.round.position().turn())
    }

    pub fn person(&self, mark: Mark) -> Option<&Person> {
        if mark == Mark::X { &self.view.players.x } else { &self.view.players.o }.as_ref()
    }

    pub fn is_friend_here(&self) -> bool {
        self.view.you.is_some_and(|you| self.view.here.contains(&!you))
    }

    /// Whether you made it, and could let someone else join in your guest's place.
    pub fn has_a_place_to_free(&self) -> bool {
        let View { kind, you, joined, round, maker, .. } = self.view;
        (kind, you, joined, round) == (Kind::Link, Some(maker), true, 1)
            && !self.round.has_moved(!maker)
            && !self.is_over()
    }

    /// The other player's, if it has had no answer.
    pub fn open_proposal(&self) -> Option<Proposed> {
        self.view
            .proposal
            .filter(|made| self.view.you == Some(!made.by) && !made.declined)
            .map(|made| made.what)
    }

    pub fn may_propose(&self, what: Proposed) -> bool {
        (self.view.you.is_some_and(|you| self.round.has_moved(you)) || what == Proposed::Draw)
            && self.view.proposal.is_none_or(|made| made.declined && self.view.you != Some(made.by))
    }

    /// Whether your time ran out, or the time for your first move.
    pub fn were_you_late(&self) -> bool {
        matches!(self.view.ending, Some(Ending::Time | Ending::CalledOff))
            && self.view.you == Some(self.round.position().turn())
    }

    /// Whether the server has still to grant or refuse `wish`.
    pub fn owes(&self, wish: &Wish) -> bool {
        let (is_on, view) = (!self.is_over(), &self.view);
        match *wish {
            Wish::Move { round, number, .. } => {
                round == view.round && is_on && self.round.len() < number as usize
            }
            Wish::Resign { round } => round == view.round && is_on,
            Wish::Again { round } => round == view.round && view.again != view.you,
        }
    }

    fn news_since(&self, before: &Self, was_said_away: bool) -> News {
        let (old, new) = (&before.view, &self.view);
        match () {
            () if new.room != old.room => News::Entered,
            () if self.is_over() && (new.round != old.round || !before.is_over()) => News::Ended,
            () if new.round != old.round && new.score == old.score && !before.is_over() => News::TakenBack,
            () if new.round != old.round => News::Started,
            () if self.round != before.round => News::Moved(self.round.movers().last().unwrap_or_default()),
            () if new.you != old.you => News::Seated,
            () if new.joined != old.joined => News::Joined,
            () if (new.again, new.moved_on, new.proposal) != (old.again, old.moved_on, old.proposal) => {
                News::Asked
            }
            () if new.devices != old.devices => News::Devices,
            () if new.players != old.players => News::Renamed,
            () if new.reaction != old.reaction => News::Reacted,
            // After a tournament's round, each goes on to the next.
            () if new.kind == Kind::Tournament && self.is_over() => News::Nothing,
            // A stranger arrives a moment after the pairing, and must not drown the news of it.
            () if new.kind != Kind::Link
                && self.round.is_empty()
                && self.is_friend_here()
                && !was_said_away =>
            {
                News::Nothing
            }
            () if self.is_friend_here() != before.is_friend_here() => News::Presence,
            () => News::Nothing,
        }
    }
}

/// The most telling thing that has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Entered,
    Ended,
    Started,
    TakenBack,
    Moved(Mark),
    Seated,
    /// Or the place is free again.
    Joined,
    /// To play again, here or in a new room; or a proposal has been made or declined.
    Asked,
    Devices,
    Renamed,
    Reacted,
    Presence,
    Nothing,
}

/// Why a wish is not worth sending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NotInRoom,
    NoSeat,
    NotYourTurn,
    /// An earlier wish has had no answer yet.
    Pending,
    Illegal(Place, IllegalMove),
    RoundOver,
    RoundGoesOn,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomView {
    pub room: Option<Room>,
    /// Whether the room is only as this browser remembers it.
    pub is_remembered: bool,
    /// They are sent again on each connection, until they are granted or refused.
    pub wishes: Vec<Wish>,
    /// Whether the last word of the other player was that they are away.
    pub was_said_away: bool,
}

impl RoomView {
    pub fn see(&mut self, room: Room) -> News {
        let before = self.room.as_ref().filter(|_| !self.is_remembered);
        let news = before.map_or(News::Entered, |before| room.news_since(before, self.was_said_away));
        self.was_said_away = !room.is_friend_here()
            && (news == News::Presence || (self.was_said_away && news != News::Entered));
        self.wishes.retain(|wish| room.owes(wish));
        (self.room, self.is_remembered) = (Some(room), false);
        news
    }

    /// The places of the player's moves that the server has not yet accepted.
    pub fn pending(&self) -> impl Iterator<Item = Place> {
        self.wishes.iter().map_while(|wish| {
            let Wish::Move { name, .. } = wish else { return None };
            self.room.as_ref()?.round.position().place_named(name)
        })
    }

    /// As it will be once the server has accepted them.
    pub fn wished_round(&self) -> Option<Round<Variant>> {
        let accepted = self.room.as_ref()?.round;
        Some(self.pending().fold(accepted, |round, place| round.play(place).unwrap_or(round)))
    }

    /// Someone who moves several times running need not wait for the server in between.
    pub fn playing(&self, place: Place) -> Result<Wish, Objection> {
        let room = self.seated_in_play()?;
        let round = self.wished_round().unwrap_or(room.round);
        let (position, is_yours) = (round.position(), room.view.you == Some(round.position().turn()));
        let may_follow = is_yours
            && round.len() == room.round.len() + self.wishes.len()
            && self.pending().all(|sent| sent != place);
        if !self.wishes.is_empty() && !may_follow {
            return Err(Objection::Pending);
        } else if !is_yours {
            return Err(Objection::NotYourTurn);
        }
        position.check(place).map_err(|illegal| Objection::Illegal(place, illegal))?;
        Ok(Wish::Move {
            round: room.view.round,
            number: round.len() as u32 + 1,
            name: position.move_name(place),
        })
    }

    pub fn resigning(&self) -> Result<Wish, Objection> {
        self.unless_pending(Wish::Resign { round: self.seated_in_play()?.view.round })
    }

    /// It can follow a resignation that is still on its way.
    pub fn playing_again(&self) -> Result<Wish, Objection> {
        let room = self.seated()?;
        let round = room.view.round;
        if !room.is_over() && !self.wishes.contains(&Wish::Resign { round }) {
            return Err(Objection::RoundGoesOn);
        } else if room.view.again == room.view.you {
            return Err(Objection::Pending);
        }
        self.unless_pending(Wish::Again { round })
    }

    fn unless_pending(&self, wish: Wish) -> Result<Wish, Objection> {
        if self.wishes.contains(&wish) { Err(Objection::Pending) } else { Ok(wish) }
    }

    fn seated(&self) -> Result<&Room, Objection> {
        match &self.room {
            None => Err(Objection::NotInRoom),
            Some(room) if room.view.you.is_none() => Err(Objection::NoSeat),
            Some(room) => Ok(room),
        }
    }

    fn seated_in_play(&self) -> Result<&Room, Objection> {
        Some(self.seated()?).filter(|room| !room.is_over()).ok_or(Objection::RoundOver)
    }
}
