//! Puts the finished rounds of this browser's rooms into its history, once.

use super::state::RoomTable;
use crate::{
    browser::{clock, storage::Browser},
    state::{play::scorebook::count_online, saved::shelf::Kept},
};

impl RoomTable {
    /// Also any that ended while the player was away: the next cannot start without them.
    pub fn record_results(self) {
        let now = clock::seconds();
        for past in self.seats.0.peek().count_rounds(now) {
            self.seats.0.update(move |seats| drop(seats.count_rounds(now)));
            count_online(Browser, self.history, past);
        }
    }
}
