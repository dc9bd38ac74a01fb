//! A table in play: it hands each input to the `Sitting`, and says and sounds what comes of it.

use rules::{Grid, Move, Round};

use super::computer::Computer;
use crate::{
    browser::{
        address,
        automation::Automated,
        clock, dialog, screens,
        sound::Sound,
        storage::{Browser, Stored},
    },
    components::{
        board::cells::Cells,
        effect::effect,
        frame::{
            controller::{Controller, Report, Session},
            thinking::reply_when_due,
        },
        served::served,
    },
    prelude::*,
    state::{
        commands::{Activity, Command, PlayCommand, Via},
        links::{fields::Field, query::Query, table_links},
        play::{
            lapse::Lapse,
            players::Players,
            results::verdict,
            score::Score,
            screen::Screen,
            sitting::{Effect, Input, Order, Sitting},
            table::{Action, Event, Table},
            usual::Usual,
        },
        saved::shelf::Kept,
    },
    text::{
        cast::Cast,
        links,
        lists::in_a_row,
        messages::t,
        play::{matches, score, table as words},
        rating,
        words::Words,
    },
};

/// All that a table needs of a game.
pub trait Game: Words + Computer {}

impl<G: Words + Computer> Game for G {}

#[derive(Clone, Copy)]
pub struct Playing<G: Game> {
    pub controller: Controller,
    pub table: Stored<Table<G>>,
    pub(super) sitting: RwSignal<Sitting<G, Browser>>,
    pub(super) screen: Memo<Screen<G>>,
    /// Its start, on its usual board.
    pub(super) game: G,
    /// The latest hint: its position, its move and its sentence.
    pub(super) hint: RwSignal<Option<(G, Move<G>, String)>>,
    pub(super) lapse: RwSignal<Option<Traced<G>>>,
}

/// The last round that a person lost, and how.
type Traced<G> = (Round<G>, Lapse<Move<G>>);

impl<G: Game> Playing<G> {
    /// The state that the server renders for `query`.
    pub fn new(game: G, query: &str) -> Self {
        let (mut table, fault) = table_links::open(game, Query(query), Players::first(game.ladder()));
        G::answer_link(&mut table);
        let controller = Controller::new(Activity::Play, game.board_kind());
        controller.announcer.say(words::last_move(table.round()));
        controller.announcer.set_notice(fault.map(|fault| links::fault(game, &fault)));
        let sitting = Sitting::new(game, table, Browser, controller.settings);
        let (table, sitting) = (sitting.table, RwSignal::new(sitting));
        let screen = Memo::new(move |_| sitting.read().screen());
        Self {
            controller,
            table,
            sitting,
            screen,
            game,
            hint: RwSignal::new(None),
            lapse: RwSignal::new(None),
        }
    }

    pub fn cast(self) -> Cast {
        let screen = self.screen.get();
        match &screen.contest {
            Some(contest) => Cast::of_match(screen.table.position(), contest),
            None => Cast::against(screen.table.position(), screen.table.players().computer()),
        }
    }

    /// Whether this browser has yet to finish a round of the game. The server can't tell.
    pub fn is_first_round(self) -> bool {
        self.controller.cursor.is_active() && self.screen.get().score.tally() == [0; 3]
    }

    /// What a control submits while there is no wasm.
    pub fn submits(self, key: &'static str, value: impl FnOnce() -> String) -> Option<Field> {
        G::PLAYS_THROUGH_SERVER.then(|| (key, served(value)))
    }

    /// The fields that keep the players as they are.
    pub fn carried_players(self) -> Vec<Field> {
        let players = self.table.peek().players();
        vec![("vs", players.choice().into()), ("you", players.you.id().into())]
    }

    pub(super) fn send(self, input: Input<'_, G>) {
        let via = if let Input::Choose(_, via) = input { via } else { Via::Name };
        let by_person = !matches!(input, Input::Act(Action::Answer(..)));
        untrack(|| {
            let (mut sitting, was_over) = (self.sitting.get(), self.table.peek().is_over());
            let effects = sitting.update(input, clock::moment());
            self.sitting.set(sitting);
            if was_over && effects.iter().any(|effect| matches!(effect, Effect::Happened(Event::Started))) {
                // The second half of a double tap would restart the new round, or play in it.
                screens::shield();
            }
            effects.into_iter().for_each(|effect| self.carry_out(effect, via, by_person));
        });
    }

    fn carry_out(self, effect: Effect<Move<G>>, via: Via, by_person: bool) {
        let (screen, announcer) = (self.screen.get(), self.controller.announcer);
        match effect {
            Effect::Happened(event) => self.tell(event, via, by_person),
            Effect::BadLink { fault, own_round_stays } => {
                let aside = if own_round_stays { t!(link_own_round_stays) } else { String::new() };
                announcer.set_notice(Some(in_a_row([links::fault(self.game, &fault), aside])));
            }
            Effect::Followed => {
                announcer.set_notice(None);
                announcer.say(words::last_move(screen.table.round()));
            }
            Effect::Ask(question) => _ = dialog::by_id(question.id()).inspect(dialog::open),
            Effect::Scored => announcer.say(score::cards(&screen)),
            Effect::TargetRefused => {
                announcer.notify(&matches::target_refused(self.game, &self.sitting.read().latest_match()))
            }
            Effect::MatchEnded => announcer.say(t!(match_ended)),
            Effect::ScoreReset => announcer.say(t!(play_score_reset)),
        }
    }

    fn tell(self, event: Event<Move<G>>, via: Via, by_person: bool) {
        let (table, announcer) = (self.table.peek(), self.controller.announcer);
        let announcement = words::announcement(event, table.round());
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
                announcer.conclude(score::after_a_round(&self.screen.get()));
                Sound::End(verdict(result.outcome, result.players.computer()))
            }
            _ => return,
        };
        self.controller.sound(sound, by_person);
    }

    fn warning(self) -> Option<String> {
        let Sitting { book, contest, usual, .. } = self.sitting.get();
        let of_players = if let Usual::Apart(players) = usual { players.warning() } else { None };
        let of_scores =
            [book.score.warning(), book.results.warning(), book.ledger.warning(), book.ratings.warning()];
        let others = [contest.warning(), book.history.warning(), self.table.warning(), of_players];
        of_scores.into_iter().chain(others).flatten().next()
    }
}

impl<G: Game> Session for Playing<G> {
    fn take_over(&self) {
        let (playing, query, contest) = (*self, address::query(), self.sitting.get_untracked().contest);
        if Query(&query).names_a_round() || Query(&query).names_terms(self.game) {
            self.controller.announcer.set_notice(None);
        }
        self.send(Input::Arrive(Query(&query), G::answer_link));
        if !query.is_empty() {
            address::replace_query("");
        }
        effect(move || {
            _ = (playing.table.get(), contest.get());
            playing.send(Input::Stored);
        });
        self.trace_losses();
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
        let enabled = |place| table.takes(place);
        let cue = |place| (hinted == Some(place)).then(Cells::hint);
        let mut board = Cells::of(position, enabled, cue);
        // With no remark, as the status has it in words.
        if let Some(Lapse { played, better, .. }) = self.shown_lapse() {
            let mut show = |place, look| board.cells[position.board().index_of(place)].look = look;
            better.into_iter().for_each(|place| show(place, Cells::HELD));
            show(played, Cells::LOST);
        }
        board
    }

    fn report(&self) -> Report {
        let stamp = score::stamp(&self.screen.read());
        let Screen { table, contest, rating_change, has_a_record, has_just_left_the_record, .. } =
            self.screen.get();
        let computer = table.players().computer();
        let note = match self.shown_hint(&table).map(|(_, sentence)| sentence).or(stamp) {
            Some(sentence) => sentence,
            None => words::note(&table, &self.cast(), has_a_record),
        };
        let cost = has_just_left_the_record.then(|| t!(play_off_the_record));
        let news = rating_change.filter(|_| G::SHOWS_RATING).map(rating::news);
        Report {
            headline: match &contest {
                Some(contest) => matches::headline(table.position(), contest),
                None => words::headline(table.position(), computer),
            },
            onward: match contest.and_then(|contest| contest.winner()) {
                _ if !table.is_over() => String::new(),
                Some(_) => t!(match_rematch, by = self.controller.way_of_playing()),
                None => t!(play_again, by = self.controller.way_of_playing()),
            },
            verdict: table.round().outcome().map(|outcome| verdict(outcome, computer)),
            note: in_a_row([note, cost.or(news).unwrap_or_default()]),
            piece: Report::piece_of(table.position()),
            // A review that comes at once is in the note.
            caption: self
                .shown_lapse()
                .filter(|_| !G::IS_REVIEWED_AT_ONCE)
                .map(|lapse| words::lapse(table.round(), lapse.number))
                .unwrap_or_default(),
            look: "",
            is_under_way: table.is_under_way(),
            warning: self.warning(),
        }
    }

    fn reading(&self) -> String {
        words::reading(self.table.peek().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        self.send(Input::Choose(self.table.peek().position().board().place_at(cell), via));
    }

    fn perform(&self, command: Command) {
        if let Command::SetTerms(terms) = command {
            return self.send(Input::SetTerms(terms));
        }
        let Command::Play(command) = command else { return };
        self.send(match command {
            PlayCommand::Restart => Input::Act(Action::Restart),
            PlayCommand::Undo => Input::Act(Action::Undo),
            PlayCommand::Hint => Input::Act(Action::Hint),
            PlayCommand::Seat(seating) => Input::Seat(seating),
            PlayCommand::StartAfresh => Input::Order(Order::Afresh),
            PlayCommand::Reset => Input::Reset,
            PlayCommand::SetUpMatch => return self.open_match_dialog(),
        });
    }
}

impl<G: Game> Automated<G> for Playing<G> {
    fn round(self) -> Round<G> {
        self.table.peek().round()
    }

    fn score(self) -> Score {
        self.screen.get_untracked().score
    }

    fn play(self, place: Move<G>) {
        self.controller.choose(self.round().position().board().index_of(place), Via::Name);
    }

    fn restart(self) {
        self.send(Input::Act(Action::Restart));
    }
}
