//! `/online`: make a room, find one's rooms, and play in one.

use leptos::prelude::*;

use super::{
    articles::article,
    shell::{island::Island, site::Site},
};
use crate::{
    islands::online,
    state::{board_kind::BoardKind, commands::Activity},
    text::messages::t,
};

pub fn content() -> String {
    let site = Site::current();
    if !site.has_rooms {
        return without_rooms(&site);
    }
    view! {
        <Island
            name=online::NAME
            activity=Activity::Online
            boards=BoardKind::ALL.into()
            content=online::island
            without_wasm=t!(no_script_online)
        />
    }
    .to_html()
}

fn without_rooms(site: &Site) -> String {
    let why = if site.exported {
        t!(no_rooms_export)
    } else if site.client.is_none() {
        t!(no_rooms_no_scripts)
    } else {
        t!(no_rooms_no_database)
    };
    article::page("no-rooms", &[("why", view! { <p class="lead">{why}</p> }.to_html())])
}
