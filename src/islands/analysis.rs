//! The classic game's analysis board.

use rules::Classic;

use super::handover::Handover;
use crate::{
    components::{
        board::grid,
        frame::{heading::fixed_heading, table_frame::TableFrame},
        review::{Analyzing, AsPlayed, MoreTools, MoveList, OpenerSwitch, Tools, Values, board_form},
        served::served,
    },
    prelude::*,
    text::messages::t,
};

pub const NAME: &str = "analysis";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let session = Analyzing::new(Classic::default(), &query);
    let heading =
        fixed_heading(|| t!(game_analysis_heading, game = t!(classic_name)), Classic::default(), &routes);
    view! {
        <TableFrame
            controller=session.controller
            session
            heading
            form=served(|| board_form(session.analysis.get_untracked()))
            board=grid::fixed
            modes=view! { <AsPlayed session /> <OpenerSwitch session /> }
            overlay=view! { <Values values=session.values /> }
            below=()
            tools=view! { <Tools session routes=routes.clone() /> }
            more=view! { <MoreTools session routes /> }
            rest=view! { <div class="study"><MoveList session /></div> }
        />
    }
}
