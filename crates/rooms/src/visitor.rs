//! One client: answers its messages, whatever carries them.

use std::{
    future::pending,
    sync::Arc,
    time::{Duration, Instant},
};

use protocol::{Code, MOST_LOOKED_AT, Reply, Request};
use rules::{Mark, Variant};
use tokio::sync::watch;

use crate::{
    hub::{Hub, Live, Shared},
    limits::{Pass, Rate},
    refusal::Refused,
    request,
    room::{Room, SeatHash},
};

/// Time enough to press Join.
const TIME_AT_THE_DOOR: Duration = Duration::from_secs(20);

pub struct Visitor {
    hub: Arc<Hub>,
    pass: Pass,
    messages: Rate,
    stay: Option<Stay>,
}

struct Stay {
    shared: Shared,
    changes: watch::Receiver<Live>,
    seat: Option<Mark>,
    /// When it came, if that was as one watcher more than the limit.
    at_the_door: Option<Instant>,
}

impl Visitor {
    pub fn new(hub: Arc<Hub>, pass: Pass) -> Self {
        Self { hub, pass, messages: Rate::default(), stay: None }
    }

    /// Whether it has entered a room.
    pub fn is_inside(&self) -> bool {
        self.stay.is_some()
    }

    /// Whether it is only watching from the place that is kept for the friend, and so must make way.
    pub fn blocks_the_door(&self, now: Instant) -> bool {
        self.stay.as_ref().is_some_and(|stay| {
            let has_had_its_time = stay.at_the_door.is_some_and(|since| now - since >= TIME_AT_THE_DOOR);
            has_had_its_time && stay.seat.is_none() && self.is_crowded(&stay.shared)
        })
    }

    /// The room, once it differs from what this visitor was last given.
    pub async fn news(&mut self) -> Reply {
        let Some(stay) = &mut self.stay else { return pending().await };
        // The stay holds a sender, so the channel never closes.
        _ = stay.changes.changed().await;
        stay.view()
    }

    pub async fn answer(&mut self, text: &str) -> Result<Option<Reply>, Refused> {
        if !self.messages.allows(self.hub.limits.max_messages_per_minute, Instant::now()) {
            return Err(Refused::TooFast);
        }
        match (request::read(text)?, &mut self.stay) {
            (Request::Pong, _) => return Ok(None),
            (Request::Look { rooms, .. }, _) => return self.look(&rooms).await.map(Some),
            (Request::Create { game, secret, .. }, None) => {
                self.create(&game, SeatHash::of(&secret)?).await?
            }
            (Request::Enter { room, secret, .. }, None) => {
                let hash = secret.as_deref().map(SeatHash::of).transpose()?;
                let room = self.hub.read(Code::parse(&room).ok_or(Refused::NoSuchRoom)?).await?;
                let seat = hash.and_then(|hash| room.seat_of(&hash));
                self.visit(room, seat).await?;
            }
            (Request::Join { secret }, Some(stay)) if stay.seat.is_none() => {
                let hash = SeatHash::of(&secret)?;
                self.hub.change(&stay.shared, |room| room.join(&hash)).await?;
                stay.seat = stay.shared.borrow().room.seat_of(&hash);
                self.hub.reseat(&stay.shared, None, stay.seat);
            }
            (Request::Join { .. }, Some(_)) => {}
            (Request::Wish(wish), Some(stay)) => {
                let player = stay.seat.ok_or(Refused::NoSeat)?;
                self.hub.change(&stay.shared, |room| room.grant(player, &wish)).await?;
            }
            (_, Some(_)) => return Err(Refused::Malformed("this socket is in a room already".into())),
            (_, None) => return Err(Refused::Malformed("create or enter a room first".into())),
        }
        Ok(self.stay.as_mut().map(Stay::view))
    }

    async fn look(&self, rooms: &[String]) -> Result<Reply, Refused> {
        if rooms.len() > MOST_LOOKED_AT {
            return Err(Refused::TooManyLookedAt);
        }
        let codes: Vec<_> = rooms.iter().filter_map(|room| Code::parse(room)).collect();
        let rooms = self.hub.store.find(&codes).await?;
        Ok(Reply::Rooms { rooms: rooms.iter().flatten().map(|room| room.view(None, Vec::new())).collect() })
    }

    async fn create(&mut self, game: &str, host: SeatHash) -> Result<(), Refused> {
        let game =
            Variant::from_setup(game).ok_or_else(|| Refused::Malformed("there is no such game".into()))?;
        if !self.pass.allows_new_room(self.hub.limits) {
            return Err(Refused::TooManyNewRooms);
        }
        let mut random = [0; 16];
        getrandom::fill(&mut random).expect("the hub got random numbers as it started");
        let room = Room::new(Code::from_random(u128::from_le_bytes(random)), game, host);
        self.hub.create(&room).await?;
        self.enter(room, Some(Mark::X)).map(drop)
    }

    /// A player may have moved and left since `room` was read, with nobody here to be told. So it is read again.
    pub async fn visit(&mut self, room: Room, seat: Option<Mark>) -> Result<(), Refused> {
        let shared = self.enter(room, seat)?;
        self.hub.refresh(&[shared]).await;
        Ok(())
    }

    fn enter(&mut self, room: Room, seat: Option<Mark>) -> Result<Shared, Refused> {
        let shared = self.hub.let_in(room, seat)?;
        let at_the_door = self.is_crowded(&shared).then(Instant::now);
        self.stay = Some(Stay { changes: shared.subscribe(), shared: shared.clone(), seat, at_the_door });
        Ok(shared)
    }

    fn is_crowded(&self, shared: &Shared) -> bool {
        shared.borrow().watchers() > self.hub.limits.max_watchers as usize
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        if let Some(stay) = &self.stay {
            self.hub.leave(&stay.shared, stay.seat);
        }
    }
}

impl Stay {
    fn view(&mut self) -> Reply {
        Reply::Room(self.changes.borrow_and_update().view(self.seat))
    }
}
