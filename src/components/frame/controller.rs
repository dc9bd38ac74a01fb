//! The one controller, which joins any table to the browser: keys, cursor, status line, sound, settings.

use std::sync::Arc;

use engine::Verdict;
use leptos::ev::MouseEvent;
use rules::{Outcome, Piece, Rules};

use super::announcer::Announcer;
use crate::{
    browser::{
        dialog::{self, KEYS_ID},
        focus, form,
        keys::{self, Reach},
        sound::{Sound, Speaker},
        storage::Stored,
    },
    components::{
        board::{cells::Cells, cursor::Cursor},
        effect::effect,
    },
    prelude::*,
    state::{
        board_kind::BoardKind,
        commands::{Activity, Command, Direction, ReviewCommand, Via},
        keymap::Keymap,
        saved::{settings::Settings, shelf::Kept},
    },
    text::messages::t,
};

/// The ids and the names of checkboxes in Settings.
pub const KEYS_ONLY: &str = "keys-only";
pub const SOUND: &str = "sound";
pub const REACTIONS: &str = "reactions";

/// What is a page's own.
pub trait Session: Send + Sync + 'static {
    /// Applies the address and saved state, once the server's HTML has been hydrated.
    fn take_over(&self);
    fn cells(&self) -> Cells;
    fn report(&self) -> Report;
    /// The board, read out.
    fn reading(&self) -> String;
    fn choose(&self, cell: usize, via: Via);
    /// Carries out a command of its own feature.
    fn perform(&self, command: Command);
}

/// How things stand, beside the board.
#[derive(Clone, Default, PartialEq)]
pub struct Report {
    pub headline: String,
    /// How to go on from a result.
    pub onward: String,
    pub note: String,
    /// For what is drawn on the board. It may come late, so it is not spoken.
    pub caption: String,
    /// What the result is to the people here.
    pub verdict: Option<Verdict>,
    /// That of the side that the headline is about.
    pub piece: Option<Piece>,
    /// The classes of the whole table.
    pub look: &'static str,
    /// Whether an interruption would be unwelcome.
    pub is_under_way: bool,
    /// What is wrong with the page's own storage.
    pub warning: Option<String>,
}

impl Report {
    /// That of the side to move, or the winner's.
    pub fn piece_of(position: impl Rules) -> Option<Piece> {
        match position.outcome() {
            None => Some(position.piece_of(position.turn())),
            Some(Outcome::Win(winner)) => Some(position.piece_of(winner)),
            Some(Outcome::Draw) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Controller {
    pub cursor: Cursor,
    pub announcer: Announcer,
    pub settings: Stored<Settings>,
    activity: Activity,
    /// `None` while the page shows no board.
    board: StoredValue<Option<BoardKind>>,
    speaker: Speaker,
    /// Whether a key has been used since the board was last tapped.
    is_by_keys: RwSignal<bool>,
    session: StoredValue<Option<Arc<dyn Session>>>,
}

impl Controller {
    pub fn new(activity: Activity, board: BoardKind) -> Self {
        Self {
            cursor: Cursor::new(),
            announcer: Announcer::new(),
            settings: Stored::new(None, Settings::default()),
            activity,
            board: StoredValue::new(Some(board)),
            speaker: Speaker::new(),
            is_by_keys: RwSignal::new(false),
            session: StoredValue::new(None),
        }
    }

    /// For a page that learns its game in the browser.
    pub fn show_board(self, board: Option<BoardKind>) {
        self.board.set_value(board);
    }

    fn has_small_board(self) -> bool {
        self.board.get_value() == Some(BoardKind::Small)
    }

    /// Applies saved state and starts to respond to input.
    pub fn take_over(self, session: Arc<dyn Session>) {
        self.session.set_value(Some(Arc::clone(&session)));
        self.settings.follow(Settings::default);
        self.announcer.listen();
        session.take_over();
        self.cursor.activate();
        self.follow_checkbox(KEYS_ONLY, |settings| &mut settings.keys_on_board_only, true);
        self.follow_checkbox(SOUND, |settings| &mut settings.muted, false);
        let reach = move || match self.settings.peek().keys_on_board_only {
            true => Reach::BoardOnly,
            false if self.cursor.whole_board_in_view() => Reach::Everything,
            false => Reach::Letters,
        };
        let keymap = move || Some(Keymap { activity: self.activity, board: self.board.get_value()? });
        keys::listen(keymap, reach, move |command| {
            self.is_by_keys.set(true);
            self.run(command);
        });
    }

    /// For the messages that say how to go on.
    pub fn way_of_playing(self) -> &'static str {
        if self.is_by_keys.get() { "keys" } else { "touch" }
    }

    /// Settings is on every page, outside the island. The box is checked while its `setting` is as `checked` says.
    pub fn follow_checkbox(self, id: &'static str, setting: fn(&mut Settings) -> &mut bool, checked: bool) {
        effect(move || form::set_checked(id, *setting(&mut self.settings.get()) == checked));
        window_event_listener_untyped("change", move |change| {
            if form::changed(&change).0 == id {
                let value = form::is_checked(&change) == checked;
                self.settings.update(move |settings| *setting(settings) = value);
            }
        });
    }

    /// Until something has the focus, left and right step through an analysis.
    fn meant_by(self, command: Command) -> Command {
        match (command, self.activity) {
            (Command::Arrow(Direction::Left), Activity::Analysis) if focus::is_nowhere() => {
                ReviewCommand::Back.into()
            }
            (Command::Arrow(Direction::Right), Activity::Analysis) if focus::is_nowhere() => {
                ReviewCommand::Forward.into()
            }
            _ => command,
        }
    }

    pub fn run(self, command: impl Into<Command>) {
        self.carry_out(command.into());
    }

    fn carry_out(self, command: Command) {
        let Some(session) = self.session.get_value() else { return };
        match self.meant_by(command) {
            Command::Arrow(direction) | Command::Cursor(direction) => self.cursor.step(direction),
            Command::Choose => self.choose(self.cursor.index(), Via::Activation),
            Command::Digit(digit) if self.has_small_board() => {
                if let Some(cell) =
                    session.cells().cells.iter().position(|cell| cell.name == String::from(digit))
                {
                    self.choose(cell, Via::Name);
                }
            }
            Command::ReadBoard => self.announcer.read_out(session.reading()),
            Command::Help => _ = dialog::by_id(KEYS_ID).inspect(dialog::open),
            Command::Mute => {
                let muted = !self.settings.peek().muted;
                self.settings.update(move |settings| settings.muted = muted);
                self.announcer.remark(if muted { t!(sound_off) } else { t!(sound_on) });
            }
            command => session.perform(command),
        }
    }

    /// Handles a click in the page, in place of submitting its form.
    pub fn on_click(self, command: impl Into<Command>) -> impl Fn(MouseEvent) {
        self.click_handler(command.into())
    }

    fn click_handler(self, command: Command) -> impl Fn(MouseEvent) {
        move |click| {
            click.prevent_default();
            self.run(command);
        }
    }

    pub fn choose(self, cell: usize, via: Via) {
        self.cursor.move_to(cell);
        self.choose_unfocused(cell, via);
    }

    /// For a touch that never becomes a click, after which the browser would ring a focused cell.
    pub fn choose_unfocused(self, cell: usize, via: Via) {
        if via == Via::Pointer {
            self.is_by_keys.set(false);
        }
        if let Some(session) = self.session.get_value() {
            session.choose(cell, via);
        }
    }

    /// Says why a choice did nothing. On a small board, someone who tapped can see why.
    pub fn refuse(self, why: String, via: Via) {
        if !self.has_small_board() {
            self.announcer.notify(&why);
        } else if via != Via::Pointer {
            self.announcer.remark(why);
        }
    }

    pub fn sound(self, sound: Sound, by_person: bool) {
        if !self.settings.peek().muted {
            self.speaker.play(sound, by_person);
        }
    }
}
