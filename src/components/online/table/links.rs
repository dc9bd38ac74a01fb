//! Links for someone else to open, with their QR codes.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::{
    browser::{address, dialog},
    components::{
        effect::derived,
        frame::{controller::Controller, controls::Tool, dialogs, icon},
        served::served,
        text::live,
    },
    state::{commands::Command, links::routes::Routes},
    text::messages::t,
};

pub const DEVICE_ID: &str = "device";
/// Scanners need this many light modules round the code.
const QUIET_ZONE: i32 = 4;

/// With no language in it.
pub fn public_link(routes: &Routes, href: impl FnOnce(&Routes) -> String) -> String {
    routes.origin.clone().unwrap_or_else(address::origin) + &href(&routes.in_no_language())
}

/// Whether `link` leads each device back to itself.
fn is_only_here(link: &str) -> bool {
    ["//localhost:", "//localhost/", "//127.", "//0.0.0.0", "//[::1]"].iter().any(|host| link.contains(host))
}

/// As `inner_html`.
fn qr_code(link: &str) -> String {
    let Ok(code) = QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low) else {
        return String::new();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    format!(
        r#"<svg viewBox="-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}"><path d="{path}"/></svg>"#,
        code.size() + 2 * QUIET_ZONE
    )
}

/// Nothing while `link` is empty.
pub fn shown_link(link: Memo<String>) -> impl IntoView {
    let code = move || if link.read().is_empty() { String::new() } else { qr_code(&link.read()) };
    let warning = move || if is_only_here(&link.read()) { t!(room_only_here) } else { String::new() };
    view! {
        <span class="qr" role="img" aria-label=served(|| t!(room_qr_code)) inner_html=derived(code) />
        <p class="link" dir="ltr" translate="no" inner_html=live(move || link.get()) />
        <p class="only-here" inner_html=live(warning) />
    }
}

#[component]
pub fn DeviceDialog(
    controller: Controller,
    link: Memo<String>,
    how: impl FnOnce() -> String,
) -> impl IntoView {
    let words =
        || dialogs::title(DEVICE_ID, t!(device_title), t!(button_done)) + &view! { <p>{how()}</p> }.to_html();
    // The status line, which says that it is copied, lies behind the dialog.
    let close = |_| _ = dialog::by_id(DEVICE_ID).inspect(|dialog| dialog.close());
    view! {
        <dialog {..dialogs::modal(DEVICE_ID)}>
            <form role="none" method="dialog" inner_html=served(words) />
            <div class="device">
                {shown_link(link)}
                <Tool controller command=Command::CopyDeviceLink class="button" icon=icon::COPY on:click=close />
            </div>
        </dialog>
    }
}
