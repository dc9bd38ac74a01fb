//! The classic game's analysis board.

use leptos::prelude::*;
use rules::Classic;

use super::handover::Handover;
use crate::components::{
    board::grid,
    frame::table_frame::TableFrame,
    review::{Analyzing, MoveList, OpenerSwitch, PlayOn, Tools, Values, board_form},
    served::served,
};

pub const NAME: &str = "analysis";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let session = Analyzing::new(Classic::default(), &query);
    view! {
        <TableFrame
            controller=session.controller
            session
            form=served(|| board_form(session.analysis.get_untracked()))
            board=grid::fixed
            modes=view! { <OpenerSwitch session /> }
            overlay=view! { <Values values=session.values /> }
            below=view! {
                <Tools session />
                <div class="study">
                    <MoveList session />
                    <PlayOn session game_href=routes.game(Classic::default()) />
                </div>
            }
            extras=()
        />
    }
}
