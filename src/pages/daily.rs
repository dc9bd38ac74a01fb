//! `/daily`: one forced win a day.

use engine::stock::Stock;
use rules::Classic;

use super::{articles::markdown, shell::island::Island};
use crate::{islands::daily, prelude::*, state::commands::Activity, text::messages::t};

pub fn content() -> Html {
    view! {
        <Island
            name=daily::NAME
            activity=Activity::Daily
            games=Stock::all().map(|stock| stock.game).chain([Classic::default().into()]).collect()
            content=daily::island
            without_wasm=t!(no_script_daily)
        />
        <article inner_html=markdown::html("articles/daily", &[])></article>
    }
    .rendered()
}
