//! Answers a request from the catalog, or renders the round in its query.

use axum::{
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Redirect, Response},
};
use delivery::Lifetime;
use rules::Variant;

use super::{
    catalog::{Catalog, NOT_FOUND},
    pasted::meant_address,
};
use crate::{
    pages::{self, PageRequest, Site},
    text::messages::{language, t},
};

/// The answer, if it needs no rendering and no compressing.
pub fn cached_answer(catalog: &Catalog, uri: &Uri, request: &HeaderMap) -> Option<Response> {
    let path = uri.path().strip_prefix(&catalog.site.base)?;
    let file = catalog.file_at_hand(path).filter(|file| file.is_ready_for(request))?;
    (!pages::reads_query(language::split(path).1, uri.query())).then(|| file.respond(StatusCode::OK, request))
}

/// `asked` is for the page at `uri`, if there is one.
pub fn answer(catalog: &Catalog, uri: &Uri, asked: PageRequest, request: &HeaderMap) -> Response {
    let site = &catalog.site;
    let not_found = || {
        let (language, _) = language::split(uri.path().strip_prefix(&site.base).unwrap_or_default());
        let page = catalog
            .file(&[&language.prefix, NOT_FOUND].concat())
            .map(|page| page.respond(StatusCode::NOT_FOUND, request));
        page.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response())
    };
    let path = match uri.path().strip_prefix(&site.base) {
        Some(path) if path.starts_with('/') => path,
        _ if uri.path() == "/" || uri.path() == site.base => {
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            return Redirect::temporary(&format!("{}/{query}", site.base)).into_response();
        }
        _ => return not_found(),
    };
    if pages::reads_query(language::split(path).1, uri.query()) {
        catalog.page(path, asked, Lifetime::Request).respond(StatusCode::OK, request)
    } else if let Some(file) = catalog.file(path) {
        file.respond(StatusCode::OK, request)
    } else if let Some(address) = meant_address(&catalog.routes, path, uri.query()) {
        Redirect::permanent(&site.href(&address)).into_response()
    } else if pages::is_embedded(language::split(path).1) {
        (StatusCode::NOT_FOUND, language::split(path).0.write(|| no_such_frame(site))).into_response()
    } else if is_asset(path) {
        (StatusCode::NOT_FOUND, "Not found.\n").into_response()
    } else {
        not_found()
    }
}

/// Plain text, as the whole site's own page for this must never be framed.
fn no_such_frame(site: &Site) -> String {
    let addresses: Vec<_> = Variant::all().map(|game| site.routes().embedded(game)).collect();
    format!("{}\n\n{}\n", t!(page_not_found_title), addresses.join("\n"))
}

fn is_asset(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    path.starts_with("/pkg/") || (name.contains('.') && !name.ends_with(".html"))
}
