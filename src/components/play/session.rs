//! Joins the game to the browser: inputs become actions, and events become sound, speech and score.

use std::{hint::black_box, time::Duration};

use leptos::prelude::*;

use super::wooden::Wooden;
use crate::{
    browser::{
        self, address,
        automation::{self, Automated},
        dialog::KEYS_ID,
        keys,
        shortcuts::Command,
        sound::Sound,
        storage::{Scope, Stored},
    },
    components::{
        cursor::{Cursor, Via},
        status::Announcer,
        thinking::reply_when_due,
    },
    game::{Action, Event, Game, Outcome, Players, Position, Score, Settings, Square, query::Query, words},
};

const REHEARSAL_DELAY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Session {
    pub game: Stored<Game>,
    pub score: Stored<Score>,
    pub settings: Stored<Settings>,
    pub cursor: Cursor,
    pub wooden: Wooden,
    pub announcer: Announcer,
    last_move_at: StoredValue<f64>,
}

impl Session {
    /// The state that the server renders for `query`.
    pub fn new(query: &str) -> Self {
        let (game, fault) = Query(query).game(Players::default());
        let announcer = Announcer::new();
        announcer.say(words::last_move(game.round()));
        announcer.set_fault(fault);
        Self {
            game: Stored::new(Scope::Tab, game),
            score: Stored::new(Scope::Browser, Score::default()),
            settings: Stored::new(Scope::Browser, Settings::default()),
            cursor: Cursor::new(),
            wooden: Wooden::new(),
            announcer,
            last_move_at: StoredValue::new(0.0),
        }
    }

    /// Applies saved state and starts to respond to input.
    pub fn take_over(self) {
        self.settings.follow(Settings::default);
        self.score.follow(Score::default);
        self.pick_round();
        self.last_move_at.set_value(browser::now());
        self.cursor.activate();
        self.restore_view();
        reply_when_due(
            move || self.game.get().awaiting_reply(),
            move |position| self.act(Action::Reply(position)),
        );
        keys::listen(move || self.settings.peek().keys_on_board_only, move |command| self.run(command));
        automation::expose(self);
        set_timeout(rehearse_a_move, REHEARSAL_DELAY);
    }

    /// The URL's round, else this tab's saved one, else a new one from the settings.
    fn pick_round(self) {
        let usual = move || self.settings.peek().players;
        self.game.follow(move || Game::new(usual()));
        let query = address::query();
        if Query(&query).names_a_round() {
            let (game, fault) = Query(&query).game(usual());
            self.game.update(|saved| *saved = game);
            self.announcer.set_fault(fault);
        }
        if !query.is_empty() {
            address::replace_query("");
        }
    }

    fn run(self, command: Command) -> bool {
        match command {
            Command::Restart => self.act(Action::Restart),
            Command::Undo => self.act(Action::Undo),
            Command::Hint => self.act(Action::Hint),
            Command::Mute => self.toggle_sound(),
            Command::Help => self.announcer.open_dialog(KEYS_ID),
            Command::ReadBoard => self.read_board(),
            _ => return self.cursor.run(command, |square, via| self.choose(square, via)),
        }
        true
    }

    pub fn read_board(self) {
        self.announcer.say(words::whole_board(self.position().board()));
    }

    pub fn choose(self, square: Square, via: Via) {
        let result_age_ms = (browser::now() - self.last_move_at.get_value()) as u32;
        let action =
            if via == Via::Digit { Action::Play(square) } else { Action::Tap { square, result_age_ms } };
        // Someone who taps can see why nothing happened.
        self.dispatch(action, via != Via::Pointer);
    }

    pub fn act(self, action: Action) {
        self.dispatch(action, true);
    }

    fn dispatch(self, action: Action, explain_refusal: bool) {
        let before = self.game.peek();
        let (game, event) = before.apply(action, &mut browser::fresh_dice());
        if event == Event::Ignored || (matches!(event, Event::Refused(_)) && !explain_refusal) {
            return;
        }
        let by_person = !matches!(action, Action::Reply(_));
        if game != before {
            self.game.update(|saved| *saved = game);
        }
        if by_person {
            self.announcer.clear_notice();
        }
        if let Event::Moved(mark, _) = event {
            self.last_move_at.set_value(browser::now());
            let outcome = game.round().outcome();
            if outcome.is_some() {
                self.score.update(|score| score.add(game));
            }
            let sound = match outcome {
                None => Sound::Move(mark),
                Some(Outcome::Draw) => Sound::Draw,
                Some(Outcome::Win(_)) if by_person => Sound::Win,
                Some(Outcome::Win(_)) => Sound::Loss,
            };
            if !self.settings.peek().muted {
                sound.play(by_person);
            }
        }
        self.announcer.say(words::announcement(event, game));
    }

    /// Changes this tab's players and the saved ones alike, so that what a URL chose is not saved.
    pub fn change_players(self, change: impl Fn(&mut Players)) {
        self.settings.update(|settings| change(&mut settings.players));
        let mut players = self.game.peek().players();
        change(&mut players);
        self.act(Action::ChangePlayers(players));
    }

    pub fn toggle_sound(self) {
        self.settings.update(|settings| settings.muted = !settings.muted);
        self.announcer.say(if self.settings.peek().muted { "Sound off." } else { "Sound on." }.into());
    }

    pub fn storage_warning(self) -> String {
        self.score
            .warning()
            .or_else(|| self.settings.warning())
            .or_else(|| self.game.warning())
            .unwrap_or_default()
    }
}

/// Browsers compile each wasm function on its first call. A move on a spare game gets that done
/// before the player's first tap has to wait for it.
fn rehearse_a_move() {
    let (game, event) =
        black_box(Game::default()).apply(black_box(Action::Play(Square::CENTER)), &mut browser::fresh_dice());
    black_box(words::announcement(event, game));
}

impl Automated for Session {
    fn position(self) -> Position {
        self.game.peek().round().position()
    }

    fn score(self) -> Score {
        self.score.peek()
    }

    fn press_digit(self, square: Square) {
        self.run(Command::Digit(square));
    }

    fn square_at(self, x: f64, y: f64) -> Option<Square> {
        self.wooden.square_at(x, y)
    }

    fn restart(self) {
        self.act(Action::Restart);
    }
}
