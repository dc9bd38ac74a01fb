//! A visitor's search for a stranger. It lasts into the room, in case the other cancels.

use std::future::pending;

use protocol::{Code, Crowd};
use tokio::sync::{oneshot, watch};

use crate::{
    hub::{Hub, Pairing},
    queue::{Census, Seeker},
    refusal::Refused,
    store::Ticket,
};

pub struct Search {
    pub seeker: Seeker,
    /// `None` once it has a room.
    answer: Option<oneshot::Receiver<Result<Pairing, Refused>>>,
    counts: watch::Receiver<Census>,
    told: Option<Crowd>,
}

pub enum Finding {
    Crowd(Crowd),
    Room(Box<Result<Pairing, Refused>>),
}

impl Search {
    /// `void` is a room that came to nothing.
    pub fn new(hub: &Hub, seeker: Seeker, void: Option<Code>) -> Self {
        let counts = hub.matchmaker.census.subscribe();
        Self { answer: Some(hub.seek(Ticket { seeker: seeker.clone(), void })), seeker, counts, told: None }
    }

    pub async fn next(&mut self) -> Finding {
        let Some(answer) = &mut self.answer else { return pending().await };
        let counted = async {
            loop {
                let is_closed = self.counts.changed().await.is_err();
                let crowd = self.counts.borrow().as_seen_by(&self.seeker);
                if is_closed || Some(&crowd) != self.told.as_ref() {
                    return crowd;
                }
            }
        };
        tokio::select! {
            biased;
            found = answer => {
                self.answer = None;
                // The same secret has come again on another socket.
                Finding::Room(Box::new(found.unwrap_or(Err(Refused::Unsettled))))
            }
            crowd = counted => Finding::Crowd(self.told.insert(crowd).clone()),
        }
    }
}
