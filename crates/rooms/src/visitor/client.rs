//! Sends each of a client's messages where it belongs, and waits for all that the client cares about.

use std::{sync::Arc, time::Instant};

use protocol::{CLOCKS, Code, Ending, MOST_LOOKED_AT, Person, Reply, Request};
use tokio::time::sleep_until;

use super::{
    attendance::Attendance,
    search::{Finding, Search},
    stay::Stay,
    waiting::{Gone, if_any, unless},
};
use crate::{
    gate::Pass,
    hub::{Following, Hub},
    person::checked_person,
    queue::Seeker,
    rates::{MINUTE, Rate},
    refusal::Refused,
    request::{self, Message},
    room::{Room, Side},
    secret::{SecretHash, random_bits},
    time::now,
};

type Answer = Result<Option<Reply>, Refused>;

pub struct Visitor {
    hub: Arc<Hub>,
    pass: Pass,
    messages: Rate,
    /// Not counting pongs, and only as far as it matters.
    requests: u8,
    pub(crate) stay: Option<Stay>,
    search: Option<Box<Search>>,
    following: Option<Box<Following>>,
    attendance: Option<Box<Attendance>>,
}

/// Something that the client is to be told.
pub enum News {
    Room,
    /// The other player has been away for too long.
    Alone,
    List,
    Tournament,
    Search(Finding),
    /// It has given way to another socket from its address.
    Dismissed,
}

impl Visitor {
    pub fn new(hub: Arc<Hub>, pass: Pass) -> Self {
        Self {
            hub,
            pass,
            messages: Rate::default(),
            requests: 0,
            stay: None,
            search: None,
            following: None,
            attendance: None,
        }
    }

    /// Whether it has entered a room or a tournament.
    pub fn is_inside(&self) -> bool {
        self.stay.is_some() || self.attendance.is_some()
    }

    pub fn blocks_the_door(&self, now: Instant) -> bool {
        self.stay.as_ref().is_some_and(|stay| stay.blocks_the_door(now))
    }

    /// Whether someone is waiting to learn that its link is alive.
    pub fn is_on_trial(&self) -> bool {
        self.stay.as_ref().is_some_and(Stay::is_on_trial)
    }

    /// It has failed its trial.
    pub async fn vanish(self) {
        if let Some(stay) = self.stay {
            stay.vanish().await;
        }
    }

    /// Nothing is lost if it is given up before it is done. That is not so of `tell`.
    pub async fn news(&mut self) -> News {
        let patience_ends = self.stay.as_ref().and_then(Stay::patience_ends);
        tokio::select! {
            () = if_any(patience_ends.map(|end| Box::pin(sleep_until(end)))) => News::Alone,
            () = self.pass.dismissed() => News::Dismissed,
            () = if_any(self.stay.as_mut().map(Stay::changed)) => News::Room,
            () = if_any(self.following.as_ref().map(|following| following.changes.notified())) => News::List,
            () = if_any(self.attendance.as_ref().map(|attendance| attendance.bell.notified())) => News::Tournament,
            finding = if_any(self.search.as_mut().map(|search| Box::pin(search.next()))) => News::Search(finding),
        }
    }

    pub async fn tell(&mut self, news: News) -> Answer {
        match news {
            News::Room => {}
            News::Dismissed => return Err(Refused::TooManySocketsFromAddress),
            News::Alone => {
                if let Some(stay) = &mut self.stay {
                    stay.go_on_alone().await;
                }
                return Ok(None);
            }
            News::Tournament => return self.tournament().await,
            News::List => {
                return self.look(self.following.as_ref().map_or(&[], |following| &following.codes)).await;
            }
            News::Search(Finding::Crowd(crowd)) => return Ok(Some(Reply::Seeking(crowd))),
            News::Search(Finding::Room(found)) => {
                let (room, seat) =
                    ((*found)?.accept(), self.search.as_ref().map(|search| search.seeker.seat.clone()));
                self.stay = Some(Stay::begin(&self.hub, room.ok_or(Refused::NoSuchRoom)?, seat, None).await?);
            }
        }
        Ok(self.room())
    }

    /// `gone` is awaited only while the request stands in its address's line, and takes it out of that.
    pub async fn answer(&mut self, text: &str, gone: Gone<'_>) -> Answer {
        if !self.messages.allows(self.hub.limits.max_messages_per_minute, MINUTE, Instant::now()) {
            return Err(Refused::TooFast);
        }
        let message = request::read(text)?;
        if matches!(message, Message::Room(Request::Pong)) {
            return Ok(None);
        }
        self.requests = self.requests.saturating_add(1);
        if self.requests == 2 {
            self.pass.speak_up();
        }
        // Most messages are moves. Apart from the rest, their future is small, and it is made and copied for each.
        match (message, &self.stay) {
            (Message::Room(Request::Wish(wish)), Some(stay)) => stay.grant(&wish).await?,
            (message, _) => return Box::pin(self.answer_other(message, gone)).await,
        }
        Ok(self.room())
    }

    async fn answer_other(&mut self, message: Message, gone: Gone<'_>) -> Answer {
        if let (Message::Room(Request::Aside(aside)), Some(stay)) = (&message, &self.stay) {
            stay.pass_on(*aside).await?;
            return Ok(self.room());
        }
        match (message, &mut self.attendance) {
            (Message::Room(request @ Request::Look { .. }), _) | (Message::Room(request), None) => {
                return self.answer_of_rooms(request, gone).await;
            }
            (Message::Room(request), Some(attendance)) => attendance.answer_as_a_room(request).await?,
            (Message::Tournament(request), Some(attendance)) => attendance.answer(request).await?,
            (Message::Tournament(_), None) if self.stay.is_some() || self.search.is_some() => {
                return Err(Refused::Malformed("this socket is in a room already".into()));
            }
            (Message::Tournament(request), None) => {
                self.attendance =
                    Some(Box::new(Attendance::begin(&self.hub, &self.pass, request, gone).await?))
            }
        }
        self.tournament().await
    }

    async fn tournament(&mut self) -> Answer {
        let Some(attendance) = &mut self.attendance else { return Ok(None) };
        Ok(attendance.news(&self.hub, &mut self.stay).await?.map(|view| Reply::Tournament(Box::new(view))))
    }

    async fn answer_of_rooms(&mut self, request: Request, gone: Gone<'_>) -> Answer {
        match (request, &mut self.stay, &self.search) {
            (Request::Look { rooms, follow, .. }, ..) => {
                if rooms.len() > MOST_LOOKED_AT {
                    return Err(Refused::TooManyLookedAt);
                }
                let codes: Vec<_> = rooms.iter().filter_map(|room| Code::parse(room)).collect();
                self.following = follow.then(|| Box::new(self.hub.followers.follow(codes.clone())));
                return self.look(&codes).await;
            }
            (Request::Cancel, stay, _) => {
                if let Some(stay) = stay {
                    stay.answer(Request::Cancel).await?;
                }
                (self.stay, self.search) = (None, None);
                return Ok(Some(Reply::Cancelled));
            }
            (Request::Seek { .. }, _, Some(_)) => {}
            (Request::Carry { secret }, Some(stay), _) => {
                let seat = SecretHash::of(&secret)?;
                if !stay.has_secret(&seat) {
                    let room = stay.carried_over(seat)?;
                    self.create(room, gone).await?;
                }
            }
            (request, Some(stay), _) => stay.answer(request).await?,
            // The room that it meant has just been cancelled.
            (Request::Wish(_) | Request::Aside(_), None, Some(_)) => {}
            (_, None, Some(_)) => {
                return Err(Refused::Malformed("this socket is seeking an opponent".into()));
            }
            (Request::Create { game, secret, clock, person, .. }, ..) => {
                let hash = SecretHash::of(&secret)?;
                let maker = Side::new(hash.clone(), checked_person(person, &hash)?);
                let (game, clock) = (
                    request::game(&game)?,
                    clock.map(|clock| request::within("clock", clock, CLOCKS)).transpose()?,
                );
                self.create(Room::new(Code::from_random(random_bits()), game, maker, clock, now()), gone)
                    .await?;
            }
            (Request::Enter { room, secret, key, .. }, ..) => {
                // A key that was cut short is as good as a spent one.
                let (hash, key) = (SecretHash::of_any(secret)?, SecretHash::of_any(key).unwrap_or_default());
                let room = self.hub.read(Code::parse(&room).ok_or(Refused::NoSuchRoom)?).await?;
                self.stay = Some(Stay::begin(&self.hub, room, hash, key).await?);
            }
            (Request::Seek { game, secret, browser, after, person, .. }, ..) => {
                let seat = SecretHash::of(&secret)?;
                let person = checked_person(person.map(|person| Person { name: None, ..person }), &seat)?;
                let browser = SecretHash::of_any(browser)?.unwrap_or_else(|| seat.clone());
                let seeker = Seeker {
                    seat,
                    browser,
                    game: request::game(&game)?.setup(),
                    person,
                    since: now(),
                    after: after.as_deref().and_then(Code::parse),
                    was_left: false,
                };
                unless(gone, self.pass.new_search(self.hub.limits)).await??;
                self.search = Some(Box::new(Search::new(&self.hub, seeker, None)));
            }
            _ => return Err(Refused::Malformed("create or enter a room first".into())),
        }
        Ok(self.room())
    }

    /// A seeker whose room the other has cancelled is back in the queue instead.
    pub fn room(&mut self) -> Option<Reply> {
        let mut view = self.stay.as_mut()?.view();
        if let Some((_, players)) = self.attendance.as_ref().and_then(|attendance| attendance.round.clone()) {
            view.players = players;
        }
        if let Some(search) = self.search.as_mut().filter(|_| view.ending == Some(Ending::Cancelled)) {
            **search = Search::new(
                &self.hub,
                Seeker { was_left: true, ..search.seeker.clone() },
                Code::parse(&view.room),
            );
            self.stay = None;
            return Some(Reply::Seeking(self.hub.matchmaker.census.borrow().as_seen_by(&search.seeker)));
        }
        Some(Reply::Room(Box::new(view)))
    }

    async fn look(&self, codes: &[Code]) -> Answer {
        let rooms = self.hub.store.find(codes).await?;
        Ok(Some(Reply::Rooms { rooms: rooms.iter().flatten().map(|room| room.outline(now())).collect() }))
    }

    async fn create(&mut self, room: Room, gone: Gone<'_>) -> Result<(), Refused> {
        unless(gone, self.pass.new_room(self.hub.limits)).await??;
        let hash = room.maker.seat.clone();
        self.hub.create(&room).await?;
        self.pass.has_made(room.code, self.hub.limits);
        if let Some(old) = self.stay.replace(Stay::in_new_room(&self.hub, room, Some(hash), None)?) {
            old.move_on().await;
        }
        Ok(())
    }
}
