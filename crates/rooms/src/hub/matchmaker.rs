//! Takes the seekers on this server to the shared queue, many at a time, and brings back their rooms.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{mpsc, oneshot, watch},
    time::timeout,
};

use super::Hub;
use crate::{queue::Census, refusal::Refused, room::Room, secret::SecretHash, store::Ticket, time::now};

/// How soon a seeker hears of a pairing that another server has made.
const TICK: Duration = Duration::from_millis(250);
const COUNT_EVERY: Duration = Duration::from_secs(1);

type Answer = Result<Pairing, Refused>;
pub type Arrival = (Ticket, oneshot::Sender<Answer>);

pub struct Matchmaker {
    pub arrivals: mpsc::UnboundedSender<Arrival>,
    pub census: watch::Sender<Census>,
}

/// A room on its way to a seeker. If it never arrives, it is cancelled, which puts the other back in the queue.
pub struct Pairing {
    hub: Arc<Hub>,
    seat: SecretHash,
    room: Option<Room>,
}

impl Pairing {
    pub fn accept(mut self) -> Option<Room> {
        self.room.take()
    }
}

impl Drop for Pairing {
    fn drop(&mut self) {
        let (hub, seat) = (Arc::clone(&self.hub), self.seat.clone());
        if let Some(room) = self.room.take() {
            // If this fails, the first move's clock calls the round off.
            tokio::spawn(async move {
                hub.change_from_outside(room, |room| {
                    room.cancel(room.seat_of(&seat).ok_or(Refused::NoSeat)?, now())
                })
                .await
            });
        }
    }
}

impl Hub {
    /// Dropping the receiver leaves the queue.
    pub(crate) fn seek(&self, ticket: Ticket) -> oneshot::Receiver<Answer> {
        let (sender, receiver) = oneshot::channel();
        _ = self.matchmaker.arrivals.send((ticket, sender));
        receiver
    }

    pub(super) async fn make_matches(self: Arc<Self>, mut arrivals: mpsc::UnboundedReceiver<Arrival>) {
        let mut waiting = HashMap::<SecretHash, Arrival>::new();
        let (mut pause, mut counted) = (Duration::MAX, None::<Instant>);
        loop {
            let mut new = Vec::new();
            _ = timeout(pause, arrivals.recv_many(&mut new, usize::MAX)).await;
            let has_news = !new.is_empty();
            waiting.extend(new.into_iter().map(|arrival| (arrival.0.seeker.seat.clone(), arrival)));
            waiting.retain(|_, (_, answer)| !answer.is_closed());
            pause = self.pair(&mut waiting).await.unwrap_or(TICK);
            if !waiting.is_empty()
                && (has_news && waiting.len() == 1
                    || counted.is_none_or(|counted| counted.elapsed() >= COUNT_EVERY))
                && let Ok(census) = self.store.census(now()).await
            {
                _ = self.store.forget_seekers(now()).await;
                self.matchmaker.census.send_replace(census);
                counted = Some(Instant::now());
            }
        }
    }

    /// Gives how long the next round of pairing can wait.
    async fn pair(self: &Arc<Self>, waiting: &mut HashMap<SecretHash, Arrival>) -> Result<Duration, Refused> {
        let tickets: Vec<_> = waiting.values().map(|(ticket, _)| ticket).collect();
        let is_last = tickets.is_empty();
        let pairings = self.store.pair_seekers(self.id, &tickets, self.limits.max_rooms, now()).await?;
        self.metrics.created_rooms.inc_by(pairings.made);
        for (seat, code, room) in pairings.rooms {
            if room.is_none() {
                waiting.entry(seat).and_modify(|(ticket, _)| ticket.void = Some(code));
                continue;
            }
            let answer = waiting.remove(&seat);
            let pairing = Pairing { hub: Arc::clone(self), seat, room };
            if let Some((_, answer)) = answer {
                _ = answer.send(Ok(pairing));
            }
        }
        for (_, answer) in pairings.without_room.iter().filter_map(|seat| waiting.remove(seat)) {
            _ = answer.send(Err(Refused::TooManyRooms));
        }
        Ok(if is_last {
            Duration::MAX
        } else if pairings.has_more {
            Duration::ZERO
        } else {
            TICK
        })
    }
}
