//! The lobby, and a room of any game.

use leptos::prelude::*;
use protocol::KEY_MINUTES;

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, AnyGuides, LargeTools, TypedMove},
        },
        effect::derived,
        frame::{
            computer_trouble::ComputerTrouble, controls::MuteTool, forms::BoardForm, heading::heading,
            table_frame::TableFrame,
        },
        online::{
            Invitation, Lobby, MoreTools, Online, Players, Tools, Welcome,
            table::{DeviceDialog, Presence, ResignQuestion},
        },
    },
    text::{messages::t, words::Words},
};

pub const NAME: &str = "online";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let online = Online::new(&query, routes);
    let (table, controller) = (online.table, online.table.controller);
    let aim = Aim::new(controller, move || online.shown_round());
    let name = move || {
        if online.is_seeking() || table.room().is_some() {
            aim.position().name_with_board()
        } else {
            t!(page_online)
        }
    };
    let heading = derived(move || heading(name(), aim.position(), &table.routes.read_value()));
    view! {
        <div class=derived(move || online.classes())>
            <Lobby online />
            <TableFrame
                controller
                session=Aiming(aim, online)
                heading
                form=BoardForm::default()
                board=grid::resizing
                modes=view! { <Presence table /> <Welcome online /> }
                overlay=view! { <AnyGuides aim /> <ComputerTrouble controller /> }
                below=view! { <Invitation online /> <Players online /> }
                tools=view! { <Tools online /> }
                more=view! { <MuteTool controller /> <MoreTools online /> <LargeTools aim /> }
                rest=view! { <TypedMove aim /> <ResignQuestion table /> <DeviceDialog controller link=Memo::new(move |_| online.device_link()) how=|| t!(device_how, minutes = KEY_MINUTES) /> }
            />
        </div>
    }
}
