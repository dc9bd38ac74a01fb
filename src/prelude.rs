//! Leptos's prelude, with an `inner_html` that takes only `Html`. Every view imports this one.

pub(crate) use leptos::prelude::*;

pub(crate) use crate::components::html::{Html, InnerHtmlAttribute, LiveHtml, Rendered, drawn, html, markup};
