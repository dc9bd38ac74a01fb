//! The tournaments that this browser has been to.

use protocol::TournamentCode;

use crate::{
    browser::{clock, storage::Stored},
    components::text::served_text,
    prelude::*,
    state::{
        links::routes::Routes,
        online::seats::{RoomSeat, Seats},
        saved::shelf::Kept,
    },
    text::messages::t,
};

#[component]
pub fn Tournaments(
    seats: Stored<Seats>,
    routes: StoredValue<Routes>,
    /// One that was last seen longer ago is left out.
    #[prop(default = u32::MAX)]
    within_seconds: u32,
) -> impl IntoView {
    let link = move |seat: &RoomSeat| {
        let code = TournamentCode::parse(&seat.room)
            .filter(|_| clock::seconds().saturating_sub(seat.seen) <= within_seconds)?
            .to_string();
        Some(markup!(
            r#"<a class="button" translate="no" href="{}">{}</a>"#,
            routes.read_value().tournament(&code),
            code
        ))
    };
    let links = Memo::new(move |_| seats.get().latest().iter().filter_map(link).collect::<Html>());
    view! {
        <div hidden=move || links.read().is_empty()>
            <h2 inner_html=served_text(|| t!(tournament_yours)) />
            <p class="codes" inner_html=drawn(move || links.get()) />
        </div>
    }
}
