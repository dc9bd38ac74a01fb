//! A table in play: commands become actions, and events become sound, speech and score.

use std::time::Duration;

use leptos::prelude::*;
use rules::{Grid, Mark, Move, Round};

use super::{
    computer::Computer,
    dialogs::{Dialogs, MATCH_FIELDS},
    record_result::Ledger,
};
use crate::{
    browser::{
        address,
        automation::Automated,
        clock,
        commands::{Activity, Command},
        form,
        sound::Sound,
        storage::Stored,
    },
    components::{
        board::cells::Cells,
        effect::effect,
        frame::{
            controller::{Controller, Report, Session, Via},
            thinking::reply_when_due,
        },
        served::served,
    },
    state::{
        conventions::Field,
        links::{
            query::{BadLink, Query},
            table_links,
        },
        play::{
            matches::Match,
            players::{Players, Seating},
            results::verdict,
            score::{Score, Standing},
            table::{Action, Event, Table},
        },
    },
    text::{
        links, notices,
        play::{matches, table as words},
        sentence::in_a_row,
        words::{Cue, Words},
    },
};

/// Where tabs share a round, the one that moved gets this long to answer before another does.
const OTHER_TABS_HEAD_START: Duration = Duration::from_secs(3);

/// All that a table needs of a game.
pub trait Game: Words + Computer {}

impl<G: Words + Computer> Game for G {}

#[derive(Clone, Copy)]
pub struct Playing<G: Game> {
    pub controller: Controller,
    pub table: Stored<Table<G>>,
    pub(super) ledger: Ledger,
    pub(super) dialogs: Dialogs,
    /// Its start, on its usual board.
    game: G,
    /// Who plays in a new tab. `None` for the classic game, which keeps that in the settings.
    own_players: Option<Stored<Players>>,
    /// The latest hint: its position, its move and its sentence.
    hint: RwSignal<Option<(G, Move<G>, String)>>,
    memory: StoredValue<Memory<G>>,
}

struct Memory<G> {
    /// The last position that this tab itself brought about.
    reached: G,
    ended_at: f64,
    /// The usual players from before a change of them replaced a round, for Undo to put back.
    players_before: Option<Players>,
}

impl<G: Game> Playing<G> {
    /// The state that the server renders for `query`.
    pub fn new(game: G, query: &str) -> Self {
        let (mut table, fault) = table_links::open(game, Query(query), Players::default());
        G::answer_link(&mut table);
        let controller = Controller::new(Activity::Play, game.board_kind());
        controller.announcer.say(words::last_move(table.round()));
        controller.announcer.set_notice(fault.map(|fault| links::fault(game, &fault)));
        let table = Stored::new(game.key_part(), table);
        Self {
            controller,
            table: if G::IS_CLASSIC { table } else { table.outlasting_tab(game.is_long()) },
            ledger: Ledger::new(game),
            dialogs: Dialogs::default(),
            game,
            own_players: (!G::IS_CLASSIC).then(|| Stored::new(game.key_part(), Players::default())),
            hint: RwSignal::new(None),
            memory: StoredValue::new(Memory { reached: game, ended_at: f64::MIN, players_before: None }),
        }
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

    fn own_players(self) -> Option<Stored<Players>> {
        self.own_players.filter(|_| !G::IS_CLASSIC)
    }

    fn usual_players(self) -> Players {
        self.own_players().map_or_else(|| self.controller.settings.peek().players, |own| own.peek())
    }

    fn save_usual_players(self, players: Players) {
        match self.own_players() {
            Some(own) => own.set(players),
            None => self.controller.settings.update(move |settings| settings.players = players),
        }
    }

    /// The URL's round, else the saved one, else a new one for the usual players.
    fn pick_round(self) {
        self.table.follow(move || Table::new(self.game, self.usual_players()));
        let query = address::query();
        if Query(&query).names_a_round() || Query(&query).names_a_board(self.game) {
            let (mut linked, fault) = table_links::open(self.game, Query(&query), self.usual_players());
            G::answer_link(&mut linked);
            let notice = match fault {
                Some(fault) => Some(self.refuse_link(&fault, linked.position())),
                None => {
                    self.apply(Action::Open(linked.round(), linked.players(), linked.standing()));
                    None
                }
            };
            self.controller.announcer.set_notice(notice);
        }
        if !query.is_empty() {
            address::replace_query("");
        }
        self.memory.write_value().reached = self.table.peek().position();
        // A match may outlast the round that decided it.
        if !self.table.peek().is_over() {
            self.ledger.begin_round();
        }
    }

    /// Shows the `board` that the link meant, unless a round is under way on another. Gives what to say.
    fn refuse_link(self, fault: &BadLink, board: G) -> String {
        let (table, cause) = (self.table.peek(), links::fault(self.game, fault));
        let is_meant =
            Query(&address::query()).names_a_board(self.game) || matches!(fault, BadLink::NotAMove { .. });
        if !is_meant || table.position().chosen_shape() == board.chosen_shape() {
            return cause;
        } else if table.is_under_way() {
            return in_a_row(&[&cause, links::OWN_ROUND_STAYS]);
        }
        self.apply(Action::Open(Round::of(board, Mark::X), table.players(), Standing::Ranked));
        cause
    }

    /// What this tab last said is out of date once another has moved in a round that they share.
    fn follow_other_tabs(self) {
        let mut shown = self.table.peek().round();
        effect(move || {
            let (round, announcer) = (self.table.get().round(), self.controller.announcer);
            if round != shown && round.position() != self.memory.read_value().reached {
                announcer.set_notice(None);
                announcer.say(words::last_move(round));
            }
            shown = round;
        });
    }

    fn apply(self, action: Action<G>) -> Event<Move<G>> {
        let mut table = self.table.peek();
        let event = table.apply(action);
        if table != self.table.peek() {
            if self.game.is_long() {
                table.identify(clock::random());
            }
            if !G::IS_CLASSIC {
                table.note_change(clock::seconds());
            }
            if table.players().computer().is_none() {
                self.ledger.contest.keep_as_it_is();
            }
            self.memory.write_value().reached = table.position();
            self.table.set(table);
            self.ledger.offer.set(None);
        }
        if event == Event::Started {
            self.ledger.begin_round();
        }
        if !table.can_restore() {
            let players_before = self.memory.write_value().players_before.take();
            if let Some(players) = players_before.filter(|_| event == Event::Restored) {
                self.save_usual_players(players);
            }
        }
        event
    }

    fn act(self, action: Action<G>, via: Via) {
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
        announcer.withdraw(words::WAIT);
        if by_person || table.is_over() {
            announcer.set_notice(None);
        }
        let sound = match event {
            Event::Moved(mark) => Sound::Move(mark),
            Event::Ended(ending) => {
                self.memory.write_value().ended_at = clock::now();
                announcer.conclude(self.ledger.count(ending, table.round()));
                Sound::End(verdict(ending.outcome, ending.players.computer()))
            }
            _ => return,
        };
        self.controller.sound(sound, by_person);
    }

    fn pause(self) -> Duration {
        let table = self.table.peek();
        let is_following = self.game.is_long() && table.position() != self.memory.read_value().reached;
        if is_following { OTHER_TABS_HEAD_START } else { self.game.pause(table.players().opponent) }
    }

    fn fetch_answer(self) {
        let table = self.table.peek();
        let Some(opponent) = table.awaited() else { return };
        let on_reply = move |place| self.act(Action::Answer(table.position(), place), Via::Name);
        G::stop();
        G::choose(table.round(), opponent, Box::new(on_reply));
    }

    fn fetch_hint(self, round: Round<G>, announcement: String) {
        let announcer = self.controller.announcer;
        let on_reply = move |(place, sentence)| {
            if self.table.peek().round() != round {
                return announcer.withdraw(notices::SEEKING_HINT);
            }
            self.hint.set(Some((round.position(), place, sentence)));
            announcer.set_notice(None);
            announcer.say(announcement);
        };
        if self.game.is_long() {
            announcer.notify(notices::SEEKING_HINT);
        }
        G::stop();
        G::advise(round, Box::new(on_reply));
    }

    fn shown_hint(self, table: &Table<G>) -> Option<(Move<G>, String)> {
        let (position, place, sentence) = self.hint.get()?;
        (table.wants_hint() && position == table.position()).then_some((place, sentence))
    }

    /// Changes this tab's players and the usual ones alike, so that what a URL chose is not saved.
    fn seat(self, seating: Seating) {
        let usual = self.usual_players();
        self.memory.write_value().players_before.get_or_insert(usual);
        self.save_usual_players(usual.with(seating));
        self.act(Action::ChangePlayers(self.table.peek().players().with(seating)), Via::Name);
    }

    /// A `contest` that is not on ends the match, and leaves the round alone.
    pub(super) fn begin_match(self, contest: Match) {
        let table = self.table.peek();
        if contest.is_on() {
            // So that a later tab opens on the match, even if a link chose two players in this one.
            self.save_usual_players(self.usual_players().with(Seating::TwoPlayers));
            self.act(
                Action::Open(Round::of(table.position(), Mark::X), table.players(), Standing::Ranked),
                Via::Name,
            );
        }
        self.controller.announcer.say(if contest.is_on() {
            matches::match_score(&contest)
        } else {
            matches::MATCH_ENDED.into()
        });
        self.ledger.contest.set(contest);
    }

    /// Changes the names or the target of the match that is on, and otherwise begins one.
    pub(super) fn save_match(self, contest: Match) {
        if !self.ledger.contest.peek().is_undecided() {
            return self.begin_match(contest);
        }
        self.ledger.contest.update(move |own| own.amend(&contest));
        self.controller.announcer.say(matches::match_score(&self.ledger.contest.peek()));
    }

    fn reset_score(self) {
        self.ledger.reset();
        self.dialogs.settings.get_untracked().inspect(|dialog| dialog.close());
        self.controller.announcer.say(notices::SCORE_RESET.into());
    }
}

impl<G: Game> Session for Playing<G> {
    fn take_over(&self) {
        let playing = *self;
        if let Some(own) = self.own_players() {
            own.follow(Players::default);
        }
        self.ledger.load();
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
        let cue = |place| (hinted == Some(place)).then_some(Cue { look: Cells::HIGHLIGHTED, remark: "hint" });
        Cells::of(position, enabled, cue)
    }

    fn report(&self) -> Report {
        let table = self.table.get();
        let (computer, contest) = (table.players().computer(), self.ledger.match_of(table.players()));
        let is_on_record = computer.is_some() && table.standing() == Standing::Ranked;
        Report {
            headline: match &contest {
                Some(contest) => matches::headline(table.position(), contest),
                None => words::headline(table.position(), computer),
            },
            onward: match contest.and_then(|contest| contest.winner()) {
                _ if !table.is_over() => "",
                Some(_) => matches::REMATCH,
                None => words::PLAY_AGAIN,
            },
            caution: if is_on_record && !table.is_over() && !table.can_restore() {
                words::OFF_THE_RECORD
            } else {
                ""
            },
            verdict: table.round().outcome().map(|outcome| verdict(outcome, computer)),
            note: match self.shown_hint(&table) {
                Some((_, sentence)) => sentence,
                None => words::note(&table, table.is_over() && self.controller.cursor.is_active()),
            },
            mark: Report::mark_of(table.position()),
            look: "",
            is_under_way: table.is_under_way(),
            warning: (self.ledger.warning().or_else(|| self.table.warning()))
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
        let announcer = self.controller.announcer;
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
            Command::ChooseRival if self.table.peek().players().computer().is_none() => {
                let (dialog, Match { x_name, o_name, target, .. }) =
                    (self.dialogs.new_match.get_untracked(), self.ledger.contest.peek());
                for (field, value) in MATCH_FIELDS.into_iter().zip([x_name, o_name, target.to_string()]) {
                    dialog.as_ref().inspect(|dialog| form::fill_in(dialog, field, &value));
                }
                announcer.open_dialog(dialog);
            }
            Command::Settings | Command::ChooseRival => {
                self.dialogs.is_about_opponent.set(command == Command::ChooseRival);
                // Once it has its title, which a screen reader says as it opens.
                let dialog = self.dialogs.settings.get_untracked();
                queue_microtask(move || announcer.open_dialog(dialog));
            }
            Command::AskToReset => announcer.open_dialog(self.dialogs.reset.get_untracked()),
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
        self.ledger.score.peek()
    }

    fn play(self, place: Move<G>) {
        self.controller.choose(self.round().position().board().index_of(place), Via::Name);
    }

    fn restart(self) {
        self.perform(Command::Restart);
    }
}
