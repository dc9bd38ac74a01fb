//! A room's two links: for a friend, and for another device of one's own.

use leptos::prelude::*;
use protocol::KEY_MINUTES;

use super::{
    page::Online,
    seat::DEVICE_ID,
    table::{is_only_here, qr_code},
};
use crate::{
    browser::dialog,
    components::{
        effect::derived,
        frame::{controls::Tool, dialogs, icon},
        served::served,
        text::live,
    },
    state::commands::Command,
    text::messages::t,
};

fn shown(link: Memo<String>) -> impl IntoView {
    let warning = move || if is_only_here(&link.read()) { t!(room_only_here) } else { String::new() };
    view! {
        <span class="qr" role="img" aria-label=served(|| t!(room_qr_code)) inner_html=derived(move || Some(link.get()).filter(|link| !link.is_empty()).map(|link| qr_code(&link)).unwrap_or_default()) />
        <p class="link" translate="no" inner_html=live(move || link.get()) />
        <p class="only-here" inner_html=live(warning) />
    }
}

#[component]
pub fn Invitation(online: Online) -> impl IntoView {
    let controller = online.table.controller;
    view! {
        <section class="invitation" aria-label=served(|| t!(room_invitation))>
            {shown(Memo::new(move |_| online.room_link()))}
            <Tool controller command=Command::Invite class="tool primary" icon=icon::SHARE />
            <Tool controller command=Command::CopyLink class="tool copy" icon=icon::COPY />
        </section>
    }
}

#[component]
pub fn DeviceDialog(online: Online) -> impl IntoView {
    let words = || {
        dialogs::title(DEVICE_ID, t!(device_title), t!(button_done))
            + &view! { <p>{t!(device_how, minutes = KEY_MINUTES)}</p> }.to_html()
    };
    // The status line, which says that it is copied, lies behind the dialog.
    let close = |_| _ = dialog::by_id(DEVICE_ID).inspect(|dialog| dialog.close());
    view! {
        <dialog {..dialogs::modal(DEVICE_ID)}>
            <form role="none" method="dialog" inner_html=served(words) />
            <div class="device">
                {shown(Memo::new(move |_| online.device_link()))}
                <Tool controller=online.table.controller command=Command::CopyDeviceLink class="button" icon=icon::COPY on:click=close />
            </div>
        </dialog>
    }
}
