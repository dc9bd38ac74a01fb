//! A player's table at a tournament: a room's, with what comes before, between and after the rounds.

use leptos::prelude::*;
use protocol::{
    Request,
    tournament::{self, Phase, Role},
};

use super::page::Attending;
use crate::{
    browser::{automation, screens},
    components::{
        board::cells::Cells,
        effect::effect,
        frame::controller::{Report, Session},
    },
    state::commands::{Command, Via},
    text::{cast::person_name, lists::in_a_row, messages::t, tournament::status as words},
};

/// What gets the focus when the control that has it goes. The first of these that is shown is the next thing to do.
const NEXT_CONTROL: &str = ".lobby .primary, .orders .primary, .ready, .standings";

impl Attending {
    /// Keeps the focus on something that can be seen, and a second tap off the next screen.
    fn follow_screens(self) {
        let mut before = None;
        effect(move || {
            self.classes();
            let screen = (self.screen(), self.phase().filter(|_| self.role() == Some(Role::Host)));
            if before.replace(screen).is_some_and(|before| before != screen) {
                screens::change(NEXT_CONTROL)
            } else {
                screens::keep_focus(NEXT_CONTROL)
            }
        });
    }
}

impl Session for Attending {
    fn take_over(&self) {
        let (attending, table) = (*self, self.table);
        table.take_over();
        self.arrive();
        self.follow_screens();
        let side = move || table.room().filter(|room| !room.is_over()).and_then(|room| room.view.you);
        automation::variant::expose_room(
            table,
            move || untrack(|| (side(), table.link.is_live())),
            move |observation| automation::tournament::add_to(observation, attending.view.get_untracked()),
        );
    }

    fn cells(&self) -> Cells {
        self.table.cells()
    }

    fn report(&self) -> Report {
        let (report, view, room) = (self.table.report(), self.view.read(), self.table.room());
        let Some((view, you)) = view.as_ref().and_then(|view| Some((view, view.you.as_ref()?))) else {
            return report;
        };
        let trouble = self.table.link.trouble.get();
        let next = || if trouble.is_empty() { words::next(view, self.is_time_up()) } else { String::new() };
        match room {
            _ if view.phase == Phase::Over => Report {
                headline: t!(tournament_over),
                note: words::rank(view),
                look: "room boardless",
                ..Report::default()
            },
            None => Report {
                headline: t!(tournament_joined, player = person_name(&you.person)),
                note: in_a_row([next(), trouble]),
                look: "room boardless",
                is_under_way: true,
                ..report
            },
            // An update would cost a round, so none is offered between them.
            Some(room) if room.is_over() && view.role != Role::Playing => {
                Report { note: in_a_row([report.note, next()]), is_under_way: true, ..report }
            }
            Some(_) => Report { is_under_way: true, ..report },
        }
    }

    fn reading(&self) -> String {
        self.table.reading()
    }

    fn choose(&self, cell: usize, via: Via) {
        self.table.choose(cell, via);
    }

    fn perform(&self, command: Command) {
        let (table, secret) = (self.table, String::new());
        untrack(|| match (command, self.key.get()) {
            (Command::Ready | Command::Again, _) => _ = table.link.ask(&tournament::Request::Ready),
            (Command::Join | Command::ContinueHere, Some(key)) => {
                _ = table.link.ask(&Request::Redeem { key, secret })
            }
            (Command::Join, None) => {
                let (mut person, takes_names) =
                    (table.person.peek(), self.view.read().as_ref().is_some_and(|view| view.typed_names));
                person.name.take_if(|_| !takes_names);
                table.controller.announcer.set_notice(None);
                table.link.ask(&Request::Join { secret, person: Some(person) });
            }
            (Command::CopyDeviceLink, _) => table.hand_over(self.device_link(), false),
            _ => table.perform(command),
        });
    }
}
