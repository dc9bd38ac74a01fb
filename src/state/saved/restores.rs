//! What each restore added and displaced, so that it can be undone and nothing is lost.

use serde::{Deserialize, Serialize};

use super::{formats::first_version, merge::Side, player_data::PlayerData};

pub const KEPT_DAYS: u32 = 30;

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restores {
    restores: Vec<Restore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restore {
    /// In seconds since 1970.
    pub at: u32,
    pub displaced: PlayerData,
    /// `None` where it came of going back, which is not itself undone.
    added: Option<PlayerData>,
}

/// How a tab of an earlier release kept its last restore.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restored {
    pub before: PlayerData,
    pub after: PlayerData,
}

first_version!(Restores);
first_version!(Restored);

impl Restore {
    /// In seconds since 1970.
    pub fn kept_until(&self) -> u32 {
        self.at.saturating_add(KEPT_DAYS * 24 * 60 * 60)
    }
}

impl Restores {
    /// A restore that changed nothing leaves no trace.
    pub fn note(&mut self, before: &PlayerData, after: &PlayerData, at: u32) {
        let added = after.without(before);
        if added != PlayerData::default() {
            self.restores.push(Restore { at, displaced: displaced(before, after), added: Some(added) });
        }
    }

    pub fn expire(&mut self, now: u32) {
        self.restores.retain(|restore| now <= restore.kept_until());
    }

    pub fn undoable(&self) -> Option<&Restore> {
        self.restores.iter().rfind(|restore| restore.added.is_some())
    }

    /// Those that displaced something, the latest first.
    pub fn with_displaced(&self) -> impl Iterator<Item = &Restore> {
        self.restores.iter().rev().filter(|restore| restore.displaced.would_be_missed())
    }

    /// Gives `here` without what `restore` added, and with what it displaced. What has been played since stays.
    pub fn undo(&mut self, restore: &Restore, here: &PlayerData, now: u32) -> PlayerData {
        let rest = restore.added.as_ref().map_or_else(|| here.clone(), |added| here.without(added));
        self.bring_back(restore, &rest, now)
    }

    /// Gives `here` with what `restore` displaced. Whatever has to make way is kept in its turn.
    pub fn bring_back(&mut self, restore: &Restore, here: &PlayerData, now: u32) -> PlayerData {
        let history = here.history.with_room_for(&restore.displaced.history);
        let after = PlayerData { history, ..here.clone() }.merged(&restore.displaced, |_| Side::Incoming);
        let displaced = displaced(here, &after);
        self.restores.retain(|other| other != restore);
        self.restores.extend(displaced.would_be_missed().then_some(Restore {
            at: now,
            displaced,
            added: None,
        }));
        after
    }
}

fn displaced(before: &PlayerData, after: &PlayerData) -> PlayerData {
    let mut lost = before.without(after);
    // With any twin of such a round, or a merge would take the twin for it.
    let rounds = before.history.rounds.iter().filter(|past| lost.history.rounds.contains(past));
    lost.history.rounds = rounds.cloned().collect();
    lost
}
