//! Begins a tournament's rounds, keeps them in step with it, and counts their results.

use protocol::{
    Code,
    tournament::{CLOSING_MINUTES, Phase, Role},
};
use rules::{Mark, Outcome, Variant};

use super::{
    pairing::pairs,
    state::{Entrant, LatestRound, Tournament},
};
use crate::{
    room::{Room, Side},
    time::{MINUTE, Millis, SECOND},
};

/// For the players to take in their result.
const PAUSE_AFTER_A_ROUND: Millis = 3 * SECOND;
/// After so many in a row a player rests, as each is a gift to whoever chance has paired them with.
const MOST_GIVEN_UP: u32 = 2;
/// Their points break a tie. Only bots play more rounds than this.
const REMEMBERED_OPPONENTS: usize = 100;

pub struct Finished {
    pub room: String,
    pub outcome: Outcome,
    pub was_on_time: bool,
    pub was_given_up: bool,
}

impl Finished {
    /// Whether a round was lost off the board before its loser could have been in any trouble.
    pub fn is_given_up(has_resigned: bool, moves: usize) -> bool {
        has_resigned && moves < 4
    }
}

#[derive(Default)]
pub struct NewRounds {
    pub rooms: Vec<Room>,
    /// Those that are no longer anybody's latest.
    pub obsolete: Vec<String>,
}

impl Tournament {
    /// Whether `adjusted` may change any round that was in step with it `before`.
    pub fn has_moved_on_from(&self, before: &Self, now: Millis) -> bool {
        let is_forfeit = self
            .state
            .entrants
            .iter()
            .any(|entrant| entrant.role == Role::Removed && entrant.open_round().is_some());
        let has_moved =
            self.state.entrants.iter().zip(&before.state.entrants).any(|(now, then)| now.seat != then.seat);
        self.state.phase != before.state.phase || is_forfeit || has_moved || self.is_closed(now)
    }

    /// What becomes of a round that is under way, if anything does.
    pub fn adjusted(&self, room: &Room, now: Millis) -> Option<Room> {
        let code = room.code.to_string();
        let playing = self.state.entrants.iter().filter_map(|entrant| Some((entrant, entrant.open_round()?)));
        let playing: Vec<_> = playing.filter(|(_, round)| round.room == code).collect();
        let in_step = match playing.iter().find(|(entrant, _)| entrant.role == Role::Removed) {
            Some((_, removed)) => room.resign(removed.mark, now).ok()?,
            None if self.is_closed(now) => room.drawn_at_the_close(now),
            None if self.state.phase == Phase::Paused => room.with_clock_stopped(now),
            None => room.with_clock_running(now),
        };
        let reseat = |changed: Option<Room>, (entrant, round): &(&Entrant, &LatestRound)| {
            changed.as_ref().unwrap_or(room).with_seat(round.mark, &entrant.seat, now).or(changed)
        };
        // However much has changed, it is stored as one version.
        playing.iter().fold(in_step, reseat).map(|changed| Room { version: room.version + 1, ..changed })
    }

    /// A round counts once, however often it is reported.
    pub fn count(&mut self, finished: &[Finished], now: Millis) {
        for entrant in &mut self.state.entrants {
            let Some(round) = entrant.round.as_mut().filter(|round| !round.is_counted) else { continue };
            let Some(Finished { outcome, was_on_time, was_given_up, .. }) =
                finished.iter().find(|result| result.room == round.room)
            else {
                continue;
            };
            round.is_counted = true;
            let has_lost = *outcome == Outcome::Win(!round.mark);
            *if has_lost {
                &mut entrant.losses
            } else if *outcome == Outcome::Draw {
                &mut entrant.draws
            } else {
                &mut entrant.wins
            } += 1;
            entrant.free_at = now + PAUSE_AFTER_A_ROUND;
            entrant.given_up = if has_lost && *was_given_up { entrant.given_up + 1 } else { 0 };
            if entrant.role == Role::Playing {
                entrant.role = if entrant.wants_a_break
                    || entrant.given_up >= MOST_GIVEN_UP
                    || (has_lost && *was_on_time)
                {
                    Role::Resting
                } else {
                    Role::Free
                };
            }
        }
        if self.ends.is_some_and(|ends| ends <= now)
            && self.state.entrants.iter().all(|entrant| entrant.open_round().is_none())
        {
            self.turn_to(Phase::Over, 0, now);
        }
    }

    pub fn begin_rounds(&mut self, mut new_code: impl FnMut() -> Code, now: Millis) -> NewRounds {
        let mut new = NewRounds::default();
        let game = Variant::from_setup(&self.state.settings.game)
            .filter(|_| self.ends.is_some_and(|ends| now < ends));
        let Some(game) = game else { return new };
        for pair in pairs(&self.state.entrants, now) {
            let (code, clock) = (new_code(), Some(self.state.settings.clock));
            let [x, o] =
                pair.map(|id| Side { seat: self.state.entrants[id].seat.clone(), ..Side::default() });
            new.rooms.push(Room::new(code, game, x, clock, now).in_tournament(
                self.code,
                o,
                self.state.rounds,
            ));
            self.state.rounds += 1;
            for (mark, [id, opponent]) in [(Mark::X, pair), (Mark::O, [pair[1], pair[0]])] {
                let entrant = &mut self.state.entrants[id];
                let before =
                    entrant.round.replace(LatestRound { room: code.to_string(), mark, is_counted: false });
                (entrant.role, entrant.openings) =
                    (Role::Playing, entrant.openings + if mark == Mark::X { 1 } else { -1 });
                entrant.opponents.insert(0, opponent);
                entrant.opponents.truncate(REMEMBERED_OPPONENTS);
                let last_opponents =
                    entrant.opponents.get(1).copied().and_then(|id| self.state.entrants[id].round.as_ref());
                new.obsolete.extend(
                    before
                        .map(|round| round.room)
                        .filter(|room| last_opponents.is_none_or(|theirs| theirs.room != *room)),
                );
            }
        }
        new
    }

    /// Whether even the rounds under way have had their time.
    pub fn is_closed(&self, now: Millis) -> bool {
        self.ends.is_some_and(|ends| now >= ends + Millis::from(CLOSING_MINUTES) * MINUTE)
    }
}
