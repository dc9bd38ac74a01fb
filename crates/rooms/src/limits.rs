//! What one client, one address and everyone together may ask for.

use std::{
    collections::{HashMap, VecDeque},
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use clap::Args;
use protocol::TournamentCode;

use crate::{
    rates::{DAY, MINUTE, Pace, Rate},
    refusal::Refused,
};

/// As many as a whole class that mistypes once. Each after that takes its time.
const FREE_GUESSES_PER_MINUTE: u32 = 30;
const TIME_FOR_A_GUESS: Duration = Duration::from_secs(1);
const KNOWN_CODES: usize = 64;

/// The defaults leave room for a school of 500 behind one address, with a few tabs each.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits on rooms")]
pub struct Limits {
    /// Bytes in one message
    #[arg(long, value_name = "N", default_value_t = 4096)]
    pub max_message_bytes: usize,

    /// Messages a minute on one socket
    #[arg(long, value_name = "N", default_value_t = 600)]
    pub max_messages_per_minute: u32,

    /// New rooms a minute from one address
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub max_new_rooms_per_minute: u32,

    /// Sockets from one address
    #[arg(long, value_name = "N", default_value_t = 2000)]
    pub max_sockets_per_address: u32,

    /// Sockets on this server
    #[arg(long, value_name = "N", default_value_t = 15_000)]
    pub max_sockets: u32,

    /// Watchers in one room, on this server
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub max_watchers: u32,

    /// Rooms in the database. Past it, those that nobody has joined give way
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub max_rooms: u32,

    /// New tournaments a day from one address
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub max_new_tournaments_per_day: u32,

    /// Tournaments in the database
    #[arg(long, value_name = "N", default_value_t = 2000)]
    pub max_tournaments: u32,
}

#[derive(Default)]
struct Usage {
    sockets: u32,
    new_rooms: Pace,
    searches: Pace,
    new_tournaments: Rate,
    guesses: Guesses,
}

#[derive(Default)]
struct Guesses {
    wrong: Rate,
    /// The tournaments that this address has been to, and so need not guess.
    known: VecDeque<TournamentCode>,
    /// Other codes are answered one at a time, from the moment that it holds. Or a quick answer would give a right one away.
    line: Arc<tokio::sync::Mutex<Option<tokio::time::Instant>>>,
}

#[derive(Default)]
struct Usages {
    sockets: u32,
    by_address: HashMap<IpAddr, Usage>,
}

/// Counts by address. Addresses are here alone, in memory, and only while they count.
#[derive(Clone, Default)]
pub struct Gate(Arc<Mutex<Usages>>);

/// One socket's place in the counts, given up when it is dropped.
pub struct Pass {
    gate: Gate,
    address: IpAddr,
}

impl Gate {
    pub fn admit(&self, address: IpAddr, limits: Limits) -> Result<Pass, Refused> {
        let (address, mut usages) = (network_of(address), self.usages());
        if usages.sockets >= limits.max_sockets {
            return Err(Refused::TooManySockets);
        }
        let usage = usages.by_address.entry(address).or_default();
        if usage.sockets >= limits.max_sockets_per_address {
            return Err(Refused::TooManySocketsFromAddress);
        }
        usage.sockets += 1;
        usages.sockets += 1;
        Ok(Pass { gate: self.clone(), address })
    }

    pub fn sockets(&self) -> u32 {
        self.usages().sockets
    }

    pub fn forget_idle(&self, now: Instant) {
        self.usages().by_address.retain(|_, usage| {
            usage.sockets > 0
                || usage.new_rooms.is_in_use()
                || usage.searches.is_in_use()
                || usage.new_tournaments.current(DAY, now).is_some()
                || usage.guesses.wrong.current(MINUTE, now).is_some()
        });
    }

    fn usages(&self) -> MutexGuard<'_, Usages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    /// Waits for this address's next turn to make a room. It can be given up.
    pub async fn new_room(&self, limits: Limits) -> Result<(), Refused> {
        let pace = self.with_usage(|usage| usage.new_rooms.clone());
        pace.turn(limits.max_new_rooms_per_minute).await.ok_or(Refused::TooManyNewRooms)
    }

    /// Likewise. It takes two to make a room.
    pub async fn new_search(&self, limits: Limits) -> Result<(), Refused> {
        let pace = self.with_usage(|usage| usage.searches.clone());
        pace.turn(limits.max_new_rooms_per_minute.saturating_mul(2)).await.ok_or(Refused::TooManyNewRooms)
    }

    pub fn new_tournament(&self, limits: Limits) -> Result<(), Refused> {
        let is_allowed = self.with_usage(|usage| {
            usage.new_tournaments.allows(limits.max_new_tournaments_per_day, DAY, Instant::now())
        });
        is_allowed.then_some(()).ok_or(Refused::TooManyNewTournaments)
    }

    pub fn knows(&self, code: TournamentCode) {
        self.with_guesses(|guesses| {
            guesses.known.push_front(code);
            guesses.known.truncate(KNOWN_CODES);
        });
    }

    /// Holds back the answer to a tournament's code, once this address has got many wrong. Giving it up leaves the line.
    pub async fn wait_for_answer(&self, code: TournamentCode, is_right: bool) {
        let Some(line) =
            self.with_guesses(|guesses| (!guesses.known.contains(&code)).then(|| Arc::clone(&guesses.line)))
        else {
            return;
        };
        let mut next_answer = line.lock().await;
        if let Some(due) = *next_answer {
            tokio::time::sleep_until(due).await;
        }
        if is_right && self.with_guesses(|guesses| !guesses.known.contains(&code)) {
            self.knows(code);
        } else if !is_right
            && !self
                .with_guesses(|guesses| guesses.wrong.allows(FREE_GUESSES_PER_MINUTE, MINUTE, Instant::now()))
        {
            *next_answer = Some(tokio::time::Instant::now() + TIME_FOR_A_GUESS);
        }
    }

    fn with_guesses<T>(&self, use_them: impl FnOnce(&mut Guesses) -> T) -> T {
        self.with_usage(|usage| use_them(&mut usage.guesses))
    }

    fn with_usage<T>(&self, use_it: impl FnOnce(&mut Usage) -> T) -> T {
        use_it(self.gate.usages().by_address.entry(self.address).or_default())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut usages = self.gate.usages();
        usages.sockets -= 1;
        usages.by_address.entry(self.address).and_modify(|usage| usage.sockets -= 1);
    }
}

/// One home has a whole /64 of IPv6 addresses.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
