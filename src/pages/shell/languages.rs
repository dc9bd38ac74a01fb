//! A page's other languages: the links for crawlers, the picker, and the offer.

use std::collections::BTreeMap;

use super::{page::Page, request::PageRequest, site::Site};
use crate::{
    components::frame::icon::{self, Icon},
    prelude::*,
    state::links::routes::{ONLINE, TOURNAMENT},
    text::messages::{
        argument::IN_ENGLISH,
        language::{self, Language},
        t,
    },
};

/// Whether a link to `page` in no language may be an invitation, which moves on to its guest's.
fn invites(page: Page) -> bool {
    [ONLINE, TOURNAMENT].contains(&page.route) && language::current().prefix.is_empty()
}

#[component]
pub fn Alternates(page: Page) -> impl IntoView {
    let site = Site::current();
    let link = |code, language: &'static Language| view! { <link rel="alternate" hreflang=code href=language.write(|| site.full_url(page.route)) /> };
    // Search engines take only full addresses.
    let all = language::all()
        .iter()
        .map(|language| (language.code, language))
        .chain([("x-default", language::english())]);
    let alternates: Vec<_> = all.filter(|_| site.origin.is_some()).collect();
    alternates.into_iter().map(|(code, language)| link(code, language)).collect_view()
}

/// What `client/entry/first-look.js` needs to move on to the reader's language.
#[component]
pub fn FirstLook(page: Page) -> impl IntoView {
    let site = Site::current();
    let path = |language: &'static Language| (language.code, language.write(|| site.href(page.route)));
    let paths =
        language::all().iter().filter(|_| !page.route.is_empty()).map(path).collect::<BTreeMap<_, _>>();
    site.client.map(|client| view! { <script data-paths=serde_json::to_string(&paths).ok() data-invites=invites(page) inner_html=Html::trusted(&*client.look_script)></script> })
}

/// `client/startup/languages.js` remembers the choice, and keeps the links up with the address.
#[component]
pub fn Picker(page: Page) -> impl IntoView {
    let (site, query, current) = (Site::current(), PageRequest::current().query, language::current().code);
    let address = [
        if page.route.is_empty() { "/" } else { page.route },
        if query.is_empty() { "" } else { "?" },
        &query,
    ]
    .concat();
    let link = |language: &'static Language| {
        language.write(|| view! {
            <a href=site.href(&address) lang=language.code data-offer=t!(language_offer) data-decline=t!(language_decline) aria-current=(language.code == current).then_some("true")>
                {t!(language_name)}
            </a>
        })
    };
    view! {
        <details id="languages" data-offline=t!(site_language_offline)>
            <summary><Icon shape=icon::GLOBE /><span class="spoken">{t!(site_language)}</span></summary>
            <div translate="no">{language::all().iter().map(link).collect_view()}</div>
        </details>
    }
}

/// That script fills it in, where the reader prefers another language. It takes the place of the site's name, so nothing moves.
#[component]
pub fn Offer() -> impl IntoView {
    view! { <div id="language-offer" hidden><a></a><button type="button"><Icon shape=icon::CROSS /></button></div> }
}

/// Gives English that stands in for a translation an element of its own, wherever there can be one.
pub fn with_english_marked(html: String) -> String {
    if !html.contains(IN_ENGLISH) {
        return html;
    }
    let mark = |piece: &str| {
        let (tag, text) = piece.split_at(piece.find('>').map_or(0, |end| end + 1));
        match ["title", "script", "textarea", "option"].iter().any(|name| tag.starts_with(name)) {
            true => piece.into(),
            false => {
                [tag, &text.replace(IN_ENGLISH[0], r#"<bdi lang="en">"#).replace(IN_ENGLISH[1], "</bdi>")]
                    .concat()
            }
        }
    };
    html.split('<').map(mark).collect::<Vec<_>>().join("<")
}
