//! What lies round a player's board.

use protocol::tournament::{Standing, View};
use rules::Mark;

use super::session::TournamentTable;
use crate::{
    components::{
        effect::derived,
        frame::{cards::Card, controls::LinkTool, faces::person, icon},
        online::table::{Reactions, Rename, RoomTool, Scoreboard, card_in},
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::{RoomCommand, TournamentCommand},
        online::{client::Client, layout::Part},
    },
    text::{
        messages::t,
        online::{connection, lobby::clock_face},
    },
};

/// The player's place and points, and the tournament's time.
#[component]
pub fn Bar(table: TournamentTable) -> impl IntoView {
    let own = move |word: fn(&View, &Standing) -> String| {
        live(move || table.worded(|view| view.you.as_ref().map(|you| word(view, you))).unwrap_or_default())
    };
    let is_live = move || table.client(Client::is_live);
    let time = move || match table.page.read().seconds_left() {
        Some(0) if is_live() => t!(tournament_last_rounds),
        Some(seconds) if is_live() => t!(tournament_ends_in, time = clock_face(seconds)),
        _ => connection::name(table.client(|client| client.connection)),
    };
    view! {
        <ul class="modes presence" aria-label=served(|| t!(tournament_bar)) {..table.part(Part::Presence)}>
            <li class="role" {..table.part(Part::Place)} inner_html=own(|view, you| t!(tournament_place, rank = you.rank, players = view.players)) />
            <li {..table.part(Part::Place)} inner_html=own(|_, you| t!(tournament_points, points = you.points)) />
            <li class=derived(move || String::from(if is_live() { "time" } else { "light" })) inner_html=live(time) />
        </ul>
    }
}

/// With one round to a room, the cards show the marks and no tally.
#[component]
pub fn Players(table: TournamentTable) -> impl IntoView {
    let card = move |mark: Mark| {
        let card = card_in(table.room(), mark);
        Card { face: person("", card.piece), ..card }
    };
    view! { <Scoreboard table card /> }
}

#[component]
pub fn Tools(table: TournamentTable) -> impl IntoView {
    view! {
        <div class="tools">
            <RoomTool table command=TournamentCommand::Ready class="button primary ready" icon=icon::PLAY />
            <RoomTool table command=RoomCommand::AskToResign icon=icon::FLAG />
            <RoomTool table command=RoomCommand::TellTime icon=icon::CLOCK />
            <RoomTool table command=TournamentCommand::Rest icon=icon::PAUSE />
        </div>
    }
}

#[component]
pub fn MoreTools(table: TournamentTable) -> impl IntoView {
    let review = derived(move || table.review(("code", table.client(|client| client.code.clone()))));
    view! {
        <Reactions table />
        <LinkTool class="tool" label=served_text(|| t!(button_review_last)) href={review} {..table.part(Part::Review)} />
        <Rename table />
    }
}
