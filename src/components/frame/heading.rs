//! The top of a table: its name, what wins, and the way to the rules.

use leptos::prelude::*;

use crate::{
    components::{served::served, text::html},
    state::links::routes::Routes,
    text::{messages::t, words::Words},
};

/// As `inner_html`.
pub fn heading(name: String, game: impl Words, routes: &Routes) -> String {
    let [name, twist, rules] = [name, game.twist(), t!(table_rules)].map(html);
    ["<h1>", &name, "</h1><p>", &twist, "</p><a href=\"", &routes.rules(game), "\">", &rules, "</a>"].concat()
}

/// For a page whose game never changes.
pub fn fixed_heading(name: fn() -> String, game: impl Words, routes: &Routes) -> Signal<String> {
    Signal::stored(served(|| heading(name(), game, routes)))
}
