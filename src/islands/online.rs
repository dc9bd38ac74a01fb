//! The lobby, and a room of any game.

use leptos::prelude::*;

use super::handover::Handover;
use crate::components::{
    board::{
        grid,
        large::{Aim, Aiming, AnyGuides, LargeExtras},
    },
    effect::derived,
    frame::{forms::BoardForm, table_frame::TableFrame},
    online::{Invitation, Lobby, Online, Presence, Tools},
};

pub const NAME: &str = "online";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let online = Online::new(&query, routes);
    let aim = Aim::new(online.controller, move || online.shown_round());
    view! {
        <div class=derived(move || String::from(if online.is_in_room() { "in-room" } else { "in-lobby" }))>
            <Lobby online />
            <TableFrame
                controller=online.controller
                session=Aiming(aim, online)
                form=BoardForm::default()
                board=grid::resizing
                modes=view! { <Presence online /> }
                overlay=view! { <AnyGuides aim /> }
                below=view! {
                    <Invitation online />
                    <Tools online />
                }
                extras=view! { <LargeExtras aim of_any_board=true /> }
            />
        </div>
    }
}
