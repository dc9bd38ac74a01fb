//! Proposals and reactions. They are about the moment, so none is kept to be sent later.

use protocol::{Aside, Kind, Proposed, Reacted, Reaction, Request};

use super::Client;
use crate::state::{
    commands::RoomCommand,
    conventions::Conventions,
    online::{effect::Effect, layout::Layout},
    saved::shelf::Shelf,
};

impl<S: Shelf> Client<S> {
    pub fn shown_reaction(&self) -> Option<Reacted> {
        self.room()?.view.reaction.filter(|_| self.reactions.shows_latest(self.now.ms))
    }

    /// `layout`, with what a player can say to the other.
    pub fn with_asides(&self, mut layout: Layout) -> Layout {
        let Some(room) = self.room().filter(|room| room.view.you.is_some() && room.view.joined) else {
            return layout;
        };
        for react in Reaction::ALL.map(RoomCommand::React) {
            layout = layout
                .with_if(!self.reactions.are_off, react)
                .idle_unless(self.reactions.allows_another(self.now.ms), react);
        }
        for (what, has_it) in [(Proposed::Takeback, true), (Proposed::Draw, room.round.position().is_long())]
        {
            let (propose, is_offered) =
                (RoomCommand::Propose(what), has_it && room.view.kind == Kind::Link && !room.is_over());
            layout = layout.with_if(is_offered, propose).idle_unless(room.may_propose(what), propose);
        }
        let is_asked = room.open_proposal().is_some();
        layout.with_if(is_asked, RoomCommand::Answer(true)).with_if(is_asked, RoomCommand::Answer(false))
    }

    pub(super) fn say_aside(&mut self, command: RoomCommand) {
        let is_on_offer = self.with_asides(Layout::new(RoomCommand::Again)).can_press(command);
        let Some(room) = self.room().filter(|_| is_on_offer) else { return };
        let (round, moves) = (room.view.round, room.round.len() as u32);
        let aside = match command {
            RoomCommand::Propose(what) => Aside::Propose { round, moves, what },
            RoomCommand::Answer(agree) => Aside::Answer { round, moves, agree },
            RoomCommand::React(what) => Aside::React { what },
            _ => return,
        };
        if self.ask(Effect::Send(Request::Aside(aside))) && matches!(aside, Aside::React { .. }) {
            self.reactions.sent_at(self.now.ms);
        }
    }
}
