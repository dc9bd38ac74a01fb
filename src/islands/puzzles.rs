//! The puzzles.

use leptos::prelude::*;

use super::handover::Handover;
use crate::components::{
    board::grid,
    frame::table_frame::TableFrame,
    puzzles::{GoalSwitch, ProgressDots, ResetProgress, Solving, Tools},
    served::served,
};

pub const NAME: &str = "puzzles";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let session = Solving::new(&query);
    view! {
        <TableFrame
            controller=session.controller
            session
            form=served(|| session.board_form())
            board=grid::fixed
            modes=view! { <GoalSwitch session /> }
            overlay=()
            below=view! {
                <ProgressDots session />
                <Tools session analysis_href=routes.href("/analysis") />
            }
            extras=view! { <ResetProgress session /> }
        />
    }
}
