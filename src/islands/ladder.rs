//! What a returning player sees under a table. No move needs it, so its wasm loads on demand.

use rules::Variant;

use crate::{
    browser::{clock, storage::Browser},
    components::{
        effect::effect,
        ladder::{daily_card, rungs},
        text::{live, served_text},
    },
    prelude::*,
    state::{
        conventions::Conventions,
        links::routes::Routes,
        play::{ratings::Ratings, results::Results},
        puzzles::daily::{calendar::Day, results::Days},
        saved::shelf::{Kept, Shelf},
    },
    text::{history as words, messages::t},
};

/// Of its root, and its wasm.
pub const ID: &str = "ladder";

pub fn island(game: Variant, routes: Routes) -> impl IntoView {
    let (results, ratings) =
        (Browser.shared::<Results>(game.key_part()), Browser.shared::<Ratings>(game.key_part()));
    let (days, today, own_routes) = (Browser.shared::<Days>(None), RwSignal::new(None), routes.clone());
    let load = move || {
        _ = (results.load(), ratings.load(), days.load());
        today.set(Day::at(clock::moment()));
    };
    effect(move || {
        load();
        // Later, as the table may have more of a round's counts to store.
        for event in ["worth-keeping", "storage", "pageshow", "visibilitychange"] {
            window_event_listener_untyped(event, move |_| set_timeout(load, Default::default()));
        }
    });
    view! {
        <h2 id="ladder-title" inner_html=served_text(|| t!(ladder)) />
        <p class="own-rating" inner_html=live(move || words::ratings(&ratings.get())) />
        <div class="climb" inner_html=drawn(move || rungs(game, &results.get(), &routes)) />
        <ul class="link-cards">
            <li inner_html=drawn(move || daily_card(&own_routes, words::daily(&days.get(), today.get()))) />
        </ul>
    }
}
