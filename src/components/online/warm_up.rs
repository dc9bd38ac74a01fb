//! Draws the round against the computer while a stranger is sought, and fetches the computer's moves.

use rules::{Mark, Place, Rules, Variant};

use super::session::OnlineTable;
use crate::{
    browser::{sound::Sound, thinker},
    components::{
        effect::effect,
        frame::{
            cards::Card,
            faces::{character, person},
            thinking::{THINKING_TIME, reply_when_due},
        },
        play::Computer,
    },
    prelude::*,
    state::{
        commands::Via,
        play::{
            results::verdict,
            screen::Mood,
            table::{Event, Table},
        },
    },
    text::{cast::Cast, messages::t, play::table as words, sides},
};

pub fn card(warm_up: Table<Variant>, mark: Mark) -> Card {
    let (position, computer) = (warm_up.position(), warm_up.players().computer());
    Card {
        face: if Some(mark) == computer {
            character(warm_up.players().opponent, Mood::at(&warm_up))
        } else {
            person("", position.piece_of(mark))
        },
        piece: position.piece_of(mark),
        name: t!(card_name, player = Cast::against(position, computer).player(mark)),
        wins: (sides::wins(position, mark), 0),
        has_the_turn: !warm_up.is_over() && warm_up.position().turn() == mark,
    }
}

impl OnlineTable {
    pub(super) fn warm_up(self) -> Option<Table<Variant>> {
        self.page.read().warm_up
    }

    pub(super) fn answer_in_warm_up(self) {
        let game = Memo::new(move |_| self.warm_up().map(|warm_up| warm_up.position().id()));
        effect(move || game.get().map_or_else(thinker::stop, thinker::start));
        let awaited = move || self.warm_up().and_then(|warm_up| Some((warm_up.round(), warm_up.awaited()?)));
        let reply = move || {
            let Some((round, level)) = untrack(awaited) else { return };
            let answer = move |place| self.act(|online| online.answer(round.position(), place));
            Variant::choose(round, level, Box::new(answer));
        };
        reply_when_due(awaited, || THINKING_TIME, reply);
    }

    pub(super) fn tell_of_warm_up(self, event: Event<Place>, via: Via) {
        let (Some(warm_up), controller) = (self.warm_up(), self.controller) else { return };
        let announcement = words::announcement(event, warm_up.round());
        let sound = match event {
            Event::Ignored => return,
            Event::Refused(_) if warm_up.is_over() && via == Via::Pointer => return,
            Event::Refused(_) => return controller.refuse(announcement, via),
            Event::Moved(mark) => Some(Sound::Move(mark)),
            Event::Ended(result) => Some(Sound::End(verdict(result.outcome, result.players.computer()))),
            _ => None,
        };
        controller.announcer.set_notice(None);
        controller.announcer.say(announcement);
        sound.inspect(|&sound| controller.sound(sound, true));
    }
}
