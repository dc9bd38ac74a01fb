//! Rounds against the computer while a stranger is sought. They count nowhere.

use engine::Opponent;
use leptos::prelude::*;
use rules::{Grid, Mark, Round, Rules, Variant};

use super::page::Online;
use crate::{
    browser::{clock, sound::Sound, thinker},
    components::{
        frame::{cards::Card, thinking::THINKING_TIME},
        play::Computer,
    },
    state::{commands::Via, conventions::Conventions},
    text::{cast::player, messages::t, play::table},
};

pub const COMPUTER: Mark = Mark::O;
const LEVEL: Opponent = Opponent::Casual;
/// Long enough to see that the board has become another.
const SETTLING_MS: f64 = 700.0;

pub fn card(round: Round<Variant>, mark: Mark) -> Card {
    Card {
        face: if mark == COMPUTER { LEVEL.id() } else { mark.id() },
        name: t!(card_name, player = player(mark, Some(COMPUTER))),
        wins: (t!(score_wins, mark), 0),
        has_the_turn: round.outcome().is_none() && round.position().turn() == mark,
    }
}

impl Online {
    pub(super) fn start_warm_up(self) {
        let game = self.game.get();
        thinker::stop();
        if self.warm_up.get().is_none() {
            thinker::start(game.id());
        }
        self.warm_up.set(Some(Round::of(game, !COMPUTER)));
        self.table.controller.show_board(Some(game.board_kind()));
        self.table.controller.announcer.notify("");
    }

    pub(super) fn stop_warm_up(self) {
        if self.warm_up.write().take().is_some() {
            thinker::stop();
            self.settles_at.set_value(clock::now() + SETTLING_MS);
        }
    }

    pub(super) fn choose_in_warm_up(self, round: Round<Variant>, cell: usize, via: Via) {
        let (position, controller) = (round.position(), self.table.controller);
        match round.play(position.place_at(cell)) {
            _ if round.outcome().is_some() => self.start_warm_up(),
            _ if position.turn() == COMPUTER => controller.refuse(t!(refused_wait), via),
            Err(illegal) => {
                controller.refuse(table::refusal(position, position.place_at(cell), illegal), via)
            }
            Ok(round) => {
                self.show_move(round);
                let answer = move |place| _ = round.play(place).map(|round| self.show_move(round));
                let is_due = move || self.warm_up.get_untracked() == Some(round) && round.outcome().is_none();
                set_timeout(
                    move || _ = is_due().then(|| Variant::choose(round, LEVEL, Box::new(answer))),
                    THINKING_TIME,
                );
            }
        }
    }

    fn show_move(self, round: Round<Variant>) {
        self.warm_up.set(Some(round));
        self.table.controller.announcer.set_notice(None);
        self.table.controller.announcer.say(table::last_move(round));
        self.table.controller.sound(Sound::Move(!round.position().turn()), true);
    }
}
