//! The top of a table: its name, what wins, and the way to the rules.

use crate::{
    components::served::served,
    prelude::*,
    state::links::routes::Routes,
    text::{messages::t, words::Words},
};

pub fn heading(name: String, game: impl Words, routes: &Routes) -> Html {
    let [name, twist, rules] = [name, game.twist(), t!(table_rules)].map(html);
    markup!(r#"<h1>{}</h1><p>{}</p><a href="{}">{}</a>"#, name, twist, routes.rules(game), rules)
}

/// For a page whose game never changes.
pub fn fixed_heading(name: fn() -> String, game: impl Words, routes: &Routes) -> LiveHtml {
    served(|| heading(name(), game, routes)).into()
}
