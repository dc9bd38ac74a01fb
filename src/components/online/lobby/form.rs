//! The ways to a room: a new link, a stranger, or a code. The link leads, as a small site's queue is mostly empty.

use leptos::ev::SubmitEvent;
use protocol::USUAL_CLOCK;

use super::{
    choices::{ClockChoice, GameChoice},
    code_form::CodeForm,
    rooms::Rooms,
    tournaments::Tournaments,
};
use crate::{
    components::{
        effect::derived,
        online::{session::OnlineTable, table::NameField},
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::OnlineCommand,
        links::{room_links, routes::TOURNAMENT},
        online::{connection::Connection, layout::Part, seats::DAY_SECONDS},
        saved::shelf::Kept,
    },
    text::{lists::in_a_row, messages::t},
};

#[component]
pub fn Lobby(table: OnlineTable) -> impl IntoView {
    let (game, clock) = (derived(move || table.page.read().game), derived(move || table.page.read().clock));
    let on_submit = move |command: OnlineCommand| {
        move |submit: SubmitEvent| {
            submit.prevent_default();
            table.controller.run(command);
        }
    };
    let trouble = move || {
        let is_remembered = table.client(|client| client.connection == Connection::Lost)
            && !table.seats.get().latest().is_empty();
        in_a_row([table.trouble(), if is_remembered { t!(lobby_remembered) } else { String::new() }])
    };
    let host =
        move || [table.routes.read_value().href(TOURNAMENT), room_links::game_query(game.get())].join("?");
    let may_create = table.can_press(OnlineCommand::Create.into());
    view! {
        <section class="lobby" aria-labelledby="lobby-title" {..table.part(Part::Lobby)}>
            <h1 id="lobby-title" inner_html=served_text(|| t!(lobby_title)) />
            <p role="alert" inner_html=live(trouble) />
            <Rooms table are_awaited=true />
            <Tournaments seats=table.page.read_untracked().tournaments routes=table.routes within_seconds=DAY_SECONDS />
            <form role="none" on:submit=on_submit(OnlineCommand::Create)>
                <GameChoice table game />
                <div class="pair">
                    <NameField table />
                    <ClockChoice table clock may_be_none=true />
                </div>
                <button class="button primary" {..table.part(OnlineCommand::Create.into())} aria-disabled=derived(move || (!may_create.get()).to_string()) inner_html=served_text(|| t!(lobby_create)) />
                <small inner_html=served_text(|| t!(lobby_create_more)) />
            </form>
            <h2 inner_html=served_text(|| t!(lobby_stranger)) />
            <form role="none" on:submit=on_submit(OnlineCommand::Seek)>
                <button class="button" {..table.part(OnlineCommand::Seek.into())} inner_html=served_text(|| t!(lobby_seek)) />
                <small inner_html=served_text(|| t!(lobby_seek_more, seconds = USUAL_CLOCK)) />
                <small hidden=move || game.get().at_its_fairest() == game.get() inner_html=served_text(|| t!(swap_always)) />
            </form>
            <CodeForm routes=table.routes attributes=() />
            <a class="button" href=derived(host) inner_html=served_text(|| t!(tournament_host)) />
            <Rooms table are_awaited=false />
        </section>
    }
}
