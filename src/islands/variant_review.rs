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
        review::{
            Analyzing, BestMoves, Chart, MoveList, OpenerSwitch, PlayOn, Story, Surveyor, Tools, Values,
        },
    },
    state::conventions::Conventions,
};

pub fn island(game: Variant, Handover { query, routes }: Handover) -> impl IntoView {
    let session = Analyzing::new(game, &query, Surveyor::new);
    let (aim, surveyor) =
        (Aim::new(session.controller, move || session.analysis.get().shown()), session.coach);
    view! {
        <TableFrame
            controller=session.controller
            session=Aiming(aim, session)
            form=BoardForm::default()
            board=grid::resizing
            modes=view! {
                <Chart surveyor />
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
                    <BestMoves surveyor />
                    <PlayOn session game_href=routes.game(game) />
                    <Story surveyor />
                </div>
            }
            extras=view! { <BoardChoice aim /> <LargeExtras aim /> }
        />
    }
}
