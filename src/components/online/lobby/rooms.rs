//! This browser's rooms, as cards.

use leptos::ev::MouseEvent;

use crate::{
    browser::{clock, form, screens},
    components::{
        board::thumbnail::{link_card, thumbnail},
        online::session::OnlineTable,
        text::served_text,
    },
    prelude::*,
    state::{
        online::{page::Online, seats::RoomSeat},
        saved::shelf::Kept,
    },
    text::{messages::t, online::lobby as words},
};

fn card(seat: &RoomSeat, table: OnlineTable) -> Option<Html> {
    let room = seat.remembered().room?;
    let code = protocol::Code::parse(&seat.room)?.to_string();
    let (href, details) = (
        table.routes.read_value().room(&code),
        words::card_details(&room, &clock::written_date(room.view.changed)),
    );
    let card =
        link_card(&href, thumbnail(room.round.position()), words::card_title(&room, seat.is_gone), details);
    let remove = markup!(
        r#"<button class="button" aria-describedby="{0}" value="{0}">{1}</button>"#,
        code,
        html(t!(lobby_remove))
    );
    Some(markup!(r#"<li><div id="{}">{}</div>{}</li>"#, code, card, remove))
}

/// Those that are waiting for the player, or the rest.
#[component]
pub fn Rooms(table: OnlineTable, are_awaited: bool) -> impl IntoView {
    let cards = Memo::new(move |_| {
        let seats = table.seats.get();
        let listed = seats.latest().iter().filter(|seat| seat.is_awaited() == are_awaited);
        listed.filter_map(|seat| card(seat, table)).collect::<Html>()
    });
    let was_here =
        move || table.page.read().removed.as_ref().is_some_and(|seat| seat.is_awaited() == are_awaited);
    let remove = move |click: MouseEvent| {
        let code = form::clicked(&click);
        if !code.is_empty() {
            table.act(|online| online.remove(code));
            screens::shield();
            screens::focus(".removed button");
        }
    };
    let undo = move |_| {
        table.act(Online::undo_removal);
        screens::shield();
        screens::focus(".rooms a");
    };
    let said = if are_awaited { "awaited-removed" } else { "removed" };
    view! {
        <div class=if are_awaited { "awaited" } else { "" } hidden=move || cards.read().is_empty() && !was_here()>
            <h2 inner_html=served_text(|| if are_awaited { t!(lobby_awaited) } else { t!(lobby_rooms) }) />
            <div class="removed" hidden=move || !was_here()>
                <p id=said inner_html=served_text(|| t!(lobby_removed)) />
                <button class="button" aria-describedby=said on:click=undo inner_html=served_text(|| t!(button_undo)) />
            </div>
            <ul class="link-cards rooms" on:click=remove inner_html=drawn(move || cards.get()) />
        </div>
    }
}
