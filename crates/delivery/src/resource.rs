//! One file of the site, and the HTTP response for it.

use std::sync::OnceLock;

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    response::Response,
};
use mime_guess::mime;
use sha2::{Digest, Sha256};

use crate::compress::{self, Effort};

/// With those that a connection adds, so that no response has to grow its table.
const MOST_HEADERS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifetime {
    /// Its URL holds its version, so it never changes.
    Immutable,
    /// It may change with a release.
    Release,
    /// Rendered for one request, so quick compression beats tight.
    Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Brotli,
    Gzip,
}

pub struct Resource {
    /// `None` where only its gzip is kept.
    plain: Option<Bytes>,
    lifetime: Lifetime,
    is_compressible: bool,
    /// Those that every response has, but for the tag.
    headers: HeaderMap,
    /// Worked out on the first request, so that a file which nobody wants is never read.
    tag: OnceLock<HeaderValue>,
    prepacked: Option<&'static [u8]>,
    brotli: OnceLock<Option<Bytes>>,
    gzip: OnceLock<Option<Bytes>>,
}

/// A short name for some bytes.
pub fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Resource {
    /// A `path` without an extension is a page.
    pub fn new(path: &str, bytes: impl Into<Bytes>, lifetime: Lifetime) -> Self {
        let (bytes, media_type) = (bytes.into(), media_type(path));
        let cache_control = match lifetime {
            Lifetime::Immutable => "public, max-age=31536000, immutable",
            Lifetime::Release | Lifetime::Request => "no-cache",
        };
        let (is_compressible, headers) = (media_type != "image/png", HeaderMap::with_capacity(MOST_HEADERS));
        Self {
            plain: Some(bytes),
            lifetime,
            is_compressible,
            tag: OnceLock::new(),
            headers,
            prepacked: None,
            brotli: OnceLock::new(),
            gzip: OnceLock::new(),
        }
        .with_header(header::CACHE_CONTROL, Some(cache_control.into()))
        .with_header(header::VARY, Some("accept-encoding".into()))
        .with_header(header::CONTENT_TYPE, Some(media_type))
    }

    pub fn with_header(mut self, name: HeaderName, value: Option<String>) -> Self {
        self.headers.extend(value.and_then(|value| Some((name, HeaderValue::try_from(value).ok()?))));
        self
    }

    /// Takes `packed` for its brotli, where the build has made that.
    pub fn with_brotli(self, packed: Option<&'static [u8]>) -> Self {
        Self {
            prepacked: packed,
            brotli: packed.map_or_else(OnceLock::new, |packed| Some(packed.into()).into()),
            ..self
        }
    }

    /// Keeps only its gzip, which is a fifth of a page. Hardly anyone asks for one uncompressed.
    pub fn deflated(mut self) -> Self {
        self.tag();
        if self.encoded(Encoding::Gzip).is_some() {
            self.plain = None;
        }
        self
    }

    pub fn bytes(&self) -> Bytes {
        let inflated = || compress::gunzip(self.gzip.get()?.as_ref()?).ok().map(Bytes::from);
        self.plain.clone().or_else(inflated).expect("its own gzip can be read")
    }

    /// Whether `respond` would be quick, as it has nothing to hash or compress.
    pub fn is_ready_for(&self, request: &HeaderMap) -> bool {
        self.tag.get().is_some()
            && self
                .encoding_for(request)
                .map_or(self.plain.is_some(), |encoding| self.cache(encoding).get().is_some())
    }

    pub fn respond(&self, status: StatusCode, request: &HeaderMap) -> Response {
        let (mut response, mut headers) = (Response::new(Body::empty()), self.headers.clone());
        let own = self.tag();
        headers.insert(header::ETAG, own.clone());
        let is_ours = |tag: &str| {
            tag == "*" || Some(tag.trim_start_matches("W/").as_bytes()) == own.as_bytes().strip_prefix(b"W/")
        };
        if status.is_success() && listed(request, header::IF_NONE_MATCH).any(is_ours) {
            headers.remove(header::CONTENT_TYPE);
            *response.status_mut() = StatusCode::NOT_MODIFIED;
        } else {
            let encoded =
                self.encoding_for(request).and_then(|encoding| Some((encoding, self.encoded(encoding)?)));
            headers.extend(
                encoded.map(|(encoding, _)| {
                    (header::CONTENT_ENCODING, HeaderValue::from_static(encoding.token()))
                }),
            );
            *response.body_mut() = encoded.map_or_else(|| self.bytes(), |(_, bytes)| bytes.clone()).into();
            *response.status_mut() = status;
        }
        *response.headers_mut() = headers;
        response
    }

    /// Weak, because one tag stands for every encoding. The brotli that a build has made is the less to read.
    fn tag(&self) -> &HeaderValue {
        self.tag.get_or_init(|| {
            let tag = format!("W/\"{}\"", fingerprint([self.prepacked.unwrap_or(&self.bytes())]));
            HeaderValue::try_from(tag).expect("it is plain ASCII")
        })
    }

    fn encoding_for(&self, request: &HeaderMap) -> Option<Encoding> {
        preferred_encoding(request).filter(|_| self.is_compressible)
    }

    fn cache(&self, encoding: Encoding) -> &OnceLock<Option<Bytes>> {
        match encoding {
            Encoding::Brotli => &self.brotli,
            Encoding::Gzip => &self.gzip,
        }
    }

    fn encoded(&self, encoding: Encoding) -> Option<&Bytes> {
        self.cache(encoding)
            .get_or_init(|| {
                Some(encoding.apply(&self.bytes(), self.lifetime).ok()?.into_boxed_slice().into())
            })
            .as_ref()
    }
}

impl Encoding {
    fn token(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    fn apply(self, bytes: &[u8], lifetime: Lifetime) -> std::io::Result<Vec<u8>> {
        // A debug build restarts at every save.
        let effort = if lifetime == Lifetime::Request || cfg!(debug_assertions) {
            Effort::Quick
        } else {
            Effort::Tight
        };
        match self {
            Self::Brotli => compress::brotli(bytes, effort),
            Self::Gzip => compress::gzip(bytes, effort),
        }
    }
}

/// The comma-separated items of a header.
fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    request
        .get_all(name)
        .into_iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(|list| list.split(','))
        .map(str::trim)
}

fn preferred_encoding(request: &HeaderMap) -> Option<Encoding> {
    let weight_of = |token: &str| {
        listed(request, header::ACCEPT_ENCODING).find_map(|item| {
            let (name, parameter) = item.split_once(';').unwrap_or((item, ""));
            let weight = parameter.split_once('=').and_then(|(_, weight)| weight.trim().parse().ok());
            name.trim().eq_ignore_ascii_case(token).then_some(weight.unwrap_or(1.0_f32))
        })
    };
    [Encoding::Gzip, Encoding::Brotli]
        .into_iter()
        .filter_map(|encoding| Some((encoding, weight_of(encoding.token()).or_else(|| weight_of("*"))?)))
        .filter(|&(_, weight)| weight > 0.0)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(encoding, _)| encoding)
}

fn media_type(path: &str) -> String {
    // Only a page has no extension.
    let guess = if path.contains('.') {
        mime_guess::from_path(path).first_or_octet_stream()
    } else {
        mime::TEXT_HTML
    };
    if guess.type_() == mime::TEXT { format!("{guess}; charset=utf-8") } else { guess.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_an_unknown_kind_is_no_page() {
        assert_eq!(
            ["/big", "/big.weights"].map(media_type),
            ["text/html; charset=utf-8", "application/octet-stream"]
        );
    }

    #[test]
    fn a_deflated_page_has_the_same_bytes_and_tag() {
        let [kept, deflated] = [|page| page, Resource::deflated]
            .map(|keep| keep(Resource::new("/", "<p>Hello".repeat(99), Lifetime::Release)));
        assert_eq!(
            (deflated.plain.as_ref(), deflated.bytes(), deflated.tag()),
            (None, kept.bytes(), kept.tag())
        );
    }

    #[test]
    fn the_clients_weights_choose_the_encoding_and_brotli_wins_a_tie() {
        for (accepted, expected) in [
            ("gzip, deflate, br, zstd", Some(Encoding::Brotli)),
            ("GZIP", Some(Encoding::Gzip)),
            ("br;q=0, gzip", Some(Encoding::Gzip)),
            ("br ; q=0.2, gzip;q=0.8", Some(Encoding::Gzip)),
            ("*", Some(Encoding::Brotli)),
            ("*;q=0, identity", None),
            ("", None),
        ] {
            let request =
                HeaderMap::from_iter([(header::ACCEPT_ENCODING, HeaderValue::from_static(accepted))]);
            assert_eq!(preferred_encoding(&request), expected, "{accepted}");
        }
    }
}
