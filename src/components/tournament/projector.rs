//! The host's screen, made to be read from the back of a room.

use super::{live_boards::LiveBoards, orders::Orders, session::TournamentTable};
use crate::{
    components::{
        online::table::{public_link, shown_link},
        served::served,
        text::live,
    },
    prelude::*,
    state::{
        links::routes::TOURNAMENT,
        online::{effect::Link, layout::Part},
    },
    text::{
        lists::in_a_row,
        messages::{argument::isolated, t},
        online::lobby::clock_face,
        tournament::status as words,
    },
};

#[component]
pub fn Projector(table: TournamentTable) -> impl IntoView {
    let routes = table.routes;
    let how = move || {
        table.worded(|_| {
            let address = public_link(&routes.read_value(), |routes| routes.href(TOURNAMENT));
            t!(host_join_at, address = isolated(address.trim_start_matches("https://")))
        })
    };
    let code = move || {
        table.worded(|view| {
            view.code.split_at_checked(3).map(|(first, last)| [first, last].join(" ")).unwrap_or_default()
        })
    };
    let state = Memo::new(move |_| {
        table.worded(|view| {
            let doors = if view.open { String::new() } else { t!(host_doors_closed) };
            in_a_row([t!(host_state, phase = words::stage(view, table.page.read().is_time_up())), doors])
        })
    });
    view! {
        <section class="projector" aria-labelledby="host-title" {..table.part(Part::Projector)}>
            <h1 id="host-title" inner_html=live(move || table.name()) />
            <p class="state" aria-live="polite" inner_html=live(move || state.get()) />
            <p class="players" inner_html=live(move || table.worded(|view| t!(host_players, players = view.players))) />
            <p class="time" role="timer" aria-label=served(|| t!(host_time)) {..table.part(Part::TimeLeft)} inner_html=live(move || table.page.read().seconds_left().map(clock_face).unwrap_or_default()) />
        </section>
        <div class="way-in" {..table.part(Part::WayIn)}>
            <p class="how" inner_html=live(how) />
            <p class="code" translate="no" dir="ltr" inner_html=live(code) />
            {shown_link(Memo::new(move |_| table.link(Link::Invitation)))}
        </div>
        <Orders table />
        <LiveBoards table />
    }
}
