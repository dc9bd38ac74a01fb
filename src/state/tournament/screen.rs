//! Which screen a tournament's page shows, and what is on it.

use protocol::tournament::{Order, Phase, Role, View};

use super::{Attending, Screen, projector::TOP_LINES};
use crate::state::{
    commands::{RoomCommand, TournamentCommand},
    online::layout::{Layout, Part},
    saved::shelf::Shelf,
};

impl<S: Shelf> Attending<S> {
    pub fn screen(&self) -> Screen {
        let Some(view) = &self.view else {
            return match self.wrong_code {
                Some(_) => Screen::Lost,
                None if self.client.code.is_empty() => Screen::Setup,
                None => Screen::Connecting,
            };
        };
        let is_over = view.phase == Phase::Over && self.client.now.ms >= self.result_until_ms;
        match view.role {
            Role::Host => Screen::Hosting(view.phase),
            Role::Visitor | Role::Invited | Role::Claiming | Role::Removed => Screen::Door,
            Role::Free | Role::Playing | Role::Resting if is_over => Screen::Over,
            Role::Free | Role::Playing | Role::Resting if self.client.room().is_none() => Screen::Joined,
            Role::Free | Role::Playing | Role::Resting => Screen::Playing,
        }
    }

    pub(super) fn lay_out(&self) -> Layout {
        match (self.screen(), &self.view) {
            // A tournament's address shows the table before the wasm has come, so that is laid out too.
            (Screen::Setup, _) => self
                .at_a_round(Layout::new(Part::Host))
                .with(Part::Presence)
                .with(Part::Code)
                .with(Part::Lobby)
                .idle_unless(self.creating.is_none(), Part::Host),
            (Screen::Lost, _) => Layout::new(Part::Code),
            (Screen::Connecting, _) | (_, None) => {
                self.at_a_round(Layout::new(Part::Board)).with(Part::Table).with(Part::Presence)
            }
            (Screen::Door, Some(view)) => door(view),
            (Screen::Hosting(_), Some(view)) => {
                let layout = hosting(view, self.is_time_up())
                    .with_if(view.players > TOP_LINES, TournamentCommand::TopFive(!self.shows_top_five))
                    .with_if(view.phase != Phase::Waiting, TournamentCommand::Enlarge(0));
                self.managing(layout, view)
            }
            (screen @ (Screen::Joined | Screen::Playing | Screen::Over), Some(view)) => {
                self.for_a_player(screen, view)
            }
        }
    }

    fn for_a_player(&self, screen: Screen, view: &View) -> Layout {
        let (room, is_under_way) = (self.client.room(), matches!(view.phase, Phase::Running | Phase::Paused));
        let is_resting = view.role == Role::Resting && view.phase != Phase::Over;
        let layout = match screen {
            _ if is_resting => Layout::new(TournamentCommand::Ready),
            Screen::Playing => self.client.with_asides(self.at_a_round(Layout::new(Part::Board))),
            _ => Layout::new(Part::Standings),
        };
        let next = if view.on_break { TournamentCommand::Ready } else { TournamentCommand::Rest };
        layout
            .with(Part::Table)
            .with(Part::Standings)
            .with_if(is_under_way && !is_resting && !self.is_time_up(), next)
            .with_if(screen == Screen::Playing, Part::Cards)
            .with_if(is_under_way || screen == Screen::Playing || !self.client.is_live(), Part::Presence)
            .with_if(view.you.as_ref().is_some_and(|you| you.played > 0), Part::Place)
            .with_if(room.is_some_and(|room| room.is_over()), Part::Review)
            .with_if(view.typed_names && room.is_none(), Part::Rename)
    }

    fn at_a_round(&self, layout: Layout) -> Layout {
        let layout = layout.with(Part::Cards).with(RoomCommand::AskToResign).with(RoomCommand::TellTime);
        layout.idle_unless(self.client.room_view.resigning().is_ok(), RoomCommand::AskToResign)
    }

    /// What the list of players offers.
    fn managing(&self, layout: Layout, view: &View) -> Layout {
        let layout = layout
            .with_if(view.typed_names, TournamentCommand::AskToRenameAll)
            .with_if(view.all_renamed, TournamentCommand::Order(Order::Restore));
        let (Some(player), order) = (self.chosen_player(), TournamentCommand::ForChosen) else {
            return layout;
        };
        if self.is_removed(player.id) {
            return layout.with(order(Order::Readmit));
        }
        layout
            .with_if(player.person.name.is_some(), order(Order::Rename))
            .with_if(view.typed_names && view.renamed.contains(&player.id), order(Order::Restore))
            .with(TournamentCommand::AskToRemove)
            .with_if(view.phase != Phase::Over, Part::Move)
    }
}

fn door(view: &View) -> Layout {
    let may_play = view.role == Role::Visitor && view.phase != Phase::Over;
    let layout = match view.role {
        Role::Visitor if may_play && view.open => {
            Layout::new(RoomCommand::Join).with_if(view.typed_names, Part::Name)
        }
        Role::Invited => Layout::new(RoomCommand::ContinueHere),
        _ => Layout::new(Part::Door),
    };
    layout
        .with(Part::Door)
        .with_if(may_play && view.players > 0 && view.knock.is_none(), TournamentCommand::Knock)
        .with_if(view.role != Role::Removed, Part::Standings)
}

fn hosting(view: &View, is_time_up: bool) -> Layout {
    let (order, goes_on) = (TournamentCommand::Order, view.phase != Phase::Over);
    let first = match view.phase {
        Phase::Waiting => order(Order::Start),
        Phase::Running => order(Order::Pause),
        Phase::Paused => order(Order::Resume),
        Phase::Over => TournamentCommand::Download,
    };
    Layout::new(first)
        .with(Part::Projector)
        .with(Part::Standings)
        .with(TournamentCommand::Manage)
        .with(RoomCommand::OfferDevice)
        .with(TournamentCommand::AskToDelete)
        .with_if(!goes_on, TournamentCommand::AskToRunAgain)
        .with_if(goes_on && !is_time_up, Part::TimeLeft)
        .with_if(goes_on && view.open && !is_time_up, Part::WayIn)
        .with_if(goes_on && !view.boards.is_empty(), Part::LiveBoards)
        .with_if(goes_on, order(Order::Extend))
        .with_if(goes_on, order(if view.open { Order::Close } else { Order::Open }))
        .with_if(goes_on && view.phase != Phase::Waiting, TournamentCommand::AskToEnd)
}
