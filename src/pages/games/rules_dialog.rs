//! A game's rules in three pictures, which the button in a table's heading opens.

use rules::{Rules, Variant};

use crate::{
    components::frame::{
        dialogs::{modal, title},
        heading::rules_id,
    },
    games::{about::Described, figure::Figure},
    pages::{
        articles::diagram::{Diagram, label},
        shell::site::Site,
    },
    prelude::*,
    state::lessons::{course::lesson_href, path::PATH},
    text::messages::t,
};

/// `game`, once for each set of rules that its terms can give.
pub fn by_rules(game: Variant) -> Vec<Variant> {
    let mut games = match game.terms() {
        Some(terms) => terms.offered().into_iter().map(|terms| game.on_terms(terms)).collect(),
        None => vec![game],
    };
    games.dedup_by_key(|game| rules_id(*game));
    games
}

#[component]
pub fn RulesDialogs(games: Vec<Variant>) -> impl IntoView {
    games.into_iter().flat_map(by_rules).map(dialog).collect_view()
}

fn dialog(game: Variant) -> impl IntoView {
    let (id, routes) = (rules_id(game), Site::current().routes());
    let picture = |figure: Figure| {
        view! { <li><Diagram position=figure.position.round().position() label=label(&figure) /><p>{figure.caption}</p></li> }
    };
    let lesson = PATH.iter().find(|lesson| lesson.game == game.id());
    let lesson = lesson.map(|lesson| lesson_href(lesson, &routes));
    let content = view! {
        <ol>{game.about().rules.map(picture).collect_view()}</ol>
        <div class="row">
            {lesson.map(|href| view! { <a class="button" href=href>{t!(page_learn)}</a> })}
            <a class="button" href=routes.rules(game)>{t!(rules_more)}</a>
        </div>
    };
    let content = title(&id, t!(table_rules), t!(button_close)) + content.rendered();
    view! { <dialog class="pictured" {..modal(id)}><form role="none" method="dialog" inner_html=content></form></dialog> }
}
