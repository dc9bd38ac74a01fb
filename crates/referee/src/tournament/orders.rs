//! All that can be asked of a tournament, and what its host's orders do. Asking twice is the same as asking once.

use protocol::{
    Person,
    tournament::{CLOSING_MINUTES, EXTRA_MINUTES, Order, Phase},
};

use super::state::Tournament;
use crate::{
    refusal::Refused,
    secret::{Offer, SecretHash},
    time::{MINUTE, Millis},
};

/// With all that is added.
const MOST_MINUTES: u32 = 240;
/// One more takes the place of the earliest but the first.
const MOST_HOSTS: usize = 5;

pub enum Ask {
    Join(Person),
    Rename(Option<String>),
    Break(bool),
    Knock,
    Offer(SecretHash),
    Redeem(SecretHash),
    Order { order: Order, player: Option<usize>, minutes: Option<u32>, device: Option<u32> },
}

impl Tournament {
    /// After a refusal, nothing has changed.
    pub fn grant(&mut self, who: &SecretHash, ask: &Ask, now: Millis) -> Result<(), Refused> {
        let (is_host, id) = (self.state.hosts.contains(who), self.id_of(who).ok_or(Refused::NotAPlayer));
        match ask {
            Ask::Join(person) => self.join(who, person, now)?,
            Ask::Rename(name) => self.rename(id?, name.clone())?,
            Ask::Break(is_wanted) => self.set_break(id?, *is_wanted, now),
            Ask::Knock => self.knock(who)?,
            Ask::Redeem(_) if is_host || self.state.claim.as_ref() == Some(who) => {}
            Ask::Redeem(_) if id.is_ok() => return Err(Refused::HostOrPlayer),
            Ask::Redeem(key) => {
                self.state
                    .offer
                    .as_mut()
                    .filter(|offer| offer.admits(key, now))
                    .ok_or(Refused::SpentKey)?
                    .spend();
                self.state.claim = Some(who.clone());
            }
            _ if !is_host => return Err(Refused::NotTheHost),
            Ask::Offer(key) if self.state.offer.as_ref().is_some_and(|offer| offer.is_of(key)) => {}
            // A claim that was made with an earlier key goes, so the host is never asked about one device and allows another.
            Ask::Offer(key) => {
                (self.state.offer, self.state.claim) = (Some(Offer::new(key.clone(), now)), None)
            }
            &Ask::Order { order, player, minutes, device } => {
                self.obey(order, player, minutes, device, now)?
            }
        }
        Ok(())
    }

    fn obey(
        &mut self,
        order: Order,
        player: Option<usize>,
        minutes: Option<u32>,
        device: Option<u32>,
        now: Millis,
    ) -> Result<(), Refused> {
        let (phase, left) = (self.state.phase, self.time_left(now));
        let named = player.filter(|&id| id < self.state.entrants.len()).ok_or(Refused::NotAPlayer);
        match (order, phase) {
            (Order::Close | Order::Open, _) => self.state.is_open = order == Order::Open,
            (Order::Delete, _) => self.state.is_deleted = true,
            (Order::Deny, _) => self.state.claim = None,
            (Order::Allow, _) => {
                self.state.hosts.extend(self.state.claim.take());
                if self.state.hosts.len() > MOST_HOSTS {
                    self.state.hosts.remove(1);
                }
            }
            (Order::Rename, _) => self.replace_names(player.map(|_| named).transpose()?),
            (Order::Restore, _) => self.restore_names(player.map(|_| named).transpose()?),
            (Order::Remove, _) => self.remove(named?),
            (Order::Readmit, _) => self.readmit(named?, now)?,
            (Order::Move, _) => self.move_player(named?, device)?,
            (Order::Again, Phase::Over) => self.run_again(now),
            (Order::Again, _) | (Order::End | Order::Stop, Phase::Over) => {}
            (_, Phase::Over) => return Err(Refused::TournamentOver),
            (Order::Extend, _) => self.extend(minutes, now)?,
            (Order::Start, Phase::Waiting) if self.players().count() < 2 => {
                return Err(Refused::TooFewPlayers);
            }
            (Order::Start, Phase::Waiting) | (Order::Resume, Phase::Paused) => {
                self.turn_to(Phase::Running, left, now)
            }
            (_, Phase::Waiting) => return Err(Refused::NotStarted),
            (Order::Pause, _) => self.turn_to(Phase::Paused, left, now),
            (Order::End, _) => self.turn_to(Phase::Running, left.min(0), now),
            (Order::Stop, _) => self.turn_to(Phase::Running, -Millis::from(CLOSING_MINUTES) * MINUTE, now),
            (Order::Start | Order::Resume, _) => {}
        }
        Ok(())
    }

    /// Its rounds go on being numbered, so that none is taken for an earlier one.
    fn run_again(&mut self, now: Millis) {
        self.state.entrants.iter_mut().for_each(|entrant| *entrant = entrant.afresh(now));
        self.state.settings.minutes -= std::mem::take(&mut self.state.overtime);
        self.state.extended = None;
        self.turn_to(Phase::Waiting, Millis::from(self.state.settings.minutes) * MINUTE, now);
    }

    /// With no `total`, only the time between two orders can tell that one is the other again.
    fn extend(&mut self, total: Option<u32>, now: Millis) -> Result<(), Refused> {
        let before = self.state.settings.minutes;
        let is_repeated = self.state.extended.is_some_and(|last| now - last < MINUTE);
        let minutes = total.unwrap_or(if is_repeated { before } else { before + EXTRA_MINUTES });
        if minutes > MOST_MINUTES {
            return Err(Refused::TooManyMinutes);
        } else if minutes > before {
            if self.state.phase != Phase::Waiting {
                self.state.overtime += minutes - before;
            }
            (self.state.settings.minutes, self.state.extended) = (minutes, total.is_none().then_some(now));
            self.turn_to(
                self.state.phase,
                self.time_left(now).max(0) + Millis::from(minutes - before) * MINUTE,
                now,
            );
        }
        Ok(())
    }
}
