//! The ways to get a room's link to a friend, while its second seat is free.

use leptos::prelude::*;

use super::{page::Online, table::shown_link};
use crate::{
    components::{
        frame::{controls::Tool, icon},
        served::served,
    },
    state::commands::Command,
    text::messages::t,
};

#[component]
pub fn Invitation(online: Online) -> impl IntoView {
    let controller = online.table.controller;
    view! {
        <section class="invitation" aria-label=served(|| t!(room_invitation))>
            {shown_link(Memo::new(move |_| online.room_link()))}
            <Tool controller command=Command::Invite class="tool primary" icon=icon::SHARE />
            <Tool controller command=Command::CopyLink class="tool copy" icon=icon::COPY />
        </section>
    }
}
