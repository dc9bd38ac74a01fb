//! The daily puzzle.

use leptos::prelude::*;

use super::handover::Handover;
use crate::components::{
    board::{
        grid,
        large::{Aim, Aiming, AnyGuides, LargeExtras},
    },
    frame::{forms::BoardForm, table_frame::TableFrame},
    puzzles::daily::{DaySwitch, SolvingDaily, Tools},
};

pub const NAME: &str = "daily";

pub fn island(Handover { routes, .. }: Handover) -> impl IntoView {
    let session = SolvingDaily::new();
    let aim = Aim::new(session.controller, move || session.round());
    view! {
        <TableFrame
            controller=session.controller
            session=Aiming(aim, session)
            form=BoardForm::default()
            board=grid::resizing
            modes=view! { <DaySwitch session /> }
            overlay=view! { <AnyGuides aim /> }
            below=view! { <Tools session routes /> }
            extras=view! { <LargeExtras aim of_any_board=true /> }
        />
    }
}
