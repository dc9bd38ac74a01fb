//! A room's buttons. The CSS shows those that suit the visitor.

use leptos::prelude::*;

use super::page::Online;
use crate::{
    components::{
        effect::derived,
        frame::{
            confirm::Confirm,
            controls::{LinkTool, Tool},
            icon,
        },
        text::served_text,
    },
    state::{
        commands::Command,
        links::{
            fields::{round_fields, to_query},
            room_links::game_query,
            routes::ONLINE,
        },
    },
    text::messages::t,
};

#[component]
pub fn Tools(online: Online) -> impl IntoView {
    let controller = online.controller;
    let is_over = move || online.room().is_some_and(|room| room.outcome().is_some());
    let review = derived(move || {
        let round = online.shown_round();
        [online.routes.read_value().analysis(round.position()), to_query(&round_fields(round))].join("?")
    });
    let new_room = move || {
        [online.routes.read_value().href(ONLINE), game_query(online.shown_round().position())].join("?")
    };
    let has_asked = move || {
        online.room().is_some_and(|room| room.view.again.is_some() && room.view.again == room.view.you)
    };
    view! {
        <div class=derived(move || String::from(if is_over() { "tools over" } else { "tools" }))>
            <Tool controller command=Command::Join class="tool primary join" icon=icon::PLAY />
            <Tool controller command=Command::AskToResign class="tool resign" icon=icon::FLAG />
            <LinkTool class="tool review" label=served_text(|| t!(button_review)) href=review />
            <Tool
                controller
                command=Command::Again
                class="tool again"
                icon=icon::RESTART
                enabled=derived(move || is_over() && !has_asked())
            />
            <LinkTool class="tool" icon=icon::PLUS label=served_text(|| t!(room_new)) href=derived(new_room) />
        </div>
    }
}

#[component]
pub fn ResignQuestion(online: Online) -> impl IntoView {
    view! {
        <Confirm
            words=|| [t!(room_resign_question), t!(room_resign_consequence), t!(button_ask_to_resign)]
            on_confirm=move || online.controller.run(Command::Resign)
        />
    }
}
