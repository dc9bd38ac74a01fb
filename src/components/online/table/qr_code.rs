//! A link for someone else to open, and its QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::{browser::address, state::links::routes::Routes};

/// Scanners need this many light modules round the code.
const QUIET_ZONE: i32 = 4;

pub fn public_link(routes: &Routes, href: &str) -> String {
    routes.origin.clone().unwrap_or_else(address::origin) + href
}

/// Whether `link` leads each device back to itself.
pub fn is_only_here(link: &str) -> bool {
    ["//localhost:", "//localhost/", "//127.", "//0.0.0.0", "//[::1]"].iter().any(|host| link.contains(host))
}

/// As `inner_html`.
pub fn qr_code(link: &str) -> String {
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
