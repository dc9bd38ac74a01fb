//! Joins the rooms that have visitors here to the store, and to the other servers.

mod arena;
mod audience;
mod clocks;
mod commit;
mod followers;
mod health;
mod live;
mod matchmaker;
mod peers;
mod upkeep;
mod writer;

use std::{
    collections::HashMap,
    pin::Pin,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use protocol::Code;
use rules::{Mark, Variant};
use tokio::sync::{mpsc, watch};

pub use self::{arena::Arena, followers::Following, live::Live, matchmaker::Pairing};
use self::{
    arena::Arenas, clocks::LastSweep, commit::Doubts, followers::Followers, health::LastProbe, live::Signal,
    matchmaker::Matchmaker,
};
use crate::{
    gate::Gate,
    limits::Limits,
    metrics::Metrics,
    refusal::Refused,
    room::Room,
    store::{Database, Failure, Location, Store},
    warnings::warn_rarely,
};

const OUTBOX_SIGNALS: usize = 32_768;

/// Every socket in the room watches this, and sends the latest whenever it is free to.
pub type Shared = watch::Sender<Live>;

type Starting<'a> = Pin<Box<dyn Future<Output = Result<Arc<Hub>, String>> + 'a>>;

pub struct Hub {
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) gate: Gate,
    pub(crate) metrics: Metrics,
    pub(crate) followers: Followers,
    pub(crate) matchmaker: Matchmaker,
    live: Mutex<HashMap<Code, Shared>>,
    writes: mpsc::UnboundedSender<writer::Write>,
    arenas: Arenas,
    doubts: Doubts,
    last_probe: LastProbe,
    last_sweep: LastSweep,
    /// Whether the notifications between servers get lost.
    is_deaf: AtomicBool,
    /// What the other servers know this one by.
    id: u32,
    /// `None` where there can be no other server.
    outbox: Option<mpsc::Sender<Signal>>,
}

impl Hub {
    /// Opens and migrates the database, and starts to look after it.
    ///
    /// Boxed, as an async function is compiled in the crate that awaits it, with all the tasks that it starts.
    #[inline(never)]
    pub fn start(location: &Location, limits: Limits) -> Starting<'_> {
        Box::pin(Self::open(location, limits))
    }

    async fn open(location: &Location, limits: Limits) -> Result<Arc<Self>, String> {
        let database =
            Database::open(location).await.map_err(|error| format!("cannot open {location}: {error}"))?;
        let pool = if let Database::Postgres(pool) = &database { Some(pool.clone()) } else { None };
        let (outbox, signals) = mpsc::channel(OUTBOX_SIGNALS);
        let (arrivals, seekers) = mpsc::unbounded_channel();
        let (writes, unwritten) = mpsc::unbounded_channel();
        let hub = Arc::new(Self {
            store: Store(database),
            limits,
            gate: Gate::default(),
            metrics: Metrics::default(),
            followers: Followers::default(),
            matchmaker: Matchmaker { arrivals, census: watch::Sender::default() },
            live: Mutex::default(),
            writes,
            last_sweep: LastSweep::default(),
            arenas: Arenas::default(),
            doubts: Doubts::default(),
            last_probe: LastProbe::default(),
            is_deaf: AtomicBool::new(false),
            id: getrandom::u32().map_err(|error| format!("cannot get random numbers: {error}"))?,
            outbox: pool.is_some().then_some(outbox),
        });
        if let Some(pool) = pool {
            let hub = Arc::clone(&hub);
            tokio::spawn(peers::speak(pool.clone(), signals));
            tokio::spawn(async move {
                peers::listen(pool, &hub.is_deaf, || hub.catch_up(), |signal| hub.hear(signal)).await
            });
        }
        // So that the log names a database that takes no writes.
        hub.trouble().await;
        tokio::spawn(Arc::clone(&hub).write_together(unwritten));
        tokio::spawn(Arc::clone(&hub).keep_house());
        tokio::spawn(Arc::clone(&hub).keep_time());
        tokio::spawn(Arc::clone(&hub).make_matches(seekers));
        Ok(hub)
    }

    /// Comes last, once the sockets have closed.
    pub async fn close(&self) {
        self.store.0.close().await;
    }

    /// Whether a room's `here` can be believed, which it can't while the servers don't hear each other.
    pub(crate) fn knows_who_is_here(&self) -> bool {
        !self.is_deaf.load(Ordering::Relaxed)
    }

    /// The game that is played in a room, for its link's preview.
    pub async fn game_in(&self, code: Code) -> Option<Variant> {
        Some(self.read(code).await.ok()?.round.position())
    }

    pub(crate) async fn read(&self, code: Code) -> Result<Room, Refused> {
        self.store.find(&[code]).await?.pop().ok_or(Refused::NoSuchRoom)?.ok_or(Refused::NewerRoom)
    }

    /// Each visitor who is let in must `leave`. One who `is_expected` is let in however many watch.
    pub(crate) fn let_in(
        &self,
        room: Room,
        is_expected: bool,
        seat: Option<Mark>,
    ) -> Result<Shared, Refused> {
        let mut all = self.all();
        let watchers = all.get(&room.code).map_or(0, |shared| shared.borrow().watchers());
        // While a seat is free, there is one place more, at the door, for the friend who is to take it.
        if !is_expected && watchers >= self.limits.max_watchers as usize + usize::from(room.guest.is_none()) {
            return Err(Refused::TooManyWatchers);
        }
        let shared = all.entry(room.code).or_insert_with(|| Shared::new(Live::new(room.clone()))).clone();
        edit(&shared, |live| {
            live.learn(room);
            live.arrive(seat);
        });
        self.announce(&shared, true);
        Ok(shared)
    }

    pub(crate) fn reseat(&self, shared: &Shared, from: Option<Mark>, to: Option<Mark>) {
        edit(shared, |live| {
            live.leave(from);
            live.arrive(to);
        });
        self.announce(shared, false);
    }

    pub(crate) fn leave(&self, shared: &Shared, seat: Option<Mark>) {
        let mut all = self.all();
        edit(shared, |live| live.leave(seat));
        self.announce(shared, false);
        let live = shared.borrow();
        if live.is_empty() {
            all.remove(&live.code());
        }
    }

    /// What its visitors share, or a copy that is not kept if it has none.
    fn seen_from_outside(&self, room: &Room) -> Shared {
        let known = self.all().get(&room.code).cloned();
        known.unwrap_or_else(|| Shared::new(Live::new(room.clone())))
    }

    /// Tells everyone of a version that was committed by none of its visitors.
    fn spread(&self, room: Room) {
        let shared = self.seen_from_outside(&room);
        edit(&shared, |live| live.learn(room));
        self.announce(&shared, false);
    }

    fn announce(&self, shared: &Shared, asks: bool) {
        let live = shared.borrow();
        self.followers.tell(live.code(), live.room.version);
        if let Some(outbox) = &self.outbox {
            // A full outbox means that the database is down; the roll call makes up for it.
            _ = outbox.try_send(live.signal(self.id, asks));
        }
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Code, Shared>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The host is told the cause, and the client only that it is the database.
impl From<Failure> for Refused {
    fn from(failure: Failure) -> Self {
        warn_rarely(failure.cause, format_args!("{failure}"));
        Self::Database
    }
}

/// Wakes the room's sockets only if they have something new to send.
fn edit(shared: &Shared, change: impl FnOnce(&mut Live)) {
    shared.send_if_modified(|live| {
        let before = live.look();
        change(live);
        live.look() != before
    });
}

fn doubt(shared: &Shared) {
    edit(shared, |live| live.is_stale = true);
}
