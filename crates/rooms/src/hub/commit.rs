//! Stores a change before anyone sees it, and never refuses one that may have been stored.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use protocol::Code;
use tokio::time::sleep;

use super::{Hub, Shared, doubt, edit};
use crate::{
    refusal::Refused,
    room::{Change, Room},
    store::{Added, Failure},
    warnings::warn_rarely,
};

/// Less than a client waits before it drops a silent socket.
const SETTLING_TIME: Duration = Duration::from_secs(6);
const RETRY: Duration = Duration::from_millis(250);
/// Longer than a network goes on trying to deliver a write.
const LONGEST_DOUBT: Duration = Duration::from_secs(30 * 60);
/// For one new room. Most of a hoard has never been joined.
const MOST_HOARDED_TRIED: usize = 32;

/// For each room, the version that a write without an answer may yet store, and when that was sent.
#[derive(Default)]
pub struct Doubts(Mutex<HashMap<Code, (u32, Instant)>>);

impl Doubts {
    pub fn forget_old(&self) {
        self.all().retain(|_, (_, sent)| sent.elapsed() < LONGEST_DOUBT);
    }

    fn may_pass(&self, room: &Room) -> bool {
        self.all().get(&room.code).is_some_and(|&(version, _)| version > room.version)
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Code, (u32, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Hub {
    pub(crate) async fn create(&self, room: &Room) -> Result<(), Refused> {
        let hoarded = std::iter::from_fn(|| self.gate.hoarded_room()).take(MOST_HOARDED_TRIED);
        match self.timed(self.store.add(room, self.limits.max_rooms, hoarded)).await {
            Ok(Added::Yes) => {}
            Ok(Added::InPlaceOfAnother) => {
                self.metrics.evicted_rooms.inc();
                warn_rarely(
                    "eviction",
                    format_args!(
                        "At the limit of --max-rooms, so rooms that nobody has joined are giving way"
                    ),
                );
            }
            Ok(Added::No) => return Err(Refused::TooManyRooms),
            Err(failure) if failure.may_have_committed => {
                _ = self.read(room.code).await.map_err(|_| Refused::Unsettled)?
            }
            Err(failure) => return Err(failure.into()),
        }
        self.metrics.created_rooms.inc();
        Ok(())
    }

    /// Commits what `decide` makes of the room.
    ///
    /// A write that got no answer is settled by making it again: that fails if the first was stored, and the
    /// room is then read again. Reading alone would miss a write that is still on its way.
    pub(crate) async fn change(
        &self,
        shared: &Shared,
        decide: impl Fn(&Room) -> Change,
    ) -> Result<(), Refused> {
        let began = Instant::now();
        loop {
            let outcome = self.try_change(shared, &decide).await;
            if outcome != Err(Refused::Database) || !self.doubts.may_pass(&shared.borrow().room) {
                return outcome;
            } else if began.elapsed() >= SETTLING_TIME {
                return Err(Refused::Unsettled);
            }
            Box::pin(sleep(RETRY)).await;
        }
    }

    /// For someone who is not in the room.
    pub(crate) async fn change_from_outside(
        &self,
        room: Room,
        decide: impl Fn(&Room) -> Change,
    ) -> Result<(), Refused> {
        let shared = self.seen_from_outside(&room);
        self.change(&shared, decide).await?;
        let room = shared.borrow().room.clone();
        // Someone may have come in meanwhile.
        self.spread(room);
        Ok(())
    }

    async fn try_change(&self, shared: &Shared, decide: &impl Fn(&Room) -> Change) -> Result<(), Refused> {
        let mut is_just_read = false;
        loop {
            let (decision, code, version, moves) = {
                let room = &shared.borrow().room;
                (decide(room).map(|changed| changed.map(Box::new)), room.code, room.version, room.round.len())
            };
            match decision {
                Ok(Some(room)) => {
                    if let Some(room) = self.replace(shared, room).await? {
                        self.metrics.moves.inc_by((room.round.len() > moves).into());
                        edit(shared, |live| live.learn(*room));
                        self.announce(shared, false);
                        return Ok(());
                    }
                }
                Ok(None) => return Ok(()),
                Err(refused) if is_just_read => return Err(refused),
                // Another server may know better.
                Err(_) => {}
            }
            let room = Box::pin(self.read(code)).await?;
            let is_news = room.version != version;
            // A database that was restored from a backup is behind, and is the truth even so.
            edit(shared, |live| if room.version < version { live.room = room } else { live.learn(room) });
            if is_news {
                self.announce(shared, false);
            }
            is_just_read = true;
        }
    }

    /// Gives the room, if it was stored.
    async fn replace(&self, shared: &Shared, room: Box<Room>) -> Result<Option<Box<Room>>, Failure> {
        let (room, outcome) = self.timed(self.write(room)).await;
        if outcome.as_ref().is_err_and(|failure| failure.may_have_committed) {
            self.doubts.all().insert(room.code, (room.version, Instant::now()));
            doubt(shared);
        }
        Ok(outcome?.then_some(room))
    }

    async fn timed<T>(&self, write: impl Future<Output = T>) -> T {
        let began = Instant::now();
        let outcome = write.await;
        self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        outcome
    }
}
