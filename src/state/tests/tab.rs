//! A tab at a table, and the History page's backups, as a test drives them.

use std::cell::Cell;

use rules::{Grid, Mark, Move};
use serde_json::Value;

use super::{
    backup::open,
    shelf::{Area, Storage},
};
use crate::state::{
    commands::Via,
    conventions::Conventions,
    links::query::Query,
    moment::Moment,
    play::{
        matches::Match,
        screen::Screen,
        sitting::{Effect, Input, Order, Sitting},
        table::{Action, Table},
    },
    saved::{
        backup::Backup,
        merge::Side,
        player_data::{PlayerData, Store},
        restores::Restores,
        shelf::Shelf,
        versions::write,
    },
};

/// A second later each time.
pub fn now() -> Moment {
    thread_local!(static SECONDS: Cell<u32> = const { Cell::new(1) });
    let seconds = SECONDS.replace(SECONDS.get() + 1);
    Moment {
        ms: f64::from(seconds) * 1000.0,
        seconds,
        minutes_east: 0,
        luck: seconds.wrapping_mul(2_654_435_761),
    }
}

pub struct Tab<G: Conventions> {
    game: G,
    pub storage: Storage,
    sitting: Sitting<G, Storage>,
}

impl<G: Conventions> Tab<G> {
    pub fn open(browser: Area, game: G, query: &str) -> Self {
        Self::load(browser.new_tab(), game, query)
    }

    pub fn load(storage: Storage, game: G, query: &str) -> Self {
        let mut sitting =
            Sitting::new(game, Table::new(game, Default::default()), storage, storage.shared(None));
        sitting.update(Input::Arrive(Query(query), |_| {}), now());
        Self { game, storage, sitting }
    }

    pub fn go_to(&mut self, query: &str) {
        *self = Self::load(self.storage, self.game, query);
    }

    pub fn send(&mut self, input: Input<'_, G>) -> Vec<Effect<Move<G>>> {
        self.sitting.update(input, now())
    }

    /// Once it has heard of what other tabs did.
    pub fn screen(&mut self) -> Screen<G> {
        self.send(Input::Stored);
        self.sitting.screen()
    }

    /// For whichever side is to move, the computer's too.
    pub fn play_at(&mut self, place: Move<G>) -> Vec<Effect<Move<G>>> {
        let table = self.screen().table;
        self.send(match table.awaited() {
            Some(_) => Input::Act(Action::Answer(table.position(), place)),
            None => Input::Choose(place, Via::Name),
        })
    }

    /// Moves by their names, and `r` for Restart.
    pub fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            match self.screen().table.position().board().place_named(name) {
                Some(place) => self.play_at(place),
                None => self.send(Input::Act(Action::Restart)),
            };
        }
    }

    pub fn start_match(&mut self, target: u32) -> Vec<Effect<Move<G>>> {
        self.send(Input::Order(Order::Start(Match::new(target, ["Ada".into(), "Ben".into()]))))
    }

    /// On X's card, and on O's.
    pub fn wins(&mut self) -> [u32; 2] {
        let cards = self.screen().cards;
        Mark::BOTH.map(|mark| cards.wins(mark))
    }
}

impl Area {
    pub fn data(self) -> PlayerData {
        self.with(PlayerData::gather)
    }

    pub fn backup(self) -> String {
        write(&Backup::new(self.data(), 0))
    }

    /// As the release before there were ledgers would have written it.
    pub fn backup_version_1(self) -> String {
        let mut file: Value = self.backup().parse().unwrap();
        file["version"] = 1.into();
        for game in file["data"]["games"].as_array_mut().unwrap() {
            game.as_object_mut().unwrap().remove("ledger");
            age_results(&mut game["results"]);
        }
        age_history(&mut file["data"]["history"]);
        file.to_string()
    }

    /// Makes its counts those of that release.
    pub fn make_version_1(self) {
        self.with(|memory| {
            memory.retain(|key, _| !key.ends_with(".ledger"));
            for (key, text) in memory {
                let mut value: Value = text.parse().unwrap();
                if key.ends_with(".results") {
                    age_results(&mut value);
                    value["version"] = 1.into();
                } else if key.ends_with(".history") {
                    age_history(&mut value);
                }
                *text = value.to_string();
            }
        });
    }

    fn change(self, edit: impl FnOnce(&PlayerData, &mut Restores) -> PlayerData) {
        self.with(|memory| {
            let (old, mut restores) = (PlayerData::gather(memory), memory.read(None).unwrap_or_default());
            edit(&old, &mut restores).write_over(&old, memory);
            memory.write(None, Some(&restores));
        });
    }

    /// Gives whether it changed anything.
    pub fn restore_choosing(self, file: &str, side: Side) -> bool {
        let (incoming, before) =
            (open(file).unwrap().data, self.with(|memory| memory.read::<Restores>(None)));
        self.change(|here, restores| {
            let after = here.merged(&incoming, |_| side);
            restores.note(here, &after, now().seconds);
            after
        });
        self.with(|memory| memory.read(None)) != Some(before.unwrap_or_default())
    }

    pub fn restore(self, file: &str) -> bool {
        self.restore_choosing(file, Side::Here)
    }

    pub fn undo_restore(self) {
        self.change(|here, restores| restores.undo(&restores.undoable().unwrap().clone(), here, 0));
    }
}

fn age_results(results: &mut Value) {
    results.as_object_mut().unwrap().retain(|key, _| key != "afresh" && key != "entered");
    for against in results["against"].as_array_mut().unwrap() {
        against.as_object_mut().unwrap().retain(|key, _| key != "helped" && key != "drawsInARow");
    }
}

fn age_history(history: &mut Value) {
    for past in history["rounds"].as_array_mut().unwrap() {
        past.as_object_mut().unwrap().remove("entered");
    }
}
