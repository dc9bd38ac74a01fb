//! Moves a player to another device, whose number the host has read from its screen.

use super::state::Tournament;
use crate::{refusal::Refused, secret::SecretHash};

/// One more takes the place of the earliest.
const MOST_KNOCKS: usize = 40;

/// Whoever asks could choose it, but cannot know which one another device shows.
pub(super) fn number_of(device: &SecretHash) -> u32 {
    1000 + device.number() % 9000
}

impl Tournament {
    pub(super) fn knock(&mut self, who: &SecretHash) -> Result<(), Refused> {
        if self.state.hosts.contains(who) {
            return Err(Refused::HostOrPlayer);
        }
        if self.id_of(who).is_none() && !self.state.knocks.contains(who) {
            let knocks = &mut self.state.knocks;
            knocks.push(who.clone());
            knocks.drain(..knocks.len().saturating_sub(MOST_KNOCKS));
        }
        Ok(())
    }

    /// Of two with one number, the one that knocked first has it: the other may have copied it.
    pub(super) fn move_player(&mut self, id: usize, number: Option<u32>) -> Result<(), Refused> {
        if number == Some(number_of(&self.state.entrants[id].seat)) {
            return Ok(());
        }
        let is_it = |device: &SecretHash| {
            Some(number_of(device)) == number
                && self.id_of(device).is_none()
                && !self.state.hosts.contains(device)
        };
        let index = self.state.knocks.iter().position(is_it).ok_or(Refused::NoSuchDevice)?;
        self.state.entrants[id].seat = self.state.knocks.remove(index);
        Ok(())
    }
}
