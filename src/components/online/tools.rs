//! A room's buttons.

use leptos::ev::SubmitEvent;

use super::{
    session::OnlineTable,
    table::{NameField, Proposals, Reactions, Rename, RoomTool, Scoreboard, card_in},
    warm_up,
};
use crate::{
    components::{
        effect::derived,
        frame::{controls::LinkTool, icon},
        text::served_text,
    },
    prelude::*,
    state::{
        commands::{OnlineCommand, RoomCommand},
        links::{room_links::game_query, routes::ONLINE},
        online::layout::Part,
    },
    text::messages::t,
};

/// The way in, for a guest or another device.
#[component]
pub fn Welcome(table: OnlineTable) -> impl IntoView {
    let on_submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        table.controller.run(RoomCommand::Join);
    };
    view! {
        <form role="none" class="welcome" on:submit={on_submit} {..table.part(Part::Welcome)}>
            <NameField table {..table.part(Part::Name)} />
            <RoomTool table command=RoomCommand::Join class="button primary" icon=icon::PLAY />
            <RoomTool table command=RoomCommand::ContinueHere class="button primary" icon=icon::PLAY />
        </form>
    }
}

#[component]
pub fn Players(table: OnlineTable) -> impl IntoView {
    let card = move |mark| {
        table.warm_up().map_or_else(|| card_in(table.room(), mark), |round| warm_up::card(round, mark))
    };
    view! {
        <Scoreboard table card />
        <p class="seatless" {..table.part(Part::Seatless)} inner_html=served_text(|| t!(room_seatless)) />
        <div class="elsewhere" {..table.part(Part::Elsewhere)}>
            <p inner_html=served_text(|| t!(device_added)) />
            <RoomTool table command=OnlineCommand::UndoDevices class="button" icon=icon::UNDO />
        </div>
    }
}

#[component]
fn NewRoom(table: OnlineTable) -> impl IntoView {
    let href = move || {
        [table.routes.read_value().href(ONLINE), game_query(table.shown_round().position())].join("?")
    };
    view! { <LinkTool class="tool" icon=icon::PLUS label=served_text(|| t!(room_new)) href=derived(href) /> }
}

#[component]
pub fn Tools(table: OnlineTable) -> impl IntoView {
    let review = derived(move || table.review(("room", table.client(|client| client.code.clone()))));
    view! {
        <div class="tools">
            <RoomTool table command=OnlineCommand::SwitchGame class="tool primary" icon=icon::NEXT />
            <RoomTool table command=OnlineCommand::WarmUp class="button primary warm-up" icon=icon::PLAY />
            <RoomTool table command=OnlineCommand::StopSeeking icon=icon::CROSS />
            <RoomTool table command=RoomCommand::AskToResign icon=icon::FLAG />
            <LinkTool class="tool" label=served_text(|| t!(button_review)) href={review} {..table.part(Part::Review)} />
            <RoomTool table command=RoomCommand::Again class="tool again" icon=icon::RESTART />
            <RoomTool table command=OnlineCommand::Share icon=icon::SHARE />
            <RoomTool table command=OnlineCommand::SeekAgain icon=icon::PLUS />
            <NewRoom table {..table.part(Part::NewRoom)} />
        </div>
    }
}

#[component]
pub fn MoreTools(table: OnlineTable) -> impl IntoView {
    view! {
        <Reactions table />
        <Proposals table />
        <RoomTool table command=RoomCommand::TellTime icon=icon::CLOCK />
        <RoomTool table command=RoomCommand::OfferDevice icon=icon::PHONE />
        <RoomTool table command=OnlineCommand::FreePlace icon=icon::UNDO />
        <RoomTool table command=OnlineCommand::CarryOver icon=icon::NEXT />
        <NewRoom table />
        <Rename table />
    }
}
