//! The ways to get a room's link to a friend, while its second seat is free.

use super::{
    session::OnlineTable,
    table::{RoomTool, shown_link},
};
use crate::{
    components::{frame::icon, served::served},
    prelude::*,
    state::{
        commands::OnlineCommand,
        online::{effect::Link, layout::Part},
    },
    text::messages::t,
};

#[component]
pub fn Invitation(table: OnlineTable) -> impl IntoView {
    view! {
        <section class="invitation" aria-label=served(|| t!(room_invitation)) {..table.part(Part::Invitation)}>
            {shown_link(Memo::new(move |_| table.link(Link::Invitation)))}
            <RoomTool table command=OnlineCommand::Invite class="tool primary" icon=icon::SHARE />
            <RoomTool table command=OnlineCommand::CopyLink icon=icon::COPY />
        </section>
    }
}
