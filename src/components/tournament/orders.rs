//! The host's buttons and their dialogs.

use protocol::tournament::Order;

use super::{enlarged::Enlarged, players::PlayersDialog, question::Question, session::TournamentTable};
use crate::{
    browser::screens,
    components::{
        effect::derived,
        frame::dialogs::modal,
        online::table::{DeviceDialog, RoomButton},
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::{RoomCommand, TournamentCommand},
        online::{effect::Dialog, layout::Part},
    },
    text::{commands, messages::t},
};

#[component]
pub fn Orders(table: TournamentTable) -> impl IntoView {
    let give = move |order| table.controller.run(TournamentCommand::Order(order));
    let order =
        move |order, class| view! { <RoomButton table command=TournamentCommand::Order(order) class /> };
    let claim =
        move || table.worded(|view| t!(host_claim, number = view.claim.unwrap_or_default().to_string()));
    view! {
        <div class="orders" {..table.part(Part::Projector)}>
            <p role="alert" inner_html=live(move || table.alert()) />
            {[Order::Start, Order::Pause, Order::Resume].map(|first| order(first, "button primary")).collect_view()}
            <RoomButton table command=TournamentCommand::Download class="button primary" />
            <RoomButton table command=TournamentCommand::AskToRunAgain />
            <RoomButton table command=TournamentCommand::Enlarge(0) />
            <TopFive table />
            {order(Order::Extend, "button")}
            <RoomButton table command=TournamentCommand::AskToEnd />
            {[Order::Close, Order::Open].map(|doors| order(doors, "button")).collect_view()}
            <RoomButton table command=TournamentCommand::Manage />
            <RoomButton table command=RoomCommand::OfferDevice />
            <RoomButton table command=TournamentCommand::AskToDelete />
            <Question table dialog=Dialog::End question=|| t!(host_end_question) consequence=|| t!(host_end_consequence) answers=[Order::End, Order::Stop].map(TournamentCommand::Order).into() />
            <Question table dialog=Dialog::Delete question=|| t!(host_delete_question) consequence=|| t!(host_delete_consequence) answers=vec![TournamentCommand::Order(Order::Delete)] />
            <Question table dialog=Dialog::RunAgain question=|| t!(host_again_question) consequence=|| t!(host_again_consequence) answers=vec![TournamentCommand::Order(Order::Again)] />
            <PlayersDialog table />
            <Enlarged table />
            <dialog {..modal(Dialog::Claim.id())}>
                <form role="none" method="dialog">
                    <h2 id="claim-title" inner_html=served_text(|| t!(host_claim_title)) />
                    <p inner_html=live(claim) />
                    <button class="button primary" on:click=move |_| give(Order::Deny) inner_html=served_text(|| t!(host_deny)) />
                    <button class="button" on:click=move |_| give(Order::Allow) inner_html=served_text(|| t!(host_allow)) />
                </form>
            </dialog>
        </div>
        <DeviceDialog table how=|| t!(host_device_how) />
    }
}

/// One button under both names, so that it keeps the focus.
#[component]
fn TopFive(table: TournamentTable) -> impl IntoView {
    let offered = move || {
        [true, false].map(TournamentCommand::TopFive).into_iter().find(|&command| table.shows(command))
    };
    let toggle = move |_| {
        untrack(offered).into_iter().for_each(|command| table.controller.run(command));
        // A double click would take it back.
        screens::shield();
    };
    view! { <button class="button" type="button" hidden=derived(move || offered().is_none()) on:click=toggle inner_html=live(move || offered().map(commands::label).unwrap_or_default()) /> }
}
