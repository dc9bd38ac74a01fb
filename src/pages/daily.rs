//! `/daily`: one forced win a day.

use leptos::prelude::*;

use super::{articles::article::Link, shell::island::Island};
use crate::{
    islands::daily,
    state::{board_kind::BoardKind, commands::Activity},
};

pub fn content() -> String {
    view! {
        <h1 class="spoken">"Daily puzzle"</h1>
        <Island
            name=daily::NAME
            activity=Activity::Daily
            boards=BoardKind::ALL.into()
            content=daily::island
            without_wasm="Without it, the day’s puzzle can’t be shown."
        />
        <article>
            <h2 id="rules">"How it works"</h2>
            <p>
                "Each day has one forced win, in "<Link to="/ultimate#rules">"Ultimate"</Link>", "
                <Link to="/big#rules">"five in a row"</Link>" or "<Link to="/vanishing#rules">"Vanishing"</Link>
                ". They get harder from Monday to Sunday. The computer defends for as long as it can, and any move that still wins in time is right. After a wrong one you see its answer, and can try again."
            </p>
            <p>
                "The puzzle goes by your own calendar date. Solve each day’s to build a streak; one that you begin before midnight counts for its own day. Earlier days stay open, but don’t add to the streak. A date that you skip by flying across time zones doesn’t break it."
            </p>
        </article>
    }
    .to_html()
}
