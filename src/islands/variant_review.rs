//! The analysis board of any game but the classic one.

use leptos::prelude::*;
use rules::Variant;

use super::handover::Handover;
use crate::{
    components::{
        board::{
            grid,
            large::{Aim, Aiming, BoardChoice, Guides, LargeExtras, Pointing},
        },
        frame::{computer_trouble::ComputerTrouble, forms::BoardForm, table_frame::TableFrame},
        review::{Analyzing, BestMoves, Chart, MoveList, OpenerSwitch, PlayOn, Story, Tools, Values},
    },
    state::conventions::Conventions,
};

pub fn island(game: Variant, Handover { query, routes }: Handover) -> impl IntoView {
    let session = Analyzing::new(game, &query);
    let (aim, coach) = (Aim::new(session.controller, move || session.analysis.get().shown()), session.coach);
    view! {
        <TableFrame
            controller=session.controller
            session=Aiming(aim, session)
            form=BoardForm::default()
            board=grid::resizing
            modes=view! {
                <Chart coach />
                <OpenerSwitch session />
            }
            overlay=view! {
                <Guides position=move || aim.position() pointing=Pointing::of(aim) />
                <ComputerTrouble controller=session.controller />
                {(!game.is_long()).then(|| view! { <Values values=session.values /> })}
            }
            below=view! {
                <Tools session />
                <div class="study">
                    <MoveList session />
                    <BestMoves coach />
                    <PlayOn session game_href=routes.game(game) />
                    <Story coach />
                </div>
            }
            extras=view! { <BoardChoice aim /> <LargeExtras aim /> }
        />
    }
}
