//! Rounds against the computer while a stranger is sought.

use engine::Opponent;
use rules::{Grid, Place, Variant};

use super::Online;
use crate::state::{
    commands::Via,
    online::effect::Effect,
    play::{
        players::Players,
        table::{Action, Occasion, RESULT_GUARD_MS, Table},
    },
    saved::shelf::Shelf,
};

impl<S: Shelf> Online<S> {
    /// The computer's move, in answer to that position.
    pub fn answer(&mut self, position: Variant, place: Place) {
        self.warm(Action::Answer(position, place), Via::Name);
    }

    pub(super) fn choose(&mut self, cell: usize, via: Via) {
        let result_age_ms = (self.client.now.ms - self.warm_up_ended_ms) as u32;
        match self.warm_up.map(|table| table.position().place_at(cell)) {
            Some(place) if via == Via::Name => self.warm(Action::Play(place), via),
            Some(place) => self.warm(Action::Tap { place, result_age_ms }, via),
            // It was meant for the warm-up, whose board has only just become another.
            None if result_age_ms < RESULT_GUARD_MS => {}
            None => self.client.choose(cell, via),
        }
    }

    pub(super) fn start_warm_up(&mut self) {
        self.warm_up =
            Some(Table::new(self.game, Players { opponent: Opponent::Casual, ..Players::default() }));
        self.client.say_afresh();
    }

    pub(super) fn stop_warm_up(&mut self) {
        if self.warm_up.take().is_some() {
            self.warm_up_ended_ms = self.client.now.ms;
        }
    }

    fn warm(&mut self, action: Action<Variant>, via: Via) {
        let Some(table) = &mut self.warm_up else { return };
        let (was_over, event) = (table.is_over(), table.apply(action, Occasion::default()));
        if table.is_over() && !was_over {
            self.warm_up_ended_ms = self.client.now.ms;
        }
        self.client.emit(Effect::WarmUp(event, via));
    }
}
