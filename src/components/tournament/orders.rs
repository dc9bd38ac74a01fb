//! The host's buttons and their dialogs.

use protocol::tournament::{Order, Standing};

use super::session::TournamentTable;
use crate::{
    browser::form,
    components::{
        frame::{
            confirm::Confirm,
            dialogs::{modal, title},
        },
        online::table::{DeviceDialog, RoomButton},
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::{RoomCommand, TournamentCommand},
        online::{effect::Dialog, layout::Part},
    },
    text::{cast::person_name, messages::t},
};

/// By name, as places change while the host is choosing.
fn options(players: &[Standing]) -> Html {
    let name =
        |standing: &Standing| standing.person.name.clone().unwrap_or_else(|| person_name(&standing.person));
    let mut names: Vec<_> = players.iter().map(|standing| (name(standing), standing.id)).collect();
    names.sort_unstable();
    names.into_iter().map(|(name, id)| markup!(r#"<option value="{}">{}</option>"#, id, html(name))).collect()
}

#[component]
fn PlayersDialog(table: TournamentTable) -> impl IntoView {
    let id = Dialog::Players.id();
    let for_the_chosen = move |order| {
        move |_| {
            _ = form::value_of("player")
                .parse()
                .map(|player| table.act(|page| page.order(order, Some(player))))
        }
    };
    let listed = Memo::new(move |_| table.page.read().listed.clone());
    view! {
        <dialog {..modal(id)}>
            <form role="none" method="dialog">
                <div class="contents" inner_html=served(|| title(id, t!(host_manage), t!(button_done))) />
                <label class="field">
                    <span inner_html=served_text(|| t!(host_player)) />
                    <select id="player" class="button" inner_html=drawn(move || options(&listed.read())) />
                </label>
                <button class="button" on:click=for_the_chosen(Order::Rename) inner_html=served_text(|| t!(host_rename)) />
                <button class="button" on:click=for_the_chosen(Order::Remove) inner_html=served_text(|| t!(host_remove)) />
                <button class="button" on:click=move |_| table.act(|page| page.order(Order::Rename, None)) inner_html=served_text(|| t!(host_rename_all)) />
                <small inner_html=served_text(|| t!(host_manage_more)) />
            </form>
        </dialog>
    }
}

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
            {order(Order::Extend, "button")}
            <RoomButton table command=TournamentCommand::AskToEnd />
            {[Order::Close, Order::Open].map(|doors| order(doors, "button")).collect_view()}
            <RoomButton table command=TournamentCommand::Manage />
            <RoomButton table command=RoomCommand::OfferDevice />
            <RoomButton table command=TournamentCommand::AskToDelete />
            <Confirm id=Dialog::End.id() words=|| [t!(host_end_question), t!(host_end_consequence), t!(host_end)] on_confirm=move || give(Order::End) />
            <Confirm id=Dialog::Delete.id() words=|| [t!(host_delete_question), t!(host_delete_consequence), t!(host_delete)] on_confirm=move || give(Order::Delete) />
            <PlayersDialog table />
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
