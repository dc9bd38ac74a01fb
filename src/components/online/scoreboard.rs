//! A room's players and tally.

use leptos::prelude::*;
use rules::{Mark, Rules};

use super::page::Online;
use crate::{
    components::{
        frame::cards::{Card, Cards},
        text::served_text,
    },
    text::{cast::Cast, messages::t},
};

#[component]
pub fn Scoreboard(online: Online) -> impl IntoView {
    let tally = move || online.room().map(|room| room.view.score).unwrap_or_default();
    let card = move |mark: Mark| {
        let room = online.room();
        Card {
            face: mark.id(),
            name: t!(
                card_name,
                player = Cast::of_room(room.as_ref().and_then(|room| room.view.you)).player(mark)
            ),
            wins: (t!(score_wins, mark), if mark == Mark::X { tally().x } else { tally().o }),
            has_the_turn: room
                .is_some_and(|room| room.outcome().is_none() && room.round.position().turn() == mark),
        }
    };
    view! {
        <Cards card between=move || vec![(t!(score_draws), tally().draws)] controls=() />
        <p class="seatless" inner_html=served_text(|| t!(room_seatless)) />
    }
}
