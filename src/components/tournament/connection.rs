//! Makes or attends a tournament, and takes in what the server says of it.

use leptos::prelude::*;
use protocol::{
    Reason, Refusal, Reply, VERSION,
    tournament::{Phase, Request, Role, View},
};
use rules::Variant;

use super::page::Attending;
use crate::{
    browser::{
        address, clock, dialog,
        room_link::{self, Heard},
        screens,
    },
    components::online::table::{Connection, DEVICE_ID},
    state::{
        links::{query::Query, room_links},
        online::{
            room_view::{News, Room, RoomView},
            seats::RoomSeat,
        },
        saved::shelf::Kept,
    },
    text::{lists::in_a_row, messages::t, tournament::status as words},
};

pub const CLAIM_ID: &str = "claim";

impl Attending {
    /// Goes where the address says.
    pub(super) fn arrive(self) {
        let (query, now) = (address::query(), clock::seconds());
        self.choose_ahead(Query(&query));
        match room_links::tournament(Query(&query)) {
            Some(Ok(code)) => {
                self.key.set(room_links::key(&address::current()));
                self.table.seats.0.update(move |seats| seats.review(&[], now));
                self.attend(code.to_string(), room_link::new_secret());
                self.connect();
            }
            Some(Err(_)) => self.table.link.trouble.set(t!(tournament_mistyped)),
            None => {}
        }
    }

    pub(super) fn create(self) {
        if self.creating.get().is_none() {
            self.table.link.trouble.set(String::new());
            self.creating.set(Some(room_link::new_secret()));
            self.connect();
        }
    }

    /// A browser has one secret for a tournament from its first visit on, so all its tabs are one player.
    fn attend(self, room: String, secret: String) {
        self.table.seats.take(RoomSeat {
            room: room.clone(),
            secret,
            seen: clock::seconds(),
            ..RoomSeat::default()
        });
        self.table.turn_to(room);
    }

    fn connect(self) {
        self.table.link.open(&self.table.routes.read_value(), move |heard| self.hear(heard));
    }

    fn hear(self, heard: Heard) {
        match heard {
            Heard::Open => self.greet(),
            Heard::InView => self.table.look(Vec::new(), false),
            Heard::Tournament(text) => match serde_json::from_str(&text) {
                Ok(view) => self.see(view),
                Err(_) => self.give_up(t!(connection_too_new)),
            },
            Heard::Reply(Reply::Room(view)) => match Room::of(*view) {
                Some(room) => self.see_round(room),
                None => self.give_up(t!(connection_too_new)),
            },
            Heard::Reply(Reply::Rooms { rooms }) => self.table.correct_clock(&rooms),
            Heard::Reply(Reply::Refused(refusal)) => self.accept_refusal(refusal),
            Heard::Reply(_) => {}
            Heard::Unreadable => self.give_up(t!(connection_too_new)),
            Heard::Lost(outage) => self.table.link.lose(outage),
        }
    }

    fn greet(self) {
        let (protocol, game) = (VERSION, self.table.game.get().setup());
        if let Some(secret) = self.creating.get() {
            let (minutes, clock, typed_names) =
                (self.minutes.get(), self.clock.get(), Some(self.typed_names.get_value()));
            room_link::send(&Request::Host { protocol, game, secret, minutes, clock, typed_names });
        } else {
            // The browser's data may have been erased meanwhile.
            let secret = self.table.seat().map_or_else(room_link::new_secret, |seat| seat.secret);
            room_link::send(&Request::Attend {
                protocol,
                code: self.table.code.get(),
                secret,
                key: self.key.get(),
            });
        }
    }

    fn see(self, view: View) {
        let (table, before, announcer) = (self.table, self.view.get(), self.table.controller.announcer);
        if let Some(secret) = self.creating.write().take() {
            self.attend(view.code.clone(), secret);
        }
        if view.role != Role::Invited && (self.key.write().take().is_some() || before.is_none()) {
            address::replace_query(&["code=", &view.code].concat());
        }
        if table.link.confirm() != Connection::Live {
            table.send_wishes();
        }
        if view.you.is_none() {
            table.room_view.set(RoomView::default());
        }
        Variant::from_setup(&view.game).inspect(|&game| table.game.set(game));
        self.countdown.set(Some(view.ms_left), view.phase == Phase::Running);
        self.view.set(Some(view.clone()));
        if view.role == Role::Host && view.claim != before.as_ref().and_then(|before| before.claim) {
            [DEVICE_ID, CLAIM_ID].into_iter().filter_map(dialog::by_id).for_each(|dialog| dialog.close());
            view.claim.and(dialog::by_id(CLAIM_ID)).inspect(dialog::open);
        }
        let Some(before) = before.filter(|before| (before.role, before.phase) != (view.role, view.phase))
        else {
            return;
        };
        announcer.set_notice(None);
        if before.role == Role::Playing && view.role != Role::Playing && view.phase != Phase::Over {
            announcer.remark(in_a_row([words::rank(&view), words::next(&view, self.is_time_up())]));
        } else {
            announcer.say(String::new());
        }
    }

    fn see_round(self, room: Room) {
        let is_on = !room.is_over();
        if self.table.see(room, Connection::Live) == News::Entered && is_on {
            screens::focus(screens::BOARD);
        }
    }

    fn give_up(self, why: String) {
        self.creating.set(None);
        self.table.link.close();
        self.table.link.trouble.set(why);
    }

    fn accept_refusal(self, refusal: Refusal) {
        let (table, message) = (self.table, words::refusal(&refusal));
        match refusal.reason {
            Reason::Missing => {
                table.seats.give_up(table.code.get());
                table.turn_to(String::new());
                self.view.set(None);
                self.give_up(message);
            }
            Reason::Rules | Reason::Busy if table.link.is_live() => table.give_up_wishes(&message),
            Reason::Busy if self.creating.read().is_none() => table.link.trouble.set(message),
            _ => self.give_up(message),
        }
    }
}
