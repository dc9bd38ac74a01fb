//! Takes in each version of the room, and tells the player what has changed.

use leptos::prelude::*;
use protocol::Request;
use rules::Mark;

use super::{
    page::{Connection, Online, Whereabouts},
    record_result,
};
use crate::{
    browser::{room_link, sound::Sound},
    state::{
        conventions::Conventions,
        online::room_view::{News, Room},
        play::results::verdict,
    },
    text::{messages::t, online::room as words},
};

impl Online {
    pub(super) fn see(self, room: Room) {
        let (view, was) = (room.view.clone(), self.connection.get());
        if let Whereabouts::Creating(secret) = self.whereabouts.get() {
            self.keep_seat(&view, Mark::X, secret);
            self.enter(view.room.clone());
        }
        self.connection.set(Connection::Live);
        self.trouble.set(String::new());
        self.controller.show_board(Some(room.round.position().board_kind()));
        let news = self.room_view.write().see(room.clone());
        match (view.you, self.seats.seat(&view.room)) {
            (None, Some(_)) => self.claim_seat(&view),
            (Some(you), Some(seat)) if news != News::Nothing => self.keep_seat(&view, you, seat.secret),
            _ => {}
        }
        if let Some(wish) = self.room_view.get().wish.filter(|_| was != Connection::Live) {
            room_link::send(&Request::Wish(wish));
        }
        _ = record_result::finished_round(&room, self.seats, self.history);
        self.tell(news, &room, was == Connection::Lost);
    }

    pub(super) fn tell(self, news: News, room: &Room, is_back: bool) {
        let (announcer, score) = (self.controller.announcer, room.view.score);
        document().set_title(&words::title(room));
        match news {
            News::Nothing if is_back => return announcer.remark(t!(connection_back)),
            News::Nothing => return,
            News::Presence | News::Joined => announcer.say(words::announcement(news, room)),
            _ => {
                announcer.set_notice(None);
                announcer.say(words::announcement(news, room));
            }
        }
        let sound = match news {
            News::Moved(mark) => Sound::Move(mark),
            News::Joined => Sound::Move(Mark::O),
            News::Ended(outcome) => {
                announcer.conclude(t!(play_tally, x = score.x, o = score.o, draws = score.draws));
                Sound::End(verdict(outcome, room.view.you.map(|you| !you)))
            }
            _ => return,
        };
        self.controller.sound(sound, self.has_acted.get_value());
    }
}
