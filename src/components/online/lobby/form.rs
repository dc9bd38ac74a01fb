//! The ways to a room: a stranger, a new link, or a code.

use leptos::{ev::SubmitEvent, prelude::*};
use protocol::USUAL_CLOCK;

use super::{
    choices::{ClockChoice, GameChoice},
    rooms::{Removal, Rooms},
};
use crate::{
    browser::{address, form},
    components::{
        effect::derived,
        online::{
            page::{Online, Whereabouts},
            table::NameField,
        },
        text::{live, served_text},
    },
    state::{
        links::{room_links, routes::TOURNAMENT},
        saved::shelf::Kept,
    },
    text::{lists::in_a_row, messages::t},
};

#[component]
pub fn Lobby(online: Online) -> impl IntoView {
    let (table, removal, is_mistyped) = (online.table, Removal::new(), RwSignal::new(false));
    let on_submit = move |act: fn(Online)| {
        move |submit: SubmitEvent| {
            submit.prevent_default();
            untrack(|| act(online));
        }
    };
    let open = move |submit: SubmitEvent| {
        submit.prevent_default();
        let href = room_links::typed_link(&form::submitted(&submit, "code"), &table.routes.read_value());
        is_mistyped.set(href.inspect(|href| address::go_to(href)).is_none());
    };
    let trouble = move || {
        let is_remembered = table.link.is_lost() && !table.seats.0.get().latest().is_empty();
        in_a_row([table.link.trouble.get(), if is_remembered { t!(lobby_remembered) } else { String::new() }])
    };
    let host = move || {
        [table.routes.read_value().href(TOURNAMENT), room_links::game_query(online.game.get())].join("?")
    };
    let is_busy = move || (*online.whereabouts.read() != Whereabouts::Lobby).to_string();
    view! {
        <section class="lobby" aria-labelledby="lobby-title">
            <h1 id="lobby-title" inner_html=served_text(|| t!(lobby_title)) />
            <p role="alert" inner_html=live(trouble) />
            <Rooms table removal are_awaited=true />
            <form role="none" on:submit=on_submit(Online::seek)>
                <GameChoice game=online.game />
                <button class="button primary seek" inner_html=served_text(|| t!(lobby_seek)) />
                <small inner_html=served_text(|| t!(lobby_seek_more, seconds = USUAL_CLOCK)) />
            </form>
            <h2 inner_html=served_text(|| t!(lobby_friend)) />
            <form role="none" class="pair" on:submit=on_submit(Online::create)>
                <NameField table />
                <ClockChoice clock=online.clock may_be_none=true />
                <button class="button wide" aria-disabled=derived(is_busy) inner_html=served_text(|| t!(lobby_create)) />
            </form>
            <form role="none" class="pair" on:submit=open>
                <label class="field">
                    <span inner_html=served_text(|| t!(lobby_code)) />
                    <input name="code" dir="ltr" maxlength="2000" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go" />
                </label>
                <button class="button" inner_html=served_text(|| t!(lobby_open)) />
                <p class="wide" aria-live="assertive" inner_html=live(move || if is_mistyped.get() { t!(lobby_not_a_code) } else { String::new() }) />
            </form>
            <a class="button" href=derived(host) inner_html=served_text(|| t!(tournament_host)) />
            <Rooms table removal are_awaited=false />
        </section>
    }
}
