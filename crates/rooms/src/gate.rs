//! Holds each address to the limits, so that one client in a loop costs the others little.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use protocol::{Code, TournamentCode};
use tokio::sync::Notify;

use crate::{
    limits::Limits,
    rates::{DAY, MINUTE, Pace, Rate},
    refusal::Refused,
};

/// As many as a whole class that mistypes once. Each after that takes its time.
const FREE_GUESSES_PER_MINUTE: u32 = 30;
const TIME_FOR_A_GUESS: Duration = Duration::from_secs(1);
const KNOWN_CODES: usize = 64;
/// A socket that has only said where it is for this long may be one that its client has leaked.
const TIME_TO_SPEAK: Duration = Duration::from_secs(5);
/// An address that has made more rooms than this is taken for a bot's, and remembered for a day.
const A_SCHOOLS_ROOMS: usize = 1000;

#[derive(Default)]
struct Usage {
    sockets: u32,
    /// By number: the sockets that have made no second request, with when each came and what tells it to go.
    quiet: BTreeMap<u64, (Instant, Arc<Notify>)>,
    new_rooms: Pace,
    /// Those that it has made, the oldest first, and when it made the last.
    rooms: VecDeque<Code>,
    last_room: Option<Instant>,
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
    admitted: u64,
    by_address: HashMap<IpAddr, Usage>,
}

/// Counts by address. Addresses are here alone, in memory, and only while they count.
#[derive(Clone, Default)]
pub struct Gate(Arc<Mutex<Usages>>);

/// One socket's place in the counts, given up when it is dropped.
pub struct Pass {
    gate: Gate,
    address: IpAddr,
    number: u64,
    dismissal: Arc<Notify>,
}

impl Gate {
    /// Past an address's limit, its oldest quiet socket gives way.
    pub fn admit(&self, address: IpAddr, limits: Limits) -> Result<Pass, Refused> {
        let (address, now, mut usages) =
            (network_of(address), tokio::time::Instant::now().into_std(), self.usages());
        if usages.sockets >= limits.max_sockets {
            return Err(Refused::TooManySockets);
        }
        let (number, dismissal) = (usages.admitted, Arc::default());
        let usage = usages.by_address.entry(address).or_default();
        if usage.sockets >= limits.max_sockets_per_address {
            let oldest = usage.quiet.first_entry().filter(|oldest| now - oldest.get().0 >= TIME_TO_SPEAK);
            oldest.ok_or(Refused::TooManySocketsFromAddress)?.remove().1.notify_one();
        }
        usage.quiet.insert(number, (now, Arc::clone(&dismissal)));
        usage.sockets += 1;
        usages.sockets += 1;
        usages.admitted += 1;
        Ok(Pass { gate: self.clone(), address, number, dismissal })
    }

    /// The oldest room of whichever address has made the most, if that is more than a school does. Each is given once.
    pub fn hoarded_room(&self) -> Option<Code> {
        let mut usages = self.usages();
        let rooms =
            usages.by_address.values_mut().map(|usage| &mut usage.rooms).max_by_key(|rooms| rooms.len());
        rooms.filter(|rooms| rooms.len() > A_SCHOOLS_ROOMS)?.pop_front()
    }

    pub fn sockets(&self) -> u32 {
        self.usages().sockets
    }

    pub fn forget_idle(&self, now: Instant) {
        self.usages().by_address.retain(|_, usage| {
            usage.sockets > 0
                || usage.new_rooms.is_in_use()
                || (usage.rooms.len() > A_SCHOOLS_ROOMS
                    && usage.last_room.is_some_and(|last| now - last < DAY))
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
    /// It is in use, and so gives way to no other.
    pub fn speak_up(&self) {
        self.with_usage(|usage| usage.quiet.remove(&self.number));
    }

    /// Waits until it has had to give way.
    pub async fn dismissed(&self) {
        self.dismissal.notified().await;
    }

    pub fn has_made(&self, room: Code, limits: Limits) {
        self.with_usage(|usage| {
            if usage.rooms.len() >= limits.max_rooms as usize {
                usage.rooms.pop_front();
            }
            usage.rooms.push_back(room);
            usage.last_room = Some(Instant::now());
        });
    }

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
        usages.by_address.entry(self.address).and_modify(|usage| {
            usage.sockets -= 1;
            usage.quiet.remove(&self.number);
        });
    }
}

/// One home has a whole /64 of IPv6 addresses.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
