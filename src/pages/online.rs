//! `/online` and `/tournament`, the two pages that need the server's rooms.

use engine::Opponent;
use rules::Variant;

use super::{
    articles::article,
    shell::{island::Island, site::Site},
};
use crate::{
    islands::{handover::Handover, online, tournament},
    prelude::*,
    state::commands::Activity,
    text::messages::t,
};

pub fn content() -> Html {
    with_rooms(online::NAME, online::island)
}

pub fn tournament_content() -> Html {
    with_rooms(tournament::NAME, tournament::island)
}

fn with_rooms<V: IntoView>(name: &'static str, content: impl FnOnce(Handover) -> V) -> Html {
    let site = Site::current();
    if !site.has_rooms {
        return without_rooms(&site);
    }
    view! { <Island levels=[Opponent::Casual] name activity=Activity::Online games=Variant::all().collect() content without_wasm=t!(no_script_online) /> }.rendered()
}

fn without_rooms(site: &Site) -> Html {
    let why = if site.exported {
        t!(no_rooms_export)
    } else if site.client.is_none() {
        t!(no_rooms_no_scripts)
    } else {
        t!(no_rooms_no_database)
    };
    article::page("no-rooms", &[("why", view! { <p class="lead">{why}</p> }.rendered())])
}
