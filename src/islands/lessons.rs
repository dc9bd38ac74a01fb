//! The path of lessons, or one of them.

use super::handover::Handover;
use crate::{
    components::{
        board::large::{Aim, LargeFrame, LargeTools},
        frame::heading::heading,
        lessons::{Learning, Path, Signs, Steps, Tools},
    },
    prelude::*,
    state::saved::shelf::Kept,
    text::lessons as words,
};

pub const NAME: &str = "lessons";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let session = Learning::new(&query, routes.clone());
    let (aim, own_routes) = (Aim::new(session.controller, move || session.round()), routes.clone());
    let heading = drawn(move || {
        heading(words::title(session.attempt.get().problem.lesson), aim.position(), &own_routes)
    });
    view! {
        <LargeFrame
            aim
            session
            heading
            modes=view! { <Steps session /> }
            overlay=view! { <Signs session /> }
            below=()
            tools=view! { <Tools session /> }
            more=view! { <LargeTools aim /> }
            rest=()
        />
        <Path session routes />
    }
}
