//! This browser's rooms, as cards.

use leptos::{ev::MouseEvent, prelude::*};

use crate::{
    browser::{clock, form, screens},
    components::{
        board::thumbnail::link_card,
        effect::derived,
        online::table::RoomTable,
        text::{html, served_text},
    },
    state::{online::seats::RoomSeat, saved::shelf::Kept},
    text::{messages::t, online::lobby as words},
};

/// The seat that was last removed, which can be had back while the page is open.
#[derive(Clone, Copy)]
pub struct Removal(RwSignal<Option<RoomSeat>>);

impl Removal {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }
}

fn card(seat: &RoomSeat, table: RoomTable) -> Option<String> {
    let room = seat.remembered().room?;
    // Stored text goes into HTML only as a code.
    let code = protocol::Code::parse(&seat.room)?.to_string();
    let (href, details) = (
        table.routes.read_value().room(&code),
        words::card_details(&room, &clock::written_date(room.view.changed)),
    );
    let card = link_card(&href, room.round.position(), words::card_title(&room), details);
    Some(
        [
            "<li><div id=",
            &code,
            ">",
            &card,
            "</div><button class=button aria-describedby=",
            &code,
            " value=",
            &code,
            ">",
            &html(t!(lobby_remove)),
            "</button></li>",
        ]
        .concat(),
    )
}

/// Those that are waiting for the player, or the rest.
#[component]
pub fn Rooms(table: RoomTable, removal: Removal, are_awaited: bool) -> impl IntoView {
    let Removal(removed) = removal;
    let cards = Memo::new(move |_| {
        let seats = table.seats.0.get();
        let listed = seats.latest().iter().filter(|seat| seat.is_awaited() == are_awaited);
        listed.filter_map(|seat| card(seat, table)).collect::<String>()
    });
    let was_here = move || removed.read().as_ref().is_some_and(|seat| seat.is_awaited() == are_awaited);
    let remove = move |click: MouseEvent| {
        if let Some(seat) = table.seats.seat(&form::clicked(&click)) {
            table.seats.give_up(seat.room.clone());
            removed.set(Some(seat));
            screens::change(".removed button");
        }
    };
    let undo = move |_| {
        removed.write().take().inspect(|seat| table.seats.take(seat.clone()));
        screens::change(".rooms a");
    };
    let said = if are_awaited { "awaited-removed" } else { "removed" };
    view! {
        <div class=if are_awaited { "awaited" } else { "" } hidden=move || cards.read().is_empty() && !was_here()>
            <h2 inner_html=served_text(|| if are_awaited { t!(lobby_awaited) } else { t!(lobby_rooms) }) />
            <div class="removed" hidden=move || !was_here()>
                <p id=said inner_html=served_text(|| t!(lobby_removed)) />
                <button class="button" aria-describedby=said on:click=undo inner_html=served_text(|| t!(button_undo)) />
            </div>
            <ul class="link-cards rooms" on:click=remove inner_html=derived(move || cards.get()) />
        </div>
    }
}
