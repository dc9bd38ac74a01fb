//! How long a reaction shows, and how soon the player may send the next.

use protocol::REACTION_SECONDS;

/// A little more than the server asks, for the link.
const REACTION_MS: f64 = REACTION_SECONDS as f64 * 1000.0 + 500.0;

#[derive(Clone, Default)]
pub struct Reactions {
    pub are_off: bool,
    shown_until_ms: f64,
    next_allowed_ms: f64,
}

impl Reactions {
    pub fn heard_at(&mut self, now_ms: f64) {
        self.shown_until_ms = now_ms + REACTION_MS;
    }

    pub fn sent_at(&mut self, now_ms: f64) {
        self.next_allowed_ms = now_ms + REACTION_MS;
    }

    pub fn shows_latest(&self, now_ms: f64) -> bool {
        !self.are_off && now_ms < self.shown_until_ms
    }

    pub fn allows_another(&self, now_ms: f64) -> bool {
        now_ms >= self.next_allowed_ms
    }

    pub fn next_change_ms(&self, now_ms: f64) -> Option<u32> {
        let ahead = [self.shown_until_ms, self.next_allowed_ms].into_iter().filter(|&at| at > now_ms);
        ahead.map(|at| (at - now_ms) as u32 + 1).min()
    }
}
