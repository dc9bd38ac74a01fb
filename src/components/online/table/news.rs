//! Tells the player what has changed in the room.

use protocol::Kind;
use rules::Mark;

use super::driver::{RoomPage, RoomTable};
use crate::{
    browser::sound::{self, Sound},
    prelude::*,
    state::{
        online::room_view::{News, Room},
        play::results::verdict,
    },
    text::{messages::t, online::room as words, sides},
};

impl<P: RoomPage> RoomTable<P> {
    pub(super) fn tell(self, news: News, room: &Room, is_back: bool) {
        let (announcer, view) = (self.controller.announcer, &room.view);
        if !matches!(news, News::Nothing | News::Presence | News::Reacted) {
            document().set_title(&words::title(room, news == News::Joined && view.joined));
        }
        match news {
            News::Nothing if is_back => return announcer.remark(t!(connection_back)),
            News::Nothing => return,
            News::Reacted => return announcer.remark(words::announcement(news, room)),
            News::Presence | News::Renamed => {}
            _ => announcer.set_notice(None),
        }
        announcer.say(words::announcement(news, room));
        let sound = match (news, room.outcome()) {
            (News::Moved(mark), _) => Sound::Move(mark),
            (News::Asked, _) if room.open_proposal().is_some() => Sound::Move(Mark::O),
            (News::Joined, _) => Sound::Move(Mark::O),
            (News::Entered, None) if view.kind != Kind::Link => Sound::Move(Mark::O),
            (News::Ended, Some(outcome)) => {
                if view.kind != Kind::Tournament {
                    announcer.conclude(sides::tally(
                        room.round.position(),
                        [view.score.x, view.score.draws, view.score.o],
                    ));
                }
                Sound::End(verdict(outcome, view.you.map(|you| !you)))
            }
            _ => return,
        };
        self.controller.sound(sound, sound::is_allowed());
    }
}
