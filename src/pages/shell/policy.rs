//! The Content-Security-Policy. Inline code is allowed by its hash, since a nonce would make every
//! response differ.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::site::{Client, Site};

impl Site {
    /// Only directives that also work in a `<meta>` tag.
    pub fn content_policy(&self) -> String {
        let allow = |code: &str| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(code)));
        let script: String = self.client.iter().flat_map(Client::inlined).map(allow).collect();
        format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{script}; style-src 'self'{}; img-src 'self'; \
             connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'",
            allow(&self.styles.inline)
        )
    }
}
