//! Who is playing: you as X or O against the computer, two people here, or a friend by link.

use leptos::prelude::*;
use rules::Mark;

use super::session::{Game, Playing};
use crate::{
    components::{
        effect::derived,
        frame::{
            controls::Segment,
            forms::{carried, turns_ahead},
        },
        served::served,
        text::served_text,
    },
    state::{
        commands::Command,
        links::{
            room_links::game_query,
            routes::{ONLINE, Routes},
        },
        play::players::Seating,
    },
    text::messages::t,
};

#[component]
pub fn ModeSwitch<G: Game>(playing: Playing<G>, routes: Routes) -> impl IntoView {
    let segment = move |you: Option<Mark>| {
        let computer = you.map(|you| !you);
        let (key, value) = you.map_or(("vs", "human"), |you| ("you", you.id()));
        let label = served_text(|| you.map_or_else(|| t!(mode_two_players), |mark| t!(mode_side, mark)));
        let caption = if you.is_some() { t!(mode_side_caption) } else { t!(mode_two_players_caption) };
        view! {
            <Segment
                controller=playing.controller
                command=Command::Seat(you.map_or(Seating::TwoPlayers, Seating::Side))
                label
                caption
                pressed=derived(move || playing.table.get().players().computer() == computer)
                submits=playing.submits(key, || value.into())
                turns=served(|| Some(turns_ahead(playing.table.peek().position().restarted(Mark::X), computer))).filter(|_| G::IS_CLASSIC)
            />
        }
    };
    let online = routes.has_rooms.then(|| {
        let href = move || [routes.href(ONLINE), game_query(playing.table.get().position())].join("?");
        view! {
            <a href=derived(href)>
                <b inner_html=served_text(|| t!(mode_online)) />
                <small inner_html=served_text(|| [" ", &t!(mode_online_caption)].concat()) />
            </a>
        }
    });
    let modes = [Some(Mark::X), Some(Mark::O), None];
    view! {
        <form role="none" class="modes">
            // The last `vs` in a query counts, so the two-player button overrides this one.
            {carried(served(|| vec![("vs", playing.table.peek().players().opponent.id().into())]))}
            <div class="switch" role="group" aria-label=served(|| t!(mode_switch))>
                {modes.into_iter().map(segment).collect_view()}
                {online}
            </div>
        </form>
    }
}
