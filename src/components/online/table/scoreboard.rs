//! A room's players, their tally and their clock, and the question before one gives up.

use rules::{Classic, Mark, Rules};

use super::{
    asides::bubble,
    driver::{RoomPage, RoomTable},
};
use crate::{
    components::{
        effect::derived,
        frame::{
            cards::{Card, Cards},
            confirm::Confirm,
            faces,
        },
        served::served,
        text::live,
    },
    prelude::*,
    state::{
        commands::RoomCommand,
        online::{
            client::{Client, WARNING_SECONDS},
            layout::Part,
            room_view::Room,
        },
    },
    text::{cast::Cast, messages::t, online::lobby::clock_face, sides},
};

pub fn card_in(room: Option<Room>, mark: Mark) -> Card {
    let position = room.as_ref().map_or(Classic::default().into(), |room| room.round.position());
    let tally = room.as_ref().map(|room| room.view.score).unwrap_or_default();
    let person = room.as_ref().and_then(|room| room.person(mark));
    Card {
        face: faces::person(person.map_or("", |person| &person.face), position.piece_of(mark)),
        piece: position.piece_of(mark),
        name: t!(card_name, player = room.as_ref().map_or(Cast::of(position), Cast::of_room).seated(mark)),
        wins: (sides::wins(position, mark), if mark == Mark::X { tally.x } else { tally.o }),
        has_the_turn: room.is_some_and(|room| !room.is_over() && room.round.position().turn() == mark),
    }
}

#[component]
pub fn Scoreboard<P: RoomPage>(
    table: RoomTable<P>,
    card: impl Fn(Mark) -> Card + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let seconds = Memo::new(move |_| table.client(Client::seconds_left));
    let class = move || match seconds.get() {
        Some(left) => [
            "clock",
            table.shown_round().position().turn().id(),
            if left <= WARNING_SECONDS { "low" } else { "" },
        ]
        .join(" "),
        None => "clock".into(),
    };
    let face = move || {
        table.room().and_then(|room| room.view.clock).map(|whole| clock_face(seconds.get().unwrap_or(whole)))
    };
    // A timer is no live region, so it is read only on request.
    let clock = view! {
        <span class=derived(class) role="timer" aria-label=served(|| t!(button_tell_time)) inner_html=live(move || face().unwrap_or_default()) />
    };
    let draws = move || vec![(t!(score_draws), table.room().map_or(0, |room| room.view.score.draws))];
    view! { <Cards card between=draws controls={(clock, bubble(table))} {..table.part(Part::Cards)} /> }
}

#[component]
pub fn ResignQuestion<P: RoomPage>(table: RoomTable<P>) -> impl IntoView {
    view! {
        <Confirm
            words=|| [t!(room_resign_question), t!(room_resign_consequence), t!(button_ask_to_resign)]
            on_confirm=move || table.controller.run(RoomCommand::Resign)
        />
    }
}
