//! A room that has visitors on this server: its latest version, and who is in it.

use std::time::{Duration, Instant};

use protocol::Code;
use rules::Mark;
use serde::{Deserialize, Serialize};

use crate::room::Room;

/// Without word from another server for this long, its players count as gone.
const PEER_SILENCE: Duration = Duration::from_secs(20);

/// What one server tells the others of a room. It is only a hint: the database has the truth.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Signal {
    pub server: u32,
    pub room: String,
    pub version: u32,
    /// The players who are connected to that server.
    pub here: Vec<Mark>,
    /// Whether it wants to hear the same from the others.
    pub asks: bool,
}

pub struct Live {
    pub room: Room,
    /// Whether the database may have a later version.
    pub is_stale: bool,
    /// The seat of each socket here, if it has one.
    visitors: Vec<Option<Mark>>,
    elsewhere: Vec<(Signal, Instant)>,
}

impl Live {
    pub fn new(room: Room) -> Self {
        Self { room, is_stale: false, visitors: Vec::new(), elsewhere: Vec::new() }
    }

    pub fn code(&self) -> Code {
        self.room.code
    }

    /// What the visitors can see change.
    pub fn look(&self) -> (u32, Vec<Mark>) {
        (self.room.version, self.here())
    }

    pub fn is_empty(&self) -> bool {
        self.visitors.is_empty()
    }

    pub fn watchers(&self) -> usize {
        self.visitors.iter().filter(|seat| seat.is_none()).count()
    }

    pub fn arrive(&mut self, seat: Option<Mark>) {
        self.visitors.push(seat);
    }

    pub fn leave(&mut self, seat: Option<Mark>) {
        if let Some(index) = self.visitors.iter().position(|&other| other == seat) {
            self.visitors.swap_remove(index);
        }
    }

    /// Reads and writes can finish in any order, so only a later version counts.
    pub fn learn(&mut self, room: Room) {
        if room.version > self.room.version {
            self.room = room;
        }
    }

    pub fn signal(&self, server: u32, asks: bool) -> Signal {
        let here = Mark::BOTH.into_iter().filter(|&mark| self.visitors.contains(&Some(mark))).collect();
        Signal { server, room: self.code().to_string(), version: self.room.version, here, asks }
    }

    pub fn hear(&mut self, signal: Signal, now: Instant) {
        self.elsewhere.retain(|(earlier, _)| earlier.server != signal.server);
        if !signal.here.is_empty() {
            self.elsewhere.push((signal, now));
        }
    }

    /// A server that has died may have committed a move without saying so.
    pub fn forget_silent_peers(&mut self, now: Instant) {
        let before = self.elsewhere.len();
        self.elsewhere.retain(|&(_, heard)| now - heard < PEER_SILENCE);
        self.is_stale |= self.elsewhere.len() < before;
    }

    pub fn here(&self) -> Vec<Mark> {
        let is_elsewhere = |mark| self.elsewhere.iter().any(|(signal, _)| signal.here.contains(&mark));
        Mark::BOTH
            .into_iter()
            .filter(|&mark| self.visitors.contains(&Some(mark)) || is_elsewhere(mark))
            .collect()
    }
}
