//! Takes in each version of the room, and tells the player what has changed.

use leptos::prelude::*;
use protocol::{Kind, Request, VERSION, View};
use rules::Mark;

use super::{link::Connection, state::RoomTable};
use crate::{
    browser::{
        clock, dialog, room_link,
        sound::{self, Sound},
    },
    components::{effect::effect, frame::confirm::CONFIRM_ID},
    state::{
        conventions::Conventions,
        online::room_view::{News, Room},
        play::results::verdict,
    },
    text::{messages::t, online::room as words},
};

pub const WARNING_SECONDS: u32 = 10;

impl RoomTable {
    /// `was` is how the link stood before this message.
    pub fn see(self, room: Room, was: Connection) -> News {
        self.controller.show_board(Some(room.round.position().board_kind()));
        self.countdown.set(room.view.ms_left, !room.view.paused);
        let news = self.room_view.write().see(room.clone());
        if room.view.you.is_some() {
            let (seen, now) = (room.clone(), clock::seconds());
            self.seats.edit(self.code.get(), move |seat| seat.see(&seen, now));
            if room.is_over() {
                self.record_results();
            }
        }
        if was != Connection::Live {
            self.send_wishes();
        }
        if matches!(news, News::Ended | News::Entered) {
            // It would be about a round that is gone.
            dialog::by_id(CONFIRM_ID).inspect(|question| question.close());
        }
        self.tell(news, &room, was == Connection::Lost);
        news
    }

    /// For a new socket.
    pub fn send_wishes(self) {
        self.room_view.get().wishes.into_iter().for_each(|wish| room_link::send(&Request::Wish(wish)));
    }

    /// Asks about this room and the `others`. The answer also shows that the link is alive.
    pub fn look(self, others: Vec<String>, follow: bool) {
        let rooms = others.into_iter().chain(self.room().map(|room| room.view.room)).collect();
        room_link::send(&Request::Look { protocol: VERSION, rooms, follow });
    }

    /// A page's stopwatch may stand still while its device sleeps.
    pub fn correct_clock(self, looked_at: &[View]) {
        let Some(Room { view: own, .. }) = self.room() else { return };
        if let Some(view) = looked_at.iter().find(|view| view.room == own.room && view.version == own.version)
        {
            self.countdown.set(view.ms_left, !view.paused);
        }
    }

    /// Once in a move, and only to the player whose move it is.
    pub fn warn_of_time(self) {
        let mut before = None;
        effect(move || {
            let seconds = self.countdown.seconds.get();
            let is_low = |seconds: Option<u32>| seconds.map(|seconds| seconds <= WARNING_SECONDS);
            if (is_low(before), is_low(seconds)) == (Some(false), Some(true))
                && untrack(|| self.is(Room::is_your_turn))
            {
                self.controller.announcer.remark(self.time_left());
            }
            before = seconds;
        });
    }

    pub(super) fn time_left(self) -> String {
        self.countdown
            .seconds
            .get_untracked()
            .map_or_else(|| t!(room_untimed), |seconds| t!(room_time_left, seconds))
    }

    fn tell(self, news: News, room: &Room, is_back: bool) {
        let (announcer, view) = (self.controller.announcer, &room.view);
        if !matches!(news, News::Nothing | News::Presence) {
            document().set_title(&words::title(room, news == News::Joined && view.joined));
        }
        match news {
            News::Nothing if is_back => return announcer.remark(t!(connection_back)),
            News::Nothing => return,
            News::Presence => {}
            _ => announcer.set_notice(None),
        }
        announcer.say(words::announcement(news, room));
        let sound = match (news, room.outcome()) {
            (News::Moved(mark), _) => Sound::Move(mark),
            (News::Joined, _) => Sound::Move(Mark::O),
            (News::Entered, None) if view.kind != Kind::Link => Sound::Move(Mark::O),
            (News::Ended, Some(outcome)) => {
                if view.kind != Kind::Tournament {
                    announcer.conclude(t!(
                        play_tally,
                        x = view.score.x,
                        o = view.score.o,
                        draws = view.score.draws
                    ));
                }
                Sound::End(verdict(outcome, view.you.map(|you| !you)))
            }
            _ => return,
        };
        self.controller.sound(sound, sound::is_allowed());
    }
}
