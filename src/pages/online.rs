//! `/online`: make a room, find one's rooms, and play in one.

use leptos::prelude::*;

use super::{
    articles::article::{Article, Link},
    shell::{island::Island, site::Site},
};
use crate::{
    islands::online,
    state::{board_kind::BoardKind, commands::Activity},
};

pub fn content() -> String {
    let site = Site::current();
    if !site.has_rooms {
        return without_rooms(&site);
    }
    view! {
        <h1 class="spoken">"Play a friend"</h1>
        <Island
            name=online::NAME
            activity=Activity::Online
            boards=BoardKind::ALL.into()
            content=online::island
            without_wasm="Without it, a room can’t be made or played in."
        />
    }
    .to_html()
}

fn without_rooms(site: &Site) -> String {
    let lead = if site.exported {
        "This copy of the site is static, so it has no server to keep online rooms."
    } else if site.client.is_none() {
        "This server was built without the game’s scripts, which online rooms need."
    } else {
        "This server runs without a database, so it has no online rooms."
    };
    view! {
        <Article heading="No online play here" lead>
            <p>"Two people can still share one device: choose Two players in any of the "<Link to="/games">"games"</Link>"."</p>
        </Article>
    }
    .to_html()
}
