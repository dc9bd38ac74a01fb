//! The ways to get a room's link to a friend, while its second seat is free.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::page::Online;
use crate::{
    browser::address,
    components::{
        effect::derived,
        frame::{controls::Tool, icon},
        served::served,
        text::live,
    },
    state::commands::Command,
    text::messages::t,
};

/// Scanners need this many light modules round the code.
const QUIET_ZONE: i32 = 4;

/// Its `viewBox`, and the path of its dark modules.
fn qr_code(link: &str) -> Option<(String, String)> {
    let code = QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some((format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE), path))
}

#[component]
pub fn Invitation(online: Online) -> impl IntoView {
    let controller = online.controller;
    let link = Memo::new(move |_| online.is_in_room().then(address::current));
    let code = Memo::new(move |_| {
        link.get().and_then(|link| qr_code(&link)).unwrap_or(("0 0 1 1".into(), String::new()))
    });
    view! {
        <section class="invitation" aria-label=served(|| t!(room_invitation))>
            <svg viewBox=derived(move || code.get().0) role="img" aria-label=t!(room_qr_code)>
                <path d=derived(move || code.get().1) />
            </svg>
            <p translate="no" inner_html=live(move || link.get().unwrap_or_default()) />
            <Tool controller command=Command::Invite class="tool primary" icon=icon::SHARE />
            <Tool controller command=Command::CopyLink icon=icon::COPY />
        </section>
    }
}
