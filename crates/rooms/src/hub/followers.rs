//! Wakes whoever follows a list of rooms from outside, when one of them changes.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use protocol::Code;
use tokio::sync::Notify;

/// For each room: the last version that its followers were woken for, and the followers.
type ByRoom = HashMap<Code, (u32, Vec<Arc<Notify>>)>;

#[derive(Clone, Default)]
pub struct Followers(Arc<Mutex<ByRoom>>);

/// It stops when it is dropped.
pub struct Following {
    followers: Followers,
    pub codes: Vec<Code>,
    pub changes: Arc<Notify>,
}

impl Followers {
    pub fn follow(&self, codes: Vec<Code>) -> Following {
        let changes = Arc::new(Notify::new());
        codes.iter().for_each(|&code| self.all().entry(code).or_default().1.push(Arc::clone(&changes)));
        Following { followers: self.clone(), codes, changes }
    }

    pub fn tell(&self, code: Code, version: u32) {
        if let Some((known, followers)) = self.all().get_mut(&code).filter(|(known, _)| *known < version) {
            *known = version;
            followers.iter().for_each(|follower| follower.notify_one());
        }
    }

    fn all(&self) -> MutexGuard<'_, ByRoom> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        let mut all = self.followers.all();
        for code in &self.codes {
            let Some((_, followers)) = all.get_mut(code) else { continue };
            followers.retain(|follower| !Arc::ptr_eq(follower, &self.changes));
            if followers.is_empty() {
                all.remove(code);
            }
        }
    }
}
