//! A room's tally and buttons. The CSS shows those that suit the visitor.

use leptos::prelude::*;

use super::page::Online;
use crate::{
    components::{
        effect::derived,
        frame::{
            confirm::Confirm,
            controls::{LinkTool, MuteTool, Tool},
            icon,
            tally::Tally,
        },
    },
    state::{
        commands::Command,
        links::{
            fields::{round_fields, to_query},
            room_links::game_query,
            routes::ONLINE,
        },
    },
};

#[component]
pub fn Tools(online: Online) -> impl IntoView {
    let controller = online.controller;
    let counts = move || {
        let tally = online.room().map(|room| room.view.score).unwrap_or_default();
        [tally.x, tally.draws, tally.o]
    };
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
        <section class="score" aria-label="Score">
            <Tally counts />
        </section>
        <p class="seatless">"Both seats are taken. A seat stays with the browser that took it, so if one is yours, open the link there."</p>
        <div class=derived(move || String::from(if is_over() { "tools over" } else { "tools" }))>
            <Tool controller command=Command::Join class="tool primary join" icon=icon::PLAY />
            <Tool controller command=Command::AskToResign class="tool resign" icon=icon::FLAG />
            <LinkTool class="tool review" label="Review" href=review />
            <Tool
                controller
                command=Command::Again
                class="tool again"
                icon=icon::RESTART
                enabled=derived(move || is_over() && !has_asked())
            />
            <MuteTool controller />
            <LinkTool class="tool" icon=icon::PLUS label="New room" href=derived(new_room) />
        </div>
        <Confirm
            dialog=online.resign_dialog
            question="Resign this round?"
            consequence="Your friend wins it. You can then play again."
            action="Resign"
            on_confirm=move || controller.run(Command::Resign)
        />
    }
}
