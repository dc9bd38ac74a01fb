//! `/`: the classic game.

use engine::Opponent;
use rules::Classic;

use super::{
    games::{ladder::Ladder, more_games::MoreGames},
    shell::island::Island,
};
use crate::{
    islands::play,
    prelude::*,
    state::{
        commands::Activity,
        links::{query::Query, table_links},
        play::players::Players,
    },
    text::messages::t,
};

fn is_linked(query: Query<'_>) -> bool {
    query.names_a_round() && table_links::open(Classic::default(), query, Players::default()).1.is_none()
}

pub fn table() -> Html {
    view! {
        <Island
            name=play::NAME
            activity=Activity::Play
            levels=Opponent::CLASSIC
            content=play::island
            is_linked
            without_wasm=t!(no_script_play)
        />
    }
    .rendered()
}

pub fn content() -> Html {
    table() + view! { <Ladder game=Classic::default().into() /><MoreGames /> }.rendered()
}
