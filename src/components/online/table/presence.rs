//! Who you are in a room, who else is here, and whether you are connected.

use leptos::prelude::*;

use super::state::RoomTable;
use crate::{
    components::{effect::derived, served::served, text::html},
    text::{messages::t, online::room as words},
};

#[component]
pub fn Presence(table: RoomTable) -> impl IntoView {
    let item = |class: &str, text: String| ["<li class=\"", class, "\">", &html(text), "</li>"].concat();
    let light = move |is_on: bool, text: String| item(if is_on { "light on" } else { "light" }, text);
    let items = move || {
        let (mut items, is_live) = (String::new(), table.link.is_live());
        if let Some(room) = table.room() {
            items += &item("role", t!(room_role, role = words::role(&room)));
            // Without a connection, there is no knowing who is here.
            if is_live {
                items += &light(
                    room.view.here.iter().any(|&mark| Some(mark) != room.view.you),
                    words::company(&room),
                );
            }
        }
        items + &light(is_live, table.link.name())
    };
    view! { <ul class="modes presence" aria-label=served(|| t!(room_bar)) inner_html=derived(items) /> }
}
