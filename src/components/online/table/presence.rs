//! Who you are in a room, who else is here, and any trouble with the connection.

use super::driver::{RoomPage, RoomTable};
use crate::{
    components::served::served,
    prelude::*,
    state::online::{client::Client, layout::Part},
    text::{
        messages::t,
        online::{connection, room as words},
    },
};

#[component]
pub fn Presence<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    let item = |class: &str, text: String| markup!(r#"<li class="{}">{}</li>"#, class, html(text));
    let light = move |is_on: bool, text: String| item(if is_on { "light on" } else { "light" }, text);
    let items = move || {
        let (mut items, is_live) = (Html::default(), table.client(Client::is_live));
        if let Some(room) = table.room() {
            items += item("role", t!(room_role, role = words::role(&room)));
            // Without a connection, there is no knowing who is here.
            if is_live {
                items += light(
                    room.view.here.iter().any(|&mark| Some(mark) != room.view.you),
                    words::company(&room),
                );
            }
        }
        if !is_live || table.client(|client| client.was_lost) {
            items += light(is_live, connection::name(table.client(|client| client.connection)));
        }
        items
    };
    view! { <ul class="modes presence" aria-label=served(|| t!(room_bar)) {..table.part(Part::Presence)} inner_html=drawn(items) /> }
}
