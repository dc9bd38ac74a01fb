//! The lobby, and a room of any game.

use leptos::prelude::*;

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, AnyGuides, LargeTools, TypedMove},
        },
        effect::derived,
        frame::{controls::MuteTool, forms::BoardForm, heading::heading, table_frame::TableFrame},
        online::{Invitation, Lobby, Online, Presence, ResignQuestion, Scoreboard, Tools},
    },
    text::{messages::t, words::Words},
};

pub const NAME: &str = "online";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let online = Online::new(&query, routes);
    let aim = Aim::new(online.controller, move || online.shown_round());
    let name = move || online.room().map_or_else(|| t!(page_online), |_| aim.position().name_with_board());
    let heading = derived(move || heading(name(), aim.position(), &online.routes.read_value()));
    view! {
        <div class=derived(move || String::from(if online.is_in_room() { "in-room" } else { "in-lobby" }))>
            <Lobby online />
            <TableFrame
                controller=online.controller
                session=Aiming(aim, online)
                heading
                form=BoardForm::default()
                board=grid::resizing
                modes=view! { <Presence online /> }
                overlay=view! { <AnyGuides aim /> }
                below=view! { <Invitation online /> <Scoreboard online /> }
                tools=view! { <Tools online /> }
                more=view! { <MuteTool controller=online.controller /> <LargeTools aim /> }
                rest=view! { <TypedMove aim /> <ResignQuestion online /> }
            />
        </div>
    }
}
