//! Finds the page that a mistyped or pasted address means. `client/entry/sw.js` follows the same rules.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// Besides everything outside ASCII.
const UNFIT_FOR_A_URL: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');

/// The proper address, query and all, if `path` is one of `routes` in disguise.
pub fn meant_address(routes: &[String], path: &str, query: Option<&str>) -> Option<String> {
    let path = percent_decode_str(path).decode_utf8_lossy().replace('？', "?");
    let (path, fragment) = path.split_at(path.find('#').unwrap_or(path.len()));
    let (path, escaped_query) = path.split_once('?').unwrap_or((path, ""));
    let name = page_name(path)?;
    // English has no prefix, but people will guess one.
    let name =
        name.strip_prefix("/en").filter(|rest| rest.is_empty() || rest.starts_with('/')).unwrap_or(&name);
    let route = routes.iter().find(|route| route.trim_end_matches('/') == name)?;

    let queries: Vec<_> = [escaped_query].into_iter().chain(query).filter(|part| !part.is_empty()).collect();
    let mark = if queries.is_empty() { "" } else { "?" };
    let address = format!("{route}{mark}{}{fragment}", queries.join("&"));
    Some(utf8_percent_encode(&address, UNFIT_FOR_A_URL).to_string())
}

/// `path` without the text that followed it. `None` if that may be a query, which must not get lost.
fn page_name(path: &str) -> Option<String> {
    const JOINERS: [char; 5] = ['/', '.', '-', '_', '~'];
    let ends_a_link = |symbol: char| !symbol.is_alphanumeric() && !JOINERS.contains(&symbol) && symbol != '@';
    let link = path.split(ends_a_link).next().filter(|_| !path.contains('='))?.to_lowercase();
    let name = link.trim_end_matches(JOINERS);
    Some(name.strip_suffix("/index.html").unwrap_or(name).into())
}
