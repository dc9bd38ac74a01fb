//! A visitor's time in one room.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use protocol::{Aside, Code, Request, View, Wish};
use rules::Mark;
use tokio::sync::watch;

use crate::{
    hub::{Hub, Live, Shared},
    person::{checked_name, checked_person},
    refusal::Refused,
    room::{Change, Room, Side},
    secret::{SecretHash, random_bits},
    time::{Millis, now},
};

/// Time enough to press Join.
const TIME_AT_THE_DOOR: Duration = Duration::from_secs(20);

pub struct Stay {
    hub: Arc<Hub>,
    shared: Shared,
    changes: watch::Receiver<Live>,
    hash: Option<SecretHash>,
    /// That of a link to continue on this device.
    key: Option<SecretHash>,
    /// As the room's other visitors know it. What `hash` may do is asked of the room each time.
    seat: Option<Mark>,
    /// When it came, if that was as one watcher more than the limit.
    at_the_door: Option<Instant>,
    /// When the room is to go on without the other player, who is away.
    patience_ends: Option<tokio::time::Instant>,
}

impl Stay {
    /// In a room that nobody else can have changed.
    pub fn in_new_room(
        hub: &Arc<Hub>,
        room: Room,
        hash: Option<SecretHash>,
        key: Option<SecretHash>,
    ) -> Result<Self, Refused> {
        let seat = hash.as_ref().and_then(|hash| room.seat_of(hash));
        let has_key = key.as_ref().is_some_and(|key| room.offered_by(key, now()).is_some());
        let shared = hub.let_in(room, seat.is_some() || has_key, seat)?;
        let changes = shared.subscribe();
        let mut stay = Self {
            hub: Arc::clone(hub),
            shared,
            changes,
            hash,
            key,
            seat,
            at_the_door: None,
            patience_ends: None,
        };
        stay.at_the_door = (stay.is_crowded() && !has_key).then(Instant::now);
        Ok(stay)
    }

    /// A player may have moved and left since `room` was read, with nobody here to be told. So it is read again.
    pub async fn begin(
        hub: &Arc<Hub>,
        room: Room,
        hash: Option<SecretHash>,
        key: Option<SecretHash>,
    ) -> Result<Self, Refused> {
        let stay = Self::in_new_room(hub, room, hash, key)?;
        hub.refresh(std::slice::from_ref(&stay.shared)).await;
        Ok(stay)
    }

    /// Whether it is only watching from the place that is kept for the friend, and so must make way.
    pub fn blocks_the_door(&self, now: Instant) -> bool {
        self.at_the_door.is_some_and(|since| now - since >= TIME_AT_THE_DOOR)
            && self.seat.is_none()
            && self.is_crowded()
    }

    /// For a visitor who has not asked to come here.
    pub fn untold(mut self) -> Self {
        self.changes.mark_changed();
        self
    }

    /// Waits until the room differs from its last `view`.
    pub async fn changed(&mut self) {
        // The stay holds a sender, so the channel never closes.
        _ = self.changes.changed().await;
    }

    pub fn view(&mut self) -> View {
        let seat = self.hash.as_ref().and_then(|hash| self.shared.borrow().room.seat_of(hash));
        if seat != self.seat {
            self.hub.reseat(&self.shared, self.seat, seat);
            self.seat = seat;
        }
        let live = self.changes.borrow_and_update();
        let (here, other) = (live.here(), seat.map(|own| !own));
        let patience =
            other.filter(|other| !here.contains(other)).and_then(|other| live.room.patience_with(other));
        let from_now = |patience| tokio::time::Instant::now() + Duration::from_millis(patience as u64);
        self.patience_ends =
            patience.map(|patience| self.patience_ends.unwrap_or_else(|| from_now(patience)));
        View { here, ..live.room.view(self.hash.as_ref(), self.key.as_ref(), now()) }
    }

    pub fn patience_ends(&self) -> Option<tokio::time::Instant> {
        self.patience_ends
    }

    /// If this fails, the move's clock has the same effect later.
    pub async fn go_on_alone(&mut self) {
        let Some(other) = self.patience_ends.take().and(self.seat).map(|own| !own) else { return };
        if self.hub.knows_who_is_here() && !self.shared.borrow().here().contains(&other) {
            _ = self.hub.change(&self.shared, |room| Ok(room.without(other, now()))).await;
        }
    }

    /// Whether a stranger is waiting for this visitor's first move.
    pub fn is_on_trial(&self) -> bool {
        self.seat.is_some_and(|own| self.shared.borrow().room.awaits_a_sign_from(own))
    }

    /// For a visitor on trial whose link is dead. Another of their tabs may be here.
    pub async fn vanish(mut self) {
        let Some(own) = self.seat.take() else { return };
        self.hub.reseat(&self.shared, Some(own), None);
        if !self.shared.borrow().here().contains(&own) {
            _ = self.hub.change(&self.shared, |room| Ok(room.without(own, now()))).await;
        }
    }

    pub fn carried_over(&self, seat: SecretHash) -> Result<Room, Refused> {
        let room = &self.shared.borrow().room;
        let own = self.hash.as_ref().and_then(|hash| room.seat_of(hash)).ok_or(Refused::NoSeat)?;
        room.carried_over(own, Code::from_random(random_bits()), seat, now())
    }

    /// Tells the other player that the game is elsewhere. If that fails, they only find this one away.
    pub async fn move_on(self) {
        _ = self.as_player(|room, you, _, now| Ok(room.left_by(you, now))).await;
    }

    pub fn has_secret(&self, hash: &SecretHash) -> bool {
        self.hash.as_ref() == Some(hash)
    }

    pub async fn grant(&self, wish: &Wish) -> Result<(), Refused> {
        self.as_player(|room, you, _, now| room.grant(you, wish, now)).await
    }

    pub async fn pass_on(&self, aside: Aside) -> Result<(), Refused> {
        self.as_player(|room, you, _, now| room.hear_aside(you, aside, now)).await
    }

    /// Any request but a wish or an aside.
    pub async fn answer(&mut self, request: Request) -> Result<(), Refused> {
        match request {
            Request::Join { .. } | Request::Redeem { .. } if self.seat.is_some() => Ok(()),
            Request::Join { secret, person } => {
                let hash = SecretHash::of(&secret)?;
                let guest = Side::new(hash.clone(), checked_person(person, &hash)?);
                self.take_seat(hash, |room| room.join(&guest, now())).await
            }
            Request::Redeem { key, secret } => {
                let (key, hash) = (SecretHash::of(&key)?, SecretHash::of(&secret)?);
                self.take_seat(hash.clone(), |room| room.redeem(&key, &hash, now())).await
            }
            Request::Name { name } => {
                let name = name.as_deref().map(checked_name).transpose()?;
                self.as_player(|room, you, _, now| room.rename(you, name.clone(), now)).await
            }
            Request::Offer { key } => {
                let key = SecretHash::of(&key)?;
                self.as_player(|room, you, _, now| room.offer(you, key.clone(), now)).await
            }
            Request::Enter { room, .. } if Code::parse(&room) == Some(self.shared.borrow().code()) => Ok(()),
            Request::Revoke => self.as_player(|room, you, hash, now| room.revoke(you, hash, now)).await,
            Request::Free => self.as_player(|room, you, _, now| room.free(you, now)).await,
            Request::Cancel => self.as_player(|room, you, _, now| room.cancel(you, now)).await,
            _ => Err(Refused::Malformed("this socket is in a room already".into())),
        }
    }

    async fn take_seat(&mut self, hash: SecretHash, decide: impl Fn(&Room) -> Change) -> Result<(), Refused> {
        self.hub.change(&self.shared, decide).await?;
        self.hash = Some(hash);
        Ok(())
    }

    async fn as_player(
        &self,
        decide: impl Fn(&Room, Mark, &SecretHash, Millis) -> Change,
    ) -> Result<(), Refused> {
        let hash = self.hash.as_ref().filter(|_| self.seat.is_some()).ok_or(Refused::NoSeat)?;
        self.hub
            .change(&self.shared, |room| {
                decide(room, room.seat_of(hash).ok_or(Refused::NoSeat)?, hash, now())
            })
            .await
    }

    fn is_crowded(&self) -> bool {
        self.shared.borrow().watchers() > self.hub.limits.max_watchers as usize
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        self.hub.leave(&self.shared, self.seat);
    }
}
