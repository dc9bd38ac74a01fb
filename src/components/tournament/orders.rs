//! The host's buttons and their dialogs. The server renders them, each with its order's id as its value.

use leptos::{ev::MouseEvent, prelude::*};
use protocol::tournament::{EXTRA_MINUTES, Order, Request, View};

use super::{connection::CLAIM_ID, page::Attending};
use crate::{
    browser::{dialog, files, form, room_link},
    components::{
        effect::derived,
        frame::dialogs::{modal, opening, title},
        online::table::{DEVICE_ID, DeviceDialog},
        served::served,
        text::{html, live, served_text},
    },
    text::{cast::person_name, messages::t, tournament::results_file},
};

const PLAYERS_ID: &str = "players";
/// The values of the buttons that give no order as it is.
const RENAME_ALL: &str = "rename-all";
const DOWNLOAD: &str = "download";

fn button(class: &'static str, value: &'static str, label: String) -> String {
    view! { <button class=["button", class].join(" ") value=value>{label}</button> }.to_html()
}

fn buttons() -> String {
    let opener = |id, class: &'static str, label: String| {
        view! { <button class=["button", class].join(" ") {..opening(id)}>{label}</button> }.to_html()
    };
    [
        button("primary", Order::Start.id(), t!(host_start)),
        button("primary", Order::Pause.id(), t!(host_pause)),
        button("primary", Order::Resume.id(), t!(host_resume)),
        button("primary", DOWNLOAD, t!(host_download)),
        button("", Order::Extend.id(), t!(host_extend)),
        opener("end-question", "end", t!(host_end)),
        button("", Order::Close.id(), t!(host_close)),
        button("", Order::Open.id(), t!(host_open)),
        button("", PLAYERS_ID, t!(host_manage)),
        button("", DEVICE_ID, t!(device_title)),
        opener("delete-question", "", t!(host_delete)),
        question("end-question", Order::End, [t!(host_end_question), t!(host_end_consequence), t!(host_end)]),
        question(
            "delete-question",
            Order::Delete,
            [t!(host_delete_question), t!(host_delete_consequence), t!(host_delete)],
        ),
    ]
    .concat()
}

fn question(id: &'static str, order: Order, [question, consequence, action]: [String; 3]) -> String {
    let words = view! { <h2 id=format!("{id}-title")>{question}</h2><p>{consequence}</p> }.to_html();
    let content = [words, button("primary", "", t!(button_cancel)), button("", order.id(), action)].concat();
    view! { <dialog {..modal(id)}><form role="none" method="dialog" inner_html=content></form></dialog> }
        .to_html()
}

fn players_buttons() -> String {
    let more = view! { <small>{t!(host_manage_more)}</small> }.to_html();
    [
        button("", Order::Rename.id(), t!(host_rename)),
        button("", Order::Remove.id(), t!(host_remove)),
        button("", RENAME_ALL, t!(host_rename_all)),
        more,
    ]
    .concat()
}

/// By name, as places change while the host is choosing.
fn options(view: &View) -> String {
    let mut names: Vec<_> = view
        .standings
        .iter()
        .map(|standing| {
            (standing.person.name.clone().unwrap_or_else(|| person_name(&standing.person)), standing.id)
        })
        .collect();
    names.sort_unstable();
    names.into_iter().map(|(name, id)| format!("<option value={id}>{}</option>", html(name))).collect()
}

#[component]
pub fn Orders(attending: Attending) -> impl IntoView {
    let (link, announcer, listed) =
        (attending.table.link, attending.table.controller.announcer, RwSignal::new(String::new()));
    let give = move |order, player| {
        let minutes = attending.view.read().as_ref().map(|view| view.minutes + EXTRA_MINUTES);
        link.ask(&Request::Order { order, player, minutes });
    };
    let press = move |value: &str| match (value, Order::from_id(value)) {
        (_, Some(order @ (Order::Rename | Order::Remove))) => {
            _ = form::value_of("player").parse().map(|player| give(order, Some(player)))
        }
        (_, Some(order)) => give(order, None),
        (RENAME_ALL, _) => give(Order::Rename, None),
        (DOWNLOAD, _) => {
            let name = attending.worded(|view| ["tournament-", &view.code, ".csv"].concat());
            files::download(&name, "text/csv", &attending.worded(|view| results_file::csv(&view.standings)));
        }
        (PLAYERS_ID, _) => {
            listed.set(attending.worded(options));
            dialog::by_id(PLAYERS_ID).inspect(dialog::open);
        }
        (DEVICE_ID, _) => {
            let key = room_link::new_secret();
            if link.ask(&protocol::Request::Offer { key: key.clone() }) {
                attending.offered_key.set(Some(key));
                dialog::by_id(DEVICE_ID).inspect(dialog::open);
            }
        }
        _ => {}
    };
    let on_click = move |click: MouseEvent| {
        announcer.set_notice(None);
        untrack(|| press(&form::clicked(&click)));
    };
    let claim =
        move || attending.worded(|view| t!(host_claim, number = view.claim.unwrap_or_default().to_string()));
    let answers = || {
        button("primary", Order::Deny.id(), t!(host_deny)) + &button("", Order::Allow.id(), t!(host_allow))
    };
    view! {
        <div class="orders" on:click=on_click>
            <p role="alert" inner_html=live(move || attending.alert()) />
            <div class="contents" inner_html=served(buttons) />
            <dialog {..modal(PLAYERS_ID)}>
                <form role="none" method="dialog">
                    <div class="contents" inner_html=served(|| title(PLAYERS_ID, t!(host_manage), t!(button_done))) />
                    <label class="field">
                        <span inner_html=served_text(|| t!(host_player)) />
                        <select id="player" class="button" inner_html=derived(move || listed.get()) />
                    </label>
                    <div class="contents" inner_html=served(players_buttons) />
                </form>
            </dialog>
            <dialog {..modal(CLAIM_ID)}>
                <form role="none" method="dialog">
                    <h2 id="claim-title" inner_html=served_text(|| t!(host_claim_title)) />
                    <p inner_html=live(claim) />
                    <div class="contents" inner_html=served(answers) />
                </form>
            </dialog>
        </div>
        <DeviceDialog controller=attending.table.controller link=Memo::new(move |_| attending.device_link()) how=|| t!(host_device_how) />
    }
}
