//! The host's screen, made to be read from the back of a room.

use crate::text::messages::argument::isolated;
use leptos::prelude::*;
use protocol::tournament::View;
use rules::Mark;

use super::{orders::Orders, page::Attending};
use crate::{
    components::{
        board::thumbnail::thumbnail,
        effect::derived,
        online::table::{public_link, shown_link},
        served::served,
        text::{html, live},
    },
    state::{links::routes::ONLINE, online::room_view::Room},
    text::{
        cast::Cast, lists::in_a_row, messages::t, online::lobby::clock_face, tournament::status as words,
    },
};

fn boards(view: &View) -> String {
    let board = |room: Room| {
        let cast = Cast::of_room(&room);
        let [x, o] =
            Mark::BOTH.map(|mark| ["<b class=", mark.id(), ">", &html(cast.player(mark)), "</b> "].concat());
        ["<li>", &thumbnail(room.round.position()), &x, &o, "</li>"].concat()
    };
    view.boards.iter().cloned().filter_map(Room::of).map(board).collect()
}

#[component]
pub fn Projector(attending: Attending) -> impl IntoView {
    let routes = attending.table.routes;
    // A code is typed into the lobby, whose address is the shorter.
    let how = move || {
        attending.worded(|_| {
            let address = public_link(&routes.read_value(), |routes| routes.href(ONLINE));
            t!(host_join_at, address = isolated(address.trim_start_matches("https://")))
        })
    };
    let code = move || {
        attending.worded(|view| {
            view.code.split_at_checked(3).map(|(first, last)| [first, last].join(" ")).unwrap_or_default()
        })
    };
    let state = Memo::new(move |_| {
        attending.worded(|view| {
            let doors = if view.open { String::new() } else { t!(host_doors_closed) };
            in_a_row([t!(host_state, phase = words::stage(view, attending.is_time_up())), doors])
        })
    });
    view! {
        <section class="projector" aria-labelledby="host-title">
            <h1 id="host-title" inner_html=live(move || attending.name()) />
            <p class="state" aria-live="polite" inner_html=live(move || state.get()) />
            <p class="players" inner_html=live(move || attending.worded(|view| t!(host_players, players = view.players))) />
            <p class="time" role="timer" aria-label=served(|| t!(host_time)) inner_html=live(move || attending.countdown.seconds.get().map(clock_face).unwrap_or_default()) />
        </section>
        <div class="way-in">
            <p class="how" inner_html=live(how) />
            <p class="code" translate="no" dir="ltr" inner_html=live(code) />
            {shown_link(Memo::new(move |_| attending.link()))}
        </div>
        <Orders attending />
        <ul class="live-rounds" aria-label=served(|| t!(host_boards)) inner_html=derived(move || attending.worded(boards)) />
    }
}
