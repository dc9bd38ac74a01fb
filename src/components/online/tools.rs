//! A room's buttons. The CSS shows those that suit the visitor.

use leptos::{ev::SubmitEvent, prelude::*};
use protocol::{Kind, Request};

use super::{
    page::Online,
    table::{NameField, Scoreboard, card_in},
    warm_up,
};
use crate::{
    components::{
        effect::derived,
        frame::{
            controls::{LinkTool, Tool},
            icon,
        },
        text::served_text,
    },
    state::{
        commands::Command,
        links::{room_links::game_query, routes::ONLINE},
        online::room_view::Room,
    },
    text::messages::t,
};

impl Online {
    /// Of all that lies round the table, which depends on what the room is.
    pub fn classes(self) -> String {
        let is = |holds, class| if self.table.is(holds) { class } else { "" };
        [
            if self.is_at_table() { "in-room" } else { "in-lobby" },
            is(|room| room.view.kind == Kind::Link, " by-link"),
            is(|room| room.view.clock.is_some(), " timed"),
            is(|room| room.view.devices > 0, " shared"),
            is(Room::has_a_place_to_free, " can-free"),
            is(Room::is_over, " over"),
        ]
        .concat()
    }
}

/// The way in, for a guest or another device.
#[component]
pub fn Welcome(online: Online) -> impl IntoView {
    let controller = online.table.controller;
    let on_submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        controller.run(Command::Join);
    };
    view! {
        <form role="none" class="welcome" on:submit=on_submit>
            <NameField table=online.table />
            <Tool controller command=Command::Join class="button primary join" icon=icon::PLAY />
            <Tool controller command=Command::ContinueHere class="button primary continue" icon=icon::PLAY />
        </form>
    }
}

#[component]
pub fn Players(online: Online) -> impl IntoView {
    let table = online.table;
    let card = move |mark| {
        online.warm_up.get().map_or_else(|| card_in(table.room(), mark), |round| warm_up::card(round, mark))
    };
    view! {
        <Scoreboard table card />
        <p class="seatless" inner_html=served_text(|| t!(room_seatless)) />
        <div class="elsewhere">
            <p inner_html=served_text(|| t!(device_added)) />
            <Tool controller=table.controller command=Command::UndoDevices class="button" icon=icon::UNDO />
        </div>
    }
}

fn new_room(online: Online, class: &'static str) -> impl IntoView {
    let href = move || {
        [online.table.routes.read_value().href(ONLINE), game_query(online.shown_round().position())].join("?")
    };
    view! { <LinkTool class icon=icon::PLUS label=served_text(|| t!(room_new)) href=derived(href) /> }
}

/// A player always has as many, so that none moves from under a finger.
#[component]
pub fn Tools(online: Online) -> impl IntoView {
    let (table, controller) = (online.table, online.table.controller);
    let review = derived(move || table.review(Some(("room", table.code.get()))));
    view! {
        <div class="tools">
            <Tool controller command=Command::WarmUp class="button primary warm-up" icon=icon::PLAY />
            <Tool controller command=Command::StopSeeking class="tool stop" icon=icon::CROSS />
            <Tool controller command=Command::AskToResign class="tool resign" icon=icon::FLAG enabled=derived(move || table.room_view.read().resigning().is_ok()) />
            <LinkTool class="tool review" label=served_text(|| t!(button_review)) href=review />
            <Tool controller command=Command::Again class="tool again" icon=icon::RESTART enabled=derived(move || table.room_view.read().playing_again().is_ok()) />
            <Tool controller command=Command::Invite class="tool share" icon=icon::SHARE />
            <Tool controller command=Command::Seek class="tool seek-again" icon=icon::PLUS />
            {new_room(online, "tool new-room")}
        </div>
    }
}

#[component]
pub fn MoreTools(online: Online) -> impl IntoView {
    let controller = online.table.controller;
    let rename = move |_| {
        _ = untrack(|| online.table.link.ask(&Request::Name { name: online.table.person.peek().name }))
    };
    view! {
        <Tool controller command=Command::TellTime class="tool tell-time" icon=icon::CLOCK />
        <Tool controller command=Command::OfferDevice class="tool other-device" icon=icon::PHONE />
        <Tool controller command=Command::FreePlace class="tool free-place" icon=icon::UNDO />
        {new_room(online, "tool")}
        <form role="none" class="rename" method="dialog" on:change=rename><NameField table=online.table /></form>
    }
}
