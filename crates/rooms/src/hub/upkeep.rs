//! Keeps the rooms here as the database and the other servers have them, and clears out what is old.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use protocol::{Code, MOST_LOOKED_AT};
use tokio::time::{MissedTickBehavior, interval};

use super::{Hub, Shared, doubt, edit, live::Signal};
use crate::{refusal::Refused, time::now};

const TICK: Duration = Duration::from_secs(1);
const TICKS_PER_ROLL_CALL: u64 = 8;
const TICKS_PER_SWEEP: u64 = 60 * 60;

impl Hub {
    pub(super) fn hear(self: &Arc<Self>, signal: Signal) {
        let Some(code) = Code::parse(&signal.room) else { return };
        self.followers.tell(code, signal.version);
        let known = self.all().get(&code).cloned();
        let Some(shared) = known.filter(|_| signal.server != self.id) else { return };
        if signal.asks {
            self.announce(&shared, false);
        }
        if signal.version > shared.borrow().room.version {
            let (hub, shared) = (Arc::clone(self), shared.clone());
            tokio::spawn(async move { hub.refresh(&[shared]).await });
        }
        edit(&shared, |live| live.hear(signal, Instant::now()));
    }

    pub(super) fn catch_up(&self) {
        for shared in self.all().values() {
            doubt(shared);
            self.announce(shared, true);
        }
    }

    pub(crate) async fn refresh(&self, rooms: &[Shared]) {
        rooms.iter().for_each(|shared| edit(shared, |live| live.is_stale = false));
        let codes: Vec<_> = rooms.iter().map(|shared| shared.borrow().code()).collect();
        let Ok(found) = self.store.find(&codes).await.map_err(Refused::from) else {
            return rooms.iter().for_each(doubt);
        };
        for room in found.into_iter().flatten() {
            if let Some(index) = codes.iter().position(|&code| code == room.code) {
                edit(&rooms[index], |live| live.learn(room));
            }
        }
    }

    pub(super) async fn keep_house(self: Arc<Self>) {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for tick in 0_u64.. {
            ticks.tick().await;
            if tick % TICKS_PER_SWEEP == 0 {
                _ = self.store.delete_expired().await.map_err(Refused::from);
                _ = self.store.delete_expired_tournaments(now()).await;
                _ = self.store.forget_seekers(now()).await;
                self.doubts.forget_old();
            }
            if tick % TICKS_PER_ROLL_CALL == 0 {
                self.gate.forget_idle(Instant::now());
                self.all().values().for_each(|shared| self.announce(shared, false));
            }
            _ = self.close_tournaments().await;
            let is_stale = |shared: &&Shared| {
                edit(shared, |live| live.forget_silent_peers(Instant::now()));
                shared.borrow().is_stale
            };
            let stale: Vec<_> = self.all().values().filter(is_stale).cloned().collect();
            for batch in stale.chunks(MOST_LOOKED_AT) {
                self.refresh(batch).await;
            }
        }
    }
}
