//! The daily puzzle.

use super::handover::Handover;
use crate::{
    components::{
        board::large::{Aim, LargeFrame, LargeTools},
        frame::{controls::Tool, heading::heading, icon},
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
        <LargeFrame
            aim
            session
            heading
            modes=view! { <DaySwitch session /> }
            overlay=()
            below=view! { <Streak session /> }
            tools=view! { <Tools session routes /> }
            more=view! { <Tool controller=session.controller command=PuzzleCommand::ShowSolution icon=icon::EYE /> <LargeTools aim /> }
            rest=()
        />
    }
}
