//! `/daily`: one forced win a day.

use super::{articles::markdown, shell::island::Island};
use crate::{
    islands::daily,
    prelude::*,
    state::{board_kind::BoardKind, commands::Activity},
    text::messages::t,
};

pub fn content() -> Html {
    view! {
        <Island
            name=daily::NAME
            activity=Activity::Daily
            boards=BoardKind::ALL.into()
            content=daily::island
            without_wasm=t!(no_script_daily)
        />
        <article inner_html=markdown::html("articles/daily", &[])></article>
    }
    .rendered()
}
