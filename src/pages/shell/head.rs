//! A page's `<head>`.

use leptos::html::{link, meta};
use rules::{Rules, Variant};

use super::{
    languages::{Alternates, FirstLook},
    page::Page,
    request::PageRequest,
    site::Site,
};
use crate::{
    prelude::*,
    text::{
        messages::{language, t},
        words::Words,
    },
};

pub const MANIFEST: &str = "/manifest.webmanifest";
pub const LIGHT_PAPER: &str = "#f7f1e5";
const DARK_PAPER: &str = "#1f272d";

#[component]
pub fn Head(page: Page) -> impl IntoView {
    let site = Site::current();
    let [_, title, description] = (page.words)(page.game);
    let theme_color = |scheme, color| {
        meta().name("theme-color").attr("media", format!("(prefers-color-scheme: {scheme})")).content(color)
    };
    view! {
        <head>
            <FirstTags page />
            <FirstLook page />
            {(!page.route.is_empty()).then(|| view! { <Alternates page /> })}
            <title>{title.clone()}</title>
            // A page painted while half parsed would shift when the rest arrives.
            {link().rel("expect").href("#install").attr("blocking", "render")}
            <Sheets page />
            {theme_color("light", LIGHT_PAPER)}
            {theme_color("dark", DARK_PAPER)}
            <link rel="icon" href=site.href("/favicon.ico") sizes="32x32" />
            <link rel="icon" href=site.href("/icon.svg") type="image/svg+xml" />
            <link rel="apple-touch-icon" href=site.href("/apple-touch-icon.png") />
            <link rel="manifest" href=site.href(&[&language::current().prefix, MANIFEST].concat()) />
            <meta name="description" content=description.clone() />
            {(!page.route.is_empty()).then(|| preview(&site, page, title, description))}
        </head>
    }
}

/// What the browser must know before anything else.
#[component]
pub fn FirstTags(page: Page) -> impl IntoView {
    let site = Site::current();
    view! {
        <meta charset="utf-8" />
        {site.exported.then(|| view! { <meta http-equiv="Content-Security-Policy" content=site.content_policy() /> })}
        {site.wasm_of(page).map(|href| view! { <link id="wasm" rel="preload" r#as="fetch" crossorigin="" href=href /> })}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
    }
}

#[component]
pub fn Sheets(page: Page) -> impl IntoView {
    let site = Site::current();
    let sheets = site.sheets_of(page);
    view! {
        {sheets.is_empty().then(|| view! { <style inner_html=Html::trusted(&*site.styles.inline)></style> })}
        {sheets.into_iter().map(|href| view! { <link rel="stylesheet" href=href /> }).collect_view()}
    }
}

/// What search engines and chat apps show for a link.
fn preview(site: &Site, page: Page, title: String, description: String) -> impl IntoView + use<> {
    let invitation = PageRequest::current().invitation;
    // A chat app would lead to the canonical address, and not to the room.
    let url = (site.origin.is_some() && invitation.is_none()).then(|| site.full_url(page.route));
    let (title, description, picture) = match invitation {
        None => (title, description, page.preview()),
        Some(game) => (
            t!(invitation_title, game = game.name_with_board()),
            t!(invitation_description),
            if matches!(game, Variant::Classic(_)) { page.preview() } else { game.id() },
        ),
    };
    let properties = [
        ("og:type", "website".into()),
        ("og:site_name", t!(site_name)),
        ("og:title", title),
        ("og:description", description),
        ("og:image", site.full_url(&format!("/social/{picture}.png"))),
        ("og:image:alt", t!(site_preview_alt)),
    ];
    let properties = properties.into_iter().chain(url.clone().map(|url| ("og:url", url)));
    view! {
        {url.map(|url| view! { <link rel="canonical" href=url /> })}
        {properties.map(|(property, content)| meta().attr("property", property).content(content)).collect_view()}
        <meta name="twitter:card" content="summary_large_image" />
    }
}
