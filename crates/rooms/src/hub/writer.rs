//! Commits the changes that are waiting together. While one sync is under way, the next batch gathers.

use std::{collections::HashSet, sync::Arc};

use tokio::sync::{mpsc, oneshot};

use super::Hub;
use crate::{room::Room, store::Failure};

/// So that the clocks and the queue get their turn.
const MOST_AT_ONCE: usize = 256;

/// The room comes back, with whether it was stored.
pub type Write = (Box<Room>, oneshot::Sender<(Box<Room>, Result<bool, Failure>)>);

impl Hub {
    /// As `Store::replace`.
    pub(super) async fn write(&self, room: Box<Room>) -> (Box<Room>, Result<bool, Failure>) {
        let (answer, answered) = oneshot::channel();
        _ = self.writes.send((room, answer));
        match answered.await.expect("the writer lasts as long as the hub") {
            (room, Ok(false)) => {
                let alone = Box::pin(self.store.replace(&room)).await;
                (room, alone)
            }
            outcome => outcome,
        }
    }

    pub(super) async fn write_together(self: Arc<Self>, mut writes: mpsc::UnboundedReceiver<Write>) {
        let mut waiting = Vec::new();
        while writes.recv_many(&mut waiting, MOST_AT_ONCE).await > 0 {
            // Of two changes to one room, the second goes alone.
            let mut codes = HashSet::new();
            let rooms: Vec<_> =
                waiting.iter().map(|(room, _)| &**room).filter(|room| codes.insert(room.code)).collect();
            let stored = self.store.replace_all(rooms).await;
            let mut stored: Result<HashSet<_>, _> = stored.map(HashSet::from_iter);
            for (room, answer) in waiting.drain(..) {
                let outcome = stored
                    .as_mut()
                    .map(|stored| stored.remove(&room.code))
                    .map_err(|failure| failure.clone());
                _ = answer.send((room, outcome));
            }
            if stored.is_err() {
                // These try alone, so that nobody waits through one failure after another.
                while let Ok((room, answer)) = writes.try_recv() {
                    _ = answer.send((room, Ok(false)));
                }
            }
        }
    }
}
