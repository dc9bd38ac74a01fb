//! Who is playing: you and the computer, two people here, or a friend online.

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
    prelude::*,
    state::{
        commands::PlayCommand,
        links::{
            room_links::game_query,
            routes::{ONLINE, Routes},
        },
        play::players::Seating,
        saved::shelf::Kept,
    },
    text::messages::t,
};

#[component]
pub fn ModeSwitch<G: Game>(playing: Playing<G>, routes: Routes) -> impl IntoView {
    let segment = move |seating: Seating| {
        let players = move || playing.table.peek().players().with(seating);
        view! {
            <Segment
                controller=playing.controller
                command=PlayCommand::Seat(seating)
                label=served_text(|| if seating == Seating::Computer { t!(mode_computer) } else { t!(mode_two_players) })
                pressed=derived(move || playing.table.get().players().computer().is_some() == (seating == Seating::Computer))
                submits=playing.submits("vs", || players().versus().into())
                turns=served(|| Some(turns_ahead(playing.table.peek().position().restarted(Mark::X), players().computer()))).filter(|_| G::PLAYS_THROUGH_SERVER)
            />
        }
    };
    let online = routes.has_rooms.then(|| {
        let href = move || [routes.href(ONLINE), game_query(playing.table.get().position())].join("?");
        view! { <a href=derived(href) inner_html=served_text(|| t!(mode_online)) /> }
    });
    view! {
        <form role="none" class="modes">
                        {carried(served(|| vec![("you", playing.table.peek().players().you.id().into())]))}
            <div class="switch" role="group" aria-label=served(|| t!(mode_switch))>
                {segment(Seating::Computer)}
                {segment(Seating::TwoPlayers)}
                {online}
            </div>
        </form>
    }
}
