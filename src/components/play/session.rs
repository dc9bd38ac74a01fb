//! A table in play: commands become actions, and events become sound, speech and score.

use leptos::prelude::*;
use rules::{Grid, Mark, Move, Round};

use super::{computer::Computer, record_result::Records};
use crate::{
    browser::{automation::Automated, clock, sound::Sound, storage::Stored},
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report, Session, Via},
            thinking::reply_when_due,
        },
        served::served,
    },
    state::{
        commands::{Activity, Command},
        links::{fields::Field, query::Query, table_links},
        play::{
            players::Players,
            results::verdict,
            score::{Score, Standing},
            table::{Action, Event, Table},
        },
    },
    text::{
        cast::Cast,
        links,
        lists::in_a_row,
        messages::t,
        play::{matches, table as words},
        rating,
        words::{Cue, Words},
    },
};

/// All that a table needs of a game.
pub trait Game: Words + Computer {}

impl<G: Words + Computer> Game for G {}

#[derive(Clone, Copy)]
pub struct Playing<G: Game> {
    pub controller: Controller,
    pub table: Stored<Table<G>>,
    pub(super) records: Records,
    /// Its start, on its usual board.
    pub(super) game: G,
    /// Who plays in a new tab. `None` for the classic game, which keeps that in the settings.
    pub(super) own_players: Option<Stored<Players>>,
    /// The latest hint: its position, its move and its sentence.
    pub(super) hint: RwSignal<Option<(G, Move<G>, String)>>,
    /// By a hint or an undo. It holds until the table next changes.
    has_just_left_the_record: RwSignal<bool>,
    pub(super) memory: StoredValue<Memory<G>>,
}

pub(super) struct Memory<G> {
    /// The last position that this tab itself brought about.
    pub(super) reached: G,
    ended_at: f64,
    /// The usual players from before a change of them replaced a round, for Undo to put back.
    pub(super) players_before: Option<Players>,
}

impl<G: Game> Playing<G> {
    /// The state that the server renders for `query`.
    pub fn new(game: G, query: &str) -> Self {
        let (mut table, fault) = table_links::open(game, Query(query), Players::first(game.ladder()));
        G::answer_link(&mut table);
        let controller = Controller::new(Activity::Play, game.board_kind());
        controller.announcer.say(words::last_move(table.round()));
        controller.announcer.set_notice(fault.map(|fault| links::fault(game, &fault)));
        let table = Stored::new(game.key_part(), table);
        Self {
            controller,
            table: if G::IS_CLASSIC { table } else { table.outlasting_tab(game.is_long()) },
            records: Records::new(game),
            has_just_left_the_record: RwSignal::new(false),
            game,
            own_players: (!G::IS_CLASSIC)
                .then(|| Stored::new(game.key_part(), Players::first(game.ladder()))),
            hint: RwSignal::new(None),
            memory: StoredValue::new(Memory { reached: game, ended_at: f64::MIN, players_before: None }),
        }
    }

    pub fn cast(self) -> Cast {
        let players = self.table.get().players();
        self.records
            .match_of(players)
            .map_or_else(|| Cast::against(players.computer()), |contest| Cast::of_match(&contest))
    }

    /// Whether this browser has yet to finish a round of the game. The server can't tell.
    pub fn is_first_round(self) -> bool {
        let Score { x, o, draws, .. } = self.records.score.get();
        self.controller.cursor.is_active() && [x, o, draws] == [0; 3]
    }

    /// What a control submits while there is no wasm. Only the classic game plays through the server.
    pub fn submits(self, key: &'static str, value: impl FnOnce() -> String) -> Option<Field> {
        G::IS_CLASSIC.then(|| (key, served(value)))
    }

    /// The fields that keep the players as they are.
    pub fn carried_players(self) -> Vec<Field> {
        let players = self.table.peek().players();
        vec![("vs", players.versus().into()), ("you", players.you.id().into())]
    }

    pub(super) fn apply(self, action: Action<G>) -> Event<Move<G>> {
        let mut table = self.table.peek();
        let event = table.apply(action);
        if event == Event::Started {
            table.set_players(self.matched(table.players(), table.position()));
        }
        if table != self.table.peek() {
            if self.game.is_long() {
                table.identify(clock::random());
            }
            if !G::IS_CLASSIC {
                table.note_change(clock::seconds());
            }
            if table.players().computer().is_none() {
                self.records.contest.keep_as_it_is();
            }
            self.memory.write_value().reached = table.position();
            let was_ranked =
                self.table.peek().standing() == Standing::Ranked && table.players().computer().is_some();
            self.has_just_left_the_record
                .set(was_ranked && table.standing() == Standing::Helped && event != Event::Restored);
            self.table.set(table);
            self.records.offer.set(None);
        }
        if event == Event::Started {
            self.records.begin_round();
        }
        if !table.can_restore() {
            let players_before = self.memory.write_value().players_before.take();
            if let Some(players) = players_before.filter(|_| event == Event::Restored) {
                self.save_usual_players(players);
            }
        }
        event
    }

    pub(super) fn act(self, action: Action<G>, via: Via) {
        let (event, table) = (self.apply(action), self.table.peek());
        let (announcer, announcement) =
            (self.controller.announcer, words::announcement(event, table.round()));
        let by_person = !matches!(action, Action::Answer(..));
        match event {
            Event::Ignored => return,
            Event::Refused(_) if table.is_over() && via == Via::Pointer => return,
            Event::Refused(_) => return self.controller.refuse(announcement, via),
            Event::Hinted => return self.fetch_hint(table.round(), announcement),
            _ => announcer.say(announcement),
        }
        G::stop();
        announcer.withdraw(&t!(refused_wait));
        if by_person || table.is_over() {
            announcer.set_notice(None);
        }
        let sound = match event {
            Event::Moved(mark) => Sound::Move(mark),
            Event::Ended(result) => {
                self.memory.write_value().ended_at = clock::now();
                announcer.conclude(self.records.count(result, table.round()));
                Sound::End(verdict(result.outcome, result.players.computer()))
            }
            _ => return,
        };
        self.controller.sound(sound, by_person);
    }

    /// The front page stays a simple board, so the classic game's rating is in History alone.
    fn rating_news(self, table: &Table<G>) -> String {
        let is_rated = table.standing() == Standing::Ranked && table.players().computer().is_some();
        if G::IS_CLASSIC || !is_rated || !table.is_over() {
            return String::new();
        }
        rating::news(self.records.ratings.get().on(table.position()))
    }

    fn reset_score(self) {
        self.records.reset();
        self.controller.announcer.say(t!(play_score_reset));
    }
}

impl<G: Game> Session for Playing<G> {
    fn take_over(&self) {
        let playing = *self;
        if let Some(own) = self.own_players() {
            own.follow(move || Players::first(playing.game.ladder()));
        }
        self.records.load();
        // The front page shows no rating, and only adds to it.
        if !G::IS_CLASSIC {
            self.records.ratings.follow(Default::default);
        }
        self.pick_round();
        if self.game.is_long() {
            self.follow_other_tabs();
        }
        let awaited = move || Some(playing.table.get()).filter(|table| table.awaited().is_some());
        reply_when_due(
            move || awaited().map(|table| (table.position(), table.players())),
            move || playing.pause(),
            move || playing.fetch_answer(),
        );
    }

    fn cells(&self) -> Cells {
        let table = self.table.get();
        let (position, hinted) = (table.position(), self.shown_hint(&table).map(|(place, _)| place));
        let enabled = |place| table.is_over() || (table.awaited().is_none() && position.check(place).is_ok());
        let cue =
            |place| (hinted == Some(place)).then(|| Cue { look: Cells::HIGHLIGHTED, remark: t!(cell_hint) });
        Cells::of(position, enabled, cue)
    }

    fn report(&self) -> Report {
        let table = self.table.get();
        let (computer, contest) = (table.players().computer(), self.records.match_of(table.players()));
        let note = match self.shown_hint(&table) {
            Some((_, sentence)) => sentence,
            None => words::note(&table, &self.cast(), table.is_over() && self.controller.cursor.is_active()),
        };
        let cost = self.has_just_left_the_record.get().then(|| t!(play_off_the_record));
        Report {
            headline: match &contest {
                Some(contest) => matches::headline(table.position(), contest),
                None => words::headline(table.position(), computer),
            },
            onward: match contest.and_then(|contest| contest.winner()) {
                _ if !table.is_over() => String::new(),
                Some(_) => t!(match_rematch),
                None => t!(play_again),
            },
            verdict: table.round().outcome().map(|outcome| verdict(outcome, computer)),
            note: in_a_row([note, cost.unwrap_or_else(|| self.rating_news(&table))]),
            mark: Report::mark_of(table.position()),
            look: "",
            is_under_way: table.is_under_way(),
            warning: (self.records.warning().or_else(|| self.table.warning()))
                .or_else(|| self.own_players()?.warning()),
        }
    }

    fn reading(&self) -> String {
        words::reading(self.table.peek().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        let place = self.table.peek().position().board().place_at(cell);
        let result_age_ms = (clock::now() - self.memory.read_value().ended_at) as u32;
        self.act(
            if via == Via::Name { Action::Play(place) } else { Action::Tap { place, result_age_ms } },
            via,
        );
    }

    fn perform(&self, command: Command) {
        match command {
            Command::Restart => self.act(Action::Restart, Via::Name),
            Command::Undo => self.act(Action::Undo, Via::Name),
            Command::Hint => self.act(Action::Hint, Via::Name),
            Command::Seat(seating) => self.seat(seating),
            Command::Reshape(shape)
                if self.table.peek().position().chosen_shape().is_some_and(|chosen| chosen != shape) =>
            {
                let round = Round::of(self.game.reshaped(shape), Mark::X);
                self.act(Action::Open(round, self.table.peek().players(), Standing::Ranked), Via::Name);
            }
            Command::SetUpMatch => self.open_match_dialog(),
            Command::Reset => self.reset_score(),
            _ => {}
        }
    }
}

impl<G: Game> Automated<G> for Playing<G> {
    fn round(self) -> Round<G> {
        self.table.peek().round()
    }

    fn score(self) -> Score {
        self.records.score.peek()
    }

    fn play(self, place: Move<G>) {
        self.controller.choose(self.round().position().board().index_of(place), Via::Name);
    }

    fn restart(self) {
        self.perform(Command::Restart);
    }
}
