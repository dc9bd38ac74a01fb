//! The puzzles.

use rules::Classic;

use super::handover::Handover;
use crate::{
    components::{
        board::grid,
        frame::{heading::fixed_heading, table_frame::TableFrame},
        puzzles::{Dots, GoalSwitch, MoreTools, Progress, ResetQuestion, SolvingClassic, Tools},
        served::served,
    },
    prelude::*,
    text::messages::t,
};

pub const NAME: &str = "puzzles";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let session = SolvingClassic::new(&query);
    let heading = fixed_heading(|| t!(door_puzzles), Classic::default(), &routes);
    view! {
        <TableFrame
            controller=session.controller
            session
            heading
            form=served(|| session.board_form())
            board=grid::fixed
            modes=view! { <GoalSwitch session /> }
            overlay=()
            below=view! { <Progress session /> }
            tools=view! { <Tools session /> }
            more=view! { <MoreTools session analysis_href=routes.href("/analysis") /> }
            rest=view! { <Dots session /> <ResetQuestion session /> }
        />
    }
}
