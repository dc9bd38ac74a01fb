//! The daily puzzle.

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, AnyGuides, LargeTools, TypedMove},
        },
        frame::{controls::Tool, forms::BoardForm, heading::heading, icon, table_frame::TableFrame},
        puzzles::daily::{DaySwitch, SolvingDaily, Streak, Tools},
    },
    prelude::*,
    state::commands::PuzzleCommand,
    text::messages::t,
};

pub const NAME: &str = "daily";

pub fn island(Handover { routes, .. }: Handover) -> impl IntoView {
    let session = SolvingDaily::new();
    let aim = Aim::new(session.controller, move || session.round());
    let own_routes = routes.clone();
    let heading = drawn(move || heading(t!(page_daily), aim.position(), &own_routes));
    view! {
        <TableFrame
            controller=session.controller
            session=Aiming(aim, session)
            heading
            form=BoardForm::default()
            board=grid::resizing
            modes=view! { <DaySwitch session /> }
            overlay=view! { <AnyGuides aim /> }
            below=view! { <Streak session /> }
            tools=view! { <Tools session routes /> }
            more=view! { <Tool controller=session.controller command=PuzzleCommand::ShowSolution icon=icon::EYE /> <LargeTools aim /> }
            rest=view! { <TypedMove aim /> }
        />
    }
}
