//! Turns an article of the locale into HTML.
//!
//! A line that begins with `::` is filled in here, so that every language shares its diagrams and their claims:
//!
//! - `::figures NAME…` shows those of `figures.rs`.
//! - `::if-rooms`, `::if-contact` and `::if-source` keep what stands before `::end` only on a site that has those.
//! - Any other is one of the page's slots. So is a link's address, unless it begins with `/`.

use pulldown_cmark::{Event, Options, Parser, Tag, html::push_html};

use super::diagram::Figures;
use crate::{pages::shell::site::Site, prelude::*, text::messages::language};

/// By name: HTML, or a link's address.
pub type Slots<'a> = &'a [(&'a str, Html)];

/// The lines that are true of this site.
pub fn lines(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    let (site, mut is_shown) = (Site::current(), true);
    let article = language::current().article(name).or_else(|| language::english().article(name));
    article
        .unwrap_or_else(|| panic!("there is no {name}.md, and the tests render every page"))
        .lines()
        .filter(move |line| {
            is_shown = match *line {
                "::if-rooms" => site.has_rooms,
                "::if-contact" => site.contact.is_some(),
                "::if-source" => site.source.is_some(),
                "::end" => true,
                _ => return is_shown,
            };
            false
        })
}

pub fn html(name: &str, slots: Slots<'_>) -> Html {
    let site = Site::current();
    let slot = |name: &str| {
        let own = slots.iter().find(|(own, _)| *own == name).map(|(_, html)| html.as_str().to_owned());
        own.or_else(|| site.contact.clone().filter(|_| name == "contact"))
            .or_else(|| site.source.clone().filter(|_| name == "source"))
            .unwrap_or_else(|| panic!("there is no slot {name}, and the tests render every page"))
    };
    let filled = |line: &'static str| match line
        .strip_prefix("::")
        .map(|line| line.split_once(' ').unwrap_or((line, "")))
    {
        None => line.into(),
        Some(("figures", names)) => view! { <Figures names /> }.to_html(),
        Some((name, _)) => slot(name),
    };
    let (source, mut html) = (lines(name).map(filled).collect::<Vec<_>>().join("\n"), String::new());
    let is_translated = language::current().article(name).is_some();
    let linked = |mut event| {
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                *dest_url =
                    if dest_url.starts_with('/') { site.href(dest_url) } else { slot(dest_url) }.into();
            }
            Event::Text(text) if !is_translated => *text = language::in_english(text).into(),
            _ => {}
        }
        event
    };
    push_html(&mut html, Parser::new_ext(&source, Options::ENABLE_HEADING_ATTRIBUTES).map(linked));
    // The paragraph under a title is its lead.
    Html::trusted(html.replacen("</h1>\n<p>", "</h1>\n<p class=\"lead\">", 1))
}
