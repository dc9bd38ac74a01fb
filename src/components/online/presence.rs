//! Who you are in a room, who else is here, and whether you are connected.

use leptos::prelude::*;

use super::page::{Connection, Online};
use crate::{
    components::{effect::derived, served::served, text::live},
    state::online::room_view::Room,
    text::{messages::t, online::room as words},
};

#[component]
pub fn Presence(online: Online) -> impl IntoView {
    let is_live = move || online.connection.get() == Connection::Live;
    // Without a connection, there is no knowing who is here.
    let known = move || online.room().filter(|_| is_live());
    let has_company = |room: Room| room.view.here.iter().any(|&mark| Some(mark) != room.view.you);
    let light = |is_on: bool| String::from(if is_on { "light on" } else { "light" });
    view! {
        <ul class="modes presence" aria-label=served(|| t!(room_bar))>
            <li inner_html=live(move || online.room().map(|room| t!(room_role, role = words::role(&room))).unwrap_or_default()) />
            <li
                class=derived(move || light(known().is_some_and(has_company)))
                inner_html=live(move || known().map(|room| t!(room_company, company = words::company(&room))).unwrap_or_default())
            />
            <li class=derived(move || light(is_live())) inner_html=live(move || online.connection_name()) />
        </ul>
    }
}
