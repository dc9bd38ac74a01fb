//! Joins an analysis to the address bar, the keys and the status line.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{
        address::{self, Shared},
        dialog::KEYS_ID,
        dom, keys,
        shortcuts::Command,
        storage::{Scope, Stored},
    },
    components::{
        cursor::{Cursor, Via},
        status::Announcer,
    },
    game::{Analysis, Direction, Mark, Round, Settings, Square, query::Query, words},
};

#[derive(Clone, Copy)]
pub struct Session {
    pub analysis: RwSignal<Analysis>,
    pub shows_values: RwSignal<bool>,
    pub settings: Stored<Settings>,
    pub cursor: Cursor,
    pub announcer: Announcer,
}

impl Session {
    /// The state that the server renders for `query`.
    pub fn new(query: &str) -> Self {
        let session = Self {
            analysis: RwSignal::default(),
            shows_values: RwSignal::new(true),
            settings: Stored::new(Scope::Browser, Settings::default()),
            cursor: Cursor::new(),
            announcer: Announcer::new(),
        };
        session.read(query);
        session
    }

    fn read(self, query: &str) {
        let (analysis, fault) = Analysis::from_query(Query(query));
        self.analysis.set(analysis);
        self.announcer.set_fault(fault);
    }

    pub fn take_over(self) {
        self.settings.follow(Settings::default);
        self.read(&address::query());
        self.cursor.activate();
        keys::listen(move || self.settings.peek().keys_on_board_only, move |command| self.run(command));
    }

    fn run(self, command: Command) -> bool {
        match command {
            Command::Arrow(Direction::Left) if dom::nothing_has_focus() => self.back(),
            Command::Arrow(Direction::Right) if dom::nothing_has_focus() => self.forward(),
            Command::Previous | Command::Undo => self.back(),
            Command::Next => self.forward(),
            Command::Restart => self.clear(self.analysis.get_untracked().line().opener()),
            Command::Help => self.announcer.open_dialog(KEYS_ID),
            Command::ReadBoard => self.read_board(),
            _ => return self.cursor.run(command, |square, via| self.choose(square, via)),
        }
        true
    }

    pub fn read_board(self) {
        self.announcer.say(words::whole_board(self.analysis.get_untracked().shown().position().board()));
    }

    pub fn choose(self, square: Square, via: Via) {
        match self.analysis.get_untracked().play(square) {
            Ok(analysis) => self.show(analysis),
            Err(_) if via == Via::Pointer => {}
            Err(illegal) => self.announcer.say(words::refusal(illegal)),
        }
    }

    pub fn back(self) {
        match self.analysis.get_untracked().shown().len() {
            0 => self.announcer.say("No earlier move.".into()),
            shown => self.go_to(shown - 1),
        }
    }

    pub fn forward(self) {
        let analysis = self.analysis.get_untracked();
        if analysis.shown() == analysis.line() {
            self.announcer.say("No later move.".into());
        } else {
            self.go_to(analysis.shown().len() + 1);
        }
    }

    pub fn go_to(self, moves: usize) {
        self.show(self.analysis.get_untracked().at(moves));
    }

    pub fn clear(self, opener: Mark) {
        // The move list is about to empty.
        if dom::focus_is_within(".moves") {
            self.cursor.move_to(Square::CENTER);
        }
        self.show(Analysis::new(Round::new(opener)));
    }

    fn show(self, analysis: Analysis) {
        self.analysis.set(analysis);
        self.announcer.clear_notice();
        address::replace_query(&analysis.to_query());
        self.announcer.say(match analysis.shown() {
            round if round.len() == 0 => "Empty board.".into(),
            round => words::last_move(round),
        });
    }

    pub fn toggle_values(self) {
        self.shows_values.update(|shows| *shows ^= true);
        self.announcer
            .say(if self.shows_values.get_untracked() { "Values shown." } else { "Values hidden." }.into());
    }

    pub fn share(self) {
        spawn_local(async move {
            let notice = match address::share().await {
                Shared::Sheet => return,
                Shared::Copied => "Link copied.",
                Shared::Failed => "The browser would not copy the link. It is in the address bar.",
            };
            self.announcer.notify(notice.into());
        });
    }
}
