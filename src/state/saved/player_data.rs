//! All that a browser keeps of a player beyond a tab, but for seats in rooms.

use protocol::Person;
use rules::{Rules, Variant};
use serde::{Deserialize, Serialize};

use super::{
    counts::Counts,
    formats::Saved,
    ledger::{Account, Ledger},
    settings::{Look, Settings},
};
use crate::state::{
    conventions::Conventions,
    history::rounds::History,
    lessons::learned::Learned,
    play::{
        matches::Match, players::Players, ratings::Ratings, results::Results, score::Score, table::Table,
    },
    puzzles::{daily::results::Days, progress::Progress, stock::EndlessProgress},
};

/// Where the stored formats are kept. `game` is its part of the key.
pub trait Store {
    fn read<T: Saved>(&mut self, game: Option<&'static str>) -> Option<T>;
    /// `None` deletes it.
    fn write<T: Saved>(&mut self, game: Option<&'static str>, value: Option<&T>);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerData {
    pub settings: Settings,
    pub look: Look,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    pub puzzles: Progress,
    #[serde(skip_serializing_if = "is_default")]
    pub lessons: Learned,
    pub daily: Days,
    pub history: History,
    /// In any order, and any may be missing.
    pub games: Vec<GameData>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameData {
    pub game: String,
    pub score: Score,
    pub results: Results,
    #[serde(skip_serializing_if = "is_default")]
    pub ledger: Ledger,
    pub players: Players,
    /// Whether those are the default ones by choice, in a game whose first visit has others.
    #[serde(rename = "choseDefault", skip_serializing_if = "std::ops::Not::not")]
    pub chose_default: bool,
    #[serde(skip_serializing_if = "Ratings::is_empty")]
    pub ratings: Ratings,
    #[serde(skip_serializing_if = "EndlessProgress::is_empty")]
    pub practice: EndlessProgress,
    /// The classic game's stays in its tab.
    pub round: Option<Table<Variant>>,
    #[serde(rename = "match")]
    pub contest: Match,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl GameData {
    pub fn account(&self) -> Account {
        Account { totals: Counts::of(&self.score, &self.results), ledger: self.ledger.clone() }
    }

    pub fn empty(game: &str) -> Self {
        Self { game: game.into(), ..Self::default() }
    }

    pub fn chosen_players(&self) -> Option<Players> {
        Some(self.players).filter(|&players| self.chose_default || players != Players::default())
    }
}

impl PlayerData {
    pub fn gather(store: &mut impl Store) -> Self {
        let of_game = |game: Variant| GameData {
            game: game.id().into(),
            score: store.read(game.key_part()).unwrap_or_default(),
            results: store.read(game.key_part()).unwrap_or_default(),
            ledger: store.read(game.key_part()).unwrap_or_default(),
            players: store.read(game.key_part()).unwrap_or_default(),
            chose_default: game.ladder().can_match()
                && store.read(game.key_part()) == Some(Players::default()),
            ratings: store.read(game.key_part()).unwrap_or_default(),
            practice: store.read(game.key_part()).unwrap_or_default(),
            round: store.read(game.key_part()),
            contest: store.read(game.key_part()).unwrap_or_default(),
        };
        let data = Self {
            games: Variant::all().map(of_game).collect(),
            settings: store.read(None).unwrap_or_default(),
            look: store.read(None).unwrap_or_default(),
            person: store.read(None),
            puzzles: store.read(None).unwrap_or_default(),
            lessons: store.read(None).unwrap_or_default(),
            daily: store.read(None).unwrap_or_default(),
            history: store.read(None).unwrap_or_default(),
        };
        data.with_earlier_rounds(&data.history)
    }

    /// With ledgers for any counts from before there were such, as far as `history` tells their rounds.
    pub fn with_earlier_rounds(&self, history: &History) -> Self {
        let listed = |data: &GameData| {
            let mut account = data.account();
            Variant::all()
                .filter(|game| game.id() == data.game)
                .for_each(|game| account.list_earlier_rounds(game, history));
            GameData { ledger: account.ledger, ..data.clone() }
        };
        Self { games: self.games.iter().map(listed).collect(), ..self.clone() }
    }

    /// Writes what differs from `old`, which is what the `store` holds.
    pub fn write_over(&self, old: &Self, store: &mut impl Store) {
        fn change<T: Saved + Default + PartialEq>(
            store: &mut impl Store,
            game: Option<&'static str>,
            old: &T,
            new: &T,
        ) {
            if old != new {
                store.write(game, Some(new).filter(|&new| *new != T::default()));
            }
        }
        if self == old {
            return;
        }
        change(store, None, &old.settings, &self.settings);
        change(store, None, &old.look, &self.look);
        if old.person != self.person {
            store.write(None, self.person.as_ref());
        }
        change(store, None, &old.puzzles, &self.puzzles);
        change(store, None, &old.lessons, &self.lessons);
        change(store, None, &old.daily, &self.daily);
        change(store, None, &old.history, &self.history);
        for (game, new) in self.games() {
            let (key, old) = (game.key_part(), old.of(game));
            change(store, key, &old.score, &new.score);
            change(store, key, &old.results, &new.results);
            // What `gather` has listed is stored now, before the history gains rounds from elsewhere.
            let stored = store.read(key).unwrap_or_default();
            change(store, key, &stored, &new.ledger);
            change(store, key, &old.ratings, &new.ratings);
            change(store, key, &old.practice, &new.practice);
            if old.chosen_players() != new.chosen_players() {
                store.write(key, new.chosen_players().as_ref());
            }
            change(store, key, &old.contest, &new.contest);
            if old.round != new.round {
                store.write(key, new.round.as_ref());
            }
        }
    }

    pub fn of(&self, game: Variant) -> GameData {
        let found = self.games.iter().find(|data| data.game == game.id());
        found.cloned().unwrap_or_else(|| GameData::empty(game.id()))
    }

    /// Every game of this release.
    pub fn games(&self) -> impl Iterator<Item = (Variant, GameData)> {
        Variant::all().map(|game| (game, self.of(game)))
    }
}
