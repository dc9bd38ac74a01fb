//! Puts the finished rounds of this browser's rooms into its history, once.

use super::state::RoomTable;
use crate::{
    browser::{clock, storage::Stored},
    state::{conventions::Conventions, play::results::Results},
};

impl RoomTable {
    /// Also any that ended while the player was away: the next cannot start without them.
    pub fn record_results(self) {
        let now = clock::seconds();
        for past in self.seats.0.peek().count_rounds(now) {
            self.seats.0.update(move |seats| drop(seats.count_rounds(now)));
            if let Some((game, count)) = past.online_result() {
                Stored::new(game.key_part(), Results::default()).update(count);
            }
            self.history.update(move |history| history.add(&past));
        }
    }
}
