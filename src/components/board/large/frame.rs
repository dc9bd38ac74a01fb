//! The frame of every table that may show a large board.

use super::{
    aiming::{Aim, Aiming},
    controls::TypedMove,
    guides::AnyGuides,
    placing::{Ghost, PlaceBar},
    stones::{Choices, Numbers},
};
use crate::{
    components::{
        board::grid,
        frame::{controller::Session, forms::BoardForm, table_frame::TableFrame},
    },
    prelude::*,
};

/// Its parts are as in `TableFrame`, to which it adds what any kind of board may need.
#[component]
pub fn LargeFrame(
    aim: Aim,
    session: impl Session + Copy,
    heading: LiveHtml,
    modes: impl IntoView,
    overlay: impl IntoView,
    below: impl IntoView,
    tools: impl IntoView,
    more: impl IntoView,
    rest: impl IntoView,
) -> impl IntoView {
    let aiming = Aiming(aim, session);
    view! {
        <TableFrame
            controller=aim.controller
            session=aiming
            heading
            form=BoardForm::default()
            board=grid::resizing
            modes=view! { <Choices aiming /> {modes} }
            overlay=view! { <AnyGuides aim /> <Numbers aim /> <Ghost aiming /> {overlay} }
            below
            tools=view! { <PlaceBar aiming /> {tools} }
            more
            rest=view! { <TypedMove aim /> {rest} }
        />
    }
}
