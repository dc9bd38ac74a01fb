//! Links for someone else to open, with their QR codes.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::driver::{RoomPage, RoomTable};
use crate::{
    browser::address,
    components::{
        frame::{controls::Tool, dialogs, icon},
        served::served,
        text::live,
    },
    prelude::*,
    state::{
        commands::RoomCommand,
        links::routes::Routes,
        online::effect::{Dialog, Link},
    },
    text::messages::t,
};

/// Scanners need this many light modules round the code.
const QUIET_ZONE: i32 = 4;

/// With no language in it.
pub fn public_link(routes: &Routes, href: impl FnOnce(&Routes) -> String) -> String {
    routes.origin.clone().unwrap_or_else(address::origin) + &href(&routes.in_no_language())
}

impl<P: RoomPage> RoomTable<P> {
    /// Empty while there is none.
    pub fn link(self, link: Link) -> String {
        let (code, key) = self.client(|client| (client.code.clone(), client.offered_key.clone()));
        let public = || public_link(&self.routes.read_value(), |routes| P::path(routes, &code));
        match (link, key) {
            (Link::Invitation, _) if !code.is_empty() => public(),
            (Link::Device, Some(key)) => [public(), key].join("#key="),
            _ => String::new(),
        }
    }
}

/// Whether `link` leads each device back to itself.
fn is_only_here(link: &str) -> bool {
    ["//localhost:", "//localhost/", "//127.", "//0.0.0.0", "//[::1]"].iter().any(|host| link.contains(host))
}

fn qr_code(link: &str) -> Html {
    let Ok(code) = QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low) else {
        return Html::default();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    markup!(
        r#"<svg viewBox="-{0} -{0} {1} {1}"><path d="{2}"/></svg>"#,
        QUIET_ZONE,
        code.size() + 2 * QUIET_ZONE,
        path
    )
}

/// Nothing while `link` is empty.
pub fn shown_link(link: Memo<String>) -> impl IntoView {
    let code = move || if link.read().is_empty() { Html::default() } else { qr_code(&link.read()) };
    let warning = move || if is_only_here(&link.read()) { t!(room_only_here) } else { String::new() };
    view! {
        <span class="qr" role="img" aria-label=served(|| t!(room_qr_code)) inner_html=drawn(code) />
        <p class="link" dir="ltr" translate="no" inner_html=live(move || link.get()) />
        <p class="only-here" inner_html=live(warning) />
    }
}

#[component]
pub fn DeviceDialog<P: RoomPage>(table: RoomTable<P>, how: impl FnOnce() -> String) -> impl IntoView {
    let id = Dialog::Device.id();
    let words = || dialogs::title(id, t!(device_title), t!(button_done)) + markup!("<p>{}</p>", html(how()));
    view! {
        <dialog {..dialogs::modal(id)}>
            <form role="none" method="dialog" inner_html=served(words) />
            <div class="device">
                {shown_link(Memo::new(move |_| table.link(Link::Device)))}
                <Tool controller=table.controller command=RoomCommand::CopyDeviceLink class="button" icon=icon::COPY />
            </div>
        </dialog>
    }
}
