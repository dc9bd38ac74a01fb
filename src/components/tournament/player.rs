//! What lies round a player's board.

use leptos::prelude::*;
use protocol::Request;
use rules::Mark;

use super::page::Attending;
use crate::{
    components::{
        effect::derived,
        frame::{
            cards::Card,
            controls::{LinkTool, Tool},
            icon,
        },
        online::table::{NameField, Scoreboard, card_in},
        served::served,
        text::{live, served_text},
    },
    state::commands::Command,
    text::{messages::t, online::lobby::clock_face},
};

/// The player's place and points, and the tournament's time.
#[component]
pub fn Bar(attending: Attending) -> impl IntoView {
    let link = attending.table.link;
    let place = move || {
        attending.worded(|view| {
            view.you
                .as_ref()
                .map(|you| t!(tournament_place, rank = you.rank, players = view.players))
                .unwrap_or_default()
        })
    };
    let points = move || {
        attending.worded(|view| {
            view.you.as_ref().map(|you| t!(tournament_points, points = you.points)).unwrap_or_default()
        })
    };
    let time = move || match attending.countdown.seconds.get() {
        Some(seconds) if link.is_live() => t!(tournament_ends_in, time = clock_face(seconds)),
        _ => link.name(),
    };
    view! {
        <ul class="modes presence" aria-label=served(|| t!(tournament_bar))>
            <li class="role" inner_html=live(place) />
            <li inner_html=live(points) />
            <li class=derived(move || String::from(if link.is_live() { "time" } else { "light" })) inner_html=live(time) />
        </ul>
    }
}

/// With one round to a room, the cards show the marks and no tally.
#[component]
pub fn Players(attending: Attending) -> impl IntoView {
    let table = attending.table;
    view! { <Scoreboard table card=move |mark: Mark| Card { face: mark.id(), ..card_in(table.room(), mark) } /> }
}

#[component]
pub fn Tools(attending: Attending) -> impl IntoView {
    let (table, controller) = (attending.table, attending.table.controller);
    view! {
        <div class="tools">
            <Tool controller command=Command::Ready class="button primary ready" icon=icon::PLAY />
            <Tool controller command=Command::AskToResign class="tool give-up" icon=icon::FLAG enabled=derived(move || table.room_view.read().resigning().is_ok()) />
            <Tool controller command=Command::TellTime class="tool time-left" icon=icon::CLOCK />
        </div>
    }
}

#[component]
pub fn MoreTools(attending: Attending) -> impl IntoView {
    let table = attending.table;
    let rename = move |_| _ = untrack(|| table.link.ask(&Request::Name { name: table.person.peek().name }));
    view! {
        <LinkTool class="tool review" label=served_text(|| t!(button_review_last)) href=derived(move || table.review(None)) />
        <form role="none" class="own-name" method="dialog" on:change=rename><NameField table /></form>
    }
}
