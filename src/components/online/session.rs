//! The online page's table: a room, the way into one, or the wait for a stranger.

use rules::Rules;

use super::table::{RoomPage, RoomTable};
use crate::{
    browser::{address, automation, badge, storage::Browser},
    components::{
        board::cells::Cells,
        effect::effect,
        frame::controller::{Report, Session},
    },
    prelude::*,
    state::{
        commands::{Command, Via},
        links::routes::Routes,
        online::{
            client::{Client, Input},
            effect::Effect,
            page::{Online, Screen},
        },
        saved::shelf::Kept,
    },
    text::{
        cast::Cast,
        lists::in_a_row,
        messages::t,
        online::{lobby, room as words},
        play::table,
        words::Words,
    },
};

pub type OnlineTable = RoomTable<Online<Browser>>;

impl RoomPage for Online<Browser> {
    fn path(routes: &Routes, code: &str) -> String {
        routes.room(code)
    }

    fn carry_out(table: OnlineTable, effect: Effect) {
        if let Effect::WarmUp(event, via) = effect {
            table.tell_of_warm_up(event, via);
        }
    }
}

impl OnlineTable {
    fn search_report(self) -> Report {
        let (trouble, crowd) =
            (self.trouble(), self.page.read().crowd.as_ref().map(lobby::crowd).unwrap_or_default());
        let elsewhere =
            self.page.read().awaited_game().map(|game| t!(search_elsewhere, game = game.name_with_board()));
        let Some(warm_up) = self.warm_up() else {
            let note = if trouble.is_empty() { elsewhere.unwrap_or(crowd) } else { trouble };
            return Report {
                headline: t!(search_headline),
                note,
                look: "room seeking",
                is_under_way: true,
                ..Report::default()
            };
        };
        let (position, computer) = (warm_up.position(), warm_up.players().computer());
        // Without the counts, each change of which would be spoken over the round.
        let search =
            if trouble.is_empty() { elsewhere.unwrap_or_else(|| t!(search_goes_on)) } else { trouble };
        Report {
            headline: table::headline(position, computer),
            onward: position
                .outcome()
                .map(|_| t!(play_again, by = self.controller.way_of_playing()))
                .unwrap_or_default(),
            note: in_a_row([position.note(&Cast::against(position, computer)), search]),
            piece: Report::piece_of(position),
            look: "room warming-up",
            is_under_way: true,
            ..Report::default()
        }
    }

    /// A room names the tab as its news comes in.
    fn follow_title(self, screen: Memo<Screen>) {
        let (mut has_left_the_lobby, game) = (false, Memo::new(move |_| self.page.read().game));
        effect(move || match screen.get() {
            Screen::Lobby if has_left_the_lobby => document().set_title(&t!(page_online_title)),
            Screen::Lobby => {}
            screen => {
                has_left_the_lobby = true;
                let game = game.get().name_with_board();
                if screen == Screen::Seeking {
                    document().set_title(&t!(room_title, standing = t!(search_headline), game));
                }
            }
        });
    }

    /// The room on the table needs no badge in the header.
    fn follow_waiting_turns(self) {
        let here = Memo::new(move |_| self.client(|client| client.code.clone()));
        effect(move || {
            let (seats, here) = (self.seats.get(), here.get());
            let awaited = || seats.latest().iter().filter(|seat| seat.is_awaited());
            badge::show_waiting_turns(awaited().filter(|seat| seat.room != here).count(), awaited().count());
        });
    }
}

impl Session for OnlineTable {
    fn take_over(&self) {
        let table = *self;
        // Ahead of the socket's own listener, which closes it.
        window_event_listener_untyped("pagehide", move |_| table.act(Online::cancel_search));
        table.start();
        if address::remembered().is_some() {
            table.act(Online::resume_search);
        }
        let is_seeking = Memo::new(move |_| table.page.read().is_seeking());
        effect(move || address::remember(is_seeking.get().then_some("seeking")));
        let screen = Memo::new(move |_| table.page.read().screen());
        table.follow_screens(screen);
        table.follow_title(screen);
        table.follow_waiting_turns();
        table.answer_in_warm_up();
        let presence = move || (table.room().and_then(|room| room.view.you), table.client(Client::is_live));
        automation::variant::expose_room(table, move || untrack(presence), |_| ());
    }

    fn cells(&self) -> Cells {
        if self.room().is_none()
            && let Some(warm_up) = self.warm_up()
        {
            return Cells::of(warm_up.position(), |place| warm_up.takes(place), |_| None);
        }
        self.room_cells()
    }

    fn report(&self) -> Report {
        let (screen, report) = (self.page.read().screen(), self.room_report());
        let note = |usual| {
            let is_joining = self.client(|client| !client.is_live() && client.seat().is_some());
            if is_joining { in_a_row([self.trouble(), t!(room_unsent, wish = "join")]) } else { usual }
        };
        match (screen, self.room()) {
            (Screen::Seeking | Screen::WarmingUp, _) => self.search_report(),
            (Screen::Offered(side), Some(room)) => Report {
                headline: t!(device_invited, player = Cast::of_room(&room).player(side)),
                note: note(t!(device_invited_more)),
                piece: Some(room.round.position().piece_of(side)),
                look: "room offered",
                ..Report::default()
            },
            (Screen::Invited, Some(room)) => Report {
                headline: words::invitation(&room),
                note: note(report.note),
                look: "room invited",
                ..Report::default()
            },
            (Screen::Waiting, _) => Report { look: "room waiting", ..report },
            (Screen::Watching, _) => Report { look: "room watching", ..report },
            _ => report,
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
