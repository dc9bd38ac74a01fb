//! The lobby, and a room of any game.

use protocol::KEY_MINUTES;

use super::handover::Handover;
use crate::{
    browser::{socket, storage::Browser},
    components::{
        board::large::{Aim, LargeFrame, LargeTools},
        frame::{computer_trouble::ComputerTrouble, heading::heading},
        online::{
            Invitation, Lobby, MoreTools, OnlineTable, Players, Tools, Welcome,
            table::{Answers, DeviceDialog, Presence, ResignQuestion},
        },
    },
    prelude::*,
    state::{
        links::query::Query,
        online::{layout::Part, page::Online},
    },
    text::{messages::t, words::Words},
};

pub const NAME: &str = "online";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let table = OnlineTable::new(Online::new(Query(&query), Browser, socket::new_secret), routes);
    let controller = table.controller;
    let aim = Aim::new(controller, move || table.aimed_round());
    let name = move || {
        if table.page.read().is_seeking() || table.room().is_some() {
            aim.position().name_with_board()
        } else {
            t!(page_online)
        }
    };
    let heading = drawn(move || heading(name(), aim.position(), &table.routes.read_value()));
    view! {
        <div>
            <Lobby table />
            <LargeFrame
                aim
                session=table
                heading
                modes=view! { <Presence table /> <Answers table /> <Welcome table /> }
                overlay=view! { <ComputerTrouble controller /> }
                below=view! { <Invitation table /> <Players table /> }
                tools=view! { <Tools table /> }
                more=view! { <MoreTools table /> <LargeTools aim /> }
                rest=view! { <ResignQuestion table /> <DeviceDialog table how=|| t!(device_how, minutes = KEY_MINUTES) /> }
                {..table.part(Part::Table)}
            />
        </div>
    }
}
