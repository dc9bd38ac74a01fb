//! The Content-Security-Policy and the other security headers.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::pages::stylesheet;

/// The directives that also work in a `<meta>` tag. The inline stylesheet is allowed by its hash,
/// since a nonce would make every response differ.
pub fn content_policy() -> String {
    let style = BASE64_STANDARD.encode(Sha256::digest(stylesheet()));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'sha256-{style}'; img-src 'self'; \
         connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'"
    )
}

pub fn headers() -> [(&'static str, String); 6] {
    [
        ("content-security-policy", format!("{}; frame-ancestors 'none'", content_policy())),
        ("cross-origin-opener-policy", "same-origin".into()),
        ("permissions-policy", "camera=(), geolocation=(), microphone=()".into()),
        ("referrer-policy", "no-referrer".into()),
        ("x-content-type-options", "nosniff".into()),
        ("x-frame-options", "DENY".into()),
    ]
}
