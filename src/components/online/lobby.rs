//! Before a room: the choice of game, and the rooms that this browser has a seat in.

use leptos::{ev::SubmitEvent, prelude::*};
use rules::{Big, Rules, Variant};

use super::page::{Online, Whereabouts};
use crate::{
    components::{
        board::large::ShapeSelect,
        effect::derived,
        text::{html, live, served_text},
    },
    state::{links::routes::ONLINE, online::room_view::Room},
    text::{messages::t, online::room as words, words::Words},
};

#[component]
pub fn Lobby(online: Online) -> impl IntoView {
    let choice = move |game: Variant| {
        let is_chosen = move || online.game.get().id() == game.id();
        view! {
            <label class="choice">
                <input type="radio" name="game" value=game.id() checked=untrack(is_chosen) prop:checked=derived(is_chosen) on:change=move |_| online.game.set(game) />
                <b inner_html=served_text(|| game.name()) />
            </label>
        }
    };
    let create = move |submit: SubmitEvent| {
        submit.prevent_default();
        online.create();
    };
    let shape = move || online.game.get().shape().unwrap_or_default();
    let is_busy = move || (*online.whereabouts.read() != Whereabouts::Lobby).to_string();
    view! {
        <section class="lobby" aria-labelledby="lobby-title">
            <h1 id="lobby-title" inner_html=served_text(|| t!(lobby_title)) />
            <p class="lead" inner_html=served_text(|| t!(lobby_lead)) />
            <p role="alert" inner_html=live(move || online.trouble.get()) />
            <form role="none" on:submit=create>
                <fieldset>
                    <legend inner_html=served_text(|| t!(lobby_game)) />
                    {Variant::all().map(choice).collect_view()}
                    <label class="shape" hidden=move || online.game.get().shape().is_none()>
                        <span inner_html=served_text(|| t!(big_size_label)) />
                        <ShapeSelect shape on_choice=move |shape| online.game.set(Big::new(shape).into()) />
                    </label>
                </fieldset>
                <button class="button primary" aria-disabled=derived(is_busy) inner_html=served_text(|| t!(lobby_create)) />
            </form>
            <Rooms online />
        </section>
    }
}

#[component]
fn Rooms(online: Online) -> impl IntoView {
    let rooms = Memo::new(move |_| online.listed.get().unwrap_or_default());
    let entry = move |room: Room| {
        view! {
            <li>
                <a class=if room.is_your_turn() { "due" } else { "" } href=[online.routes.read_value().href(ONLINE), room.view.room.clone()].join("?room=")>
                    <b inner_html=html(room.round.position().name_with_board()) />
                    <span inner_html=html([" ", &words::standing(&room)].concat()) />
                    <small inner_html=html([" ", &words::summary(&room)].concat()) />
                </a>
            </li>
        }
    };
    view! {
        <div hidden=move || rooms.read().is_empty()>
            <h2 inner_html=served_text(|| t!(lobby_rooms)) />
            <ul class="rooms">{move || rooms.get().into_iter().map(entry).collect_view()}</ul>
        </div>
    }
}
