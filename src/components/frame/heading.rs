//! The top of a table: its name, what wins, and the way to the rules.

use rules::Terms;

use crate::{
    components::served::served,
    prelude::*,
    state::{conventions::Conventions, links::routes::Routes},
    text::{messages::t, words::Words},
};

/// That of the dialog with its rules.
pub fn rules_id(game: impl Conventions) -> String {
    match game.terms() {
        Some(Terms::Board(shape)) => format!("rules-{}-{}", game.id(), shape.line()),
        Some(Terms::Opening(opening)) => ["rules", game.id(), opening.id()].join("-"),
        None => ["rules-", game.id()].concat(),
    }
}

/// The style sheet shows the button, or without scripts the link.
pub fn heading(name: String, game: impl Words + Conventions, routes: &Routes) -> Html {
    let [name, twist, rules] = [name, game.twist(), t!(table_rules)].map(html);
    markup!(
        r#"<h1>{0}</h1><p>{1}</p><a href="{2}">{3}</a><button type="button" aria-haspopup="dialog" commandfor="{4}" command="show-modal">{3}</button>"#,
        name,
        twist,
        routes.rules(game),
        rules,
        rules_id(game)
    )
}

/// For a page whose game never changes.
pub fn fixed_heading(name: fn() -> String, game: impl Words + Conventions, routes: &Routes) -> LiveHtml {
    served(|| heading(name(), game, routes)).into()
}
