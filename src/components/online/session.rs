//! The online page's table: a room, the way into one, or the wait for a stranger.

use leptos::prelude::*;
use protocol::Request;
use rules::Rules;

use super::{page::Online, warm_up::COMPUTER};
use crate::{
    browser::{address, automation, clock, room_link, screens},
    components::{
        board::cells::Cells,
        effect::effect,
        frame::controller::{Report, Session},
    },
    state::{
        commands::{Command, Via},
        links::room_links,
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

/// The classes of the table, each of which has controls of its own.
const SEEKING: &str = "room seeking";
const WAITING: &str = "room waiting";
const INVITED: &str = "room invited";
const OFFERED: &str = "room offered";

impl Online {
    fn search_report(self) -> Report {
        let (trouble, crowd) =
            (self.table.link.trouble.get(), self.crowd.get().map(lobby::crowd).unwrap_or_default());
        let Some(position) = self.warm_up.get().map(|round| round.position()) else {
            let note = if trouble.is_empty() { crowd } else { trouble };
            return Report {
                headline: t!(search_headline),
                note,
                look: SEEKING,
                is_under_way: true,
                ..Report::default()
            };
        };
        // Without the counts, each change of which would be spoken over the round.
        let search = if trouble.is_empty() { t!(search_goes_on) } else { trouble };
        Report {
            headline: table::headline(position, Some(COMPUTER)),
            onward: position.outcome().map(|_| t!(play_again)).unwrap_or_default(),
            note: in_a_row([position.note(&Cast::against(Some(COMPUTER))), search]),
            mark: Report::mark_of(position),
            look: "room warming-up",
            is_under_way: true,
            ..Report::default()
        }
    }

    /// Keeps the focus on a control that can be seen, and a second tap off the next screen.
    fn follow_screens(self) {
        let mut before = None;
        effect(move || {
            let screen = if self.is_at_table() { self.report().look } else { "" };
            let focus = match (before.replace(screen), screen) {
                (Some(before), _) if before == screen => return screens::keep_focus(".again"),
                (None, _) => return,
                (_, "") => ".seek",
                (_, SEEKING) => ".warm-up",
                (_, WAITING) => ".copy",
                // On the board, an Enter that was meant to copy the link would play.
                (Some(WAITING), _) => ".share",
                _ => screens::BOARD,
            };
            screens::change(focus);
        });
    }

    /// The room on the table needs no badge in the header.
    fn follow_waiting_turns(self) {
        effect(move || {
            let (seats, here) = (self.table.seats.0.get(), self.table.code.get());
            let awaited = || seats.latest().iter().filter(|seat| seat.is_awaited());
            room_link::show_waiting_turns(
                awaited().filter(|seat| seat.room != here).count(),
                awaited().count(),
            );
        });
    }
}

impl Session for Online {
    fn take_over(&self) {
        let (online, table) = (*self, self.table);
        table.take_over();
        // Ahead of the link's own listener, which closes the socket.
        window_event_listener_untyped("pagehide", move |_| untrack(|| online.cancel_search()));
        // A link with a key may be opened in a tab that has its room already.
        window_event_listener_untyped("hashchange", move |_| {
            _ = room_links::key(&address::current()).map(|_| untrack(|| online.arrive()))
        });
        self.arrive();
        self.follow_screens();
        self.follow_waiting_turns();
        automation::variant::expose_room(
            table,
            move || untrack(|| (table.room().and_then(|room| room.view.you), table.link.is_live())),
            |_| (),
        );
    }

    fn cells(&self) -> Cells {
        let Some(position) = self.warm_up.get().map(|round| round.position()) else {
            return self.table.cells();
        };
        let is_open = |place| {
            position.outcome().is_some() || (position.turn() != COMPUTER && position.check(place).is_ok())
        };
        Cells::of(position, is_open, |_| None)
    }

    fn report(&self) -> Report {
        if self.is_seeking() {
            return self.search_report();
        }
        let report = self.table.report();
        let Some(room) = self.table.room() else { return report };
        let is_joining = !self.table.link.is_live() && self.table.seats.0.get().of(&room.view.room).is_some();
        let note = |usual| {
            if is_joining {
                in_a_row([self.table.link.trouble.get(), t!(room_unsent, wish = "join")])
            } else {
                usual
            }
        };
        match (room.view.you, room.view.joined, self.side_on_offer()) {
            (_, _, Some(side)) => {
                let headline = t!(device_invited, player = Cast::of_room(&room).player(side));
                Report {
                    headline,
                    note: note(t!(device_invited_more)),
                    mark: Some(side),
                    look: OFFERED,
                    ..Report::default()
                }
            }
            (None, false, _) => Report {
                headline: words::invitation(&room),
                note: note(report.note),
                look: INVITED,
                ..Report::default()
            },
            (Some(_), false, _) => Report { look: WAITING, ..report },
            _ => report,
        }
    }

    fn reading(&self) -> String {
        table::reading(untrack(|| self.shown_round()).position())
    }

    fn choose(&self, cell: usize, via: Via) {
        match self.warm_up.get_untracked() {
            Some(round) => untrack(|| self.choose_in_warm_up(round, cell, via)),
            None if clock::now() < self.settles_at.get_value() => {}
            None => self.table.choose(cell, via),
        }
    }

    fn perform(&self, command: Command) {
        untrack(|| match command {
            Command::Join | Command::ContinueHere => self.join(),
            Command::WarmUp | Command::Again if self.is_seeking() => self.start_warm_up(),
            Command::Seek => self.seek(),
            Command::StopSeeking => {
                self.cancel_search();
                self.go_to_lobby(String::new());
            }
            Command::Invite | Command::CopyLink => {
                self.table.hand_over(self.room_link(), command == Command::Invite)
            }
            Command::CopyDeviceLink => self.table.hand_over(self.device_link(), false),
            Command::OfferDevice => self.offer_device(),
            Command::UndoDevices => _ = self.table.link.ask(&Request::Revoke),
            Command::FreePlace => _ = self.table.link.ask(&Request::Free),
            _ => self.table.perform(command),
        });
    }
}
