//! What each restore added and displaced, so that it can be undone and nothing is lost.

use rules::Variant;
use serde::{Deserialize, Serialize};

use super::{
    formats::{first_version, second_version},
    merge::Side,
    player_data::{GameData, PlayerData},
};
use crate::state::history::rounds::{History, Past};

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

second_version!(Restores);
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

    /// That restore replaced scores in place of adding to them, so each that differs counts whole.
    pub fn take_over(&mut self, Restored { before, after }: &Restored, at: u32) {
        let without_differing = |data: &PlayerData, other: &PlayerData| {
            let of_game = |(game, own): (Variant, GameData)| match own.account() == other.of(game).account() {
                true => own,
                false => GameData { score: Default::default(), results: Default::default(), ..own },
            };
            PlayerData { games: data.games().map(of_game).collect(), ..data.clone() }
        };
        let added = Some(after.without(&without_differing(before, after)));
        self.restores.push(Restore {
            at,
            displaced: displaced(before, &without_differing(after, before)),
            added,
        });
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
        let rest = restore
            .added
            .as_ref()
            .map_or_else(|| here.clone(), |added| here.without(&added.with_earlier_rounds(&added.history)));
        self.bring_back(restore, &rest, now)
    }

    /// Gives `here` with what `restore` displaced. Whatever has to make way is kept in its turn.
    pub fn bring_back(&mut self, restore: &Restore, here: &PlayerData, now: u32) -> PlayerData {
        let history = here.history.with_room_for(&restore.displaced.history);
        let after = PlayerData { history, ..here.clone() }
            .merged(&with_its_rounds(&restore.displaced, here), |_| Side::Incoming);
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

/// A restore of version 1 displaced scores, and left their rounds in the history. Those that nothing `here` counts fit first.
fn with_its_rounds(displaced: &PlayerData, here: &PlayerData) -> PlayerData {
    let ledgers: Vec<_> = Variant::all().map(|game| here.of(game).ledger).collect();
    let mut rounds = here.history.merged(&displaced.history).rounds;
    rounds.sort_by_key(|past: &Past| ledgers.iter().any(|ledger| ledger.lists(past)));
    displaced.with_earlier_rounds(&History { rounds })
}

fn displaced(before: &PlayerData, after: &PlayerData) -> PlayerData {
    let mut lost = before.without(after);
    // With any twin of such a round, or a merge would take the twin for it.
    let rounds = before.history.rounds.iter().filter(|past| lost.history.rounds.contains(past));
    lost.history.rounds = rounds.cloned().collect();
    lost
}
