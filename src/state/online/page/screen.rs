//! Which screen the online page shows, and what is on it.

use protocol::Kind;

use super::{Online, Screen, Whereabouts};
use crate::state::{
    commands::{OnlineCommand, RoomCommand},
    online::{
        layout::{Layout, Part},
        room_view::Room,
    },
    saved::shelf::Shelf,
};

impl<S: Shelf> Online<S> {
    pub fn screen(&self) -> Screen {
        let view = match (&self.whereabouts, self.client.room()) {
            (Whereabouts::Lobby | Whereabouts::Creating(_), _) => return Screen::Lobby,
            (Whereabouts::Seeking(_), _) if self.warm_up.is_some() => return Screen::WarmingUp,
            (Whereabouts::Seeking(_), _) => return Screen::Seeking,
            (Whereabouts::InRoom, None) => return Screen::Connecting,
            (Whereabouts::InRoom, Some(room)) => &room.view,
        };
        match (view.you, view.offered, view.joined) {
            (Some(_), _, true) => Screen::Seated,
            (Some(_), _, false) => Screen::Waiting,
            (None, Some(side), _) => Screen::Offered(side),
            (None, None, true) => Screen::Watching,
            (None, None, false) => Screen::Invited,
        }
    }

    pub(super) fn lay_out(&self) -> Layout {
        let layout = match (self.screen(), self.client.room()) {
            (Screen::Lobby, _) => {
                let lobby = Layout::new(OnlineCommand::Seek).with(Part::Lobby).with(OnlineCommand::Create);
                // A room's address shows the table before the wasm has come, so that is laid out too.
                let lobby = lobby.with(Part::NewRoom).with(Part::Presence).with(Part::Cards);
                return lobby.idle_unless(self.whereabouts == Whereabouts::Lobby, OnlineCommand::Create);
            }
            (Screen::Seeking, _) => {
                Layout::new(OnlineCommand::WarmUp).with(OnlineCommand::StopSeeking).with(Part::Presence)
            }
            (Screen::WarmingUp, _) => Layout::new(Part::Board)
                .with(OnlineCommand::StopSeeking)
                .with(Part::Presence)
                .with(Part::Cards),
            (Screen::Connecting, _) | (_, None) => {
                Layout::new(Part::NewRoom).with(Part::Presence).with(Part::Cards)
            }
            (Screen::Offered(_), _) => {
                Layout::new(RoomCommand::ContinueHere).with(Part::Welcome).with(Part::NewRoom)
            }
            (Screen::Invited, _) => {
                Layout::new(RoomCommand::Join).with(Part::Welcome).with(Part::Name).with(Part::NewRoom)
            }
            (Screen::Waiting, Some(room)) => {
                let invitation =
                    Layout::new(OnlineCommand::CopyLink).with(Part::Invitation).with(OnlineCommand::Invite);
                for_a_player(invitation.with(Part::Presence).with(Part::NewRoom), room)
            }
            (Screen::Seated, Some(room)) => self.client.with_asides(for_a_player(self.seated(room), room)),
            (Screen::Watching, Some(room)) => {
                at_a_round(Layout::new(Part::Board), room).with(Part::Seatless).with(Part::NewRoom)
            }
        };
        let is_timed = self.client.room().is_some_and(|room| room.view.clock.is_some());
        layout
            .with(Part::Table)
            .with_if(self.awaited_game().is_some(), OnlineCommand::SwitchGame)
            .with_if(is_timed, RoomCommand::TellTime)
    }

    /// A player always has as many buttons, so that none moves from under a finger.
    fn seated(&self, room: &Room) -> Layout {
        let (may_resign, may_go_again) =
            (self.client.room_view.resigning().is_ok(), self.client.room_view.playing_again().is_ok());
        let focus = match () {
            () if may_go_again => RoomCommand::Again.into(),
            () if room.is_over() => Part::Review,
            // On the board, an Enter that was meant to copy the link would play.
            () if self.has_just_been_joined => OnlineCommand::Share.into(),
            () => Part::Board,
        };
        at_a_round(Layout::new(focus), room)
            .with_if(!room.is_over(), RoomCommand::AskToResign)
            .idle_unless(may_resign, RoomCommand::AskToResign)
            .with(RoomCommand::Again)
            .idle_unless(may_go_again, RoomCommand::Again)
            .with_if(room.is_over() && room.view.kind != Kind::Link, OnlineCommand::SeekAgain)
            .with_if(room.view.kind == Kind::Link, OnlineCommand::CarryOver)
            .with_if(room.has_a_place_to_free(), OnlineCommand::FreePlace)
    }
}

fn at_a_round(layout: Layout, room: &Room) -> Layout {
    let is_worth_sharing = room.view.kind == Kind::Link || !room.is_over();
    // The answers to a proposal take its row.
    let layout = layout.with_if(room.open_proposal().is_none(), Part::Presence).with(Part::Cards);
    layout.with_if(room.is_over(), Part::Review).with_if(is_worth_sharing, OnlineCommand::Share)
}

fn for_a_player(layout: Layout, room: &Room) -> Layout {
    let is_shared = room.view.devices > 0;
    let layout = layout.with(RoomCommand::OfferDevice).with_if(room.view.kind == Kind::Link, Part::Rename);
    layout.with_if(is_shared, Part::Elsewhere).with_if(is_shared, OnlineCommand::UndoDevices)
}
