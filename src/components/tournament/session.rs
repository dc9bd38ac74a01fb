//! A player's table at a tournament: a room's, with what comes before, between and after the rounds.

use protocol::tournament::{Role, View};

use crate::{
    browser::{automation, files, socket, storage::Browser},
    components::{
        board::cells::Cells,
        frame::controller::{Report, Session},
        online::table::{RoomPage, RoomTable},
    },
    prelude::*,
    state::{
        commands::{Command, Via},
        conventions::Conventions,
        links::routes::Routes,
        online::{
            client::{Client, Input},
            effect::Effect,
        },
        tournament::{Attending, Screen},
    },
    text::{
        cast::person_name,
        lists::in_a_row,
        messages::t,
        tournament::{results_file, status as words},
        words::Words,
    },
};

pub type TournamentTable = RoomTable<Attending<Browser>>;

impl RoomPage for Attending<Browser> {
    fn path(routes: &Routes, code: &str) -> String {
        routes.tournament(code)
    }

    fn carry_out(table: TournamentTable, effect: Effect) {
        match effect {
            Effect::SendToTournament(request) => socket::send(&request),
            Effect::Rank => {
                table.controller.announcer.remark(String::new());
                table.controller.announcer.conclude(in_a_row([table.worded(words::rank), table.next()]));
            }
            Effect::Download => {
                let name = table.worded(|view| ["tournament-", &view.code, ".csv"].concat());
                files::download(&name, "text/csv", &table.worded(|view| results_file::csv(&view.standings)));
            }
            _ => {}
        }
    }
}

impl TournamentTable {
    /// Empty until the server has told of it.
    pub(super) fn worded<T: Default>(self, word: impl FnOnce(&View) -> T) -> T {
        self.page.read().view.as_ref().map(word).unwrap_or_default()
    }

    pub fn name(self) -> String {
        let page = self.page.read();
        if page.view.is_some() {
            // With Swap2's name too, it would take a second line and push the buttons off a phone.
            let game = page.client.game;
            t!(
                tournament_name,
                game = if game.chosen_shape().is_some() { game.name_with_board() } else { game.name() }
            )
        } else {
            t!(page_tournament)
        }
    }

    /// What is wrong, for the screens that have no status line.
    pub(super) fn alert(self) -> String {
        let trouble = self.trouble();
        if trouble.is_empty() { self.controller.announcer.notice.get() } else { trouble }
    }

    /// For the style sheets, which arrange each phase differently.
    pub fn look(self) -> String {
        let (is_playing, phase) =
            (self.page.read().screen() == Screen::Playing, self.worded(|view| view.phase.id()));
        let hosting = if matches!(self.page.read().screen(), Screen::Hosting(_)) { " hosting" } else { "" };
        ["tournament", hosting, " is-", if is_playing { "running" } else { phase }].concat()
    }

    fn next(self) -> String {
        self.worded(|view| words::next(view, self.page.read().is_time_up()))
    }
}

impl Session for TournamentTable {
    fn take_over(&self) {
        let table = *self;
        table.start();
        table.follow_screens(Memo::new(move |_| {
            (table.page.read().screen(), table.worded(|view| view.on_break))
        }));
        let side = move || table.room().filter(|room| !room.is_over()).and_then(|room| room.view.you);
        automation::variant::expose_room(
            table,
            move || untrack(|| (side(), table.client(Client::is_live))),
            move |observation| {
                automation::tournament::add_to(observation, table.page.read_untracked().view.clone())
            },
        );
    }

    fn cells(&self) -> Cells {
        self.room_cells()
    }

    /// An update would cost a round, so the table is under way between them too.
    fn report(&self) -> Report {
        let (report, trouble) = (self.room_report(), self.trouble());
        let next = if trouble.is_empty() { self.next() } else { String::new() };
        let is_between_rounds =
            self.room().is_some_and(|room| room.is_over()) && self.worded(|view| view.role != Role::Playing);
        match self.page.read().screen() {
            Screen::Over => Report {
                headline: t!(tournament_over),
                note: self.worded(words::rank),
                look: "room boardless",
                ..Report::default()
            },
            Screen::Joined => Report {
                headline: t!(
                    tournament_joined,
                    player = self
                        .worded(|view| view.you.as_ref().map(|you| person_name(&you.person)))
                        .unwrap_or_default()
                ),
                note: in_a_row([next, trouble]),
                look: "room boardless",
                is_under_way: true,
                ..report
            },
            Screen::Playing if is_between_rounds || self.page.read().is_time_up() => {
                Report { note: in_a_row([report.note, next]), is_under_way: true, ..report }
            }
            Screen::Playing if self.worded(|view| view.on_break) => Report {
                note: in_a_row([report.note, t!(tournament_rests_next)]),
                is_under_way: true,
                ..report
            },
            Screen::Playing => Report { is_under_way: true, ..report },
            Screen::Setup | Screen::Lost | Screen::Connecting | Screen::Door | Screen::Hosting(_) => report,
        }
    }

    fn reading(&self) -> String {
        self.read_board()
    }

    fn choose(&self, cell: usize, via: Via) {
        self.send(Input::Choose(cell, via));
    }

    fn perform(&self, command: Command) {
        self.send(Input::Command(command));
    }
}
